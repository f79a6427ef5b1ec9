"""How well each person decided in an ended game, worked out once and in the background."""

import asyncio
from collections.abc import Callable, Generator, Sequence
from pkgutil import resolve_name

from msgspec.structs import replace

from volcano.core.coaching import Coach, Marks
from volcano.core.game import Step
from volcano.rooms import receipts, results
from volcano.rooms.clock import Timer
from volcano.rooms.play.session import Session
from volcano.rooms.refusal import Refusal
from volcano.rooms.services import Services, log
from volcano.rooms.table.account import Ended

# Milliseconds that a result has to itself, where the rooms and the coach share one thread.
HEAD_START = 1500


def own_decisions(
    fact: Ended, steps: Sequence[Step], sent: Sequence[str | None]
) -> Callable[[int], bool]:
    """Whether an entry was chosen, with no help, by whoever had its seat at the end. `sent` is
    each entry's receipt, which bots and timers lack."""

    def counts(entry: int) -> bool:
        if (seat := steps[entry].seat) is None:
            return False
        last = fact.players[seat]
        later = (
            each.player for each in fact.earlier or () if each.seat == seat and entry < each.until
        )
        then = next(later, last)
        # A change of phones is no change of player.
        is_theirs = last.bot is None and then.name == last.name
        return is_theirs and receipts.is_unaided_by(sent[entry], then.key)

    return counts


class Marker:
    """Marks one game at a time. What it has not finished is asked for again by the next summary."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._wanted: dict[tuple[str, int], Timer] = {}
        self._turn = asyncio.Lock()
        self._stopped = False

    def want(self, code: str, number: int) -> None:
        services = self._services
        if (code, number) not in self._wanted and not self._stopped:
            self._wanted[code, number] = services.clock.call_at(
                services.clock.now() + HEAD_START, lambda: services.spawn(self._mark(code, number))
            )

    def stop(self) -> None:
        self._stopped = True
        for timer in self._wanted.values():
            timer.cancel()

    async def _mark(self, code: str, number: int) -> None:
        services = self._services
        try:
            async with self._turn:
                fact = await results.as_stored(services, code, number)
                if fact is None or not fact.marks_due:
                    return
                marks = tuple(await self._work_out(code, fact))
                await results.amend(
                    services, code, number, lambda now: replace(now, marks=marks, marks_due=False)
                )
        finally:
            del self._wanted[code, number]

    async def _work_out(self, code: str, fact: Ended) -> Sequence[Marks | None]:
        store = self._services.store
        header, entries = await store.game(code, fact.number)
        sent = await store.receipts(code, fact.number)
        found: list[Marks | None] = []

        def spells() -> Generator[object]:
            session = Session.restore(code, fact.number, header, [])
            steps = list(session.replay(entries))
            yield None
            if session.game.coach is not None:
                coach: Coach = resolve_name(session.game.coach)
                found.extend((yield from coach.marks(steps, own_decisions(fact, steps, sent))))

        work, done = spells(), object()
        while not self._stopped:
            try:
                if await self._services.think(lambda: next(work, done)) is done:
                    return found
            except Exception:  # it would fail again each time that it was asked for
                log.exception("Table %s: game %d could not be marked.", code, fact.number)
                return ()
            await asyncio.sleep(0)
        raise Refusal("stale")
