"""The team's plan: which crew goes to which obstacle.

A crew is a set of seats, held as the bits of a number. A job's worth comes from the tools that
its crew brings, and falls with the time that they need to gather. The plan is the split of the
team into crews, one to a site, that is worth most. Every bot makes it anew from the public
position, so they agree without talking, and change their minds when a person goes elsewhere.
"""

import math
from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from volcano.island.bots.outlook import Outlook
from volcano.island.cards import BACKPACK, NEEDS, OBSTACLES, SHORTCUT
from volcano.island.state import MAX_MOVERS
from volcano.island.view import Site

_CREWS = range(1 << MAX_MOVERS)
MEMBERS = [[seat for seat in range(MAX_MOVERS) if crew >> seat & 1] for crew in _CREWS]
# Each crew's subsets, the empty one first.
_PARTS = [[part for part in _CREWS if part & crew == part] for crew in _CREWS]


class Job(Struct):
    """The lists are indexed by crew."""

    site: Site
    steps_to_shrine: int
    # What the job would be worth if the crew were there now.
    worth: list[float]
    # The sum of the members' squared walking times, and the longest of those times.
    spread: list[float]
    longest: list[float]
    value: list[float]


class Prospect(Struct, frozen=True):
    """The best plan if the active mover goes to some space, and that mover's part in it."""

    value: float
    site: Site
    crew: int
    # What it is worth to be near the other jobs too.
    on_the_side: float


