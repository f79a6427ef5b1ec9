"""The plan that takes most from a rival's habits, of those that risk no more than so much."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from volcano.tiptoe.solver import book, fallible, plans
from volcano.tiptoe.solver.duel import CALL, Duel
from volcano.tiptoe.solver.plans import Gains, Line, Plan, Reply

# How many of its likeliest decisions a best reply to a guess considers.
_DECISIONS = 6


class Offer(NamedTuple):
    plan: Plan
    # What an exact best response to it takes off the guarantee.
    risk: float


def guarantee(duel: Duel, player: int) -> float:
    """The player's chance of winning the round in perfect play."""
    value = book.solution(duel).value
    return 1 - value if player else value


def offer(duel: Duel, player: int, plan: Plan, fair: float) -> Offer:
    return Offer(plan, fair - 1 + plans.reply_to(duel, player, plan).value)


def hopes(duel: Duel, player: int, guessed: fallible.Guess, lines: Iterable[Line]) -> Gains:
    """What those lines gain against the guess."""
    bids = sorted({line for line in lines if line and CALL not in line})
    expected = fallible.plan_of(guessed, duel, 1 - player, bids)
    return plans.gains_against(duel, player, expected, plans.raises_in(bids))


def best_mix(offers: Sequence[Offer], gains: Gains, risk: float) -> Plan:
    """A mix risks no more than the mean of its parts. The first offer is always allowed."""
    worths, risk = [plans.worth(each.plan, gains) for each in offers], max(risk, offers[0].risk)
    mixes = []
    for (a, safer), (b, bolder) in product(enumerate(offers), repeat=2):
        if safer.risk <= risk and worths[a] <= worths[b]:
            share = (risk - safer.risk) / (bolder.risk - safer.risk) if bolder.risk > risk else 1
            # Rounded, so that the last digit of a sum cannot choose between equals.
            mixes.append((round(worths[a] + share * (worths[b] - worths[a]), 7), -a, -b, share))
    _, a, b, share = max(mixes)
    return plans.blend([(1 - share, offers[-a].plan), (share, offers[-b].plan)])


@lru_cache(maxsize=256)
def _menu(duel: Duel, player: int) -> tuple[list[Offer], set[Line]]:
    """The book's plans, and all the lines that they or a best reply may use."""
    menu, fair = book.solution(duel).plans(duel, player), guarantee(duel, player)
    lines = set(fallible.likely_lines(duel, player, _DECISIONS)).union(*menu)
    return [offer(duel, player, plan, fair) for plan in menu], lines


@lru_cache(maxsize=512)
def leaning(duel: Duel, player: int, guessed: fallible.Guess, risk: float) -> Plan:
    """It chooses among the book's plans and the best reply to the guess."""
    offers, lines = _menu(duel, player)
    gains = hopes(duel, player, guessed, lines)
    boldest = offer(duel, player, Reply(gains).plan(), guarantee(duel, player))
    return best_mix([*offers, boldest], gains, risk)
