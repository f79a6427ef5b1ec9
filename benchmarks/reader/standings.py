"""Each seat's chance of winning the game between rounds."""

from collections.abc import Sequence

from volcano.tiptoe.odds import normalised
from volcano.tiptoe.solver.book import match_chance

# With three or more players in: by lives, a seat's share of the wins, and what opening does to it.
STRENGTH = (0.0, 1.0, 2.7, 7.7, 21.0)
_OPENING = 0.85


def chances(lives: Sequence[int], chaos: Sequence[int], opener: int, chaotic: bool) -> list[float]:
    """Exact for two players who play perfectly, and otherwise an estimate."""
    if sum(map(bool, lives)) != 2:
        shares = [STRENGTH[left] for left in lives]
        shares[opener] *= _OPENING
        return normalised(shares)
    first = match_chance(lives, chaos, opener, chaotic)
    return [
        first if seat == opener else 1 - first if left else 0.0 for seat, left in enumerate(lives)
    ]


def chances_after(
    lives: Sequence[int], chaos: Sequence[int], winner: int, loser: int, chaotic: bool
) -> list[float]:
    lives, chaos = list(lives), list(chaos)
    lives[loser] -= 1
    chaos[loser] += chaotic
    return chances(lives, chaos, winner, chaotic)
