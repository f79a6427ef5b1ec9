"""The expedition's twelve islands. The catalogue tells each one's twist."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import msgspec
from msgspec import Struct

from volcano.core.challenge import Challenge, numbered
from volcano.core.game import Step
from volcano.core.text import WEB
from volcano.island.challenges.shapes import USUAL_DIE, Shape, draw_board
from volcano.island.events import Captured, events


class Island(Struct, frozen=True, rename={"table_settings": "house"}):
    name: str
    shape: Shape
    # A win in no more turns than this earns a star.
    par: int
    options: dict[str, Any] = {}
    die: str = USUAL_DIE
    movers: int = 3
    table_settings: dict[str, Any] = {}


# The pages draw their map and each island's scenery from the same file.
ISLANDS = msgspec.json.decode(
    (WEB / "games" / "island" / "expedition.json").read_bytes(), type=list[Island]
)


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
        {"par": island.par},
    )
