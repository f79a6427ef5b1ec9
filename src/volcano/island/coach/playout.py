"""The rest of a game, played by a plain team about a hundred times as fast as experts play it.

It follows the rules on numbers, and a test holds each of its turns to `rules.py`. The team looks
at no secret, and plans again only when something happens. It plays on after an eruption, so that
a near miss counts for less than a rout.
"""

from collections.abc import Sequence
from random import Random

from msgspec import Struct

from volcano.core.game import Action
from volcano.island import actions, rules
from volcano.island.bots.habits import turn_ms
from volcano.island.cards import SHORTCUT, SHORTCUT_STEPS, TOTEMS
from volcano.island.coach.crews import BACKPACKS, CARDS, ONE, OWN, SHORTCUTS, TOOLS, crews
from volcano.island.coach.terrain import DRAW_FACE, TURN, Terrain
from volcano.island.dealing import unseen
from volcano.island.payments import helpers
from volcano.island.state import State
from volcano.island.view import view

# An eruption counts as this many turns, and one more for each that the clock was short of.
ERUPTION = 25
# No play-out is longer.
HORIZON = 300
_ENDLESS = 10**6
# How much further a face-down obstacle seems than it is.
EXPLORING = 3 * TURN
# A carrier sets off with this many of their own turns in hand, beyond the walk.
MARGIN = 3 * TURN
# And this much later for each card in the pile, since only time brings those.
PATIENCE = TURN // 5

# A site is face down, or its three tools, or cleared.
Tools = tuple[int, ...]
HIDDEN: Tools = ()


class Future(Struct, frozen=True):
    """One way that chance could go. Tiles come in the order of turning over, wherever they lie:
    that is as fair, and keeps two play-outs of one future more alike."""

    faces: Sequence[int]
    obstacles: Sequence[str]
    mysteries: Sequence[str]
    pile: Sequence[str]
    # The cost from each position that a play-out has planned in. Other choices often lead there.
    known: dict[tuple[object, ...], int] = {}


def future(state: State, terrain: Terrain, random: Random) -> Future:
    secrets = unseen(state, random)
    faces = random.choices(terrain.faces, k=HORIZON)
    return Future(faces, secrets.obstacles, secrets.mysteries, secrets.pile)


class Position:
    """What everyone knows at a decision. Times are the table's turns, at its speed so far."""

    def __init__(self, state: State, terrain: Terrain) -> None:
        self.state, self.terrain = state, terrain
        options, number, turn = state.options, terrain.numbers, turn_ms(view(state, None))
        self.movers = [number[space] for space in state.movers]
        self.held = [0] * len(CARDS)
        for seat, hand in enumerate(state.hands):
            for card in hand:
                self.held[CARDS[card]] += ONE[seat]
        self.sites = {
            space: HIDDEN if site == "hidden" else TOOLS[obstacle]
            for space, site, obstacle in zip(
                terrain.sites, state.sites, state.obstacles, strict=True
            )
            if site != "cleared"
        }
        self.shrines = [number[s] for s in options.board.shrines if s not in state.filled]
        self.deadline, *self.countdowns = (
            _ENDLESS if ms is None else int(ms / turn)
            for ms in (state.clock.remaining, *options.countdowns)
        )
        # Whether a totem is worth keeping until time is short.
        self.holds = state.clock.remaining is not None and not options.carry_over


def play_plainly(start: Position, future: Future, action: Action) -> tuple[int, int]:
    """What the choice comes to in that future, and the turns that had to be played to find out."""
    playout = Playout(start, future)
    playout.begin(action)
    return playout.finish(), playout.turn + 1


