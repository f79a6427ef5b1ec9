"""A decision as the expert sees it at a glance, with no play-out."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Literal

from volcano.core.game import Action, Step
from volcano.core.text import Phrase
from volcano.island import rules
from volcano.island.actions import DRAW, PASS, Carry, Clear, Move, Take
from volcano.island.aids import hinted, other_pick
from volcano.island.bots.habits import Clockwork, Habits, People
from volcano.island.bots.moving import Drawbacks, drawbacks
from volcano.island.bots.outlook import Outlook
from volcano.island.bots.planner import Expert
from volcano.island.bots.rookie import Rookie
from volcano.island.cards import BACKPACK
from volcano.island.state import State
from volcano.island.view import view

Fault = Literal[
    "tiki", "early", "late", "shrine", "other_shrine", "shortcut", "no_shortcut", "missed",
    "friend", "alone", "explore", "trip", "no_card", "no_draw", "other_card", "no_dig",
    "backpack", "ambush", "needless", "payment", "carrier", "route", "tools",
]  # fmt: skip

# About what the style's unit, an obstacle cleared at once, comes to in the table's turns.
UNIT_TURNS = 8
# A drawback that is smaller than this, in that unit, explains nothing.
NOTABLE = 0.05
# The Tiki is given as a reason only where a capture is this much more likely.
REAL_DANGER = 0.1
# Rough costs, in turns, of the choices that are not between two moves.
USUAL_COSTS: dict[Fault, float] = {
    "no_card": 3, "no_draw": 3, "other_card": 1, "no_dig": 4, "backpack": 1.5, "ambush": 1.5,
    "payment": 0.5, "tools": 3, "carrier": 1,
}  # fmt: skip
OTHER_COST = 1


def decisions(steps: Sequence[Step]) -> Iterator[tuple[int, Step]]:
    """The steps at which a seat had a choice, each with the number of entries before it."""
    for entry, step in enumerate(steps):
        if step.seat is not None and len(step.before.choices) > 1:
            yield entry, step


def chosen(step: Step) -> Action:
    """The action as `legal` spells it. A record may list a payment's cards in any order."""
    action = step.action
    return Clear(tuple(sorted(action.cards))) if isinstance(action, Clear) else action


