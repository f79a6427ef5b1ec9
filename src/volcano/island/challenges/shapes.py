"""Drawing a whole board from a few numbers."""

import cmath
import math
from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate, combinations, pairwise
from typing import Literal

from msgspec import Struct

from volcano.island.board import Board
from volcano.island.boardfile import FORMAT, SIDE, parse_board
from volcano.island.cards import OBSTACLES, TOTEMS

USUAL_DIE = "2 3 4 4 5 5 6 6 tiki1 tiki2 draw draw"
# In steps of the circuit: how far a space beside it lies, and how near any two may come.
_ASIDE = 1.3
_ROOM = 0.9
_SAMPLES = 360


class Shape(Struct, frozen=True):
    # The circuit: its length, its bulges and their depth, its width over its height, its turn.
    steps: int = 24
    lobes: int = 0
    depth: float = 0
    stretch: float = 1
    turn: float = 0
    # A Tiki space comes every so many steps.
    tiki_every: int = 3
    # Round the volcano and joined by a rim trail, there but not joined, or out on the coast.
    shrines: Literal["rim", "apart", "coast"] = "rim"
    # How far round the circuit from the Temple the first and the last obstacle lie, from 0 to 1.
    sites: tuple[float, float] = (0.08, 0.92)


class Cramped(Exception):
    """The shape has no room for all that a board needs."""


def _circuit(shape: Shape) -> list[complex]:
    """Clockwise from the top, a step apart."""
    curve = []
    for sample in range(_SAMPLES + 1):
        angle = math.tau * sample / _SAMPLES
        reach = 1 + shape.depth * math.cos(shape.lobes * (angle - math.tau * shape.turn))
        curve.append(complex(math.sin(angle) * shape.stretch, -math.cos(angle)) * reach)
    lengths = list(accumulate(abs(b - a) for a, b in pairwise(curve)))
    step = lengths[-1] / shape.steps
    return [curve[bisect(lengths, number * step)] / step for number in range(shape.steps)]


class _Drawing:
    def __init__(self, shape: Shape) -> None:
        self.ring = _circuit(shape)
        self.circuit = [f"path{number}" for number in range(shape.steps)]
        self.spaces = dict(zip(self.circuit, self.ring, strict=True))
        self.trails: list[list[str]] = []

    def has_room(self, place: complex) -> bool:
        return all(abs(place - other) > 1.15 for other in self.spaces.values())

    def put_outside(self, name: str, share: float) -> str:
        """Beside the circuit, as near to that share of the way round as there is room."""
        ring = self.ring
        for nudge in (0, 1, -1, 2, -2):
            at = (round(share * len(ring)) + nudge) % len(ring)
            along = ring[(at + 1) % len(ring)] - ring[at - 1]
            if self.has_room(place := ring[at] - 1j * along / abs(along) * _ASIDE):
                self.spaces[name] = place
                return self.circuit[at]
        raise Cramped

    def put_rim(self, shape: Shape, shrines: Sequence[str]) -> None:
        rim, last = [], None
        for number in range(2 * TOTEMS):
            bearing = cmath.rect(1, math.tau * ((number + 1.3) / (2 * TOTEMS) - 0.25))
            gate = max(
                self.circuit, key=lambda s: (self.spaces[s] / abs(self.spaces[s]) / bearing).real
            )
            place = self.spaces[gate] * (1 - _ASIDE / abs(self.spaces[gate]))
            while abs(place) > 1 and not self.has_room(place):
                place *= 0.97
            if number % 2 == 0:
                self.spaces[last := shrines[number // 2]] = place
                self.trails.append([gate, last])
            elif shape.shrines == "rim":
                self.spaces[last := f"rim{number // 2 + 1}"] = place
            rim.append(last)
        if shape.shrines == "rim":
            self.trails.append([*rim, rim[0]])  # type: ignore[list-item]


def draw_board(name: str, shape: Shape, die: str = USUAL_DIE) -> Board:
    drawing = _Drawing(shape)
    sites = [f"site{number + 1}" for number in range(len(OBSTACLES))]
    shrines = [f"shrine{number + 1}" for number in range(TOTEMS)]
    first, last = shape.sites
    outside = {"temple": 0.0, "start": 0.5}
    outside |= {site: first + (last - first) * n / (len(sites) - 1) for n, site in enumerate(sites)}
    if shape.shrines == "coast":
        outside |= {shrine: (number + 0.55) / TOTEMS for number, shrine in enumerate(shrines)}
    else:
        drawing.put_rim(shape, shrines)
    for space, share in outside.items():
        gate = drawing.put_outside(space, share)
        if space != "temple":
            drawing.trails.append([gate, space])
    places = drawing.spaces.values()
    if min(abs(one - other) for one, other in combinations(places, 2)) < _ROOM:
        raise Cramped
    scale = 0.45 * SIDE / max(max(abs(place.real), abs(place.imag)) for place in places)
    return parse_board(
        {
            "format": FORMAT,
            "name": name,
            "die": die.split(),
            "start": "start",
            "temple": "temple",
            "circuit": drawing.circuit,
            "tiki_spaces": drawing.circuit[:: shape.tiki_every],
            "trails": drawing.trails,
            "obstacle_spaces": sites,
            "shrines": shrines,
            "spaces": {
                space: [round(SIDE / 2 + scale * part) for part in (place.real, place.imag)]
                for space, place in drawing.spaces.items()
            },
        }
    )
