"""A score for a player's decisions, and their habits. To be cheap, it plays nothing out."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from volcano.core.coaching import Habit, Marks
from volcano.core.game import Action, Step
from volcano.island.actions import DRAW, Move
from volcano.island.bots.habits import Clockwork
from volcano.island.coach.glance import Glance, chosen, decisions

# A longer game is marked on so many of its decisions, evenly spread.
MOST_MARKED = 160
# A decision that seems to lose this many turns counts as half a slip.
HALF_SLIP = 1.0
# Slips are set against those of the obvious choices, so that a hard game scores like an easy one.
# Any decision leaves room for this much of one.
ROOM = 0.04
# As many slips as there was room for score this.
PLAIN = 40


def marks(steps: Sequence[Step], counts: Callable[[int], bool]) -> list[Marks | None]:
    if not steps:
        return []
    counted = [step for entry, step in decisions(steps) if counts(entry)]
    if len(counted) > MOST_MARKED:
        counted = [counted[n * len(counted) // MOST_MARKED] for n in range(MOST_MARKED)]
    seats = range(steps[0].after.players)
    return [_marked([step for step in counted if step.seat == seat]) for seat in seats]


def _marked(steps: Sequence[Step]) -> Marks | None:
    slips = room = 0.0
    times, chances = Counter[str](), Counter[str]()
    for step in steps:
        glance, action = Glance(step.before), chosen(step)
        # With nothing left to do, any choice is as good as another.
        if glance.counsel.reason in ("stand_clear", "draw_spare", "nothing_left"):
            continue
        glance.weigh([action, glance.obvious])
        regret = glance.regret(action)
        # How fine to cut it with the clock is a matter of taste, between these two.
        if regret and glance.view.remaining_ms is not None:
            regret = min(regret, Glance(step.before, Clockwork).regret(action))
        slips += _slip(regret)
        room += ROOM + _slip(glance.regret(glance.obvious))
        for habit, shown in _habits(glance, action):
            chances[habit] += 1
            times[habit] += shown and regret > 0
    if not room:
        return None
    score = round(100 * (PLAIN / 100) ** (slips / room))
    habits = {name: Habit(times[name], chances[name]) for name in chances}
    return Marks(score, round(room, 2), habits)


def _slip(regret: float) -> float:
    return regret / (regret + HALF_SLIP)


def _habits(glance: Glance, action: Action) -> Iterator[tuple[str, bool]]:
    """Each habit that could show here, and whether it did. The hint never shows one."""
    view, hint, counsel = glance.view, glance.hint, glance.counsel
    if view.phase == "card" and hint == DRAW:
        yield "cards", action != DRAW
    if not isinstance(action, Move) or not isinstance(hint, Move):
        return
    moves = [move for move in view.legal if isinstance(move, Move)]
    free = [move for move in moves if not glance.spends(move)]
    if hint.to not in view.threatened and any(move.to in view.threatened for move in free):
        yield "tiki", action.to in view.threatened
    if counsel.holding and any(map(glance.places, free)):
        yield "early", glance.places(action)
    if counsel.reason in ("place_in_time", "hold") and view.remaining_ms is not None:
        away = glance.outlook.steps_to_shrine
        yield "late", away(action.to) > away(hint.to)
    if counsel.mates and counsel.goal and counsel.reason in ("meet", "wait", "arrive"):
        steps = view.board.paths.distances(counsel.goal)
        if view.movers[view.active] in steps and hint.to in steps:
            before, after = steps[view.movers[view.active]], steps[action.to]
            if steps[hint.to] < max(before, 1):
                yield "friends", after >= max(before, 1)
    if view.shortcut_spaces and not glance.spends(hint):
        yield "shortcut", glance.spends(action)
