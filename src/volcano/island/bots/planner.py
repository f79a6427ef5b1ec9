"""The bots that plan for the whole team, say what they mean to do, and listen."""

from collections import defaultdict
from typing import ClassVar, TypeVar

from volcano.core.bot import Companion, Policy, choices
from volcano.core.game import Action
from volcano.core.text import Phrase, text
from volcano.island.actions import ROLL, Carry, Clear, Move, Take
from volcano.island.bots import spending
from volcano.island.bots.decision import Decision
from volcano.island.bots.moving import Pointer, choose_move
from volcano.island.bots.outlook import Outlook
from volcano.island.bots.style import EXPERT, STEADY, Style
from volcano.island.view import View

A = TypeVar("A", bound=Action)

# For how many rounds a pointed finger counts.
HEED_ROUNDS = 4
# A teammate may fail to come nearer this many times running, by the die's fault alone.
EXCUSES = 3
# After that, each miss makes them this many turns late in the bot's plans.
TURNS_PER_MISS = 4
MOST_MISSES = 8
# A miss is forgiven in this many turns of not being waited for.
FORGIVING_TURNS = 4
# The rounds of silence after a remark.
QUIET_ROUNDS = 2
# What teammates need to know, or would be puzzled by, is said even so.
NEVER_HUSHED = ("meet", "heed", "save_backpack", "fear_ambush")


def _only(view: View, kind: type[A]) -> list[A]:
    return [action for action in view.legal if isinstance(action, kind)]


class Planner(Companion):
    style: ClassVar[Style]

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self._pointer: Pointer | None = None
        self._pointed_in: int | None = None
        # The turn last thought about, and for each teammate expected then: where, from how far.
        self._turn = -1
        self._expected: dict[int, tuple[str, int]] = {}
        self._misses: dict[int, float] = defaultdict(float)
        self._said: dict[bool, tuple[str, str | None]] = {}
        self._quiet_until = 0

    def policy(self, view: View) -> Policy:
        return [(self._decide(view).action, 1.0)]

    def notice(self, seat: int | None, place: str) -> None:
        self._pointer, self._pointed_in = Pointer(seat, place), None
        self._said.clear()

    def advise(self, view: View) -> tuple[Action, Phrase]:
        decision = self._decide(view)
        if decision.action == ROLL:
            return ROLL, self._before_rolling(view)
        key = f"island_coach.hint.{decision.detail or decision.reason}"
        return decision.action, Phrase(key, decision.values)

    def remark(self, view: View, action: Action) -> Phrase | None:
        decision = self._decide(view)
        phrase = Phrase(f"island_coach.say.{decision.reason}", decision.values)
        if decision.action != action or not text(phrase.key, phrase.values):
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
        choices(view)
        if view.phase == "roll":
            return Decision(ROLL, "roll")
        if view.phase == "move":
            self._take_stock(view)
        outlook = self._outlook(view)
        match view.phase:
            case "card":
                return spending.choose_card(outlook, _only(view, Take), self._request(view))
            case "clear":
                return spending.choose_payment(outlook, _only(view, Clear))
            case "carry":
                return spending.choose_carrier(outlook, _only(view, Carry))
        decision = choose_move(outlook, _only(view, Move), self._request(view))
        if goal := decision.goal:
            steps = view.board.paths.distances(goal)
            self._expected = {
                mate: (goal, away)
                for mate in decision.mates
                if (away := steps.get(view.movers[mate]))
            }
        return decision

    def _outlook(self, view: View) -> Outlook:
        delays = {
            seat: TURNS_PER_MISS * (misses - EXCUSES)
            for seat, misses in self._misses.items()
            if misses > EXCUSES
        }
        return Outlook(view, self.style, delays)

    def _take_stock(self, view: View) -> None:
        """Once a turn, notes whether those it was counting on have come any nearer."""
        if view.turns == self._turn:
            return
        for seat, space in enumerate(view.movers):
            goal, away = self._expected.get(seat, (None, 0))
            if goal is None:
                self._misses[seat] = max(0, self._misses[seat] - 1 / FORGIVING_TURNS)
            elif view.board.paths.distances(goal).get(space, away) < away:
                self._misses[seat] = 0
            else:
                self._misses[seat] = min(MOST_MISSES, self._misses[seat] + 1)
        self._turn, self._expected = view.turns, {}

    def _request(self, view: View) -> Pointer | None:
        """The place pointed at, for as long as there is any sense in going there."""
        if self._pointer is None:
            return None
        if self._pointed_in is None:
            self._pointed_in = view.turns
        place, board = self._pointer.place, view.board
        mysteries = {site.space: site.mystery for site in view.sites}
        # It stays at an obstacle, since whoever pointed may be on their way.
        done = mysteries[place] if place in mysteries else view.movers[view.active] == place
        stale = view.turns >= self._pointed_in + HEED_ROUNDS * len(view.movers)
        if done or stale or place not in board.spaces or place in (board.temple, *view.filled):
            self._pointer = None
        return self._pointer

    def _before_rolling(self, view: View) -> Phrase:
        board, here = view.board, view.movers[view.active]
        if here == board.temple and view.tiki == board.orange:
            return Phrase("island_coach.hint.roll", {"plan": "trapped"})
        outlook = self._outlook(view)
        moves = board.paths.moves(here, view.tiki, outlook.odds.top_roll, shortcut=False)
        decision = choose_move(outlook, moves, None)
        return Phrase("island_coach.hint.roll", {**decision.values, "plan": decision.reason})


class Steady(Planner):
    style = STEADY


class Expert(Planner):
    style = EXPERT
