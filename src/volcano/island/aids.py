"""The advice that a page draws after a roll, and the way to any other space."""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct

from volcano.island.actions import Move
from volcano.island.bots.decision import Decision
from volcano.island.bots.planner import Expert
from volcano.island.cards import BACKPACK
from volcano.island.payments import payments
from volcano.island.view import View

# A space in the Tiki's reach counts as this many steps further from a goal.
_FEAR = 1.5

Reason = Literal["shrine", "pay", "friend", "explore", "ready", "hold", "safe"]

# What each of the planners' reasons for a move comes to.
_REASONS: dict[str, Reason] = {
    "deliver": "shrine",
    "place": "shrine",
    "place_in_time": "shrine",
    "arrive": "pay",
    "go_alone": "pay",
    "meet": "friend",
    "wait": "friend",
    "explore": "explore",
    "prepare": "ready",
    "stand_by": "ready",
    "hold": "hold",
    "await_carrier": "hold",
    "stand_clear": "safe",
}


class Pick(Struct, frozen=True):
    """A move to `space`, on the way to `goal`."""

    space: str
    why: Reason
    goal: str


class Aids(Struct, frozen=True):
    # The hint's move, and at most one other. None if the hint is to draw instead, or against par.
    picks: list[Pick]
    # For every space, the free move that leads towards it.
    legs: dict[str, str]


def _leg(view: View, free: Sequence[str], goal: str) -> str:
    if goal in free:
        return goal
    steps = view.board.paths.distances(goal)
    around = view.board.paths.distances(goal, view.tiki)
    if goal != view.tiki and any(space in around for space in free):
        steps, direct = around, steps
        # Waiting for the Tiki to pass beats a long way round.
        if min(around.get(s, 999) for s in free) > min(direct.get(s, 999) for s in free) + 6:
            steps = direct
    carrying, shrines = view.carrying[view.active], set(view.board.shrines) - set(view.filled)

    fear = 0 if view.rules.par else _FEAR  # against par, minding the Tiki is the player's part

    def cost(space: str) -> tuple[bool, float]:
        places_totem = bool(carrying) and space in shrines
        return places_totem, steps.get(space, 999) + fear * (space in view.threatened)

    return min(free, key=cost)


def _nearest_shrine(view: View, space: str) -> str:
    empty = (shrine for shrine in view.board.shrines if shrine not in view.filled)
    return min(empty, key=view.board.paths.distances(space).__getitem__)


def _goals(view: View) -> Iterator[tuple[Reason, str]]:
    """The most pressing kind first, and of each kind the nearest."""
    me, hands = view.active, view.hands
    steps = view.board.paths.distances(view.movers[me])
    if view.carrying[me]:
        yield "shrine", _nearest_shrine(view, view.movers[me])
    if view.placed + sum(view.carrying) >= len(view.board.shrines):
        return
    kinds: dict[Reason, list[str]] = {"pay": [], "friend": [], "explore": [], "ready": []}
    for site in sorted(view.sites, key=lambda site: steps[site.space]):
        there = [seat for seat, at in enumerate(view.movers) if at == site.space or seat == me]
        if site.obstacle is None:
            kinds["explore"].append(site.space)
        elif site.mystery is not None:
            continue
        elif payments(site.obstacle, hands, there, me):
            kinds["pay"].append(site.space)
        elif {BACKPACK, *site.needs} & set(hands[me]):
            together = payments(site.obstacle, hands, range(len(hands)), me)
            kinds["friend" if together else "ready"].append(site.space)
    # Everyone is sent to the same meeting: the one that the team is nearest to.
    ways = view.board.paths.distances
    kinds["friend"].sort(key=lambda space: sum(ways(at)[space] for at in view.movers))
    for rank in range(2):
        yield from ((why, spaces[rank]) for why, spaces in kinds.items() if len(spaces) > rank)


def hinted(view: View, decision: Decision, space: str) -> Pick:
    why = _REASONS[decision.reason]
    goal = _nearest_shrine(view, space) if why == "shrine" else decision.goal or space
    return Pick(space, "safe" if decision.detail == "dodge" else why, goal)


def _free(view: View) -> list[str]:
    moves = (move.to for move in view.legal if isinstance(move, Move))
    return [space for space in moves if space not in view.shortcut_spaces]


def other_pick(view: View, first: Pick) -> Pick | None:
    """It is free and safe, leads elsewhere, and takes the mover nearer to its goal."""
    free = _free(view)
    for why, goal in _goals(view):
        steps, space = view.board.paths.distances(goal), _leg(view, free, goal)
        nearer = steps.get(space, 999) < steps.get(view.movers[view.active], 999)
        if nearer and goal != first.goal and space not in (first.space, *view.threatened):
            return Pick(space, why, goal)
    return None


def aids(view: View) -> Aids | None:
    if not (free := _free(view)):
        return None
    legs = {goal: _leg(view, free, goal) for goal in view.board.spaces if goal != view.board.temple}
    if view.rules.par:
        return Aids([], legs)
    decision = Expert.counsel(view)
    if not isinstance(decision.action, Move):
        return Aids([], legs)
    first = hinted(view, decision, decision.action.to)
    other = other_pick(view, first)
    return Aids([first, other] if other else [first], legs)
