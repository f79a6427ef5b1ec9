"""How a table stands between rounds, reduced to what matters."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from volcano.tiptoe.state import EVEN_ODDS, MAX_PLAYERS, MAX_TILES, HouseRules

# A hand is a number of traps: where they lie does not matter if they lie at random.
HANDS = MAX_TILES + 1


class Position(NamedTuple):
    """Its players are those still in, counted from the opener."""

    lives: tuple[int, ...]
    # In Chaos, the tiles that every seat has, and how many who are out have left theirs.
    each: int = 0
    out: int = 0
    # How often a Chaos tile is lava, in per cent.
    lava: int = EVEN_ODDS

    @property
    def luck(self) -> float:
        return 1 - self.lava / 100

    @property
    def chaos(self) -> list[int]:
        return [self.each and self.each - left for left in self.lives]

    @property
    def spare(self) -> int:
        return self.each * self.out

    @property
    def board(self) -> int:
        return sum(self.lives) + sum(self.chaos) + self.spare


def seats_in(lives: Sequence[int], opener: int) -> list[int]:
    return [seat for seat in (*range(opener, len(lives)), *range(opener)) if lives[seat]]


def position_of(
    lives: Sequence[int], chaos: Sequence[int], opener: int, chaotic: bool, rules: HouseRules
) -> Position:
    left = tuple(lives[seat] for seat in seats_in(lives, opener))
    if not chaotic:
        return Position(left)
    out = sum(bool(tiles) for tiles, alive in zip(chaos, lives, strict=True) if not alive)
    return Position(left, lives[opener] + chaos[opener], out, rules.lava_percent)


@cache
def seen_from(players: int, player: int) -> tuple[int, ...]:
    """Six places round a player: itself first, whoever is before it last, and gaps between."""
    ring = [(player + step) % players for step in range(players)]
    return (*ring[:-1], *range(players, MAX_PLAYERS), ring[-1])
