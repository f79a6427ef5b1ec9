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

    def room(self, safe: int, chaos: int, standing: int, theirs: int) -> float:
        """The log of the odds that it raises."""
        felt = standing + (0 if safe or chaos else _BLUFF)
        return self.sharpness * (self.reach + self.own * safe + self.theirs * theirs - felt)


class Reckoning(NamedTuple):
    """Raises when its own bid looks likelier to succeed than the standing bid does to fail."""

    # How often it expects another's tile to be safe, and a raise to be raised again.
    trust: float = 0.71
    let_off: float = 0.15
    sharpness: float = 14

    def room(self, safe: int, chaos: int, standing: int, theirs: int) -> float:
        def makes(own: int, count: int) -> float:
            return self.trust ** max(0, count - own) * (1 if own else _SECOND_BEST * bool(chaos))

        usual = [hand[_A_FEW] for hand in hiding(theirs)]
        fails = 1 - sum(usual[k] * makes(theirs - k, standing) for k in range(theirs + 1))
        hope = self.let_off + (1 - self.let_off) * makes(safe, standing + 1)
        return self.sharpness * (hope - fails)


NERVES = (
    Nerve(-6),  # never raises
    Nerve(-0.2, own=1, sharpness=2.5),  # counts its own tiles
    Nerve(2.4),  # goes by the size of the number
    Reckoning(),
    Nerve(3.2, own=0.6, theirs=0.4, sharpness=1.5),  # weighs both sides, boldly
    Nerve(30),  # always raises
)
# The chance that someone goes by habit, until they have shown it.
LEAST_SURE = 0.005
# No habit is kept so strictly that anything is ruled out.
_LAPSE = 0.04
# With nothing but traps, a raise feels this many tiles longer.
_BLUFF = 1
# What a first step on Chaos seems worth, beside one on another's tile.
_SECOND_BEST = 0.7
_A_FEW = 2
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
    nerve: tuple[float, ...] = (0.06, 0.18, 0.16, 0.4, 0.12, 0.08)

    def traps(self, lives: int) -> list[float]:
        return [dot(row, self.hiding) for row in hiding(lives)]

    def answer(self, lives: int, chaos: int, facing: Facing, count: int) -> list[float]:
        nerve = self.nerve
        return [sum(map(mul, row, nerve)) for row in answering(lives, chaos, facing, count)]


def coin_flips(lives: int, lava: float) -> list[float]:
    """By hand, its chance when each tile is lava that often."""
    return [comb(lives, k) * lava**k * (1 - lava) ** max(0, lives - k) for k in range(HANDS)]


@cache
def hiding(lives: int) -> list[list[float]]:
    """By hand, its chance in each way to hide: no traps, one, a few, many, and nothing else."""

    def ways(traps: int) -> list[float]:
        few, many = (coin_flips(lives, lava)[traps] for lava in (0.3, 0.6))
        kept = [traps == 0, traps == min(1, lives - 1), few, many, traps == lives]
        return [(1 - _LAPSE) * chance + _LAPSE / (lives + 1) for chance in kept]

    return [ways(traps) if traps <= lives else [0.0] * 5 for traps in range(HANDS)]


def challenging(safe: int, chaos: int, facing: Facing) -> list[float]:
    """By nerve."""
    standing, board, theirs = facing
    if standing in (0, board):
        return [float(standing == board)] * len(NERVES)
    return _doubts(safe, min(chaos, 1), standing, theirs)


@cache
def _doubts(safe: int, chaos: int, standing: int, theirs: int) -> list[float]:
    spare = [nerve.room(safe, chaos, standing, theirs) for nerve in NERVES]
    return [_LAPSE / 2 + (1 - _LAPSE) / (1 + exp(room)) for room in spare]


@cache
def raising(safe: int, standing: int, board: int) -> dict[int, float]:
    """How far a raise goes: by one, within its own safe tiles, by two, or all the way."""
    counts = range(standing + 1, board + 1)
    covered = range(standing + 1, safe + 1)
    liked = [(standing + 1, 0.62), (safe, 0.2), (standing + 2, 0.08), (board, 0.02)]
    liked += [(count, 0.7 / len(covered)) for count in covered]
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