class Plan:
    def __init__(self, outlook: Outlook, hands: Sequence[Sequence[str]]) -> None:
        self.outlook, self.hands, self.style = outlook, hands, outlook.style
        self._team = (1 << outlook.players) - 1
        self._half_worth = (self.style.half_worth_walks * outlook.usual_walk()) ** 2
        self._holders = Counter[str]()
        for seat, hand in enumerate(hands):
            for card in hand:
                self._holders[card] |= 1 << seat
        self._backpacks = [
            sum(hands[seat].count(BACKPACK) for seat in MEMBERS[crew])
            for crew in _PARTS[self._team]
        ]
        seen = {site.obstacle for site in outlook.view.sites}
        hidden = [obstacle for obstacle in OBSTACLES if obstacle not in seen]
        needs = [site.needs for site in outlook.sites] + [NEEDS[obstacle] for obstacle in hidden]
        wanted = Counter(tool for tools in needs for tool in tools)
        # What is left of a job's worth if its crew lacks a tool, or gives a Backpack for it.
        self.without = {tool: self._without(tool, copies) for tool, copies in wanted.items()}
        self.with_backpack = {tool: self._with_backpack(tool) for tool in wanted}
        unknown = self._worth_unseen(hidden)
        self.jobs = [
            self._job(site, self._worth(site.needs) if site.obstacle else unknown)
            for site in (outlook.sites if outlook.totems_hidden else ())
        ]
        self._others_elsewhere: list[list[float]] = []
        self._joined: dict[tuple[int, float], tuple[float, int, float]] = {}

    def _without(self, tool: str, copies: int) -> float:
        if self._holders[tool]:
            return self.style.tool_elsewhere
        soon = self.style.draws_ahead * copies / max(1, self.outlook.view.pile)
        return self.style.tool_in_pile * (1 - math.exp(-soon))

    def _with_backpack(self, tool: str) -> float:
        style, outlook = self.style, self.outlook
        log_odds = (
            style.backpack
            + style.backpack_rush * outlook.rush
            + style.backpack_tool_held * bool(self._holders[tool])
            + style.backpack_sites_left * len(outlook.sites) / len(OBSTACLES)
        )
        return 1 / (1 + math.exp(-log_odds))

    def _worth(self, needs: Sequence[str]) -> list[float]:
        # A Backpack goes first to the tool for which it gains most.
        tools = sorted(needs, key=lambda tool: self.without[tool] / self.with_backpack[tool])
        terms = [(self._holders[t], self.without[t], self.with_backpack[t]) for t in tools]
        worths = [0.0]
        for crew in _PARTS[self._team][1:]:
            worth, backpacks, useful = 1.0, self._backpacks[crew], False
            for holders, without, with_backpack in terms:
                if holders & crew:
                    useful = True
                elif backpacks and with_backpack > without:
                    worth, backpacks, useful = worth * with_backpack, backpacks - 1, True
                else:
                    worth *= without
            worth *= 1 - self.style.member_cost * (len(MEMBERS[crew]) - 1)
            worths.append(worth if useful else worth * self.style.empty_handed)
        return worths

    def _worth_unseen(self, hidden: Sequence[str]) -> list[float]:
        style = self.style
        exploring = style.exploring * math.exp(style.exploring_rush * self.outlook.rush)
        by_crew = zip(*(self._worth(NEEDS[obstacle]) for obstacle in hidden), strict=True)
        return [exploring + style.lucky_find * sum(worths) / len(hidden) for worths in by_crew]

    def _job(self, site: Site, worth: list[float]) -> Job:
        outlook = self.outlook
        job = Job(site, outlook.steps_to_shrine(site.space), worth, [0.0], [0.0], [0.0])
        for seat, origin in enumerate(outlook.view.movers):
            turns = outlook.turns_to(seat, origin, site.space, SHORTCUT in self.hands[seat])
            job.spread += [spread + turns * turns for spread in job.spread]
            job.longest += [max(longest, turns) for longest in job.longest]
        job.value += [
            self._value(job, crew, job.spread[crew], job.longest[crew])
            for crew in _PARTS[self._team][1:]
        ]
        return job

    def promptness(self, spread: float) -> float:
        return 1 / (1 + spread / self._half_worth)

    def _value(self, job: Job, crew: int, spread: float, longest: float) -> float:
        outlook, keeper = self.outlook, self.outlook.keeper
        value = job.worth[crew] * self.promptness(spread)
        if keeper is None:
            turns = outlook.turns_left / outlook.players - longest - 1
            late = outlook.odds.late(turns, job.steps_to_shrine)
            return value / (1 + self.style.late_without_totem * late)
        if crew >> keeper & 1:
            turns = outlook.own_turns(keeper) - longest - 1
            late = outlook.odds.late(turns, job.steps_to_shrine)
            late += outlook.ambush_chance * (outlook.late_from_temple(turns) - late)
            return value / (1 + self.style.late_with_totem * late)
        return value

    def _best_splits(self, seats: int, jobs: Sequence[Job]) -> list[float]:
        """For each subset of the seats, the most that they can make of the jobs."""
        best = [0.0] * (self._team + 1)
        for job in jobs:
            for group in reversed(_PARTS[seats]):
                best[group] = max([best[group ^ crew] + job.value[crew] for crew in _PARTS[group]])
        return best

    def value(self) -> float:
        """How well the team stands with these hands."""
        outlook, keeper = self.outlook, self.outlook.keeper
        value = self._best_splits(self._team, self.jobs)[self._team]
        value += self.style.side_interest * sum(max(job.value) for job in self.jobs)
        if keeper is not None:
            origin, shortcut = outlook.view.movers[keeper], SHORTCUT in self.hands[keeper]
            value -= outlook.eruption_cost * outlook.late(keeper, origin, shortcut)
        return value

    def _joining(self, number: int, turns: float) -> tuple[float, int, float]:
        """With the active mover so far from a job: the best plan, its crew, and the job's most."""
        job, me = self.jobs[number], 1 << self.outlook.me
        others, elsewhere = self._team ^ me, self._others_elsewhere[number]
        best, best_crew, most = -1.0, 0, 0.0
        for mates in _PARTS[others]:
            crew, spread = mates | me, job.spread[mates] + turns * turns
            rest, at_most = elsewhere[others ^ mates], job.worth[crew] * self.promptness(spread)
            if at_most > most or at_most + rest > best:
                value = self._value(job, crew, spread, max(job.longest[mates], turns))
                most = max(most, value)
                if value + rest > best:
                    best, best_crew = value + rest, crew
        return best, best_crew, most

    def prospect(self, space: str, spends_shortcut: bool) -> Prospect:
        outlook, me = self.outlook, self.outlook.me
        others, shortcut = self._team ^ 1 << me, self.hands[me].count(SHORTCUT) > spends_shortcut
        if not self._others_elsewhere:
            self._others_elsewhere = [
                self._best_splits(others, [other for other in self.jobs if other is not job])
                for job in self.jobs
            ]
        best, on_the_side = (-1.0, self.jobs[0].site, 0), 0.0
        for number, job in enumerate(self.jobs):
            turns = outlook.turns_to(me, space, job.site.space, shortcut)
            turns += spends_shortcut * self.style.shortcut_turns
            if (number, turns) not in self._joined:
                self._joined[number, turns] = self._joining(number, turns)
            value, crew, most = self._joined[number, turns]
            if value > best[0]:
                best = value, job.site, crew
            on_the_side += most
        return Prospect(*best, self.style.side_interest * on_the_side)