class Glance:
    def __init__(self, state: State, table: type[Habits] = People) -> None:
        """Hints take the table to be one of people."""
        self._state, self.view, self._table = state, view(state, state.active), table
        self.counsel = Expert.counsel(self.view, table())
        self.hint = self.counsel.action
        self._drawbacks: dict[Move, Drawbacks] = {}

    @cached_property
    def outlook(self) -> Outlook:
        return Outlook(self.view, Expert.style, self._table())

    @cached_property
    def obvious(self) -> Action:
        """What a beginner would most likely do."""
        return max(Rookie(0).policy(self.view), key=lambda choice: choice[1])[0]

    @cached_property
    def tempting(self) -> Action:
        """The obvious choice, or where that is the hint, the second trail of footprints."""
        if self.obvious != self.hint or not isinstance(self.hint, Move):
            return self.obvious
        other = other_pick(self.view, hinted(self.view, self.counsel, self.hint.to))
        return Move(other.space) if other else self.hint

    def points_to(self, action: Action) -> bool:
        """Whether a trail of footprints leads there."""
        if self.view.rules.par or not isinstance(action, Move) or not isinstance(self.hint, Move):
            return False
        other = other_pick(self.view, hinted(self.view, self.counsel, self.hint.to))
        return action == self.hint or (other is not None and action.to == other.space)

    def advice(self) -> Phrase:
        return Expert(0).advise(self.view)[1]

    def blameless(self, at: int) -> list[Action]:
        """What Hint would have said as the choice came up and when it was made, and what the
        expert does at a table that can cut it finer with the clock."""
        state = self._state
        views = (view(each, state.active) for each in (state, rules.advance(state, at)))
        hints = [Expert(0).advise(each)[0] for each in views if each.legal]
        return [self.hint, *hints, Glance(state, Clockwork).hint]

    def weigh(self, actions: Sequence[Action]) -> None:
        """It is quicker to weigh moves together than as they are asked about."""
        wanted = dict.fromkeys([self.hint, *actions])
        moves = [move for move in wanted if isinstance(move, Move) and move not in self._drawbacks]
        if moves:
            self._drawbacks.update(zip(moves, drawbacks(self.outlook, moves), strict=True))

    def _worse(self, move: Move, hint: Move) -> Drawbacks:
        self.weigh([move])
        own, best = self._drawbacks[move], self._drawbacks[hint]
        return Drawbacks(own.way - best.way, own.danger - best.danger, own.clock - best.clock)

    def regret(self, action: Action) -> float:
        """A guess at the turns that it loses against the hint."""
        if action == self.hint:
            return 0.0
        if isinstance(action, Move) and isinstance(self.hint, Move):
            worse = self._worse(action, self.hint)
            return max(0.0, UNIT_TURNS * (worse.way + worse.danger + worse.clock))
        return USUAL_COSTS.get(self.fault(action), OTHER_COST)

    def places(self, action: Action) -> bool:
        view = self.view
        empty = isinstance(action, Move) and action.to in set(view.board.shrines) - {*view.filled}
        return empty and view.carrying[view.active] > 0

    def spends(self, action: Action) -> bool:
        return isinstance(action, Move) and action.to in self.view.shortcut_spaces

    def fault(self, action: Action) -> Fault:
        """The plainest thing that sets an action apart from the hint."""
        hint = self.hint
        match action:
            case Move() if isinstance(hint, Move):
                return self._of_move(action, hint)
            case Clear(cards) if isinstance(hint, Clear):
                spares = [sum(card == BACKPACK for _, card in way) for way in (cards, hint.cards)]
                return "backpack" if spares[0] > spares[1] else "payment"
            case Clear():
                return "backpack" if self.counsel.reason == "save_backpack" else "ambush"
            case Carry():
                return "carrier"
        if isinstance(hint, Clear):
            return "no_dig"
        if isinstance(hint, Move):
            return self._errand()
        if action == PASS:
            return "no_card"
        if hint == DRAW:
            return "no_draw"
        return "other_card" if isinstance(hint, Take) else "needless"

    def _of_move(self, move: Move, hint: Move) -> Fault:
        view, outlook, worse = self.view, self.outlook, self._worse(move, hint)
        if self.places(move):
            if self.places(hint):
                return "shortcut" if self.spends(move) > self.spends(hint) else "other_shrine"
            return "other_shrine" if outlook.delivering else "early"
        if self.places(hint):
            return self._errand()
        exposed = outlook.danger(move.to) - outlook.danger(hint.to) > REAL_DANGER
        if exposed and worse.danger > max(worse.way, worse.clock):
            return "tiki"
        further = outlook.steps_to_shrine(move.to) > outlook.steps_to_shrine(hint.to)
        if view.carrying[view.active] and further and worse.clock > max(NOTABLE, worse.way):
            return "late"
        if self.spends(move) > self.spends(hint):
            return "shortcut"
        goal = self.counsel.goal
        as_near = goal and outlook.steps(move.to, goal)[0] <= outlook.steps(hint.to, goal)[0]
        if as_near or worse.way <= 0:
            return "tiki" if worse.danger > 0 else "trip"
        if self.spends(hint) > self.spends(move) and self.counsel.reason != "arrive":
            return "no_shortcut"
        return self._errand()

    def _errand(self) -> Fault:
        """What is left undone by not following the hint."""
        match self.counsel.reason:
            case "place_in_time" | "hold":
                return "late"
            case "deliver" | "place" | "await_carrier":
                return "shrine"
            case "arrive":
                return "missed"
            case "meet" | "wait":
                return "friend"
            case "go_alone":
                return "alone"
            case "explore":
                return "explore"
        return "trip"
