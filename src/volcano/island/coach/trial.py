"""Comparing the choices at one decision, by playing each out in the same futures."""

import math
from collections.abc import Callable
from random import Random

from msgspec import Struct

from volcano.core.game import Action
from volcano.island.coach.playout import Future, Position, future
from volcano.island.coach.terrain import Terrain
from volcano.island.state import State

PlayOut = Callable[[Position, Future, Action], tuple[int, int]]


class Gap(Struct, frozen=True):
    """How many turns one choice loses against another, and the standard error of that."""

    turns: float
    error: float

    def at_least(self, errors: float) -> float:
        return self.turns - errors * self.error

    def at_most(self, errors: float) -> float:
        return self.turns + errors * self.error


class Trial:
    def __init__(self, state: State, terrain: Terrain, seed: int, play_out: PlayOut) -> None:
        self._play_out = play_out
        self._start, self._random = Position(state, terrain), Random(seed)
        self._futures: list[Future] = []
        self._costs: dict[Action, list[int]] = {}
        # The turns played so far: a measure of work that is the same on every machine.
        self.work = 0

    def tried(self, action: Action) -> int:
        return len(self._costs.get(action, ()))

    def play(self, action: Action, futures: int) -> list[int]:
        """The choice's cost in each of the first so many futures."""
        start, costs = self._start, self._costs.setdefault(action, [])
        while len(self._futures) < futures:
            self._futures.append(future(start.state, start.terrain, self._random))
        for each in self._futures[len(costs) : futures]:
            cost, work = self._play_out(start, each, action)
            costs.append(cost)
            self.work += work
        return costs[:futures]

    def gap(self, action: Action, against: Action, futures: int) -> Gap:
        pairs = zip(self.play(action, futures), self.play(against, futures), strict=True)
        losses = [one - other for one, other in pairs]
        total, squares = sum(losses), sum(loss * loss for loss in losses)
        variance = (squares - total * total / futures) / (futures - 1)
        return Gap(total / futures, math.sqrt(variance / futures))
