"""The plan that takes most from a rival's habits, of those that risk no more than so much."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from volcano.tiptoe.solver import book, fallible, plans
from volcano.tiptoe.solver.duel import CALL, Duel
from volcano.tiptoe.solver.plans import Gains, Line, Plan, Reply

# How many of its likeliest decisions a best reply to a guess considers.
_DECISIONS = 6
# A risk that is only the book's rounding.
ROUNDING = 3e-7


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
    """A mix risks no more than the mean of its parts. The first offer risks nothing."""
    # Rounded, so that the last digit of a sum cannot choose between equals.
    worths = [round(plans.worth(each.plan, gains), 6) for each in offers]
    # Those that are worth more than every safer one.
    useful: list[tuple[int, Offer]] = []
    for number in sorted(range(len(offers)), key=lambda n: (offers[n].risk, -worths[n])):
        if not useful or worths[number] > worths[useful[-1][0]]:
            useful.append((number, offers[number]))
    mixes = []
    for (a, safer), (b, bolder) in combinations_with_replacement(useful, 2):
        if safer.risk <= risk:
            share = (risk - safer.risk) / (bolder.risk - safer.risk) if bolder.risk > risk else 1
            mixes.append((round(worths[a] + share * (worths[b] - worths[a]), 7), -a, -b, share))
    _, a, b, share = max(mixes)
    return plans.blend([(1 - share, offers[-a].plan), (share, offers[-b].plan)])


@lru_cache(maxsize=256)
def _menu(duel: Duel, player: int) -> tuple[list[Offer], set[Line]]:
    """The book's plans, and all the lines that they or a best reply may use."""
    hands = duel.lives[player] + 1
    offers = [Offer(book.plan(duel, player), 0.0)] + [
        Offer(book.unwritten(each.written, hands), each.risk)
        for each in book.solution(duel).leanings[player]
    ]
    likely = set(fallible.likely_lines(duel, player, _DECISIONS))
    return offers, likely.union(*(each.plan for each in offers))


@lru_cache(maxsize=512)
def leaning(duel: Duel, player: int, guessed: fallible.Guess, risk: float) -> Plan:
    """It chooses among the book's plans and the best reply to the guess."""
    if not risk and all(each.risk for each in book.solution(duel).leanings[player]):
        return book.plan(duel, player)
    (offers, lines), fair = _menu(duel, player), guarantee(duel, player)
    sound, gains = offers[0].plan, hopes(duel, player, guessed, lines)
    if risk:
        offers = [*offers, offer(duel, player, Reply(gains).plan(), fair)]
    # Safety does not rest on the risks that the book states: the mix is measured, and thinned.
    plan, taken = offer(duel, player, best_mix(offers, gains, risk), fair)
    if taken <= risk + ROUNDING:
        return plan
    return plans.blend([(risk / taken, plan), (1 - risk / taken, sound)])
