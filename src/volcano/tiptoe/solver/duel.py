"""One round between two players, reduced to what matters.

Player 0 opens. Where traps lie does not matter if they lie at random, so a layout is a number
of traps, and a walk is the number of steps that it takes on the rival's tiles.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product

from msgspec import Struct

from volcano.tiptoe.odds import blind_curve, own_curve
from volcano.tiptoe.state import MAX_PLAYERS, MAX_TILES

# Where a bid is written as its count, this stands for a challenge.
CALL = 0

Bids = tuple[int, ...]


class Duel(Struct, frozen=True):
    lives: tuple[int, int]
    chaos: tuple[int, int] = (0, 0)
    # Chaos tiles left by players who are out.
    spare: int = 0

    @property
    def name(self) -> str:
        (first, second), (first_chaos, second_chaos) = self.lives, self.chaos
        return f"{first}+{first_chaos} v {second}+{second_chaos}, {self.spare}"

    @property
    def top(self) -> int:
        """The highest bid worth making. One above all the lives is a coin toss at best."""
        return sum(self.lives) + bool(self.spare or sum(self.chaos))

    def answers(self, bids: Bids) -> list[int]:
        if not bids:
            return list(range(1, self.top + 1))
        return [CALL, *range(bids[-1] + 1, self.top + 1)]

    def histories(self, bids: Bids = ()) -> Iterator[Bids]:
        """Every run of bids, each before those that extend it."""
        yield bids
        for count in self.answers(bids):
            if count != CALL:
                yield from self.histories((*bids, count))


def duel_at(lives: Sequence[int], chaos: Sequence[int], opener: int) -> Duel:
    """The round at a table where two seats are still in."""
    (other,) = (seat for seat, left in enumerate(lives) if left and seat != opener)
    each = lives[opener] + chaos[opener]
    spare = sum(chaos) - chaos[opener] - chaos[other]
    # No walk worth taking needs more spare tiles than two players left behind.
    return Duel((lives[opener], lives[other]), (chaos[opener], chaos[other]), min(spare, 2 * each))


def every_duel() -> list[Duel]:
    duels = [Duel((a, b)) for a, b in product(range(1, MAX_TILES + 1), repeat=2)]
    for each, out in product(range(1, MAX_TILES + 1), range(MAX_PLAYERS - 1)):
        for a, b in product(range(1, each + 1), repeat=2):
            duels.append(duel_at([a, b] + [0] * out, [each - a, each - b] + [each] * out, 0))
    return list(dict.fromkeys(duels))


@cache
def walks(duel: Duel, bidder: int, traps: int, count: int) -> dict[int, Sequence[float]]:
    """The walks worth taking, each with its chance against each number of the rival's traps."""
    safe, chaos, rival = duel.lives[bidder] - traps, duel.chaos[bidder], 1 - bidder
    theirs = [
        blind_curve(duel.lives[rival], duel.chaos[rival], laid)
        for laid in range(duel.lives[rival] + 1)
    ]
    own = own_curve(safe, chaos + duel.spare, 0) if safe + chaos else (1.0,)
    most = min(len(theirs[0]) - 1, max(0, count - max(1, safe)))
    possible: dict[int, Sequence[float]] = {
        steps: [own[count - steps] * curve[steps] for curve in theirs]
        for steps in range(max(0, count - len(own) + 1), most + 1)
    }
    return possible or {0: [0.0] * len(theirs)}
