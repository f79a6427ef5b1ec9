"""The island's options and state."""

import sys
from typing import Literal

from msgspec import Struct
from msgspec.structs import force_setattr

from volcano.core.game import Action, Outcome
from volcano.island.board import Board
from volcano.island.cards import Level
from volcano.island.clock import Clock

MAX_MOVERS = 4

# What is asked next. "card" follows a DRAW face; "deal" and "die" are asked of chance.
Phase = Literal["deal", "roll", "die", "move", "card", "clear", "carry", "over"]


Pace = Literal["young", "family", "printed"]
# How many times as long the countdowns are. docs/island.md has the figures behind them.
PACES: dict[Pace, float] = {"young": 3.5, "family": 2, "printed": 1}


class Options(Struct, frozen=True, omit_defaults=True):
    players: int
    level: Level
    time_scale: float | None
    board: Board
    # House rules. A record leaves out those that it does not use.
    pace: Pace = "printed"
    draw_instead: bool = False
    luck: int | None = None

    def __post_init__(self) -> None:
        # Only that very string is left out as the default, and pickling makes another.
        force_setattr(self, "pace", sys.intern(self.pace))

    @property
    def scale(self) -> float | None:
        """What the printed countdowns are multiplied by, or None with no clock."""
        return None if self.time_scale is None else self.time_scale * PACES[self.pace]


class State(Struct, frozen=True, gc=False):
    options: Options
    players: int
    clock: Clock
    movers: tuple[str, ...]
    tiki: str
    hands: tuple[tuple[str, ...], ...]
    carrying: tuple[int, ...]
    pile: tuple[str, ...] = ()
    # These three follow the order of the board's obstacle spaces.
    obstacles: tuple[str, ...] = ()
    mysteries: tuple[str, ...] = ()
    sites: tuple[Literal["hidden", "open", "cleared"], ...] = ()
    # The shrines that hold a totem, in the order they were filled.
    filled: tuple[str, ...] = ()
    active: int = 0
    turns: int = 0
    face: str | None = None
    phase: Phase = "deal"
    # What the active seat may do whenever the clock runs.
    choices: tuple[Action, ...] = ()
    to_act: tuple[int, ...] = ()
    chance_due: bool = True
    outcome: Outcome | None = None
