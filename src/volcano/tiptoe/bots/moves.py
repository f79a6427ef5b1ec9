"""Turning intentions into policies, in ways that every bot shares."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from math import comb, exp
from typing import TypeVar

from volcano.core.bot import Policy
from volcano.core.game import Action
from volcano.tiptoe.actions import CHALLENGE, Bid, Hide, Step, Tile, layouts
from volcano.tiptoe.odds import Curve, after, believed_curve, best_walk, own_curve
from volcano.tiptoe.rules import next_player
from volcano.tiptoe.view import View

T = TypeVar("T")


def seat_of(view: View) -> int:
    assert view.seat is not None
    return view.seat


def next_in(view: View, seat: int) -> int:
    return next_player(tuple(view.lives), seat)


def standing(view: View) -> int:
    return view.bids[-1][1] if view.bids else 0


def on_board(view: View) -> int:
    return sum(view.lives) + sum(view.chaos)


def luck(view: View) -> float:
    """How often a Chaos tile is safe."""
    return 1 - view.rules.lava_percent / 100


def held(view: View, kind: Tile) -> int:
    return (view.tiles or []).count(kind)


def highest_hope(view: View) -> int:
    """No higher bid can win: one for every tile must be challenged, and crosses one's own traps."""
    return on_board(view) - bool(held(view, "lava"))


def answer(count: int) -> Action:
    return Bid(count) if count else CHALLENGE


def evenly(actions: Sequence[Action], share: float = 1.0) -> list[tuple[Action, float]]:
    return [(action, share / len(actions)) for action in actions]


def weighted(weights: Iterable[tuple[Action, float]]) -> Policy:
    """Adds up repeats, drops what cannot happen and scales the rest to 1."""
    merged: dict[Action, float] = {}
    for action, weight in weights:
        if weight > 0:
            merged[action] = merged.get(action, 0) + weight
    total = sum(merged.values())
    return [(action, weight / total) for action, weight in merged.items()]


def favouring_best(values: Mapping[T, float], spread: float) -> dict[T, float]:
    """Chances that fall away with the value given up. Clear mistakes get none."""
    best = max(values.values())
    gaps = {choice: (best - value) / spread for choice, value in values.items()}
    weights = {choice: exp(-gap) for choice, gap in gaps.items() if gap < 4}
    total = sum(weights.values())
    return {choice: weight / total for choice, weight in weights.items()}


@cache
def layouts_with(lives: int, chaos: int, traps: int) -> Sequence[Hide]:
    return [hide for hide in layouts(lives, chaos) if hide.tiles.count("lava") == traps]


def hiding(view: View, traps: Sequence[float]) -> Policy:
    """Lays k traps with probability `traps[k]`, anywhere, so that their places tell nothing."""
    lives, chaos = view.lives[seat_of(view)], view.chaos[seat_of(view)]
    return [
        choice
        for count, share in enumerate(traps)
        if share > 0
        for choice in evenly(layouts_with(lives, chaos, count), share)
    ]


def coin_flips(lives: int, lava: float) -> list[float]:
    """The number of traps when each tile is lava with that chance."""
    return [comb(lives, k) * lava**k * (1 - lava) ** (lives - k) for k in range(lives + 1)]


def free_tiles(view: View, owner: int) -> list[Step]:
    tiles = range(view.lives[owner] + view.chaos[owner])
    return [Step(owner, tile) for tile in tiles if (owner, tile) not in view.stepped]


def own_tiles(view: View, kind: Tile) -> list[Step]:
    tiles = view.tiles or []
    return [step for step in free_tiles(view, seat_of(view)) if tiles[step.tile] == kind]


def chaos_tiles(view: View) -> list[Step]:
    """Those that the seat knows to be Chaos: its own, and all of anyone who is out."""
    out = [seat for seat, lives in enumerate(view.lives) if not lives]
    return own_tiles(view, "chaos") + [step for seat in out for step in free_tiles(view, seat)]


def best_own_tiles(view: View) -> list[Step]:
    return own_tiles(view, "safe") or own_tiles(view, "chaos") or own_tiles(view, "lava")


def steps_taken(view: View, owner: int) -> int:
    return sum(seat == owner for seat, _ in view.stepped)


def curves_ahead(view: View, beliefs: Sequence[Sequence[float]]) -> list[Curve]:
    """By seat, the curve of the tiles that the bidder has not yet stepped on."""
    curves = [
        after(believed_curve(belief, view.chaos[owner], luck(view)), steps_taken(view, owner))
        for owner, belief in enumerate(beliefs)
    ]
    kinds: tuple[Tile, ...] = ("safe", "chaos", "lava")
    safe, chaos, traps = (len(own_tiles(view, kind)) for kind in kinds)
    curves[seat_of(view)] = own_curve(safe, chaos, traps, luck(view))
    return curves


def safest_steps(view: View, beliefs: Sequence[Sequence[float]]) -> list[Step]:
    """Equally good next steps on the safest walk, given each seat's likely traps."""
    if not view.stepped or own_tiles(view, "safe"):
        return best_own_tiles(view)
    curves = curves_ahead(view, beliefs)
    _, walk = best_walk(curves, standing(view) - len(view.stepped))
    owner = max((curves[seat][1], seat) for seat, steps in enumerate(walk) if steps)[1]
    return best_own_tiles(view) if owner == view.seat else free_tiles(view, owner)
