"""A player who goes by habit, not by the strategy. Any rival may be one, or only seem so."""

from functools import cache
from math import comb, exp
from typing import NamedTuple

from volcano.tiptoe.odds import dot, normalised
from volcano.tiptoe.strategy.position import HANDS

# How many tiles past its own safe ones it will bid for: from never raising to always.
NERVES = (-6, 1, 3.5, 30)
# No habit is kept so strictly that anything is ruled out.
_LAPSE = 0.04
# With nothing but traps, a raise feels this many tiles longer.
_BLUFF = 2


class Read(NamedTuple):
    """What the table has made of a player, from public facts alone."""

    # The chance that it goes by habit, and if so the weight of each way to hide and each nerve.
    casual: float
    hiding: tuple[float, ...] = (0.2, 0.15, 0.35, 0.15, 0.15)
    nerve: tuple[float, ...] = (0.1, 0.35, 0.4, 0.15)

    def traps(self, lives: int) -> list[float]:
        return [dot(row, self.hiding) for row in hiding(lives)]

    def answer(self, lives: int, chaos: int, standing: int, board: int, count: int) -> list[float]:
        return [dot(row, self.nerve) for row in answering(lives, chaos, standing, board, count)]


@cache
def hiding(lives: int) -> list[list[float]]:
    """By hand, its chance in each way to hide: no traps, one, a few, many, and nothing else."""

    def ways(traps: int) -> list[float]:
        few, many = (comb(lives, traps) * p**traps * (1 - p) ** (lives - traps) for p in (0.3, 0.6))
        kept = [traps == 0, traps == min(1, lives - 1), few, many, traps == lives]
        return [(1 - _LAPSE) * chance + _LAPSE / (lives + 1) for chance in kept]

    return [ways(traps) if traps <= lives else [0.0] * 5 for traps in range(HANDS)]


def challenging(safe: int, chaos: int, standing: int, board: int) -> list[float]:
    """By nerve."""
    if standing in (0, board):
        return [float(standing == board)] * len(NERVES)
    needed = standing + 1 - safe + (0 if safe or chaos else _BLUFF)
    return [_LAPSE / 2 + (1 - _LAPSE) / (1 + exp(nerve - needed)) for nerve in NERVES]


@cache
def raising(safe: int, standing: int, board: int) -> dict[int, float]:
    """How far a raise goes: mostly by one, else to what its tiles cover, by two, or all the way."""
    counts = range(standing + 1, board + 1)
    liked = ((standing + 1, 0.62), (safe, 0.2), (standing + 2, 0.1), (board, 0.03))
    weights = [_LAPSE / len(counts) + sum(w for to, w in liked if to == count) for count in counts]
    return dict(zip(counts, normalised(weights), strict=True))


def answering(lives: int, chaos: int, standing: int, board: int, count: int) -> list[list[float]]:
    """By hand and nerve, the chance of that bid, or with no count of a challenge."""
    table = []
    for safe in (max(0, lives - traps) for traps in range(HANDS)):
        calls = challenging(safe, chaos, standing, board)
        table.append(
            [(1 - call) * raising(safe, standing, board)[count] for call in calls]
            if count
            else calls
        )
    return table
