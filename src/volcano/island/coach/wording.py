"""A judged decision, in sentences and as what a page needs to draw it."""

from collections.abc import Collection, Mapping

from msgspec import Struct

from volcano.core.coaching import Choice, Highlight
from volcano.core.game import Action
from volcano.core.text import Phrase
from volcano.island.actions import Move
from volcano.island.aids import Pick, hinted
from volcano.island.coach.glance import Fault, Glance

# A sound choice that may lose more turns than this is not called as good as the best.
CLOSE = 1.5

# What was well done, by what the tempting choice would have done wrong.
_PRAISE: dict[Fault, str] = {
    "tiki": "tiki",
    "early": "held",
    "late": "in_time",
    "other_shrine": "shrine",
    "shortcut": "kept",
    "backpack": "kept",
    "tools": "kept",
    "no_shortcut": "shortcut",
    "missed": "arrived",
    "friend": "friend",
    "other_card": "card",
    "needless": "card",
    "ambush": "waited",
    "payment": "team",
    "carrier": "team",
}


class Picture(Struct, frozen=True):
    # The choice to avoid: the one that was played, or else a tempting one that was not.
    worse: Action
    fault: Fault
    # The spaces entered by the better and the worse move, and from the better on to its goal.
    better_way: tuple[str, ...]
    worse_way: tuple[str, ...]
    onward: tuple[str, ...]
    # The better move, as footprints.
    pick: Pick | None


def picture(glance: Glance, better: Action, worse: Action) -> Picture:
    view = glance.view

    def way(origin: str, goal: str) -> tuple[str, ...]:
        paths = view.board.paths
        open_way = goal in paths.distances(origin, view.tiki)
        # Nothing leads into the Temple, so a Tiki there is in nobody's way.
        return paths.route(origin, goal, view.tiki if open_way else view.board.temple)

    here, fault = view.movers[view.active], glance.fault(worse)
    ways = [way(here, each.to) if isinstance(each, Move) else () for each in (better, worse)]
    if not isinstance(better, Move):
        return Picture(worse, fault, ways[0], ways[1], (), None)
    pick = hinted(view, glance.counsel, better.to)
    if better != glance.hint:
        pick = Pick(better.to, pick.why, better.to)
    return Picture(worse, fault, ways[0], ways[1], way(better.to, pick.goal), pick)


def _blame(glance: Glance, action: Action, turns: float) -> Phrase:
    fault = glance.fault(action)
    values = {"ms": glance.view.remaining_ms, "seats": list(glance.counsel.mates)}
    what = Phrase(f"island_coach.fault.{fault}", values)
    # What these two lose is mostly the chance of an eruption, and the clock says that better.
    if fault in ("early", "late"):
        return what
    return Phrase("island_coach.costs", {"fault": what, "count": round(turns)})


def highlight(
    entry: int,
    glance: Glance,
    played: Action,
    best: Action,
    worse: Action,
    turns: Mapping[Action, float],
    costly: Collection[Action],
) -> Highlight:
    """`turns` has what each legal action loses against the best."""

    def choice(action: Action) -> Choice:
        if action in costly:
            return Choice(action, "costly", turns[action], _blame(glance, action, turns[action]))
        if action == best == played:
            praise = _PRAISE.get(glance.fault(worse), "way")
            return Choice(action, "best", 0, Phrase(f"island_coach.praise.{praise}"))
        if action == glance.hint:
            return Choice(action, "best" if action == best else "sound", 0, glance.advice())
        verdict = "as_good" if turns[action] < CLOSE else "unsure"
        return Choice(action, "sound", turns[action], Phrase(f"island_coach.sound.{verdict}"))

    choices = {action: choice(action) for action in turns}
    return Highlight(
        glance.view.active,
        entry,
        turns[worse],
        choices[played],
        choices[best],
        list(choices.values()),
        picture(glance, best, worse),
        glance.points_to(played),
    )
