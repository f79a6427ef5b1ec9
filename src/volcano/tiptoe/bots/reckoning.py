"""Counting the odds, on the belief that everyone hides as usual and nobody bluffs."""

from collections.abc import Sequence
from functools import lru_cache

from volcano.core.bot import Policy
from volcano.tiptoe.bots import moves
from volcano.tiptoe.odds import Curve, believed_curve, dot, joined, normalised, own_curve
from volcano.tiptoe.solver.duel import CALL
from volcano.tiptoe.view import View

# By lives, how often it lays each number of traps. It expects the same of everyone else.
TRAPS = (
    (1.0,),
    (0.65, 0.35),
    (0.45, 0.4, 0.15),
    (0.35, 0.4, 0.15, 0.1),
    (0.3, 0.4, 0.17, 0.08, 0.05),
)
# How often it expects a raise to be raised again rather than challenged.
_LET_OFF = 0.15
_SPREAD = 0.06


def reckoned(view: View) -> Policy:
    """Raises when its own bid looks likelier to succeed than the standing bid does to fail."""
    if view.phase == "hide":
        return moves.hiding(view, TRAPS[view.lives[moves.seat_of(view)]])
    if view.phase == "bid":
        chances = moves.favouring_best(_worth(view), _SPREAD)
        return [(moves.answer(count), chance) for count, chance in chances.items()]
    return moves.evenly(moves.safest_steps(view, _beliefs(view)))


def _beliefs(view: View) -> list[Sequence[float]]:
    bidders = {seat for seat, _ in view.bids}
    return [_belief(lives, seat in bidders) for seat, lives in enumerate(view.lives)]


def _belief(lives: int, has_bid: bool) -> Sequence[float]:
    """Whoever bids probably has a safe tile to start on."""
    usual = TRAPS[lives]
    return normalised([*usual[:-1], usual[-1] / 3]) if has_bid else usual


@lru_cache(maxsize=4096)
def _board_curve(seats: tuple[tuple[int, int, bool], ...], luck: float) -> Curve:
    if not seats:
        return (1.0,)
    lives, chaos, has_bid = seats[-1]
    last = believed_curve(_belief(lives, has_bid), chaos, luck)
    return joined(_board_curve(seats[:-1], luck), last)


def _chance(view: View, bidder: int, traps: int, count: int) -> float:
    """That a bidder with so many traps makes that bid."""
    bidders = {seat for seat, _ in view.bids}
    seats = [(lives, view.chaos[seat], seat in bidders) for seat, lives in enumerate(view.lives)]
    lives, chaos, _ = seats.pop(bidder)
    own = own_curve(lives - traps, chaos, traps, moves.luck(view))
    rest = _board_curve(tuple(sorted(seats)), moves.luck(view))
    steps = range(max(1, count - len(rest) + 1), min(count + 1, len(own)))
    return max(own[n] * rest[count - n] for n in steps)


def _worth(view: View) -> dict[int, float]:
    """Its chance of getting through the round after each answer that it considers."""
    seat, standing, worth = moves.seat_of(view), moves.standing(view), {}
    if standing:
        bidder = view.bids[-1][0]
        belief = _belief(view.lives[bidder], True)
        makes = [_chance(view, bidder, traps, standing) for traps in range(len(belief))]
        worth[CALL] = 1 - dot(belief, makes)
    highest = min(moves.highest_hope(view), max(standing + 1, moves.held(view, "safe")))
    for count in range(standing + 1, highest + 1):
        chance = _chance(view, seat, moves.held(view, "lava"), count)
        let_off = _LET_OFF if count < moves.on_board(view) else 0
        worth[count] = let_off + (1 - let_off) * chance
    return worth
