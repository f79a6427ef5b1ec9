"""A beginner: runs the nearest errand, ignores the Tiki and the clock, and sometimes strays."""

from collections.abc import Sequence

from volcano.core.bot import Bot, Policy, choices
from volcano.core.game import Action
from volcano.island.actions import DRAW, Move, Take
from volcano.island.cards import BACKPACK
from volcano.island.view import Site, View

# How often a move is made at random.
STRAYING = 0.1


def _can_pay(site: Site, cards: Sequence[str]) -> bool:
    return sum(tool not in cards for tool in site.needs) <= cards.count(BACKPACK)


def _errands(view: View) -> list[str]:
    """The places worth going to, of the most pressing kind that there is."""
    hand = view.hands[view.active]
    if view.carrying[view.active]:
        return [shrine for shrine in view.board.shrines if shrine not in view.filled]
    known = [site for site in view.sites if site.obstacle and not site.mystery]
    everything = [card for cards in view.hands for card in cards]
    meeting = [site for site in known if _can_pay(site, everything)][:1]
    return (
        [site.space for site in known if _can_pay(site, hand)]
        or [site.space for site in meeting if {BACKPACK, *site.needs}.intersection(hand)]
        or [site.space for site in view.sites if not site.obstacle]
        or [site.space for site in meeting or known]
        or [view.board.start]
    )


def _is_stuck(view: View) -> bool:
    """Whether there is nothing to carry, to explore or to pay for until more cards come."""
    everything = [card for cards in view.hands for card in cards]
    sites = (site for site in view.sites if not site.mystery)
    return not view.carrying[view.active] and not any(_can_pay(site, everything) for site in sites)


class Rookie(Bot):
    def policy(self, view: View) -> Policy:
        legal = choices(self, view)
        if view.phase == "move" and DRAW in legal and _is_stuck(view):
            return [(DRAW, 1.0)]
        if view.phase == "move":
            return self._walk(view, [move for move in legal if isinstance(move, Move)])
        if view.phase == "card" and DRAW not in legal:
            takes = [take for take in legal if isinstance(take, Take)]
            return [(take, 1 / len(takes)) for take in takes]
        return [(legal[0], 1.0)]

    def _walk(self, view: View, moves: Sequence[Move]) -> Policy:
        ways = [view.board.paths.distances(errand) for errand in _errands(view)]
        far = len(view.board.spaces)
        best = min(moves, key=lambda move: min(steps.get(move.to, far) for steps in ways))
        free = [move for move in moves if move.to not in view.shortcut_spaces]
        chances: dict[Action, float] = dict.fromkeys(free, STRAYING / len(free))
        chances[best] = chances.get(best, 0) + 1 - STRAYING
        return list(chances.items())
