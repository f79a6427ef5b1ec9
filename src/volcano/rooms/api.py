"""Each route of the protocol as a plain function. A host adds its transport and its limits."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pkgutil import resolve_name
from typing import Literal

import msgspec

from volcano.core import jsonfile, record
from volcano.core.checks import typed_number
from volcano.core.errors import BadOption, brief
from volcano.core.names import Names
from volcano.core.options import TABLE_BYTES
from volcano.core.text import phrase
from volcano.registry import find_game
from volcano.rooms import codes, progress, removal, results
from volcano.rooms.hub import Hub
from volcano.rooms.play.session import Header
from volcano.rooms.refusal import Refusal
from volcano.rooms.reviews import Question
from volcano.rooms.store import writes
from volcano.rooms.table import account, sitters
from volcano.rooms.table.account import Ended
from volcano.rooms.table.names import spelt, stock_among
from volcano.rooms.wire import answers, frames, messages

PAST_GAMES = 20


async def health(hub: Hub) -> answers.Health:
    store = hub.services.store
    if store.failing:  # see whether it has recovered
        with suppress(Refusal):
            await store.write([writes.put_fact("probe", hub.services.clock.date())])
    sockets = sum(len(room.presence.connections) for room in hub.rooms.values())
    if store.damaged or store.failing:
        trouble: Literal["damaged", "disk"] = "damaged" if store.damaged else "disk"
        return answers.Health(False, len(hub.rooms), sockets, trouble)
    return answers.Health(True, len(hub.rooms), sockets)


async def create(hub: Hub, body: bytes) -> answers.Ticket:
    room, token = await hub.create(messages.decode(body, messages.NEW_TABLE))
    return answers.Ticket(room.code, token)


async def create_practice(hub: Hub, body: bytes) -> answers.Ticket:
    room, token = await hub.create_practice(messages.decode(body, messages.NEW_PRACTICE))
    return answers.Ticket(room.code, token)


async def summary(hub: Hub, code: str, token: str | None = None) -> answers.Summary:
    table = await hub.table(code)
    ended = table.number - (table.status == "playing")
    games = await hub.services.store.games_up_to(code, ended, PAST_GAMES)
    names = [spelt(seat.name) for seat in table.seats]
    past = [answers.PastGame(number, game) for number, game in games]
    facts = answers.Summary(code, table.game, table.status, table.number, names, past)
    facts.practice = table.practice is not None
    if token:
        key = codes.key_of(token)
        played = await results.finished_by(hub.services, code, key, PAST_GAMES)
        everyone = [*table.names, *(each.name for fact in played for each in fact.everyone)]
        finished = [_shown(fact, key) for fact in played]
        for fact in played:
            if fact.marks_due:
                hub.marker.want(code, fact.number)
        has_part = table.device_of(key) is not None
        facts.yours = answers.Yours(has_part, finished, stock_among(everyone))
    return facts


def _shown(fact: Ended, key: str) -> answers.FinishedGame:
    players = [answers.Finisher(spelt(each.name), each.key == key) for each in fact.players]
    shown = answers.FinishedGame(fact.number, fact.game, fact.date, players, fact.winners or ())
    shown.earlier = list(account.names_in(fact).earlier)
    if fact.marks is not None:
        shown.bots, shown.marks_due = [each.bot for each in fact.players], fact.marks_due
        if fact.marks:
            seats = zip(players, fact.marks, strict=True)
            shown.marks = [marks if player.you else None for player, marks in seats]
    if fact.stars:
        shown.challenge, shown.stars = fact.challenge, sum(fact.stars)
        shown.figures = fact.figures
    return shown


async def _ended_game(hub: Hub, code: str, typed: str) -> int:
    number = _whole_number(typed, "faults.game_number")
    table = await hub.table(code)
    if not 1 <= number <= table.number:
        raise Refusal("no_game")
    if number == table.number and table.status == "playing":
        raise Refusal("not_over")
    return number


async def who_played(hub: Hub, code: str, typed: str, token: str | None) -> answers.Sitters:
    """Nobody, for a game of which the first release kept no account."""
    store, number = hub.services.store, await _ended_game(hub, code, typed)
    fact = await results.as_stored(hub.services, code, number)
    everyone = sitters.known(fact, codes.key_of(token or "")) if fact else []
    (_, log), sent = await store.game(code, number), await store.receipts(code, number)
    seats = [msgspec.json.decode(entry).get("seat") for entry in log]
    return answers.Sitters([sitters.with_help(each, seats, sent) for each in everyone])


async def game_record(hub: Hub, code: str, typed: str) -> bytes:
    number = await _ended_game(hub, code, typed)
    stored, entries = await hub.services.store.game(code, number)
    header = msgspec.json.decode(stored, type=Header)
    fact = await results.as_stored(hub.services, code, number)
    if fact is None or fact.earlier is None:
        names = Names([spelt(name) for name in header.names])
    else:
        names = account.names_in(fact)
    return record.encode(header.game, header.options, map(msgspec.Raw, entries), names)


async def remove(hub: Hub, code: str, typed: str | None, token: str | None) -> answers.Done:
    """Takes a finished game off a device's list or, with no number, the table itself."""
    key = codes.key_of(token or "")
    if typed is None:
        await removal.give_up_place(hub, code, key)
        return answers.Done()
    number = _whole_number(typed, "faults.game_number")
    if not 1 <= number <= (await hub.table(code)).number:
        raise Refusal("no_game")
    await removal.strike_off(hub, code, number, key)
    return answers.Done()


def read_option(game: str, name: str, data: bytes) -> bytes:
    """Reads a file, such as a board, as an option's value: pages parse no files."""
    options = find_game(game).options({name: jsonfile.parse(data)})
    value = frames.encode(getattr(options, name))
    if len(value) > TABLE_BYTES:
        raise Refusal("too_large", limit=TABLE_BYTES // 1024, context="option")
    return value


def use_tool(game: str, name: str, data: bytes) -> Iterable[bytes]:
    """The pieces of the answer. Between two, a host with no threads can see to its tables."""
    if (tool := find_game(game).tools.get(name)) is None:
        raise Refusal("no_route")
    pieces: Iterable[bytes] = resolve_name(tool)(data)
    return pieces


def read_progress(data: bytes) -> bytes:
    return frames.encode(progress.read(data))


def seat_in(typed: str | None) -> int | None:
    return None if typed is None else _whole_number(typed, "faults.seat.not_whole")


def question_in(query: Mapping[str, str]) -> Question:
    entry, after = (
        _whole_number(query[name], "faults.record.no_choice") if name in query else None
        for name in ("entry", "after")
    )
    return Question(seat_in(query.get("seat")), entry, after or 0)


def _whole_number(typed: str, fault: str) -> int:
    """A number in a URL. `fault` is the catalogue's refusal of anything else."""
    if (number := typed_number(typed)) is None:
        raise BadOption(phrase(fault, found=brief(typed)))
    return number
