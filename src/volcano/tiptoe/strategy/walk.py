"""Which tiles a bidder takes.

A walk is planned whole, as a number of steps on each seat. It is drawn in proportion to a high
power of its chance: nearly always the safest, but no rival can count on being spared.
"""

from collections.abc import Sequence
from functools import reduce

from volcano.tiptoe.odds import Curve

AIM = 16
# Tiles that look worse than this all look alike.
LEAST_HOPE = 0.02


def appeal(curve: Curve) -> list[float]:
    return [max(chance, LEAST_HOPE) ** AIM for chance in curve]


def tosses(count: int, luck: float, power: int = AIM) -> list[float]:
    """The appeal of so many Chaos tiles."""
    return [luck ** (steps * power) for steps in range(count + 1)]


def _spread(first: Curve, second: Curve) -> Curve:
    both = [0.0] * (len(first) + len(second) - 1)
    for start, weight in enumerate(second):
        for steps, other in enumerate(first, start):
            both[steps] += weight * other
    return both


def together(appeals: Sequence[Curve]) -> Curve:
    """Entry n adds up all the walks of n steps."""
    return reduce(_spread, appeals, (1.0,))


def _of_length(first: Curve, second: Curve, steps: int) -> float:
    taken = range(max(0, steps - len(second) + 1), min(steps + 1, len(first)))
    return sum(first[n] * second[steps - n] for n in taken)


def steps_on_first(
    curves: Sequence[Curve],
    hands: Curve,
    lives: int,
    chaos: int,
    spare: int,
    count: int,
    luck: float,
) -> list[float]:
    """Entry n: the chance that a bidder takes n tiles of the first curve and survives the rest."""
    first, *others = map(appeal, curves)
    every = together([first, *others])
    survived = together(
        [
            [a * b for a, b in zip(*pair, strict=True)]
            for pair in zip(others, curves[1:], strict=True)
        ]
    )
    takes = [0.0] * len(first)
    for traps, share in enumerate(hands[: lives + bool(chaos)]):
        liked, lucky = tosses(chaos + spare, luck), tosses(chaos + spare, luck, AIM + 1)
        if traps == lives:  # the first step has to be on Chaos
            liked[0] = lucky[0] = 0
        left = max(0, count - lives + traps)
        if whole := _of_length(liked, every, left):
            for n, weight in enumerate(first):
                takes[n] += share * weight * _of_length(lucky, survived, left - n) / whole
    return takes


def next_step(appeals: Sequence[Curve], taken: Sequence[int], left: int) -> list[float]:
    """The weight of stepping next on each set of tiles. A walk takes the sets in their order."""
    ahead = [weights[steps:] for weights, steps in zip(appeals, taken, strict=True)]
    weights, passed = [], 1.0
    for place, here in enumerate(ahead):
        weights.append(passed * _of_length([0.0, *here[1:]], together(ahead[place + 1 :]), left))
        passed *= here[0]
    reached = max((place for place, steps in enumerate(taken) if steps), default=0)
    onward = [weight * (place >= reached) for place, weight in enumerate(weights)]
    # A person who is given a hint may have begun in another order.
    return onward if sum(onward) > sum(weights) / 1000 else weights
