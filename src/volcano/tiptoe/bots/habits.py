"""The rivals who have a habit. Each keeps it without fail, and has a temper for the rest. The
catalogue has their lines and their habits.

A habit alone is lopsided: with no traps, sound bids shut out a timid player and lose to any
trapper. So the tempers were fitted to make each rival no easier than the last for each style in
the panel's tuning half.
"""

from typing import ClassVar

from volcano.core.bot import Bot, Policy, choices
from volcano.tiptoe.bots import moves
from volcano.tiptoe.bots.reckoning import reckoned
from volcano.tiptoe.bots.tempers import (
    Temper,
    bids,
    by_the_book,
    creeps,
    doubts,
    on_hope,
    past_its_own,
    tempered,
)
from volcano.tiptoe.state import MAX_TILES
from volcano.tiptoe.view import View

_ONE_MORE, _TWO_MORE, _FAR_MORE = past_its_own(1), past_its_own(2), past_its_own(MAX_TILES)


class Rival(Bot):
    # Where its habit leaves it free. It hides as most people do.
    opens: ClassVar[Temper] = {reckoned: 1}
    answers: ClassVar[Temper] = {reckoned: 1}

    def hide(self, view: View, lives: int) -> Policy | None:
        return None

    def bid(self, view: View) -> Policy | None:
        return None

    def habit(self, view: View) -> Policy | None:
        """What it must do there, if anything."""
        if view.phase == "hide":
            return self.hide(view, view.lives[moves.seat_of(view)])
        return self.bid(view) if view.phase == "bid" else None

    def policy(self, view: View) -> Policy:
        choices(self, view)
        if habit := self.habit(view):
            return habit
        if view.phase == "hide":
            return reckoned(view)
        return tempered(view, self.answers if view.bids else self.opens)


def _lays(view: View, *counts: int) -> Policy:
    return moves.hiding(view, [counts.count(k) / len(counts) for k in range(max(counts) + 1)])


class Pip(Rival):
    """Challenges everything, and is too kind to lay a trap."""

    opens: ClassVar = {_ONE_MORE: 0.5, _FAR_MORE: 0.5}

    def hide(self, view: View, lives: int) -> Policy:
        return _lays(view, 0)

    def bid(self, view: View) -> Policy | None:
        return doubts(view) if view.bids else None


class Coco(Rival):
    """Never challenges while there is a bid left, though his own tiles are mostly all lava."""

    def hide(self, view: View, lives: int) -> Policy:
        return _lays(view, 0, 0, lives, lives, lives)

    def bid(self, view: View) -> Policy:
        return creeps(view)


class Polly(Rival):
    """Lays one trap, always on her first tile, until it is her last."""

    opens: ClassVar = {reckoned: 0.35, _ONE_MORE: 0.15, _TWO_MORE: 0.5}
    answers: ClassVar = {doubts: 0.3, creeps: 0.45, _ONE_MORE: 0.25}

    def hide(self, view: View, lives: int) -> Policy:
        layouts = moves.layouts_with(lives, view.chaos[moves.seat_of(view)], int(lives > 1))
        first = [hide for hide in layouts if "lava" not in hide.tiles[1:]]
        return moves.evenly(first)


class Zigzag(Rival):
    """Lays traps in every second round, and never in the others."""

    opens: ClassVar = {by_the_book: 0.35, reckoned: 0.3, _ONE_MORE: 0.35}
    answers: ClassVar = {by_the_book: 0.3, doubts: 0.2, creeps: 0.15, _TWO_MORE: 0.35}

    def hide(self, view: View, lives: int) -> Policy:
        return _lays(view, 0) if view.round % 2 else _lays(view, 1, lives)


class Snap(Rival):
    """Lays all traps or none."""

    answers: ClassVar = {by_the_book: 0.3, doubts: 0.1, creeps: 0.15, _TWO_MORE: 0.45}

    def hide(self, view: View, lives: int) -> Policy:
        return _lays(view, 0, 0, lives)


class Hoot(Rival):
    """Opens with the very number of his safe tiles, or with 1 if he has none."""

    answers: ClassVar = {by_the_book: 0.45, doubts: 0.1, _TWO_MORE: 0.45}

    def bid(self, view: View) -> Policy | None:
        return None if view.bids else bids(view, moves.held(view, "safe"))


class Shelly(Rival):
    """Lays a trap only when she is behind."""

    opens: ClassVar = {reckoned: 0.8, _ONE_MORE: 0.2}
    answers: ClassVar = {reckoned: 0.3, on_hope: 0.2, doubts: 0.1, _TWO_MORE: 0.4}

    def hide(self, view: View, lives: int) -> Policy:
        return _lays(view, int(1 < lives < max(view.lives)))


OF_HABIT: dict[str, type[Rival]] = {
    kind.__name__.lower(): kind for kind in (Pip, Coco, Polly, Zigzag, Snap, Hoot, Shelly)
}
