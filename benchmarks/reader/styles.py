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
_LAPSE = 0.022
# Whatever their style, players on their last life lay no trap at least this often.
_LAST_LIFE = 0.26
# Players who weigh the odds: how safe they take others' tiles to be, and how common they are
# when they seldom and when they often expect a raise to be raised again.
_WEIGHERS = {
    0.6: (1.3, 0.9),
    0.68: (1.4, 1.4),
    0.77: (0.7, 0.8),
    0.86: (0.3, 0.3),
    0.96: (0.3, 0.35),
}
_LET_OFF = (0.075, 0.34)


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
        (1.8, only(0)),
        (1.1, only(lives)),
        (1.8, only(1) if lives > 1 else only(0, 1)),
        (0.5, only(lives - 1)),
        (0.4, only(lives // 2, (lives + 1) // 2)),
        (1.4, only(0, lives)),
        (1.4, only(0, 0, 0, lives)),
        (2.4, only(0, 0, 1)),
        (0.9, only(*range(lives + 1))),
        (1.6, coin_flips(lives, 0.25)),
        (0.4, coin_flips(lives, 0.5)),
    ]


@cache
def hiding(lives: int) -> Table:
    styles = [style for _, style in _hiding_styles(lives)]
    if lives == 1:
        styles = [(1 - lava, lava) for lava in ((1 - _LAST_LIFE) * style[1] for style in styles)]
    return [
        [(1 - _LAPSE) * style[traps] + _LAPSE / (lives + 1) for style in styles]
        for traps in range(lives + 1)
    ]


def _chance(safe: int, chaos: int, count: int, trust: float) -> float:
    """Of making a bid, to someone who takes each of the others' tiles to be that often safe."""
    first = 1.0 if safe else 0.5 if chaos else 0.0
    return first * trust ** max(0, count - max(1, safe))


@lru_cache(maxsize=1024)
def _doubts(standing: int, bidder_lives: int) -> Sequence[float]:
    """How likely each kind of weigher thinks that the standing bid is to fail."""
    return [
        1
        - dot(
            coin_flips(bidder_lives, (1 - trust) * 0.75),
            [_chance(safe, 0, standing, trust) for safe in range(bidder_lives, -1, -1)],
        )
        for trust in _WEIGHERS
    ]


@lru_cache(maxsize=8192)
def _weighers(safe: int, chaos: int, standing: int, bidder_lives: int) -> list[tuple[float, float]]:
    """The styles that challenge when the standing bid looks riskier than their own raise."""
    styles = []
    for (trust, shares), fails in zip(
        _WEIGHERS.items(), _doubts(standing, bidder_lives), strict=True
    ):
        own = _chance(safe, chaos, standing + 1, trust)
        for share, let_off in zip(shares, _LET_OFF, strict=True):
            styles.append((share, 1 / (1 + exp((let_off + (1 - let_off) * own - fails) / 0.076))))
    return styles


def _calling_styles(turn: Turn, traps: int) -> list[tuple[float, float]]:
    safe, standing = turn.lives - traps, turn.standing
    return [
        (1.3, 1),
        (0.5, 0),
        (0.25, 0.5),
        (0.2, min(1, 0.2 * standing)),
        (1.9, standing >= safe),
        (0.9, not safe or standing > safe),
        (1.0, not safe or standing > safe + 1),
        (0.3, not safe),
        (0.55, traps > 0),
        (0.75, 2 * standing >= turn.board),
        (0.12, 3 * standing >= turn.board),
        (1.2, standing > turn.lives),
        (0.65, standing >= turn.lives),
        *_weighers(safe, turn.chaos, standing, turn.bidder_lives),
    ]


@lru_cache(maxsize=16384)
def calling(turn: Turn) -> Table:
    """How often each style challenges."""
    if not 0 < turn.standing < turn.board:
        return [[float(turn.standing > 0)] * len(CALLING)] * (turn.lives + 1)
    kept, lapse = 1 - _LAPSE, _LAPSE / 2
    return [
        [kept * calls + lapse for _, calls in _calling_styles(turn, traps)]
        for traps in range(turn.lives + 1)
    ]


def _sizing_styles(lives: int, safe: int, least: int, board: int) -> list[tuple[float, int, int]]:
    """Each bids evenly from a low count to a high one, as far as the rules allow."""
    return [
        (6.5, least, least),
        (2.0, safe, safe),
        (4.7, least, safe),
        (0.6, least, least + 1),
        (0.65, least, least + 3),
        (1.2, lives, lives),
        (0.3, least, board),
        (0.2, board, board),
    ]


@lru_cache(maxsize=1024)
def _spans(lives: int, least: int, board: int) -> list[list[range]]:
    return [
        [
            range(max(least, low), min(board, max(least, high)) + 1)
            for _, low, high in _sizing_styles(lives, lives - traps, least, board)
        ]
        for traps in range(lives + 1)
    ]


@lru_cache(maxsize=16384)
def sizing(lives: int, standing: int, board: int, count: int) -> Table:
    """How often each style, when it raises, bids exactly this count."""
    kept, lapse = 1 - _LAPSE, _LAPSE / (board - standing)
    return [
        [kept / len(bids) + lapse if count in bids else lapse for bids in row]
        for row in _spans(lives, standing + 1, board)
    ]


# How common each style is taken to be before anything has been seen.
HIDING = normalised([share for share, _ in _hiding_styles(1)])
CALLING = normalised([share for share, _ in _calling_styles(Turn(1, 0, 1, 1, 2), 0)])
SIZING = normalised([share for share, _, _ in _sizing_styles(1, 1, 1, 2)])
