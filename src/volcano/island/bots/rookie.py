"""A beginner: runs the nearest errand, ignores the Tiki and the clock, and sometimes strays."""

from collections.abc import Sequence

from volcano.core.bot import Policy, Talker, choices
from volcano.core.game import Action
from volcano.core.text import Phrase
from volcano.island.actions import DRAW, Move, Take
from volcano.island.bots.listening import Ear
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


def _nearest(view: View, moves: Sequence[Move], goals: Sequence[str]) -> Move:
    ways = [view.board.paths.distances(goal) for goal in goals]
    far = len(view.board.spaces)
    return min(moves, key=lambda move: min(steps.get(move.to, far) for steps in ways))


def _is_stuck(view: View) -> bool:
    """Whether there is nothing to carry, to explore or to pay for until more cards come."""
    everything = [card for cards in view.hands for card in cards]
    sites = (site for site in view.sites if not site.mystery)
    return not view.carrying[view.active] and not any(_can_pay(site, everything) for site in sites)


class Rookie(Talker):
    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self._ear = Ear()
        self._answered = True

    def hear(self, seat: int, request: str) -> None:
        self._ear.hear(seat, request)
        self._answered = False

    def remark(self, view: View, action: Action) -> Phrase | None:
        if self._answered or not isinstance(action, Move) or not (goal := self._asked_to(view)):
            return None
        self._answered = True
        return Phrase("island_coach.say.heed", {"goal": goal})

    def policy(self, view: View) -> Policy:
        legal = choices(self, view)
        if view.phase == "move":
            moves = [move for move in legal if isinstance(move, Move)]
            if goal := self._asked_to(view):
                return [(_nearest(view, moves, [goal]), 1.0)]
            return [(DRAW, 1.0)] if DRAW in legal and _is_stuck(view) else self._walk(view, moves)
        if view.phase == "card" and DRAW not in legal:
            takes = [take for take in legal if isinstance(take, Take)]
            return [(take, 1 / len(takes)) for take in takes]
        return [(legal[0], 1.0)]

    def _asked_to(self, view: View) -> str | None:
        """It cannot judge the clock, so a totem comes before any meeting."""
        pointer, _ = self._ear.heeded(view)
        if pointer is None or pointer.seat == view.active:
            return None
        fitting = bool(view.carrying[view.active]) == (pointer.place in view.board.shrines)
        return pointer.place if fitting else None

    def _walk(self, view: View, moves: Sequence[Move]) -> Policy:
        best = _nearest(view, moves, _errands(view))
        free = [move for move in moves if move.to not in view.shortcut_spaces]
        chances: dict[Action, float] = dict.fromkeys(free, STRAYING / len(free))
        chances[best] = chances.get(best, 0) + 1 - STRAYING
        return list(chances.items())
