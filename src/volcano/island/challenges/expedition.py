"""The expedition's twelve islands. The catalogue tells each one's twist."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec import Struct

from volcano.core.challenge import Challenge, numbered
from volcano.core.game import Step
from volcano.island.challenges.shapes import USUAL_DIE, Shape, draw_board
from volcano.island.events import Captured, events


class Island(Struct, frozen=True):
    name: str
    shape: Shape
    # A win in no more turns than this earns a star.
    par: int
    options: dict[str, Any] = {}
    die: str = USUAL_DIE
    movers: int = 3
    table_settings: dict[str, Any] = {}


# `scripts/types` tells the pages what their map needs of these. The scenery is their own.
ISLANDS = [
    Island("Turtle Cove", Shape(steps=21), par=80, options={"draw_instead": True, "time_scale": 2}),
    Island(
        "Mango Key",
        Shape(steps=24, lobes=3, depth=0.2, turn=0.5),
        par=70,
        options={"time_scale": 1.125},
        die="2 3 4 5 5 6 6 tiki1 tiki2 draw draw draw draw",
    ),
    Island(
        "Breezy Bay",
        Shape(steps=27, lobes=2, depth=0.1, stretch=1.35, turn=0.08),
        par=65,
        options={"time_scale": 1},
        die="5 5 5 6 6 6 6 6 tiki1 tiki2 draw draw",
    ),
    Island(
        "Parrot Point",
        Shape(steps=27, lobes=4, depth=0.14, turn=0.125),
        par=65,
        options={"time_scale": 0.6875},
        movers=4,
    ),
    Island(
        "Firefly Atoll",
        Shape(steps=30, lobes=5, depth=0.14),
        par=75,
        options={"time_scale": 0.875},
        table_settings={"drums_only": True},
    ),
    Island(
        "Mangrove Marsh",
        Shape(steps=24, lobes=2, depth=0.2, turn=0.375),
        par=95,
        options={"time_scale": 1},
        die="2 2 3 3 3 3 4 4 tiki1 tiki2 draw draw",
    ),
    Island(
        "Coral Crown",
        Shape(steps=30, lobes=6, depth=0.13, shrines="coast"),
        par=95,
        options={"time_scale": 1},
    ),
    Island(
        "Twin Dunes",
        Shape(steps=30, lobes=2, depth=0.3, turn=0.25, shrines="apart"),
        par=105,
        options={"time_scale": 1.375},
        movers=2,
    ),
    Island(
        "Thunder Rock",
        Shape(steps=27, lobes=3, depth=0.24),
        par=80,
        options={"time_scale": 0.71875},
        die="3 4 4 5 5 6 6 tiki1 tiki1 tiki2 tiki2 draw draw",
    ),
    Island(
        "Frostfire",
        Shape(steps=27, lobes=4, depth=0.19),
        par=95,
        options={"level": "tricky", "time_scale": 0.8125},
    ),
    Island(
        "Ashfall",
        Shape(steps=28, lobes=1, depth=0.3, stretch=0.72, tiki_every=7),
        par=75,
        options={"time_scale": 0.625},
    ),
    Island(
        "The Tiki’s Throne",
        Shape(steps=30, lobes=7, depth=0.11, turn=0.5),
        par=115,
        options={"level": "freaky", "time_scale": 0.8125},
    ),
]


def _stars(par: int, steps: Sequence[Step]) -> list[bool]:
    """For winning, for winning within par, and for winning with nobody caught on the path."""
    last = steps[-1].after
    told = (event for step in steps for event in events(step, None))
    caught = any(isinstance(event, Captured) and not event.ambush for event in told)
    return [True, last.turns < par, not caught]


def expedition(typed: str) -> Challenge:
    island = ISLANDS[numbered("expedition", typed, len(ISLANDS))]
    return Challenge(
        lambda: {"board": draw_board(island.name, island.shape, island.die), **island.options},
        ["expert"] * (island.movers - 1),
        {"quick_bots": True, **island.table_settings},
        partial(_stars, island.par),
        terms={"par": island.par},
    )
