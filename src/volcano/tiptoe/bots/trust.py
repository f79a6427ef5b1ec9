"""How far the expert relies on people's habits at a table of three or more.

As in the duel, trust is paid for with gifts. Here a gift is the networks' estimate, so nothing is
proved. It takes both: the play must look like a habit, and it must have cost something.
"""

from collections.abc import Sequence
from typing import NamedTuple

from volcano.tiptoe.odds import dot
from volcano.tiptoe.state import MAX_TILES
from volcano.tiptoe.strategy.casual import LEAST_SURE
from volcano.tiptoe.strategy.position import HANDS
from volcano.tiptoe.strategy.spot import Choices, Spot, hiding, spot_at

# How sure it ever is that someone goes by habit. The rest is its guard against being baited.
SUREST = 0.97
# One odd player among sound ones may well be laying a bait.
SUREST_OF_ONE = 0.3
# In shares of a round's stake: what the networks may misjudge, and the gifts that buy all the
# trust there is in a table that seems habitual, in a few players, and in one.
_DOUBTFUL = 0.02
_PRICE_FOR_ALL, _PRICE_FOR_FEW, _PRICE_FOR_ONE = 0.02, 0.25, 0.6
# The first round's trust, for each player beyond two.
_ADVANCE = 0.08
# Those who play together play alike, so each round draws an account this far to the others'.
_ALIKE = 0.3
# How habitual a table must seem to vouch for its players at all, and in full.
_CROWD = (0.6, 0.8)


class Account(NamedTuple):
    # The chance that the player goes by habit. Most people do.
    habitual: float = 0.85
    given: float = 0

    def after(self, end: Spot, player: int, shown: Sequence[float]) -> "Account":
        """`end` is the round's challenge, and `shown` the likelihood of its walk by hand."""
        trusted, belief = end.reads[player].casual, end.beliefs[player]
        sound = (1 - self.habitual) * dot(belief[:HANDS], shown) / (1 - trusted)
        habitual = self.habitual * dot(belief[HANDS:], shown) / trusted
        chance = max(LEAST_SURE, min(1 - LEAST_SURE, habitual / (habitual + sound)))
        return Account(chance, self.given + max(0, gift(end, player, shown) - _DOUBTFUL))


def _lost(choices: Choices, choice: int) -> float:
    return sum(share * choices.worth[c] for c, share in choices.mix.items()) - choices.worth[choice]


def gift(end: Spot, player: int, shown: Sequence[float]) -> float:
    """What its choices lost in expectation, with whichever hand would have lost least."""
    position, reads, said = end.position, end.reads, end.said
    turns = [(spot_at(position, reads, said[:n]), said[n]) for n in range(len(said))]
    return min(
        _lost(hiding(position, reads, player), traps)
        + sum(_lost(spot.answers[traps], count) for spot, count in turns[player :: len(reads)])
        for traps in range(position.lives[player] + 1)
        if shown[traps]
    )


def _typical(accounts: Sequence[Account]) -> float:
    """The median chance of a habit, which neither one odd player nor one expert moves far."""
    ordered = sorted(account.habitual for account in accounts)
    return (ordered[len(ordered) // 2] + ordered[(len(ordered) - 1) // 2]) / 2


def drawn_together(accounts: Sequence[Account]) -> list[Account]:
    """For the players of one round."""
    typical = _typical(accounts)
    return [Account(own + _ALIKE * (typical - own), given) for own, given in accounts]


def advance(lives: Sequence[int]) -> float:
    """Trust on credit, for the first round alone. The less of the game hangs on it, the more."""
    return max(LEAST_SURE, _ADVANCE * (len(lives) - 2) * (max(lives) - 1) / (MAX_TILES - 1))


def trusted(accounts: Sequence[Account]) -> list[float]:
    """By seat, the chance of a habit that it plays by.

    One player's gifts buy trust in the others only as far as most of them seem habitual too.
    """
    gifts, (least, full) = sorted(habitual * given for habitual, given in accounts), _CROWD
    vouched = min(1, max(0, _typical(accounts) - least) / (full - least))
    bought = vouched * min(1, sum(gifts) / _PRICE_FOR_ALL) + sum(gifts[:-1]) / _PRICE_FOR_FEW
    table = SUREST * min(1, bought)
    return [
        max(LEAST_SURE, min(habitual, max(table, SUREST_OF_ONE * min(1, given / _PRICE_FOR_ONE))))
        for habitual, given in accounts
    ]
