"""Why a choice is sound or costly, in a sentence that stands alone and fits any player."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from volcano.core.game import Action
from volcano.core.text import Phrase
from volcano.tiptoe.actions import CHALLENGE, Bid, Hide, Step
from volcano.tiptoe.bots import moves
from volcano.tiptoe.coach.worth import Side, beliefs, number_of
from volcano.tiptoe.odds import Curve, after, best_walk

# From here on, a chance is told as at least 5 in 10.
_EVEN = 0.45
_GOOD = 0.65


def _why(key: str, chance: float | None = None, **values: Any) -> Phrase:
    if chance is not None:  # it is a judgement, so it is never certain
        values["tenths"] = min(9, max(1, round(chance * 10)))
    return Phrase(f"tiptoe_coach.why.{key}", values)


class Reasons:
    def __init__(self, sides: Sequence[Side], best: Action) -> None:
        self._view, self._sides, self._best = sides[0].view, sides, best

    def why(self, action: Action, costly: bool) -> Phrase:
        match action:
            case Hide():
                return self._hide(action, costly)
            case Bid(count):
                return self._costly_bid(count) if costly else self._sound_bid(count)
            case Step():
                return self._step(action, costly)
        return self._challenge(costly)

    @cached_property
    def _curves(self) -> list[Curve]:
        return moves.curves_ahead(self._view, beliefs(self._sides))

    @cached_property
    def _bidder_fails(self) -> float:
        return sum(side.chance_bidder_fails() for side in self._sides) / len(self._sides)

    def _chance_to_make(self, count: int) -> float:
        seat, curves = moves.seat_of(self._view), list(self._curves)
        first, curves[seat] = curves[seat][1], after(curves[seat], 1)
        return first * best_walk(curves, count - 1)[0]

    def _hide(self, hide: Hide, costly: bool) -> Phrase:
        traps = number_of(hide)
        if costly and traps < number_of(self._best):
            return _why("few_traps")
        if costly:
            return _why("many_traps" if "safe" in hide.tiles else "nowhere_to_start")
        if not traps:
            return _why("no_traps")
        return _why("some_traps" if "safe" in hide.tiles else "all_traps")

    def _sound_bid(self, count: int) -> Phrase:
        view = self._view
        if count <= moves.held(view, "safe"):
            return _why("covered", bid=count, seat=view.seat)
        if (chance := self._chance_to_make(count)) > _EVEN:
            return _why("likely", chance, bid=count)
        if min(side.chance_of_challenge(count) for side in self._sides) < 0.75:
            return _why("bluff", bid=count, rival=moves.next_in(view, moves.seat_of(view)))
        return _why("long_shot", bid=count)

    def _costly_bid(self, count: int) -> Phrase:
        view, traps = self._view, moves.held(self._view, "lava")
        if count < number_of(self._best):
            return _why("too_low", bid=count)
        if traps == len(view.tiles or ()):
            return _why("no_start", bid=count, seat=view.seat)
        if count > moves.on_board(view) - traps:
            return _why("over_own_trap", bid=count, seat=view.seat)
        if (chance := self._chance_to_make(count)) < _EVEN:
            return _why("too_high", chance, bid=count)
        if self._best == CHALLENGE and self._bidder_fails > _EVEN:
            return _why("lets_off", self._bidder_fails, bid=count, bidder=view.bids[-1][0])
        return _why("needless_risk", bid=count)

    def _challenge(self, costly: bool) -> Phrase:
        view, fails = self._view, self._bidder_fails
        bidder, count = view.bids[-1]
        if not costly:
            likely = fails > _EVEN
            return _why("doubt", fails, bidder=bidder) if likely else _why("lesser_risk")
        if 1 - fails > _GOOD:
            return _why("easy_bid", 1 - fails, bid=count, bidder=bidder)
        return _why("safer_to_raise")

    def _step(self, step: Step, costly: bool) -> Phrase:
        view = self._view
        kind = view.tiles[step.tile] if step.owner == view.seat and view.tiles else None
        if kind == "safe":
            return _why("own_safe", seat=view.seat)
        if kind == "lava":
            return _why("own_trap" if costly else "doomed", seat=view.seat)
        to_go = moves.standing(view) - len(view.stepped)
        if costly and len(moves.own_tiles(view, "safe")) >= to_go:
            return _why("own_would_do", seat=view.seat)
        if kind == "chaos" or not view.lives[step.owner]:
            return _why("needless_chaos" if costly else "chaos")
        chance = self._curves[step.owner][1]
        if costly:
            return _why("worse_tile", owner=step.owner)
        return _why("their_tile", chance, owner=step.owner)
