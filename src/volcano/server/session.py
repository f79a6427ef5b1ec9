"""The game at a table: its state and decision numbers. The log itself stays in the store."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from volcano.core import record, referee
from volcano.core.game import Event, Game, Step
from volcano.registry import find_game
from volcano.server.store import EntryRow
from volcano.server.table import Seat

# A public event, and the step that it came of.
Seen = tuple[Step, Event]
RECENT_EVENTS = 30
# Keeps one game's decision numbers apart from the next one's.
DECISIONS_PER_GAME = 1_000_000


class Header(Struct, frozen=True):
    """A stored game's record, without its log."""

    format: int
    game: str
    options: Any
    names: Sequence[str]


class Session:
    __slots__ = ("_decided", "at", "entries", "game", "number", "options", "recent", "state")

    def __init__(self, game: Game[Any], options: Struct, number: int) -> None:
        self.game = game
        self.options = options
        self.number = number
        self.state: Any = game.begin(options)
        self.entries = 0
        self.at = 0
        self.recent: deque[Event] = deque(maxlen=RECENT_EVENTS)
        self._decided: dict[int | None, int] = {}

    @classmethod
    def restore(cls, header: str, number: int, log: Iterable[str]) -> "Session":
        stored = msgspec.json.decode(header, type=Header)
        game = find_game(stored.game)
        session = cls(game, game.options(stored.options), number)
        session.take(session.replay(log))
        return session

    def replay(self, log: Iterable[str]) -> Iterator[Step]:
        return record.replay(self.game, self.options, map(msgspec.json.decode, log))

    def decision(self, seat: int | None) -> int:
        """Changes only when this seat, or for None the clock's button, has been played."""
        return self.number * DECISIONS_PER_GAME + self._decided.get(seat, 0)

    def attempt(self, seat: int | None, action: Any, at: int, random: Random) -> list[Step]:
        """The steps that an action would make, chance included. Nothing changes yet."""
        step = referee.play(self.game, self.state, self.at, seat, action, max(at, self.at))
        return [step, *self.chance(step.after, step.at, random)]

    def chance(self, state: Any, at: int, random: Random) -> list[Step]:
        steps = []
        while state.chance_due:
            steps.append(referee.settle(self.game, state, at, self.game.draw(state, random)))
            state = steps[-1].after
        return steps

    def take(self, steps: Iterable[Step]) -> list[Seen]:
        """Moves on by committed steps, and gives what a spectator saw."""
        seen: list[Seen] = []
        for step in steps:
            if step.seat is not None or not (step.before.chance_due or self.is_tick(step)):
                self._decided[step.seat] = self._decided.get(step.seat, 0) + 1
            seen += [(step, event) for event in self.game.events(step, None)]
            self.state, self.at = step.after, step.at
            self.entries += 1
        self.recent += [event for _, event in seen]
        return seen

    def history(self, log: Iterable[str], seats: Sequence[int]) -> list[dict[str, Any]]:
        """Every public event of a log, with its details for a screen that plays those seats."""
        return [
            {**msgspec.to_builtins(event), **self.game.details(step, event, seats)}
            for step in self.replay(log)
            for event in self.game.events(step, None)
        ]

    def rows(self, code: str, steps: Sequence[Step], receipt: str | None) -> list[EntryRow]:
        """What the store keeps of steps that are about to be taken."""
        return [
            (code, self.number, position, record.entry_of(self.game, step), receipt)
            for position, step in enumerate(steps, self.entries)
        ]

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
    def running(self) -> bool:
        return self.game.timing is not None and self.game.timing.running(self.state)

    def has_secrets(self) -> bool:
        """Whether any seat knows something now that a spectator does not."""
        game, state = self.game, self.state
        views = (replace(game.view(state, n), seat=None, legal=[]) for n in range(state.players))
        return game.private_views and any(view != game.view(state, None) for view in views)
