"""A player's habits in one game. web/games/tiptoe/trend.js has the range that sound play keeps."""

from collections import defaultdict
from collections.abc import Mapping
from math import comb

from volcano.core.coaching import Habit
from volcano.core.game import Action
from volcano.tiptoe.actions import Bid, Hide, Step
from volcano.tiptoe.bots import moves
from volcano.tiptoe.coach.worth import number_of
from volcano.tiptoe.view import View

HABITS = ("too_high", "rash_challenge", "loose_steps", "too_low", "traps", "same_place", "tells")


class Habits:
    def __init__(self) -> None:
        self._done: dict[str, list[bool]] = defaultdict(list)
        # For each way of being predictable: whether it happened, less how often the mix does it.
        self._leanings: dict[str, list[float]] = defaultdict(list)
        self._traps_lay: set[int] = set()
        self._walked_in = 0

    def note(
        self, view: View, action: Action, mix: Mapping[Action, float], slip_from: Action | None
    ) -> None:
        """`slip_from` is the best choice, if this one was costly."""
        if isinstance(action, Hide):
            self._hide(action, mix)
        elif isinstance(action, Step):
            if self._walked_in != view.round:
                self._walked_in = view.round
                self._done["loose_steps"].append(False)
            self._done["loose_steps"][-1] |= slip_from is not None
        else:
            self._answer(view, action, mix, slip_from)

    def counts(self) -> dict[str, Habit]:
        return {name: Habit(sum(done), len(done)) for name in HABITS if (done := self._done[name])}

    def predictability(self) -> float:
        """The square of how far it leans from the mix. For one who draws from it, 0 on average.

        Only products of different decisions are counted, so chance alone adds nothing.
        """
        return sum(
            (sum(each) ** 2 - sum(by**2 for by in each)) / (len(each) * (len(each) + 1))
            for each in self._leanings.values()
        )

    def _count(self, name: str, done: bool, expected: float) -> None:
        self._done[name].append(done)
        self._leanings[name].append(done - expected)

    def _hide(self, hide: Hide, mix: Mapping[Action, float]) -> None:
        places, size = {n for n, kind in enumerate(hide.tiles) if kind == "lava"}, len(hide.tiles)
        self._count("traps", bool(places), sum(by for each, by in mix.items() if number_of(each)))
        if 0 < len(places) < size:
            if last := self._traps_lay:
                could = len(last) == len(places) and max(last) < size
                self._count("same_place", places == last, could / comb(size, len(places)))
            self._traps_lay = places

    def _answer(
        self, view: View, action: Action, mix: Mapping[Action, float], slip_from: Action | None
    ) -> None:
        if len(mix) > 1 and action in mix:
            usual = max(mix, key=mix.__getitem__)
            self._count("usual", action == usual, mix[usual])
        if not isinstance(action, Bid):
            self._done["rash_challenge"].append(slip_from is not None)
            return
        better = action.count if slip_from is None else number_of(slip_from)
        self._done["too_high"].append(action.count > better)
        self._done["too_low"].append(action.count < better)
        if not view.bids and (safe := moves.held(view, "safe")):
            self._count("tells", action.count == safe, mix.get(Bid(safe), 0))
