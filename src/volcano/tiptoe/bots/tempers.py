"""Ways to hide and bid that need no memory. A temper is how often a player takes each."""

from collections.abc import Callable, Mapping

from volcano.core.bot import Policy
from volcano.tiptoe.actions import CHALLENGE, Bid
from volcano.tiptoe.bots import moves
from volcano.tiptoe.bots.duelist import is_duel, round_in
from volcano.tiptoe.bots.reckoning import reckoned
from volcano.tiptoe.bots.rookie import hopeful, hopeful_bid
from volcano.tiptoe.solver import book
from volcano.tiptoe.solver.plans import mix_at
from volcano.tiptoe.view import View

Way = Callable[[View], Policy]
Temper = Mapping[Way, float]

# Chaos tiles are counted on while a walk over them stays this safe.
_SURE = 0.6


def tempered(view: View, temper: Temper) -> Policy:
    """Whatever its temper, it walks the safest way."""
    if view.phase == "step":
        return reckoned(view)
    return moves.weighted(
        (action, share * chance) for way, share in temper.items() for action, chance in way(view)
    )


def bids(view: View, count: int) -> Policy:
    """That bid if it is allowed; otherwise a challenge, or the least that an opener may bid."""
    return [(next(a for a in (Bid(count), CHALLENGE, Bid(1)) if a in view.legal), 1.0)]


def by_the_book(view: View) -> Policy:
    """It counts the odds among three or more, and wherever the equilibrium never comes."""
    if not is_duel(view):
        return reckoned(view)
    plan = book.plan(*round_in(view))
    if view.phase == "hide":
        return moves.hiding(view, plan[()])
    mix = mix_at(plan, moves.held(view, "lava"), tuple(count for _, count in view.bids))
    return [(moves.answer(count), share) for count, share in mix.items()] or reckoned(view)


def on_hope(view: View) -> Policy:
    """As a beginner does, but it knows when Chaos is safe, and makes no bid that cannot win."""
    if view.phase == "hide":
        return hopeful(view)
    sure = sum(moves.luck(view) ** (n + 1) >= _SURE for n in range(sum(view.chaos)))
    top = moves.highest_hope(view)
    kept = (
        (action, share)
        for action, share in hopeful_bid(view, sure)
        if not isinstance(action, Bid) or action.count <= top
    )
    return moves.weighted(kept) or doubts(view)


def doubts(view: View) -> Policy:
    return bids(view, 0)


def creeps(view: View) -> Policy:
    return bids(view, moves.standing(view) + 1)


def past_its_own(extra: int) -> Way:
    """Bids for all its own tiles, traps or not, and so many more. Beyond that it challenges."""
    return lambda view: bids(view, min(moves.on_board(view), len(view.tiles or ()) + extra))
