"""A coach's marks, for a caller that has no table to see to meanwhile."""

from collections.abc import Callable, Sequence

from volcano.core.coaching import Coach, Marks
from volcano.core.game import Step


def marks_by(
    coach: Coach, steps: Sequence[Step], counts: Callable[[int], bool] = lambda entry: True
) -> list[Marks | None]:
    spells = coach.marks(steps, counts)
    try:
        while True:
            next(spells)
    except StopIteration as end:
        found: list[Marks | None] = end.value
        return found
