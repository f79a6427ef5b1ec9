"""The coach's look at a record. It works only while a page asks, a short while for each request."""

import hashlib
import time
from collections.abc import Iterator
from pkgutil import resolve_name
from typing import Any, NamedTuple

from volcano.core import referee
from volcano.core.coaching import Coach, Highlight
from volcano.core.errors import BadOption
from volcano.core.text import phrase
from volcano.rooms.refusal import Refusal
from volcano.rooms.replays import read
from volcano.rooms.table import sitters
from volcano.rooms.wire.answers import Findings, Found, Position, Reviewed
from volcano.rooms.wire.frames import encode

# A longer game can still be watched.
MOST_COACHED = 3000
# Seconds of work: for a request that has found something, for one that has not, and for a seat.
BRIEFLY, AT_MOST, IN_ALL = 0.15, 0.6, 120


class Question(NamedTuple):
    """With no seat, who played. With an entry, how things stood. Otherwise, what has been found."""

    seat: int | None = None
    entry: int | None = None
    # How many findings the page already has.
    after: int = 0


class _Search:
    def __init__(self, spells: Iterator[tuple[float, list[Highlight]]]) -> None:
        self._spells = spells
        self.found: list[Highlight] = []
        self.done, self.is_over, self.seconds = 0.0, False, 0.0

    def go_on(self) -> None:
        began = time.monotonic()
        if (spell := next(self._spells, None)) is not None:
            self.done = spell[0]
            self.found += spell[1]
        self.seconds += time.monotonic() - began
        self.is_over = spell is None or self.seconds > IN_ALL


class Review:
    def __init__(self, data: bytes) -> None:
        game, _, steps, _ = self._recorded = read(data)
        self.is_coached = game.coach is not None and len(steps) <= MOST_COACHED
        self._searches: dict[int, _Search] = {}

    def answer(self, asked: Question) -> Iterator[bytes]:
        """JSON, after some empty pieces, at each of which a host can see to its tables."""
        game, first, _, names = self._recorded
        if asked.seat is None:
            played = sitters.guessed(names, game)
            yield encode(Reviewed(game.name, played, self._recorded.stock, self.is_coached))
            return
        referee.check_seat(first, asked.seat)
        if not self.is_coached:
            raise Refusal("no_coach")
        if asked.entry is None:
            yield from self._findings(asked.seat, asked.after)
        else:
            yield encode(self._position(asked.seat, asked.entry))

    def _findings(self, seat: int, after: int) -> Iterator[bytes]:
        game, _, steps, names = self._recorded
        if seat not in self._searches:
            bots = {each.seat: each.bot for each in sitters.guessed(names, game) if each.bot}
            coach: Coach = resolve_name(game.coach or "")
            self._searches[seat] = _Search(coach.highlights(steps, [seat], bots))
        search, began = self._searches[seat], time.monotonic()
        while not search.is_over:
            try:
                search.go_on()
            except Exception:
                self._searches.pop(seat, None)  # or it would pass for one that had ended
                raise
            # A page that has nothing to show gets the first finding at once.
            patience = AT_MOST if len(search.found) <= after else BRIEFLY if after else 0
            if time.monotonic() - began >= patience:
                break
            yield b""
        found = [
            Found(each, game.view(steps[each.entry].before, seat)) for each in search.found[after:]
        ]
        yield encode(Findings(None if search.is_over else search.done, found))

    def _position(self, seat: int, entry: int) -> Position[Any]:
        game, _, steps, _ = self._recorded
        if entry >= len(steps) or seat not in (state := steps[entry].before).to_act:
            raise BadOption(phrase("faults.record.no_choice"))
        past = [told.merged() for step in steps[:entry] for told in game.tell(step, seat, [seat])]
        return Position(seat, game.view(state, None), game.view(state, seat), past)


class Reviews:
    """The latest few, so that a request goes on where the last one stopped."""

    def __init__(self, kept: int) -> None:
        self._kept = kept
        self._latest: dict[bytes, Review] = {}

    def __contains__(self, data: bytes) -> bool:
        return hashlib.sha256(data).digest() in self._latest

    def answer(self, asked: Question, data: bytes) -> Iterator[bytes]:
        key = hashlib.sha256(data).digest()
        review = self._latest.pop(key, None) or Review(data)
        if review.is_coached:
            self._latest[key] = review
        if len(self._latest) > self._kept:
            del self._latest[next(iter(self._latest))]
        return review.answer(asked)
