"""The coach's look back at a game."""

from collections.abc import Sequence

from msgspec import Struct

from volcano.core.game import Step
from volcano.tiptoe.odds import normalised


class Point(Struct, frozen=True):
    entry: int
    chances: list[float]


class Review(Struct, frozen=True):
    points: list[Point]


def review(steps: Sequence[Step]) -> Review:
    return Review(
        [
            Point(entry, normalised([lives**2 for lives in step.after.lives]))
            for entry, step in enumerate(steps, 1)
            if step.after.lives != step.before.lives
        ]
    )
