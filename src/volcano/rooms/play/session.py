"""The game at a table: its state and decision numbers. The log itself stays in the store."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Any

import msgspec
from msgspec import Struct

from volcano.core import record, referee
from volcano.core.game import Event, Game, GameEvent, Step
from volcano.core.names import Names
from volcano.registry import find_game
from volcano.rooms.store import writes
from volcano.rooms.table.model import Seat

# An event, and the step that it came of.
Seen = tuple[Step, Event]
RECENT_EVENTS = 30
# Keeps one game's decision numbers apart from the next one's.
DECISIONS_PER_GAME = 1_000_000
# A press of the clock counts if the game moved on no longer ago than this, in milliseconds.
PRESS_WITHIN = 2000
TIMES_KEPT = 12


class Header(Struct, frozen=True):
    """A stored game's record, without its log."""

    format: int
    game: str
    options: Any
    names: Sequence[str]


class Session:
    __slots__ = (
        *("_decided", "_times", "at", "checksum", "entries"),
        *("game", "number", "options", "recent", "state"),
    )

    def __init__(self, game: Game[Any], options: Struct, number: int) -> None:
        self.game = game
        self.options = options
        self.number = number
        self.state: Any = game.begin(options)
        self.entries = 0
        self.at = 0
        self.recent: deque[Event] = deque(maxlen=RECENT_EVENTS)
        # Of what the store holds.
        self.checksum = 0
        # The table times of the latest entries.
        self._times: tuple[int, ...] = ()
        self._decided: dict[int | None, int] = {}

    @classmethod
    def restore(cls, code: str, number: int, header: str, log: Sequence[str]) -> "Session":
        stored = msgspec.json.decode(header, type=Header)
        game = find_game(stored.game)
        session = cls(game, game.options(stored.options), number)
        session.take(session.replay(log))
        opening = writes.opening_checksum(code, number, header)
        session.checksum = writes.checksum("".join(log), opening)
        return session

    def replay(self, log: Iterable[str]) -> Iterator[Step]:
        return record.replay(self.game, self.options, map(msgspec.json.decode, log))

    def decision(self, seat: int | None) -> int:
        """Changes only when this seat, or for None the clock's button, has been played."""
        return self.number * DECISIONS_PER_GAME + self._decided.get(seat, 0)

    def attempt(self, seat: int | None, action: Any, at: int, random: Random) -> list[Step]:
        """The steps that an action would make, chance included. Nothing changes yet."""
        step = referee.play(self.game, self.state, self.at, seat, action, max(at, self.at))
        if step.after.chance_due:
            return [step, *referee.draw_chance(self.game, step.after, step.at, random)]
        return [step]

    def is_too_late(self, entries: int, now: int) -> bool:
        """For a press that was made when the log had so many entries."""
        missed = self.entries - entries
        return missed > 0 and (
            missed > len(self._times) or now - self._times[-missed] > PRESS_WITHIN
        )

    def take(self, steps: Iterable[Step], rows: Sequence[writes.EntryRow] = ()) -> list[Seen]:
        """Moves on by steps that were committed as those rows. Gives what a spectator saw."""
        if rows:
            self.checksum = rows[-1][-1]
        seen: list[Seen] = []
        for step in steps:
            if step.seat is not None or not (step.before.chance_due or self.is_tick(step)):
                self._decided[step.seat] = self._decided.get(step.seat, 0) + 1
            seen += [(step, event) for event in self.game.events(step, None)]
            self.state, self.at = step.after, step.at
            self.entries += 1
            if self.game.timing is not None:
                self._times = (*self._times, step.at)[-TIMES_KEPT:]
        self.recent += [event for _, event in seen]
        return seen

    def history(
        self, log: Iterable[str], seats: Sequence[int], since: int, names: Names
    ) -> list[GameEvent]:
        """A log's events for a screen that plays those seats. One that plays a single seat gets
        what that seat was told, from the entry `since` on."""
        events = []
        for number, step in enumerate(self.replay(log)):
            knowing, then = seats if number >= since else (), names.if_others_at(number)
            for told in self.game.tell(step, knowing[0] if len(knowing) == 1 else None, knowing):
                events.append(event := told.merged())
                if then is not None:
                    event["names"] = then
        return events

    def rows(self, code: str, steps: Sequence[Step], receipt: str | None) -> list[writes.EntryRow]:
        """What the store keeps of steps that are about to be taken."""
        rows, checksum = [], self.checksum
        for position, step in enumerate(steps, self.entries):
            entry = writes.as_json(record.entry_of(self.game, step))
            checksum = writes.checksum(entry, checksum)
            rows.append((code, self.number, position, entry, receipt, checksum))
        return rows

    def can_skip(self, seats: Sequence[Seat]) -> bool:
        """Whether only bots are left, in a game that no clock decides."""
        if self.game.timing is not None or self.state.outcome is not None:
            return False
        return all(seats[seat].bot for seat in self.game.still_in(self.state))

    def is_tick(self, step: Step) -> bool:
        return self.game.timing is not None and step.action == self.game.timing.tick

    @property
    def deadline(self) -> int | None:
        return self.game.timing.deadline(self.state) if self.game.timing else None

    @property
    def was_started(self) -> bool:
        """Whether the clock's button has ever been pressed."""
        return None in self._decided

    @property
    def running(self) -> bool:
        return self.game.timing is not None and self.game.timing.running(self.state)

    @property
    def has_secrets(self) -> bool:
        return self.game.has_secrets is not None and self.game.has_secrets(self.state)
