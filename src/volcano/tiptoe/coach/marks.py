"""A score for a game's decisions: what they lost on average, and how easy they were to read."""

from collections.abc import Callable, Sequence
from math import exp

from volcano.core.coaching import Marking, Marks
from volcano.core.game import Action, Step
from volcano.tiptoe.bots.duelist import is_duel
from volcano.tiptoe.bots.expert import Expert
from volcano.tiptoe.coach.habits import Habits
from volcano.tiptoe.coach.worth import appraise, opinions
from volcano.tiptoe.events import events
from volcano.tiptoe.view import View, view

# How fast the score falls with the mean loss. It is by players, so that the same play scores
# alike at any table.
_FOR_LOSSES = {2: 26.0, 3: 15.5, 4: 12.0, 5: 11.5, 6: 11.5}
# And with being predictable.
_FOR_HABITS = 2.0
# Any few draws from a mix lean a little.
_BY_CHANCE = 0.03


class _Sheet:
    """Losses are shares of a round, so that a slip counts the same whoever happens to lead."""

    def __init__(self, players: int) -> None:
        self._rate = _FOR_LOSSES[players]
        self._lost, self._decisions = 0.0, 0
        self._habits = Habits()

    def enter(self, coach: Expert, seen: View, action: Action) -> None:
        side = coach.side(seen)
        mix = dict(side.policy())
        # Among more, a second opinion would double the work.
        best, losses, noise = appraise(opinions(coach, seen) if is_duel(seen) else [side], mix)
        loss = 0.0 if action in mix else losses[action]
        self._lost += loss
        # A walk belongs to its bid. Counting each easy step would reward long ones.
        self._decisions += seen.phase != "step"
        self._habits.note(seen, action, mix, best if loss >= noise else None)

    def marks(self) -> Marks | None:
        if not self._decisions:
            return None
        leaning = max(0.0, self._habits.predictability() - _BY_CHANCE)
        score = 100 * exp(-self._rate * self._lost / self._decisions - _FOR_HABITS * leaning)
        return Marks(round(score), self._decisions, self._habits.counts())


def marks(steps: Sequence[Step], counts: Callable[[int], bool]) -> Marking:
    """It yields after each round."""
    players = steps[0].before.players if steps else 0
    coach, sheets = Expert(), [_Sheet(players) for _ in range(players)]
    for entry, step in enumerate(steps):
        if step.seat is not None and counts(entry):
            seen = view(step.before, step.seat)
            if len(seen.legal) > 1:
                sheets[step.seat].enter(coach, seen, step.action)
        coach.observe(events(step, None))
        if step.after.lives != step.before.lives:
            yield
    return [sheet.marks() for sheet in sheets]
