"""Every choice of one view, graded, with its reason."""

from collections.abc import Collection
from functools import cached_property

from volcano.core.coaching import Choice, Grade
from volcano.core.game import Action
from volcano.tiptoe.bots.expert import Expert
from volcano.tiptoe.coach import worth
from volcano.tiptoe.coach.reasons import Reasons
from volcano.tiptoe.view import View

# A choice that loses less of the round than this is as good as the best.
_LEVEL = 0.01


class Grading:
    """The view's seat is to act. `coach` has observed the game so far, if there was one.

    What a hint could have been is never costly, and nor is anything `excused`.
    """

    def __init__(
        self, view: View, coach: Expert | None = None, excused: Collection[Action] = ()
    ) -> None:
        coach = coach or Expert()
        self.view, self._sides = view, worth.opinions(coach, view)
        hints = dict(coach.side(view).policy())
        self.best, losses, self._noise = worth.appraise(self._sides, hints)
        self._level = {action for action, loss in losses.items() if loss < _LEVEL}
        self._losses = {
            action: 0.0 if action in hints or action in excused else loss
            for action, loss in losses.items()
        }

    def grade(self, action: Action) -> Grade:
        if action in self._level:
            return "best"
        return "costly" if self._losses[action] >= self._noise else "sound"

    def cost(self, action: Action) -> float:
        """In chance of winning the game."""
        return round(self._losses[action] * self._stake, 4)

    def choices(self) -> list[Choice]:
        """In the order of the view's legal actions."""
        reasons, grades = Reasons(self._sides, self.best), map(self.grade, self.view.legal)
        return [
            Choice(action, grade, self.cost(action), reasons.why(action, grade == "costly"))
            for action, grade in zip(self.view.legal, grades, strict=True)
        ]

    @cached_property
    def _stake(self) -> float:
        return worth.stake(self.view)
