"""A player who goes by habit, not by the strategy. Any rival may be one, or only seem so."""

from functools import cache, lru_cache
from math import comb, exp
from operator import mul
from typing import NamedTuple

from volcano.tiptoe.odds import dot, normalised
from volcano.tiptoe.strategy.position import HANDS


class Nerve(NamedTuple):
    """Challenges half the time when a bid is `reach` past the tiles that it credits."""

    reach: float
    # The credit for each of its own safe tiles, and for each of the bidder's lives.
    own: float = 0
    theirs: float = 0
    sharpness: float = 1


NERVES = (
    Nerve(-6),  # never raises
    Nerve(0.3, own=1, sharpness=1.5),  # counts its own tiles
    Nerve(2.4),  # goes by the size of the number
    Nerve(1.8, own=0.4, theirs=0.6, sharpness=3),  # weighs both sides
    Nerve(3.8, own=0.4, theirs=0.6, sharpness=1.5),  # the same, boldly
    Nerve(30),  # always raises
)
# No habit is kept so strictly that anything is ruled out.
_LAPSE = 0.04
# With nothing but traps, a raise feels this many tiles longer.
_BLUFF = 1
# By lives and hand.
_SAFE_TILES = [[max(0, lives - traps) for traps in range(HANDS)] for lives in range(HANDS)]


class Facing(NamedTuple):
    """The standing bid, the tiles on the board, and the lives of whoever spoke last."""

    standing: int
    board: int
    theirs: int


class Read(NamedTuple):
    """What the table has made of a player, from public facts alone."""

    # The chance that it goes by habit, and if so the weight of each way to hide and each nerve.
    casual: float
    hiding: tuple[float, ...] = (0.2, 0.15, 0.35, 0.15, 0.15)
    nerve: tuple[float, ...] = (0.08, 0.2, 0.2, 0.3, 0.12, 0.1)

    def traps(self, lives: int) -> list[float]:
        return [dot(row, self.hiding) for row in hiding(lives)]

    def answer(self, lives: int, chaos: int, facing: Facing, count: int) -> list[float]:
        nerve = self.nerve
        return [sum(map(mul, row, nerve)) for row in answering(lives, chaos, facing, count)]


@cache
def hiding(lives: int) -> list[list[float]]:
    """By hand, its chance in each way to hide: no traps, one, a few, many, and nothing else."""

    def ways(traps: int) -> list[float]:
        few, many = (comb(lives, traps) * p**traps * (1 - p) ** (lives - traps) for p in (0.3, 0.6))
        kept = [traps == 0, traps == min(1, lives - 1), few, many, traps == lives]
        return [(1 - _LAPSE) * chance + _LAPSE / (lives + 1) for chance in kept]

    return [ways(traps) if traps <= lives else [0.0] * 5 for traps in range(HANDS)]


def challenging(safe: int, chaos: int, facing: Facing) -> list[float]:
    """By nerve."""
    standing, board, theirs = facing
    if standing in (0, board):
        return [float(standing == board)] * len(NERVES)
    return _doubts(safe, standing + (0 if safe or chaos else _BLUFF), theirs)


@cache
def _doubts(safe: int, felt: int, theirs: int) -> list[float]:
    spare = [n.sharpness * (n.reach + n.own * safe + n.theirs * theirs - felt) for n in NERVES]
    return [_LAPSE / 2 + (1 - _LAPSE) / (1 + exp(room)) for room in spare]


@cache
def raising(safe: int, standing: int, board: int) -> dict[int, float]:
    """How far a raise goes: mostly by one, else to what its tiles cover, by two, or all the way."""
    counts = range(standing + 1, board + 1)
    liked = ((standing + 1, 0.62), (safe, 0.2), (standing + 2, 0.1), (board, 0.03))
    weights = [_LAPSE / len(counts) + sum(w for to, w in liked if to == count) for count in counts]
    return dict(zip(counts, normalised(weights), strict=True))


@lru_cache(maxsize=4096)
def answering(lives: int, chaos: int, facing: Facing, count: int) -> list[list[float]]:
    """By hand and nerve, the chance of that bid, or with no count of a challenge."""
    safes, (standing, board, _) = _SAFE_TILES[lives], facing
    calls = [challenging(safe, chaos, facing) for safe in safes]
    if not count:
        return calls
    shares = [raising(safe, standing, board)[count] for safe in safes]
    return [[(1 - call) * by for call in row] for row, by in zip(calls, shares, strict=True)]
