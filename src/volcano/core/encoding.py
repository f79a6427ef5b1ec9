"""What the games' encodings share."""

import math
from array import array
from collections.abc import Collection, Sequence
from typing import Any, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from volcano.core.game import Action, Outcome

T = TypeVar("T")
Vector = NDArray[np.float32]


class Layout:
    """Named parts, laid end to end in one flat vector."""

    def __init__(self, **shapes: tuple[int, ...]) -> None:
        self.shapes = shapes
        self.starts: dict[str, int] = {}
        self.size = 0
        for name, shape in shapes.items():
            self.starts[name] = self.size
            self.size += math.prod(shape)
        self._zeros = array("f", [0.0] * self.size)

    def blank(self) -> "array[float]":
        """Zeros to fill in. Setting single items is several times quicker here than in NumPy."""
        return self._zeros[:]

    def places(self, part: str, labels: Collection[T]) -> list[dict[T, int]]:
        """For each row of a part, where in the vector each of its labelled columns lies."""
        start = self.starts[part]
        rows = range(start, start + math.prod(self.shapes[part]), len(labels))
        return [{label: place for place, label in enumerate(labels, row)} for row in rows]

    def split(self, vector: Vector) -> dict[str, Vector]:
        """The parts by name, each in its shape and sharing the vector's memory."""
        return {
            name: vector[start : start + math.prod(shape)].reshape(shape)
            for (name, shape), start in zip(self.shapes.items(), self.starts.values(), strict=True)
        }


class Encoding(Protocol):
    """One game under one set of options. An observation is made from a view alone."""

    layout: Layout
    action_count: int
    # The actions whose ids are the same in every position. They come first.
    by_id: Sequence[Action]
    # Of what no view shows.
    secret_layout: Layout

    def observation(self, view: Any) -> Vector:
        """Numbers from 0 to 1, in the order of `layout`."""

    def secrets(self, secrets: Any) -> Vector:
        """The game's secrets as numbers, in the order of `secret_layout`."""

    def actions(self, view: Any) -> dict[int, Action]:
        """The view's legal actions by id."""

    def rewards(self, outcome: Outcome) -> list[float]:
        """What each seat gets when the game ends."""

    def describe(self, view: Any) -> str:
        """How things stand, in a few lines."""
