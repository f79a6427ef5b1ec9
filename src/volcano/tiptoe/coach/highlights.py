"""The decisions that are worth a second look: the costly ones, and the well found."""

from collections.abc import Iterator, Mapping, Sequence

from volcano.core.coaching import Highlight
from volcano.core.game import Action, Step
from volcano.tiptoe.actions import CHALLENGE, Bid
from volcano.tiptoe.bots import moves
from volcano.tiptoe.bots.duelist import is_duel
from volcano.tiptoe.bots.expert import Expert
from volcano.tiptoe.bots.habits import OF_HABIT
from volcano.tiptoe.coach.grading import Grading
from volcano.tiptoe.events import events
from volcano.tiptoe.view import View, view

# Less of a chance of winning the game is not worth a mention.
_NOTABLE = 0.005


def highlights(
    steps: Sequence[Step], seats: Sequence[int], bots: Mapping[int, str]
) -> Iterator[tuple[float, list[Highlight]]]:
    """One slip often leads to another, so a seat has one a round at most, and one find."""
    coach = Expert()
    weightiest: dict[tuple[int, bool], Highlight] = {}
    for entry, step in enumerate(steps):
        judged = step.seat in seats and len((seen := view(step.before, step.seat)).legal) > 1
        if judged and (found := _highlight(entry, step.action, seen, coach, bots)):
            kind = found.seat, found.played.grade == "costly"
            weightiest[kind] = max(weightiest.get(kind, found), found, key=lambda each: each.stake)
        coach.observe(events(step, None))
        if step.after.lives != step.before.lives:
            yield (entry + 1) / len(steps), list(weightiest.values())
            weightiest = {}
        elif judged:
            yield (entry + 1) / len(steps), []
    yield 1.0, list(weightiest.values())


def _using_a_habit(coach: Expert, seen: View, bots: Mapping[int, str]) -> set[Action]:
    """What a hint would have said in a duel with one of the ladder's rivals."""
    name = bots.get(moves.next_in(seen, moves.seat_of(seen)), "")
    if not is_duel(seen) or name not in OF_HABIT:
        return set()
    return {action for action, _ in coach.informed(seen, name).policy()}


def _highlight(
    entry: int, action: Action, seen: View, coach: Expert, bots: Mapping[int, str]
) -> Highlight | None:
    grading = Grading(seen, coach)
    if _stake(grading, action) >= _NOTABLE and (excused := _using_a_habit(coach, seen, bots)):
        grading = Grading(seen, coach, excused)
    if (stake := _stake(grading, action)) < _NOTABLE:
        return None
    choices = grading.choices()
    played, best = (choices[seen.legal.index(each)] for each in (action, grading.best))
    best = played if played.grade == "best" else best
    return Highlight(moves.seat_of(seen), entry, stake, played, best, choices)


def _stake(grading: Grading, action: Action) -> float:
    """What a slip cost. For a find, what a beginner would have lost there."""
    if grading.grade(action) == "costly":
        return grading.cost(action)
    seen = grading.view
    if seen.phase == "step" and action in moves.best_own_tiles(seen):
        return 0.0
    lures = {lure: by for lure, by in _temptations(seen).items() if grading.grade(lure) == "costly"}
    if sum(lures.values()) <= 0.5:
        return 0.0
    lost = sum(share * grading.cost(lure) for lure, share in lures.items())
    return round(lost - grading.cost(action), 4)


def _temptations(seen: View) -> dict[Action, float]:
    """How often a beginner might make each choice. Nobody is praised for sparing a wild one."""
    near: Sequence[Action] = seen.legal
    if seen.phase == "step":
        traps = moves.own_tiles(seen, "lava")
        near = [step for step in seen.legal if step not in traps] or near
    elif seen.phase == "bid":
        low = moves.standing(seen)
        small = [CHALLENGE, CHALLENGE, Bid(low + 1), Bid(low + 1), Bid(low + 2)]
        near = [each for each in (small if low else map(Bid, range(1, 5))) if each in seen.legal]
    return dict(moves.weighted(moves.evenly(near)))
