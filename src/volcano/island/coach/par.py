"""A lone mover against par is judged by the pacer that set it, which plans the whole route."""

from msgspec.structs import replace

from volcano.core.game import Action
from volcano.core.text import Phrase
from volcano.island import rules
from volcano.island.actions import ROLL, Clear, Move
from volcano.island.bots.decision import Decision
from volcano.island.bots.moving import Drawbacks
from volcano.island.challenges.pacer import TURN, Pacer
from volcano.island.coach.glance import UNIT_TURNS, Fault, Glance
from volcano.island.coach.playout import Future, Position
from volcano.island.state import State
from volcano.island.view import view

# About how much of the pacer's cost for a space in the Tiki's reach is for that, in turns.
_DANGER = 1
# A turn by the pacer is as much work as this many by a plain team.
_WORK = 5


class ParGlance(Glance):
    def __init__(self, state: State, pacer: Pacer) -> None:
        super().__init__(state)
        view = self.view
        self.hint, goals = pacer.choose(view), pacer.goals(view)
        if not isinstance(self.hint, Move):
            self.counsel = Decision(self.hint, "par")
            return
        for move, cost in pacer.costs(view, goals).items():
            danger = _DANGER * (move.to in view.threatened) / UNIT_TURNS
            self._drawbacks[move] = Drawbacks(cost / TURN / UNIT_TURNS - danger, danger, 0)
        goal = pacer.next_goal(self.hint.to, goals)
        reason = "deliver" if goal in view.board.shrines else "go_alone"
        if goal == self.hint.to:
            reason = "place" if reason == "deliver" else "arrive"
        self.counsel = Decision(self.hint, reason, goal=goal)

    def advice(self) -> Phrase:
        return Phrase("island_coach.hint.par")

    def blameless(self, at: int) -> list[Action]:
        return [self.hint]

    def fault(self, action: Action) -> Fault:
        if isinstance(action, Clear) and not isinstance(self.hint, Clear):
            return "tools"
        fault = super().fault(action)
        return "route" if fault in ("alone", "trip", "other_shrine") else fault


class PacedPlayouts:
    """The pacer itself plays on, by the rules. It is slower than a plain team, so it remembers."""

    def __init__(self, pacer: Pacer) -> None:
        self._pacer = pacer
        self._chosen: dict[tuple[object, ...], Action] = {}

    def _choose(self, state: State) -> Action:
        key = state.phase, state.face, state.movers, state.tiki, state.hands, state.sites
        if (action := self._chosen.get((*key, state.filled))) is None:
            action = self._chosen[*key, state.filled] = self._pacer.choose(view(state, 0))
        return action

    def play(self, start: Position, future: Future, action: Action) -> tuple[int, int]:
        """It plays past the limit of turns, as a plain team does past an eruption."""
        state = start.state
        rolls = dict(zip(start.terrain.faces, state.options.board.rolls, strict=True))
        state = replace(state, options=replace(state.options, par=None), pile=tuple(future.pile))
        state, turns = rules.apply(state, 0, action), 0
        while state.outcome is None and turns < len(future.faces):
            if state.phase == "roll":
                state = rules.apply(rules.apply(state, 0, ROLL), None, rolls[future.faces[turns]])
                turns += 1
            else:
                state = rules.apply(state, 0, self._choose(state))
        return turns, _WORK * (turns + 1)
