"""A table's ended games, as the store holds them. What takes a replay is worked out once."""

from collections.abc import Callable

import msgspec
from msgspec.structs import replace

from volcano.rooms.play.session import Session
from volcano.rooms.services import Services
from volcano.rooms.store import writes
from volcano.rooms.table import challenges
from volcano.rooms.table.account import Ended, names_in

_DECODER = msgspec.json.Decoder(Ended)


async def as_stored(services: Services, code: str, number: int) -> Ended | None:
    text = await services.store.result(code, number)
    return None if text is None else _DECODER.decode(text)


async def find(services: Services, code: str, number: int) -> Ended | None:
    text = await services.store.result(code, number)
    return None if text is None else await _completed(services, code, text)


async def finished_by(services: Services, code: str, key: str, most: int) -> list[Ended]:
    """The games that a device played and that reached their end, latest first."""
    stored = await services.store.results_with(code, key, most)
    facts = [await _completed(services, code, text) for text in stored]
    return [fact for fact in facts if not fact.abandoned]


async def amend(
    services: Services, code: str, number: int, change: Callable[[Ended], Ended]
) -> None:
    if (text := await services.store.result(code, number)) is not None:
        changed = change(_DECODER.decode(text))
        await services.store.write([writes.amend_result(code, number, text, changed)])


async def _completed(services: Services, code: str, text: str) -> Ended:
    fact = _DECODER.decode(text)
    unjudged = fact.challenge is not None and fact.stars is None
    if fact.winners is not None and not unjudged:
        return fact
    header, log = await services.store.game(code, fact.number)

    def complete() -> Ended:
        session = Session.restore(code, fact.number, header, log)
        if (outcome := session.state.outcome) is None:
            return replace(fact, winners=(), abandoned=True)
        known = replace(fact, winners=outcome.winners)
        return _with_stars(known, session, log) if unjudged else known

    done = await services.load(complete)
    services.spawn(services.store.write([writes.amend_result(code, fact.number, text, done)]))
    return done


def _with_stars(fact: Ended, session: Session, log: list[str]) -> Ended:
    assert fact.challenge is not None
    challenge = challenges.find(fact.challenge)
    # A character who is not at the table cannot have been beaten.
    characters = {bot for bot in challenge.bots if bot in session.game.characters}
    if not characters <= {player.bot for player in fact.players}:
        return replace(fact, stars=())
    steps = list(session.replay(log))
    # A score is the players' own only if no bot or newcomer had a hand in it.
    is_own = not any(each.bot for each in fact.everyone) and not names_in(fact).earlier
    figures = tuple(challenge.figures(steps)) if challenge.figures and is_own else ()
    return replace(fact, stars=tuple(challenge.stars(steps)), figures=figures)
