"""The chances of many walks at once. Seats are as the player to answer sees them."""

from functools import cache
from itertools import product

import numpy as np

from volcano.tiptoe.odds import blind_curve
from volcano.tiptoe.state import FULL_BOX, MAX_PLAYERS, MAX_TILES
from volcano.tiptoe.strategy.position import HANDS
from volcano.tiptoe.strategy.walk import AIM, LEAST_HOPE
from volcano.tiptoe.training.nets import Array

COUNTS = np.arange(FULL_BOX + 1)
_HANDS = _STEPS = np.arange(HANDS)


@cache
def _blind(luck: float) -> Array:
    """By lives, Chaos tiles, hand and steps."""
    table = np.zeros((HANDS,) * 4, np.float32)
    for lives, chaos, traps in product(range(HANDS), repeat=3):
        if traps <= lives <= MAX_TILES - chaos:
            table[lives, chaos, traps, : lives + chaos + 1] = blind_curve(lives, chaos, traps, luck)
    return table


def curves(beliefs: Array, lives: Array, chaos: Array, luck: float) -> Array:
    """By seat, steps and table. Tables come last, so that NumPy runs along them."""
    return np.ascontiguousarray(
        (beliefs[..., None, :] @ _blind(luck)[lives, chaos])[:, :, 0].transpose(1, 2, 0)
    )


def joined(long: Array, short: Array) -> Array:
    best: Array = long * short[0]
    for steps in range(1, len(short)):
        np.maximum(best[steps:], long[:-steps] * short[steps], out=best[steps:])
    return best


def coins(count: Array, most: int, luck: float) -> Array:
    """The curve of so many Chaos tiles."""
    steps = np.arange(most + 1)[:, None]
    return np.where(steps <= count, luck**steps, 0).astype(np.float32)


def making(rest: Array, lives: Array, chaos: Array, luck: float, hands: int = HANDS) -> Array:
    """By table, hand and bid: the safest walk's chance, given the curve of the others' tiles."""
    if chaos.any():
        others = coins(np.maximum(chaos - 1, 0), MAX_TILES - 2, luck)
        on_chaos = joined(rest, others) * (chaos > 0) * luck
        rest = joined(rest, coins(chaos, MAX_TILES - 1, luck))
    else:
        on_chaos = np.zeros_like(rest)
    # A safe tile moves the curve along by one. With none, the first step is on Chaos.
    shifted = np.ones((HANDS, *rest.shape), np.float32)
    shifted[0, 1:] = on_chaos[:-1]
    for safe in range(1, HANDS):
        shifted[safe, safe:] = rest[:-safe]
    safe_tiles = np.maximum(lives[:, None] - _HANDS[:hands], 0)
    return shifted[safe_tiles, :, np.arange(len(lives))[:, None]]


def _spread(first: Array, second: Array) -> Array:
    both = np.zeros((len(first) + len(second) - 1, first.shape[1]))
    for steps, weight in enumerate(second):
        both[steps : steps + len(first)] += first * weight
    return both


def walked(
    held: Array,
    true: Array,
    lives: Array,
    chaos: Array,
    spare: Array,
    count: Array,
    luck: float = 0.5,
    aim: int = AIM,
) -> Array:
    """By table, seat and that seat's hand: the chance that the last seat makes its bid.

    It picks its walk by the `held` beliefs, and meets the tiles as the `true` ones have them.
    """
    looks = curves(held, lives, chaos, luck)[:-1]
    real = looks if true is held else curves(true, lives, chaos, luck)[:-1]
    exists = _STEPS[:, None] <= (lives + chaos).T[:-1, None]
    appeal = np.maximum(looks.astype(float), LEAST_HOPE) ** aim * exists
    every, survived = np.ones((1, len(count))), [np.ones((1, len(count)))]
    for seat in range(MAX_PLAYERS - 1):
        every = _spread(every, appeal[seat])
        survived.append(_spread(survived[-1], appeal[seat] * real[seat]))

    # By hand, steps on others' tiles, and table: the Chaos tiles that the walk then needs.
    safe = np.maximum(lives[:, -1] - _HANDS[:, None], 0)[:, None]
    tosses = np.maximum(count - safe, 0) - COUNTS[: len(every), None]
    possible = (
        (tosses >= (safe == 0)) & (tosses <= chaos[:, -1] + spare) & (safe + chaos[:, -1] > 0)
    )
    tosses = np.where(possible, tosses + 1, 0)
    liked, lucky = (np.append(0, luck ** (COUNTS * power))[tosses] for power in (aim, aim + 1))
    lucky /= np.einsum("kmb,mb->kb", liked, every)[:, None] + 1e-300

    makes = np.empty(true.shape, np.float32)
    makes[:, -1] = np.einsum("kmb,mb->bk", lucky, survived.pop())
    ahead = np.einsum("kmb,bk->mb", lucky, true[:, -1])
    for seat in reversed(range(MAX_PLAYERS - 1)):
        before = survived.pop()
        onward = [ahead[steps : steps + len(before)] for steps in _STEPS]
        takes = np.array([np.einsum("mb,mb->b", part, before) for part in onward]) * appeal[seat]
        makes[:, seat] = np.einsum(
            "bkn,nb->bk", _blind(luck)[lives[:, seat], chaos[:, seat]], takes
        )
        weights = appeal[seat] * real[seat]
        ahead = sum(part * weight for part, weight in zip(onward, weights, strict=True))
    return makes
