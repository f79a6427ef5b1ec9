"""The bots that plan for the whole team, say what they mean to do, and listen."""

from collections.abc import Mapping
from typing import Any, ClassVar, TypeVar

from volcano.core.bot import Companion, Policy, choices
from volcano.core.game import Action
from volcano.core.text import Phrase, text, when
from volcano.island.actions import DRAW, ROLL, Carry, Clear, Move, Take
from volcano.island.bots import spending
from volcano.island.bots.decision import Decision
from volcano.island.bots.habits import Habits, People
from volcano.island.bots.listening import Ear
from volcano.island.bots.moving import choose_move
from volcano.island.bots.outlook import Outlook
from volcano.island.bots.style import EXPERT, STEADY, Style
from volcano.island.view import View

A = TypeVar("A", bound=Action)

# The rounds of silence after a remark.
QUIET_ROUNDS = 2
# A held totem looks like a stuck bot, so the reason is given again after this many rounds.
HOLD_ROUNDS = 4
# What teammates need to know, or would be puzzled by, is said even so.
NEVER_HUSHED = ("meet", "heed", "await_carrier", "save_backpack", "fear_ambush")


def _only(view: View, kind: type[A]) -> list[A]:
    return [action for action in view.legal if isinstance(action, kind)]


def _worded(key: str, values: Mapping[str, Any]) -> Phrase:
    """Each obstacle and card has sentences of its own, since languages bend their nouns."""
    context = values.get("obstacle") or values.get("card")
    if key.endswith("with_backpack"):
        context = when(len(values["cards"]) > 1, "both")
    return Phrase(key, {**values, "context": context})


def _is_idle(outlook: Outlook, decision: Decision) -> bool:
    """Whether a card would do more good than this move."""
    stays = decision.action == Move(outlook.view.movers[outlook.me])
    lacking = decision.reason in ("prepare", "stand_by") and not outlook.view.carrying[outlook.me]
    return stays or lacking


class Planner(Companion):
    style: ClassVar[Style]

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self._ear = Ear()
        self._habits = Habits()
        # Kept so that a remark need not think the decision through again.
        self._chosen: Decision | None = None
        self._said: dict[bool, tuple[str, str | None]] = {}
        self._quiet_until = 0
        self._hold_excused_until = 0

    def policy(self, view: View) -> Policy:
        self._chosen = self._decide(view)
        return [(self._chosen.action, 1.0)]

    def notice(self, seat: int | None, place: str) -> None:
        self._ear.notice(seat, place)
        self._said.clear()

    def hear(self, seat: int, request: str) -> None:
        if request == "alone":
            self._habits.do_without(seat)
        self._ear.hear(seat, request)
        self._said.clear()
        self._quiet_until = 0

    @classmethod
    def counsel(cls, view: View, table: Habits | None = None) -> Decision:
        """Where a person should go. It rests on the view alone, so hints and footprints agree."""
        coach = cls(0)
        coach._habits = table or People()
        return coach._decide(view)

    def advise(self, view: View) -> tuple[Action, Phrase]:
        choices(self, view)
        decision = self.counsel(view) if view.phase == "move" else self._decide(view)
        if decision.action == ROLL:
            return ROLL, self._before_rolling(view)
        key = f"island_coach.hint.{decision.detail or decision.reason}"
        return decision.action, _worded(key, decision.values)

    def remark(self, view: View, action: Action) -> Phrase | None:
        decision = self._chosen
        if decision is None or decision.action != action:
            return None
        if decision.holding and view.turns >= self._hold_excused_until:
            self._hold_excused_until = view.turns + HOLD_ROUNDS * len(view.movers)
            return Phrase("island_coach.say.holding")
        phrase = _worded(
            f"island_coach.say.{decision.reason}", decision.values | {"goal": decision.goal}
        )
        far_from_ready = decision.reason == "prepare" and len(decision.values["cards"]) != 1
        if far_from_ready or not text(phrase.key, phrase.values):
            return None
        if isinstance(action, Take) or decision.reason == "place_in_time":
            return phrase
        # One plan goes by several names as it ripens, and unseen obstacles are all alike.
        topic = "meet" if decision.reason == "wait" else decision.reason
        news = topic, None if topic == "explore" else decision.goal
        walking = isinstance(action, Move)
        if self._said.get(walking) == news:
            return None
        if view.turns < self._quiet_until and topic not in NEVER_HUSHED:
            return None
        self._said[walking] = news
        self._quiet_until = view.turns + QUIET_ROUNDS * len(view.movers) + 1
        return phrase

    def _decide(self, view: View) -> Decision:
        choices(self, view)
        self._habits.watch(view)
        if view.phase == "roll":
            return Decision(ROLL, "roll")
        pointer, shunned = self._ear.heeded(view)
        outlook = Outlook(view, self.style, self._habits, shunned if view.phase == "move" else None)
        match view.phase:
            case "card":
                return spending.choose_card(outlook, _only(view, Take), pointer)
            case "clear":
                return spending.choose_payment(outlook, _only(view, Clear))
            case "carry":
                return spending.choose_carrier(outlook, _only(view, Carry))
        decision = choose_move(outlook, _only(view, Move), pointer)
        if DRAW in view.legal and _is_idle(outlook, decision):
            return Decision(DRAW, "draw_instead", holding=decision.holding)
        if decision.goal:
            self._habits.expect(view, decision.mates, decision.goal)
        return decision

    def _before_rolling(self, view: View) -> Phrase:
        board, here = view.board, view.movers[view.active]
        if here == board.temple and view.tiki == board.orange:
            return Phrase("island_coach.hint.roll", {"plan": "trapped", "context": "trapped"})
        outlook = Outlook(view, self.style, People())
        moves = board.paths.moves(here, view.tiki, outlook.odds.top_roll, shortcut=False)
        decision = choose_move(outlook, moves, None)
        plan, values = decision.reason, decision.values
        context = f"{plan}_{values['obstacle']}" if "obstacle" in values else plan
        return Phrase("island_coach.hint.roll", {**values, "plan": plan, "context": context})


class Steady(Planner):
    style = STEADY


class Expert(Planner):
    style = EXPERT
