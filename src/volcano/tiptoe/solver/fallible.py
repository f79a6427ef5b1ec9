"""Rivals who make mistakes. Of all equilibria, the book keeps those that beat them most often."""

from collections.abc import Callable, Sequence

from volcano.tiptoe.odds import normalised
from volcano.tiptoe.solver.book import Mix
from volcano.tiptoe.solver.duel import CALL, Bids, Duel

Bidder = Callable[[Duel, Bids, int], Mix]

# For each kind of rival, how much it favours no traps, some traps and nothing but traps.
KINDS = {
    "anyone": (0.4, 0.4, 0.2),
    "gentle": (0.94, 0.04, 0.02),
    "mixed": (0.1, 0.85, 0.05),
    "fierce": (0.03, 0.07, 0.9),
}


def traps(kind: str, lives: int) -> Sequence[float]:
    none, some, only = KINDS[kind]
    between = [some * share for share in normalised([1 / k for k in range(1, lives)])]
    return normalised([none, *between, only]) if lives > 1 else [none + some / 2, only + some / 2]


def _standing(bids: Bids) -> int:
    return bids[-1] if bids else 0


def _wild(duel: Duel, bids: Bids, safe: int) -> Mix:
    answers = duel.answers(bids)
    return dict.fromkeys(answers, 1 / len(answers))


def _doubter(duel: Duel, bids: Bids, safe: int) -> Mix:
    return {CALL if bids else 1: 1.0}


def _raiser(duel: Duel, bids: Bids, safe: int) -> Mix:
    return {_standing(bids) + 1 if _standing(bids) < duel.top else CALL: 1.0}


def _honest(duel: Duel, bids: Bids, safe: int) -> Mix:
    return (_raiser if safe > _standing(bids) else _doubter)(duel, bids, safe)


def _counter(duel: Duel, bids: Bids, safe: int) -> Mix:
    return {safe: 1.0} if safe > _standing(bids) else _doubter(duel, bids, safe)


def _hopeful(duel: Duel, bids: Bids, safe: int) -> Mix:
    return _honest(duel, bids, safe + 1 if safe else 0)


# The wild bidder goes everywhere, so that no bid is too odd to be punished.
BIDDERS: Sequence[tuple[Bidder, float]] = (
    (_wild, 0.15),
    (_doubter, 0.15),
    (_raiser, 0.15),
    (_honest, 0.2),
    (_counter, 0.15),
    (_hopeful, 0.2),
)


def answer(duel: Duel, bids: Bids, safe: int) -> Mix:
    """What a rival of unknown habits might do. Nothing is ruled out."""
    mix: Mix = {}
    for bidder, share in BIDDERS:
        for count, chance in bidder(duel, bids, safe).items():
            mix[count] = mix.get(count, 0) + share * chance
    return mix
