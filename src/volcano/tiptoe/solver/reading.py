"""What each choice in a two-player round is worth against the book's play.

This covers spots that the book leaves out, and gives the coach its numbers.
"""

from collections.abc import Sequence
from functools import lru_cache

from volcano.tiptoe.odds import dot, normalised
from volcano.tiptoe.solver import fallible
from volcano.tiptoe.solver.book import Mix, solution, spot
from volcano.tiptoe.solver.duel import CALL, Bids, Duel, walks

# The rival slips this often, so that every bid can be read, even one that the book never makes.
_SLIP = 1e-3
# Lines of play this unlikely are not followed.
_REMOTE = 1e-5


@lru_cache(maxsize=8192)
def _answers(duel: Duel, traps: int, bids: Bids) -> Mix:
    careless = fallible.answer(duel, bids, duel.lives[len(bids) % 2] - traps)
    book = solution(duel).against["anyone"].answers.get(spot(traps, bids), careless)
    return {n: (1 - _SLIP) * book.get(n, 0) + _SLIP * slip for n, slip in careless.items()}


def belief(duel: Duel, rival: int, bids: Bids, challenged: bool = False) -> list[float]:
    """How likely the rival is to have laid each number of traps."""
    laid = solution(duel).against["anyone"].traps[rival]
    weights = [laid.get(traps, 0) + _SLIP for traps in range(duel.lives[rival] + 1)]
    said = (*bids, CALL) if challenged else bids
    for turn in range(rival, len(said), 2):
        # A bid above the top is a slip whatever the traps.
        weights = [
            weight * _answers(duel, traps, said[:turn]).get(said[turn], _SLIP)
            for traps, weight in enumerate(weights)
        ]
    return normalised(weights)


def chance_of_challenge(duel: Duel, bids: Bids) -> float:
    rival = belief(duel, len(bids) % 2, bids)
    return sum(weight * _answers(duel, traps, bids)[CALL] for traps, weight in enumerate(rival))


def worth_of_answer(duel: Duel, traps: int, bids: Bids, count: int) -> float:
    """The chance of winning the round for whoever answers these bids so, and then plays well."""
    return _after_answer(duel, traps, bids, count, belief(duel, 1 - len(bids) % 2, bids))


def worth_of_answers(duel: Duel, traps: int, bids: Bids) -> dict[int, float]:
    return {count: worth_of_answer(duel, traps, bids, count) for count in duel.answers(bids)}


def worth_of_traps(duel: Duel, player: int, traps: int) -> float:
    rival = belief(duel, 1 - player, ())
    return (_rival_turn if player else _own_turn)(duel, traps, (), rival)


# Below, `rival` is the chance of each number of the rival's traps and of getting this far.


def _own_turn(duel: Duel, traps: int, bids: Bids, rival: Sequence[float]) -> float:
    if sum(rival) < _REMOTE:
        return sum(rival) / 2
    return max(_after_answer(duel, traps, bids, count, rival) for count in duel.answers(bids))


def _after_answer(duel: Duel, traps: int, bids: Bids, count: int, rival: Sequence[float]) -> float:
    if count != CALL:
        return _rival_turn(duel, traps, (*bids, count), rival)
    book, won = solution(duel).against["anyone"].walks, 0.0
    for laid, weight in enumerate(rival):
        chances = walks(duel, 1 - len(bids) % 2, laid, bids[-1])
        mix = book.get(spot(laid, bids)) or dict.fromkeys(chances, 1 / len(chances))
        won += weight * sum(share * (1 - chances[steps][traps]) for steps, share in mix.items())
    return won


def _rival_turn(duel: Duel, traps: int, bids: Bids, rival: Sequence[float]) -> float:
    mixes, won = [_answers(duel, laid, bids) for laid in range(len(rival))], 0.0
    for count in duel.answers(bids):
        reach = [weight * mix[count] for weight, mix in zip(rival, mixes, strict=True)]
        if count == CALL:
            possible = walks(duel, 1 - len(bids) % 2, traps, bids[-1]).values()
            won += max(dot(reach, chances) for chances in possible)
        else:
            won += _own_turn(duel, traps, (*bids, count), reach)
    return won
