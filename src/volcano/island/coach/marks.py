"""A score for a player's decisions, and their habits. To be cheap, it plays nothing out."""

from collections import Counter
from collections.abc import Callable, Generator, Iterator, Sequence

from volcano.core.coaching import Habit, Marking, Marks
from volcano.core.game import Action, Step
from volcano.island.actions import DRAW, Move
from volcano.island.bots.habits import Clockwork, turn_ms
from volcano.island.cards import TOTEMS
from volcano.island.coach.glance import Glance, chosen, decisions
from volcano.island.coach.judge import Judge
from volcano.island.coach.par import ParGlance

# A longer game is marked on so many of its decisions, evenly spread.
MOST_MARKED = 160
# The tables have their turn after so many.
SPELL = 8
# A decision that seems to lose this many turns counts as half a slip.
HALF_SLIP = 1.0
# Slips are set against those of the obvious choices, so that a hard game scores like an easy one.
# Any decision leaves room for this much of one.
ROOM = 0.04
# As many slips as there was room for score this.
PLAIN = 40
# Turns that are ample for each totem still to be placed, and for each card in the pile.
AMPLE_FOR_TOTEM, AMPLE_FOR_CARD = 65, 6


def marks(steps: Sequence[Step], counts: Callable[[int], bool]) -> Marking:
    if not steps:
        return []
    counted = [step for entry, step in decisions(steps) if counts(entry)]
    if len(counted) > MOST_MARKED:
        counted = [counted[n * len(counted) // MOST_MARKED] for n in range(MOST_MARKED)]
    seats, judge = range(steps[0].after.players), Judge(steps[0].after.options)
    found = []
    for seat in seats:
        found.append((yield from _marked([step for step in counted if step.seat == seat], judge)))
    return found


def _marked(steps: Sequence[Step], judge: Judge) -> Generator[None, None, Marks | None]:
    slips = room = 0.0
    times, chances = Counter[str](), Counter[str]()
    for number, step in enumerate(steps):
        if number % SPELL == 0:
            yield
        glance, action = judge.glance(step.before), chosen(step)
        # With nothing left to do, any choice is as good as another.
        if glance.counsel.reason in ("stand_clear", "draw_spare", "nothing_left"):
            continue
        glance.weigh([action, glance.obvious])
        regret = glance.regret(action)
        # How fine to cut it with the clock is a matter of taste, between these two.
        if regret and glance.view.remaining_ms is not None:
            regret = min(regret, Glance(step.before, Clockwork).regret(action))
        tempted = glance.regret(glance.obvious)
        # Against par, the pacer's route and the expert's come to much the same, so either will do.
        if isinstance(glance, ParGlance) and (regret or tempted):
            other = Glance(step.before)
            regret = min(regret, other.regret(action))
            tempted = min(tempted, other.regret(glance.obvious))
        if _has_time_to_burn(glance):
            regret *= not glance.places(action)
            tempted *= not glance.places(glance.obvious)
        slips += _slip(regret)
        room += ROOM + _slip(tempted)
        for habit, shown in _habits(glance, action):
            chances[habit] += 1
            times[habit] += shown and regret > 0
    if not room:
        return None
    score = round(100 * (PLAIN / 100) ** (slips / room))
    habits = {name: Habit(times[name], chances[name]) for name in chances}
    return Marks(score, round(room, 2), habits)


def _has_time_to_burn(glance: Glance) -> bool:
    """Whether the later countdowns are so long that placing a totem early does no harm."""
    view = glance.view
    if view.time_scale is None or not glance.counsel.holding:
        return False
    later = [view.rules.countdown(n, view.time_scale) or 0 for n in range(view.placed + 1, TOTEMS)]
    return sum(later) / turn_ms(view) >= AMPLE_FOR_TOTEM * len(later) + AMPLE_FOR_CARD * view.pile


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
    if counsel.holding and any(map(glance.places, free)) and not _has_time_to_burn(glance):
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
