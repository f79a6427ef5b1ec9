"""A beginner who knows the rules and little else."""

from volcano.core.bot import Bot, Policy, choices
from volcano.tiptoe.actions import CHALLENGE, Bid
from volcano.tiptoe.bots import moves
from volcano.tiptoe.view import View

_LAVA = 0.35
# How often it raises by one, two and three.
_RAISES = (0.6, 0.3, 0.1)


class Rookie(Bot):
    """Bids on hope without counting its own traps, and wanders onto anyone's tiles."""

    def policy(self, view: View) -> Policy:
        choices(self, view)
        return hopeful(view)


def hopeful(view: View) -> Policy:
    if view.phase == "hide":
        return moves.hiding(view, moves.coin_flips(view.lives[moves.seat_of(view)], _LAVA))
    if view.phase == "bid":
        return hopeful_bid(view)
    if not view.stepped:
        return moves.evenly(moves.best_own_tiles(view))
    traps = moves.own_tiles(view, "lava")
    return moves.evenly([step for step in view.legal if step not in traps] or view.legal)


def hopeful_bid(view: View, sure: int = 0) -> Policy:
    """Its doubt grows with each step beyond so many that it takes to be sure."""
    standing, most = moves.standing(view), moves.on_board(view)
    doubt = 1.0 if standing == most else min(0.9, 0.2 * max(0, standing - sure))
    raises = [
        (Bid(min(most, standing + jump)), share * (1 - doubt))
        for jump, share in enumerate(_RAISES, 1)
    ]
    return moves.weighted([(CHALLENGE, doubt), *raises])
