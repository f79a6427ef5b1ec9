"""One round between two players, reduced to what matters.

Player 0 opens. Where traps lie does not matter if they lie at random, so a hand is a number
of traps, and a walk is the number of steps that it takes on the rival's tiles.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from msgspec import Struct

from volcano.tiptoe.odds import Curve, blind_curve, own_curve
from volcano.tiptoe.state import EVEN_ODDS, MAX_PLAYERS, MAX_TILES

# Where a bid is written as its count, this stands for a challenge.
CALL = 0
# The book has the odds of Chaos this many per cent apart, as the lobby has.
ODDS_APART = 10

Bids = tuple[int, ...]


class Duel(Struct, frozen=True, cache_hash=True):
    lives: tuple[int, int]
    chaos: tuple[int, int] = (0, 0)
    # Chaos tiles left by players who are out.
    spare: int = 0
    # How often a Chaos tile is lava, in per cent.
    lava: int = EVEN_ODDS
    # A player whose traps lie where the other knows.
    marked: int | None = None

    @property
    def name(self) -> str:
        (first, second), (first_chaos, second_chaos) = self.lives, self.chaos
        return f"{first}+{first_chaos} v {second}+{second_chaos}, {self.spare} at {self.lava}"

    @property
    def board(self) -> int:
        return sum(self.lives) + sum(self.chaos) + self.spare

    @property
    def luck(self) -> float:
        return 1 - self.lava / 100

    def hands(self, player: int) -> range:
        return range(self.lives[player] + 1)

    def tosses(self, tiles: int, chance: float) -> int:
        """How many of so many Chaos tiles can be crossed with at least that chance."""
        return sum(self.luck ** (n + 1) >= chance for n in range(tiles))

    def curve(self, player: int, traps: int) -> Curve:
        """The player's tiles, as the other meets them."""
        lives, chaos = self.lives[player], self.chaos[player]
        if player == self.marked:
            return (*blind_curve(lives - traps, chaos, 0, self.luck), *[0.0] * traps)
        return blind_curve(lives, chaos, traps, self.luck)


def duel_at(lives: Sequence[int], chaos: Sequence[int], opener: int, lava: int = EVEN_ODDS) -> Duel:
    """The round at a table where two seats are still in."""
    (other,) = (seat for seat, left in enumerate(lives) if left and seat != opener)
    own = chaos[opener], chaos[other]
    odds = lava if any(chaos) else EVEN_ODDS
    return Duel((lives[opener], lives[other]), own, sum(chaos) - sum(own), odds)


def every_family() -> list[list[Duel]]:
    """Every round that a lobby can lead to. A family differs in spare tiles alone, fewest first."""
    sizes = range(1, MAX_TILES + 1)
    families = [[Duel((a, b))] for a, b in product(sizes, sizes) if a != b]
    for lava in sorted(range(0, 101, ODDS_APART), key=lambda odds: odds != EVEN_ODDS):
        for each in sizes:
            for a, b in product(sizes[:each], repeat=2):
                spares = range(0, (MAX_PLAYERS - 1) * each, each)
                family = [Duel((a, b), (each - a, each - b), spare, lava) for spare in spares]
                families.append(family[a == b == each and lava != EVEN_ODDS :])
    return families


@lru_cache(maxsize=4096)
def walks(duel: Duel, bidder: int, traps: int, count: int) -> dict[int, Sequence[float]]:
    """The walks worth taking, each with its chance against each of the rival's hands."""
    safe, chaos = duel.lives[bidder] - traps, duel.chaos[bidder]
    theirs = [duel.curve(1 - bidder, laid) for laid in duel.hands(1 - bidder)]
    own = own_curve(safe, chaos + duel.spare, 0, duel.luck) if safe + chaos else (1.0,)
    most = min(len(theirs[0]) - 1, max(0, count - max(1, safe)))
    possible: dict[int, Sequence[float]] = {
        steps: [own[count - steps] * curve[steps] for curve in theirs]
        for steps in range(max(0, count - len(own) + 1), most + 1)
    }
    # The usual walk comes first.
    order = sorted(possible, reverse=duel.lava >= EVEN_ODDS)
    return {steps: possible[steps] for steps in order} or {0: [0.0] * len(theirs)}
