"""The arithmetic of tiptoeing.

Lava ends a walk and a safe step shows nothing else, so a bidder can plan the whole walk in
advance: it comes down to how many tiles to take from each seat.
"""

from collections.abc import Sequence
from functools import cache
from math import comb
from operator import mul

# Entry n is the chance that n more steps are all safe.
Curve = Sequence[float]


@cache
def blind_curve(lives: int, chaos: int, traps: int, luck: float = 0.5) -> Curve:
    """For tiles picked at random from one seat's layout. `luck` is how often Chaos is safe."""
    return tuple(
        sum(comb(chaos, c) * comb(lives - traps, steps - c) * luck**c for c in range(steps + 1))
        / comb(lives + chaos, steps)
        for steps in range(lives + chaos + 1)
    )


@cache
def own_curve(safe: int, chaos: int, traps: int, luck: float = 0.5) -> Curve:
    """For one's own tiles, taken in the best order."""
    return (1.0,) * (safe + 1) + tuple(luck ** (c + 1) for c in range(chaos)) + (0.0,) * traps


@cache
def _blind_columns(lives: int, chaos: int, luck: float) -> Sequence[Curve]:
    return tuple(zip(*(blind_curve(lives, chaos, k, luck) for k in range(lives + 1)), strict=True))


def believed_curve(belief: Sequence[float], chaos: int, luck: float = 0.5) -> Curve:
    """For a seat that laid k traps with probability `belief[k]`."""
    return [dot(belief, column) for column in _blind_columns(len(belief) - 1, chaos, luck)]


def after(curve: Curve, steps: int) -> Curve:
    """What is left of a curve once that many steps have proved safe."""
    return [chance / (curve[steps] or 1) for chance in curve[steps:]]


def joined(first: Curve, second: Curve) -> Curve:
    """The best that can be done with both sets of tiles to choose from."""
    best = [0.0] * (len(first) + len(second) - 1)
    for start, chance in enumerate(second):
        if chance:
            for steps, other in enumerate(first, start):
                if (both := chance * other) > best[steps]:
                    best[steps] = both
    return best


def best_walk(curves: Sequence[Curve], steps: int) -> tuple[float, list[int]]:
    """The chance of the safest walk, and the steps that it takes on each curve."""
    totals: list[Curve] = [(1.0,)]
    for curve in curves:
        totals.append(joined(totals[-1], curve)[: steps + 1])
    chance, walk = totals.pop()[steps], []
    for curve, rest in zip(reversed(curves), reversed(totals), strict=True):
        possible = range(max(0, steps - len(rest) + 1), min(steps + 1, len(curve)))
        walk.append(max((curve[n] * rest[steps - n], n) for n in possible)[1])
        steps -= walk[-1]
    return chance, walk[::-1]


def dot(first: Sequence[float], second: Sequence[float]) -> float:
    total: float = sum(map(mul, first, second))
    return total


def normalised(weights: Sequence[float]) -> list[float]:
    total = sum(weights)
    return [weight / total for weight in weights]