class Playout:
    def __init__(self, start: Position, future: Future) -> None:
        state = start.state
        self.start, self.terrain, self.future = start, start.terrain, future
        self.options, self.players = state.options, state.players
        self.movers, self.held, self.carrying = start.movers[:], start.held[:], list(state.carrying)
        self.sites, self.shrines = start.sites.copy(), start.shrines[:]
        self.tiki = start.terrain.numbers[state.tiki]
        self.placed = len(state.filled)
        self.buried = TOTEMS - self.placed - sum(state.carrying)
        self.revealed = self.dug = self.drawn = 0
        self.turn, self.deadline, self.short = 0, start.deadline, 0
        # Each seat's goal, if any, and whether it could pay there. None when a plan is due.
        self.goals: list[int | None] | None = None
        self.ready = 0

    def begin(self, action: Action) -> None:
        """Plays the choice that is being judged, and the rest of that turn."""
        state = self.start.state
        seat = state.active
        match action:
            case actions.Move(to):
                if SHORTCUT in state.hands[seat] and rules.needs_shortcut(state, to):
                    self.held[SHORTCUTS] -= ONE[seat]
                self.movers[seat] = self.terrain.numbers[to]
            case actions.Draw():
                self._draw(seat)
            case actions.Take(holder, card):
                self.held[CARDS[card]] += ONE[seat] - ONE[holder]
            case actions.Clear(cards):
                for giver, card in cards:
                    self.held[CARDS[card]] -= ONE[giver]
                self._dig(self.movers[seat], helpers(cards, seat))
            case actions.Carry(carrier):
                self.carrying[carrier] += 1
                self.buried -= 1
        if state.phase in ("move", "card"):
            self._arrive(seat)

    def finish(self) -> int:
        """Plays on, and gives the turns that it took, with what an eruption adds."""
        movers, carrying, held, sites = self.movers, self.carrying, self.held, self.sites
        terrain, stops, known = self.terrain, self.terrain.stops, self.future.known
        seat, players = self.start.state.active + self.turn, self.players
        any_face, instead = self.options.shortcut_any_face, self.options.draw_instead
        trail, cost = [], None
        for face in self.future.faces:
            if self.placed == TOTEMS:
                break
            self.turn += 1
            seat = (seat + 1) % players
            if self.goals is None:
                trail.append(key := self._key())
                if (cost := known.get(key)) is not None:
                    break
                self.goals = self._plan()
            goal = self.goals[seat]
            if face < 0:
                self._walk_tiki(face)
            elif face == DRAW_FACE:
                self._get_card(seat, goal)
            if face > 0 or any_face:
                here, steps, shy = movers[seat], max(face, 0), carrying[seat] > 0
                eager = self.ready >> seat & 1
                if shy and (shrine := self._shrine_due(here)) is not None:
                    goal, eager = shrine, True
                if goal is not None and goal != here:
                    way = here, self.tiki, steps, goal, shy
                    if (to := stops.get(way)) is None:
                        to = terrain.stop(*way)
                    if to != goal and eager and held[SHORTCUTS] & OWN[seat]:
                        to = self._cut_short(seat, to, steps, goal)
                    movers[seat] = to
                if instead and face > 0 and movers[seat] == here and self._can_draw():
                    self._draw(seat)
            if movers[seat] in sites or carrying[seat]:
                self._arrive(seat)
        if cost is None:
            short = self.short + (self.placed < TOTEMS) * max(0, self.turn - self.deadline)
            cost = self.turn + short + ERUPTION * (short > 0)
        known.update(dict.fromkeys(trail, cost))
        return cost

    def _key(self) -> tuple[object, ...]:
        clock = self.turn, self.deadline, self.short
        pieces = self.tiki, *self.movers, *self.carrying, *self.held, self.drawn
        return *clock, *pieces, *self.shrines, *self.sites, *self.sites.values()

    def _plan(self) -> list[int | None]:
        """The quickest jobs are handed out first. Whoever is left over waits at their own best."""
        movers, held, players, walks = self.movers, self.held, self.players, self.terrain.walks
        goals: list[int | None] = [None] * players
        self.ready = busy = 0
        if self.buried <= 0:
            return goals
        jobs = []
        for space, tools in self.sites.items():
            walk = walks[space]
            if not tools:
                for seat in range(players):
                    jobs.append((walk[movers[seat]] + EXPLORING, space, 1 << seat, [seat], False))
                continue
            first, second, third = tools
            able = crews(players, held[first], held[second], held[third], held[BACKPACKS])
            for crew, members, extra, ready in able:
                longest = 0
                for seat in members:
                    if walk[movers[seat]] > longest:
                        longest = walk[movers[seat]]
                jobs.append((longest + extra, space, crew, members, ready))
        jobs.sort()
        everyone = (1 << players) - 1
        for _, space, crew, members, ready in jobs:
            if not crew & busy and space not in goals:
                busy |= crew
                self.ready |= crew * ready
                for seat in members:
                    goals[seat] = space
                if busy == everyone:
                    return goals
        for _, space, crew, members, _ in jobs:
            if crew & ~busy:
                busy |= crew
                for seat in members:
                    if goals[seat] is None:
                        goals[seat] = space
        return goals

    def _shrine_due(self, here: int) -> int | None:
        """The nearest empty shrine, if it is time for a carrier to go there."""
        walks, nearest, walk = self.terrain.walks, None, _ENDLESS
        for shrine in self.shrines:
            if walks[shrine][here] < walk:
                nearest, walk = shrine, walks[shrine][here]
        if self.buried <= 0 or not self.start.holds:
            return nearest
        left = (self.deadline - self.turn) * TURN // self.players
        margin = max(0, MARGIN - PATIENCE * (len(self.future.pile) - self.drawn))
        return nearest if left <= margin + walk else None

    def _cut_short(self, seat: int, to: int, steps: int, goal: int) -> int:
        """Spends a Shortcut if that gets there now, or if there is nothing to keep it for."""
        shy = self.carrying[seat] > 0
        further = self.terrain.stop(self.movers[seat], self.tiki, steps + SHORTCUT_STEPS, goal, shy)
        if further == to or (further != goal and self.buried > 0):
            return to
        self.held[SHORTCUTS] -= ONE[seat]
        return further

    def _walk_tiki(self, face: int) -> None:
        for space in self.terrain.tiki_walks[self.tiki, face]:
            if space in self.movers:
                self._capture([seat for seat, at in enumerate(self.movers) if at == space])
                return
        self.tiki = space

    def _capture(self, captives: Sequence[int]) -> None:
        terrain = self.terrain
        for seat, space in enumerate(self.movers):
            if seat in captives or space == terrain.orange:
                self.movers[seat] = terrain.temple
        self.tiki, self.goals = terrain.orange, None

    def _can_draw(self) -> bool:
        return self.drawn < len(self.future.pile)

    def _draw(self, seat: int) -> None:
        self.held[CARDS[self.future.pile[self.drawn]]] += ONE[seat]
        self.drawn += 1
        self.goals = None

    def _get_card(self, seat: int, goal: int | None) -> None:
        """Takes a tool to save its holder the walk, unless the team is waiting for the pile."""
        held, movers = self.held, self.movers
        tools = self.sites.get(goal, HIDDEN) if goal is not None else HIDDEN
        if goal is not None and tools:
            walk = self.terrain.walks[goal]
            furthest, take = walk[movers[seat]], None
            for tool in tools:
                if held[tool] and not held[tool] & OWN[seat]:
                    holders = (s for s in range(self.players) if held[tool] & OWN[s])
                    away, holder = min((walk[movers[s]], s) for s in holders)
                    if away > furthest:
                        furthest, take = away, (tool, holder)
            if take and (not self._can_draw() or self._plenty()):
                held[take[0]] += ONE[seat] - ONE[take[1]]
                self.goals = None
                return
        if self._can_draw():
            self._draw(seat)

    def _plenty(self) -> bool:
        return len(self.future.pile) - self.drawn <= self.buried

    def _arrive(self, seat: int) -> None:
        space = self.movers[seat]
        if (tools := self.sites.get(space)) is not None:
            if not tools:
                tools = self.sites[space] = TOOLS[self.future.obstacles[self.revealed]]
                self.revealed += 1
                self.goals = None
            if self.buried > 0:
                self._pay(seat, space, tools)
        elif self.carrying[seat] and space in self.shrines:
            self._place(seat, space)

    def _pay(self, seat: int, space: int, tools: Tools) -> None:
        held, movers = self.held, self.movers
        present, pooled = [seat], OWN[seat]
        if movers.count(space) > 1:
            present += [other for other, at in enumerate(movers) if at == space and other != seat]
            pooled = sum([OWN[each] for each in present])
        cards = [tool for tool in tools if held[tool] & pooled]
        if len(cards) < len(tools):
            if not held[BACKPACKS] & pooled:
                return
            spares = sum([(held[BACKPACKS] & OWN[each]) // ONE[each] for each in present])
            if len(cards) + spares < len(tools):
                return
            cards += [BACKPACKS] * (len(tools) - len(cards))
        team = [seat]
        for card in cards:
            for giver in present:
                if held[card] & OWN[giver]:
                    held[card] -= ONE[giver]
                    team.append(giver)
                    break
        self._dig(space, team)

    def _dig(self, space: int, team: Sequence[int]) -> None:
        mystery = self.future.mysteries[self.dug]
        self.dug += 1
        del self.sites[space]
        self.goals = None
        if mystery == "ambush":
            self._capture(team)
        elif mystery == "totem":
            self.carrying[min(team, key=self.carrying.__getitem__)] += 1
            self.buried -= 1

    def _place(self, seat: int, shrine: int) -> None:
        self.carrying[seat] -= 1
        self.shrines.remove(shrine)
        self.placed += 1
        self.short += max(0, self.turn - self.deadline)
        if self.placed < TOTEMS:
            since = max(self.turn, self.deadline) if self.options.carry_over else self.turn
            self.deadline = since + self.start.countdowns[self.placed]
        self.goals = None
