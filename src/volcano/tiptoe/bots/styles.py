"""Ways in which a player might hide, challenge and size a bid.

The expert takes each rival for a blend of these. A table here has a row for each number of
traps, and in the row a probability for each style.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import exp
from typing import NamedTuple

from volcano.tiptoe.bots.moves import coin_flips
from volcano.tiptoe.odds import dot, normalised

Table = Sequence[Sequence[float]]

# Nobody keeps to a style without fail.
_LAPSE = 0.03


class Turn(NamedTuple):
    """The public facts of one answer to a bid. The opener answers a standing bid of 0."""

    lives: int
    chaos: int
    standing: int
    bidder_lives: int
    board: int


def _hiding_styles(lives: int) -> list[tuple[float, Sequence[float]]]:
    def only(*counts: int) -> list[float]:
        return [counts.count(traps) / len(counts) for traps in range(lives + 1)]

    return [
        (2.0, only(0)),
        (1.0, only(lives)),
        (1.0, only(1) if lives > 1 else only(0, 1)),
        (0.5, only(lives - 1)),
        (0.5, only(lives // 2, (lives + 1) // 2)),
        (1.0, only(0, lives)),
        (1.5, only(0, 0, 0, lives)),
        (1.5, only(0, 0, 1)),
        (1.0, only(*range(lives + 1))),
        (1.5, coin_flips(lives, 0.25)),
        (0.5, coin_flips(lives, 0.5)),
    ]


@cache
def hiding(lives: int) -> Table:
    styles = [style for _, style in _hiding_styles(lives)]
    return [
        [(1 - _LAPSE) * style[traps] + _LAPSE / (lives + 1) for style in styles]
        for traps in range(lives + 1)
    ]


def _chance(safe: int, chaos: int, count: int, trust: float) -> float:
    """Of making a bid, to someone who takes each of the others' tiles to be that often safe."""
    first = 1.0 if safe else 0.5 if chaos else 0.0
    return first * trust ** max(0, count - max(1, safe))


@lru_cache(maxsize=8192)
def _weighs_odds(safe: int, chaos: int, standing: int, bidder_lives: int) -> Sequence[float]:
    """How often players who compare the two risks challenge, from the wariest to the boldest."""
    calls = []
    for trust in (0.55, 0.7, 0.85, 0.95):
        traps = coin_flips(bidder_lives, (1 - trust) * 0.8)
        makes = [_chance(bidder_lives - k, 0, standing, trust) for k in range(bidder_lives + 1)]
        fails, own = 1 - dot(traps, makes), _chance(safe, chaos, standing + 1, trust)
        for let_off in (0.1, 0.45):
            calls.append(1 / (1 + exp((let_off + (1 - let_off) * own - fails) / 0.08)))
    return calls


def _calling_styles(turn: Turn, traps: int) -> list[tuple[float, float]]:
    safe, standing = turn.lives - traps, turn.standing
    weighed = _weighs_odds(safe, turn.chaos, standing, turn.bidder_lives)
    return [
        (1.0, 1),
        (1.0, 0),
        (0.4, 0.5),
        (0.4, min(1, 0.2 * standing)),
        (1.0, standing >= safe),
        (0.7, not safe or standing > safe),
        (0.4, not safe or standing > safe + 1),
        (0.4, not safe),
        (0.3, traps > 0),
        (0.3, 2 * standing >= turn.board),
        (0.3, 3 * standing >= turn.board),
        *((1.0, calls) for calls in weighed),
    ]


@lru_cache(maxsize=16384)
def calling(turn: Turn) -> Table:
    """How often each style challenges."""
    if not 0 < turn.standing < turn.board:
        return [[float(turn.standing > 0)] * len(CALLING)] * (turn.lives + 1)
    return [
        tuple((1 - _LAPSE) * calls + _LAPSE / 2 for _, calls in _calling_styles(turn, traps))
        for traps in range(turn.lives + 1)
    ]


def _sizing_styles(lives: int, safe: int, standing: int, board: int) -> list[tuple[float, range]]:
    least = standing + 1

    def between(low: int, high: int) -> range:
        return range(max(least, low), min(board, max(least, high)) + 1)

    return [
        (4.0, between(least, least)),
        (2.0, between(safe, safe)),
        (2.0, between(least, safe)),
        (1.0, between(least, least + 1)),
        (1.0, between(least, least + 3)),
        (1.0, between(lives, lives)),
        (0.3, between(least, board)),
        (0.2, between(board, board)),
    ]


@lru_cache(maxsize=16384)
def sizing(lives: int, standing: int, board: int, count: int) -> Table:
    """How often each style, when it raises, bids exactly this count."""
    return [
        tuple(
            (1 - _LAPSE) * (count in bids) / len(bids) + _LAPSE / (board - standing)
            for _, bids in _sizing_styles(lives, lives - traps, standing, board)
        )
        for traps in range(lives + 1)
    ]


# How common each style is taken to be before anything has been seen.
HIDING = normalised([share for share, _ in _hiding_styles(1)])
CALLING = normalised([share for share, _ in _calling_styles(Turn(1, 0, 1, 1, 2), 0)])
SIZING = normalised([share for share, _ in _sizing_styles(1, 1, 0, 2)])
