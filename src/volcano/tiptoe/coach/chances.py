"""Each seat's chance of winning, at the table that is playing.

Among experts the standings are right. Among others a lead means more, or less, and the better
player has the better chance. So each seat is likened to the three levels by what it has done so
far, and the standings are bent to suit. `python -m benchmarks.tiptoe_coach fit` learns both.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from math import log
from pathlib import Path

import msgspec
from msgspec import Struct

from volcano.core.game import Step
from volcano.tiptoe import actions
from volcano.tiptoe.odds import dot
from volcano.tiptoe.state import State
from volcano.tiptoe.strategy import standings
from volcano.tiptoe.strategy.network import softmax
from volcano.tiptoe.strategy.position import seats_in

PATH = Path(__file__).with_name("chances.json")
LEVELS = ("rookie", "steady", "expert")

# By deed and level, the logarithm of its likelihood.
Deeds = Mapping[str, Sequence[float]]


class Fitted(Struct, frozen=True):
    deeds: dict[str, list[float]]
    # By kind of round, the weight of each of `facts`.
    weights: dict[str, list[float]]


@cache
def shipped() -> Fitted:
    return msgspec.json.decode(PATH.read_bytes(), type=Fitted)


def deed_of(step: Step) -> str | None:
    """A decision in the rough, as "situation: choice"."""
    state: State = step.before
    seat, action = step.seat, step.action
    if seat is None:
        return None
    size, tiles = _size(state), state.layouts[seat] or ()
    if isinstance(action, actions.Hide):
        return f"{size} hide {state.lives[seat]}: {action.tiles.count('lava')}"
    safe = tiles.count("safe")
    if isinstance(action, actions.Step):
        spare = safe > sum(each.owner == seat for each in state.stepped) and state.stepped
        return f"step: {'own' if action.owner == seat else 'other'}" if spare else None
    standing = state.bids[-1][1] if state.bids else 0
    jump = min(4, action.count - standing) if isinstance(action, actions.Bid) else 0
    return f"{size} bid {min(standing, 6)} with {safe}: {jump}"


class Form:
    """How much each seat has played like each level. It reads hides, so it is only for replays."""

    def __init__(self, players: int, deeds: Deeds) -> None:
        self._deeds, self._evidence = deeds, [[0.0] * len(LEVELS) for _ in range(players)]

    def note(self, step: Step) -> None:
        if step.seat is not None and (fits := self._deeds.get(deed_of(step) or "")):
            so_far = self._evidence[step.seat]
            self._evidence[step.seat] = [a + b for a, b in zip(so_far, fits, strict=True)]

    def likeness(self) -> list[list[float]]:
        """By seat and level. Beforehand, it is even odds that the whole table is of one level."""
        own = [softmax(evidence) for evidence in self._evidence]
        alike = [sum(log(len(LEVELS) * by) for by in level) for level in zip(*own, strict=True)]
        *all_of, mixed = softmax([*alike, log(len(LEVELS))])
        return [[all_ + mixed * by for all_, by in zip(all_of, seat, strict=True)] for seat in own]


def _size(state: State) -> str:
    return "two" if len(state.lives) - state.lives.count(0) == 2 else "more"


def kind_of(state: State) -> str:
    return _size(state) + " in chaos" * state.options.chaos


def facts(state: State, likeness: Sequence[Sequence[float]]) -> dict[int, list[float]]:
    """By seat that is still in. The first is the logarithm of its chance among experts."""
    lives, options = state.lives, state.options
    expert = standings.chances(lives, state.chaos, state.opener, options.chaos, options.rules)
    seats, found = seats_in(lives, state.opener), {}
    table = [sum(level) / len(seats) for level in zip(*(likeness[s] for s in seats), strict=True)]
    for place, seat in enumerate(seats):
        odds, left = log(max(expert[seat], 1e-4)), log(lives[seat])
        standing = odds, left, lives[seat] / 2, place == 0, place == 1
        reach = 1, left, sum(lives) / len(seats) / 2, *table
        found[seat] = [
            odds,
            *(share * fact for share in table for fact in standing),
            *(share * fact for share in likeness[seat] for fact in reach),
        ]
    return found


def chances(state: State, form: Form, fitted: Fitted) -> list[float]:
    """Between rounds."""
    if state.outcome:
        return [float(seat in state.outcome.winners) for seat in range(state.players)]
    weights, by_seat = fitted.weights[kind_of(state)], facts(state, form.likeness())
    shares = softmax([dot(weights, each) for each in by_seat.values()])
    found = dict(zip(by_seat, shares, strict=True))
    return [found.get(seat, 0.0) for seat in range(state.players)]
