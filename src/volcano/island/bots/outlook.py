"""Distances and deadlines as the active mover sees them."""

import math
from collections.abc import Mapping
from itertools import pairwise

from volcano.island.bots.habits import Habits, turn_ms
from volcano.island.bots.odds import odds_on
from volcano.island.bots.style import Style
from volcano.island.cards import SHORTCUT, SHORTCUT_STEPS, TOTEMS
from volcano.island.view import View

# People mind losing to a bot's gamble with the clock more than they mind other losses.
CARE_WITH_PEOPLE = 3
# After this many turns a bot stops waiting for the Tiki to go by, so that every game ends.
PATIENCE = 400


class Outlook:
    def __init__(
        self, view: View, style: Style, habits: Habits, shunned: str | None = None
    ) -> None:
        self.view, self.style, self.habits = view, style, habits
        self.me, self.players, self.board = view.active, len(view.movers), view.board
        self.odds = odds_on(view.board, self.players)
        self.sites = [site for site in view.sites if site.mystery is None]
        self.sites = [site for site in self.sites if site.space != shunned] or self.sites
        self.shrines = [shrine for shrine in view.board.shrines if shrine not in view.filled]
        found = [site.mystery for site in view.sites]
        # Of those that are still needed.
        self.totems_hidden = max(0, TOTEMS - found.count("totem"))
        self.totem_chance = (view.rules.totems - found.count("totem")) / max(1, len(self.sites))
        ambushes = view.rules.ambushes - found.count("ambush")
        self.ambush_chance = ambushes / max(1, len(self.sites))
        self.turns_left = habits.turns_left(view)
        # The rounds until each seat sets off.
        self._starts = [
            self.place_in_line(seat) / self.players + habits.delay(seat)
            for seat in range(self.players)
        ]
        self._dangers = self.odds.dangers(view.board, view.tiki)
        self._least_danger = self.odds.least_danger(view.board) if view.turns < PATIENCE else 1
        self._ways: dict[str, tuple[Mapping[str, int], Mapping[str, int]]] = {}
        self.temple_to_shrine = self.steps_to_shrine(view.board.temple)

        carriers = [seat for seat, totems in enumerate(view.carrying) if totems]
        self.lateness = {
            seat: self.late(seat, view.movers[seat], SHORTCUT in view.hands[seat])
            for seat in carriers
        }
        # The carrier best placed to set the clock again.
        self.keeper = min(carriers, key=self.lateness.__getitem__, default=None)
        self.rush = 0.0 if carriers else math.exp(-self.turns_left / style.rush_turns)
        self.eruption_cost = style.eruption * math.exp(style.eruption_behind * self._behind())
        if habits.uneven:
            self.eruption_cost *= CARE_WITH_PEOPLE

    def _countdown(self, placed: int) -> int:
        return self.view.rules.countdown(placed, self.view.time_scale) or 0

    def _behind(self) -> float:
        """By how many tens of cards the pile outlasts the draws that all countdowns allow."""
        view = self.view
        later = sum(map(self._countdown, range(view.placed + 1, TOTEMS)))
        turns = self.turns_left + later / turn_ms(view)
        draws = turns * self.board.die.count("draw") / len(self.board.die)
        return max(-1.5, min(1.0, (view.pile - draws) / 10))

    def place_in_line(self, seat: int) -> int:
        """How many others play before the seat's next turn."""
        return (seat - self.me - 1) % self.players

    def own_turns(self, seat: int) -> int:
        return (self.turns_left + self.players - 1 - self.place_in_line(seat)) // self.players

    def steps(self, origin: str, goal: str) -> tuple[int, int | None]:
        """The steps with no Tiki about, and those round the Tiki if there is a way."""
        ways = self._ways.get(goal)
        if ways is None:
            paths, tiki = self.board.paths, self.view.tiki
            ways = paths.distances(goal), {} if goal == tiki else paths.distances(goal, tiki)
            self._ways[goal] = ways
        if origin != self.board.temple:
            return ways[0][origin], ways[1].get(origin)
        direct, around = self.steps(self.board.orange, goal)
        return direct + 1, None if around is None else around + 1

    def steps_to_shrine(self, origin: str) -> int:
        return min(self.steps(origin, shrine)[0] for shrine in self.shrines)

    def usual_walk(self) -> float:
        """The turns between one obstacle space and another, on average: the board's scale."""
        spaces = self.board.obstacle_spaces
        pairs = [(spaces[0], other) for other in spaces[1:]] + list(pairwise(spaces))
        return sum(self.odds.turns[self.steps(*pair)[0]] for pair in pairs) / len(pairs)

    def _walk(self, steps: int, shortcut: bool) -> float:
        turns = self.odds.turns
        if shortcut and steps > SHORTCUT_STEPS:
            return min(turns[steps], turns[steps - SHORTCUT_STEPS] + self.style.shortcut_turns)
        return turns[steps]

    def turns_to(self, seat: int, origin: str, goal: str, shortcut: bool) -> float:
        """When the seat can expect to be there, in rounds from now."""
        if origin == goal:
            return 0.0
        direct, around = self.steps(origin, goal)
        turns = self._walk(direct, shortcut)
        if around != direct:
            turns += self.style.blocked_turns * self.odds.tiki_wait
            if around is not None:
                turns = min(turns, self._walk(around, shortcut))
        return turns + self._starts[seat]

    def danger(self, space: str) -> float:
        """The part of the chance of capture there that waiting for a better moment avoids."""
        return max(0.0, self._dangers.get(space, 0.0) - self._least_danger)

    def late_from_temple(self, turns: float) -> float:
        return self.odds.late(turns, self.temple_to_shrine, blocked=True)

    def late(self, seat: int, origin: str, shortcut: bool, busy: float = 0) -> float:
        """The chance that a carrier, `busy` for some turns first, reaches no shrine in time."""
        turns, saved = self.own_turns(seat) - busy, SHORTCUT_STEPS * shortcut
        ways = [self.steps(origin, shrine) for shrine in self.shrines]
        direct = min(steps for steps, _ in ways)
        late = self.odds.late(turns, max(0, direct - saved), blocked=True)
        if around := [steps for _, steps in ways if steps is not None]:
            late = min(late, self.odds.late(turns, max(0, min(around) - saved)))
        return late + self._dangers.get(origin, 0.0) * (self.late_from_temple(turns) - late)

    def late_after(self, seat: int, filled: str) -> float:
        """The chance that a carrier misses the next countdown, if that shrine is filled now."""
        view = self.view
        carried = view.remaining_ms or 0 if view.rules.carry_over else 0
        length = self._countdown(min(view.placed + 1, TOTEMS - 1)) + carried
        turns = (length / turn_ms(view) - 1) / self.players
        rest = [shrine for shrine in self.shrines if shrine != filled]
        return self.odds.late(turns, min(self.steps(view.movers[seat], s)[0] for s in rest))

    @property
    def delivering(self) -> bool:
        """Whether carriers should stop holding their totems."""
        view = self.view
        if view.remaining_ms is None or view.countdown_ms is None or not self.totems_hidden:
            return True
        # With time carried over, waiting gains nothing.
        return (
            view.rules.carry_over or view.remaining_ms < self.style.deliver_at * view.countdown_ms
        )
