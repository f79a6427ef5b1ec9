"""The rivals who have a habit. Each keeps it without fail, and otherwise plays soundly, apart from
slips that grow rarer up the ladder. The catalogue has their lines and their habits."""

from collections.abc import Sequence
from typing import ClassVar

from volcano.core.bot import Bot, Policy, choices
from volcano.core.game import Event
from volcano.tiptoe.actions import CHALLENGE, Bid
from volcano.tiptoe.bots import moves
from volcano.tiptoe.bots.duelist import Duelist, is_duel
from volcano.tiptoe.bots.memory import Memory
from volcano.tiptoe.bots.player import Player
from volcano.tiptoe.view import View


class Rival(Bot):
    # How often a choice outside its habit is made at random.
    slips: ClassVar[float]

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self._memory = Memory()

    def observe(self, events: Sequence[Event]) -> None:
        self._memory.observe(events)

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
        legal = choices(self, view)
        if habit := self.habit(view):
            return habit
        # Not even a beginner walks into a trap of their own.
        traps = moves.own_tiles(view, "lava") if view.phase == "step" else []
        slips = moves.evenly(
            [action for action in legal if action not in traps] or legal, self.slips
        )
        side = Duelist(view) if is_duel(view) else Player(view, self._memory.reads(view))
        sound = [(action, share * (1 - self.slips)) for action, share in side.policy()]
        return moves.weighted([*sound, *slips])


def _lays(view: View, *counts: int) -> Policy:
    return moves.hiding(view, [counts.count(k) / len(counts) for k in range(max(counts) + 1)])


def _bids(view: View, count: int) -> Policy:
    """That bid if it is allowed; otherwise a challenge, or the least that an opener may bid."""
    return [(next(a for a in (Bid(count), CHALLENGE, Bid(1)) if a in view.legal), 1.0)]


class Pip(Rival):
    """Challenges everything, and is too kind to lay a trap."""

    slips = 0.6

    def hide(self, view: View, lives: int) -> Policy:
        return _lays(view, 0)

    def bid(self, view: View) -> Policy:
        return _bids(view, 0)


class Coco(Rival):
    """Never challenges while there is a bid left, though his own tiles are mostly all lava."""

    slips = 0.53

    def hide(self, view: View, lives: int) -> Policy:
        return _lays(view, 0, lives, lives, lives)

    def bid(self, view: View) -> Policy:
        return _bids(view, moves.standing(view) + 1)


class Polly(Rival):
    """Lays one trap, always on her first tile, until it is her last."""

    slips = 0.65

    def hide(self, view: View, lives: int) -> Policy:
        layouts = moves.layouts_with(lives, view.chaos[moves.seat_of(view)], int(lives > 1))
        first = [hide for hide in layouts if "lava" not in hide.tiles[1:]]
        return moves.evenly(first)


class Zigzag(Rival):
    """Lays traps in every second round, and never in the others."""

    slips = 0.48

    def hide(self, view: View, lives: int) -> Policy:
        return _lays(view, 0 if view.round % 2 else (lives + 1) // 2)


class Snap(Rival):
    """Lays all traps or none."""

    slips = 0.32

    def hide(self, view: View, lives: int) -> Policy:
        return _lays(view, 0, lives)


class Hoot(Rival):
    """Opens with the very number of his safe tiles, or with 1 if he has none."""

    slips = 0.19

    def bid(self, view: View) -> Policy | None:
        return None if view.bids else _bids(view, moves.held(view, "safe"))


class Shelly(Rival):
    """Lays a trap only when she is behind."""

    slips = 0.03

    def hide(self, view: View, lives: int) -> Policy:
        return _lays(view, int(1 < lives < max(view.lives)))


OF_HABIT: dict[str, type[Rival]] = {
    kind.__name__.lower(): kind for kind in (Pip, Coco, Polly, Zigzag, Snap, Hoot, Shelly)
}
