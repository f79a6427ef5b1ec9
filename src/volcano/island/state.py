"""The island's options and state."""

from typing import Literal

from msgspec import Struct

from volcano.core.game import Action, Outcome
from volcano.island.board import Board
from volcano.island.cards import Level
from volcano.island.clock import Clock

MAX_MOVERS = 4

# What is asked next. "card" follows a DRAW face; "deal" and "die" are asked of chance.
Phase = Literal["deal", "roll", "die", "move", "card", "clear", "carry", "over"]


class Options(Struct, frozen=True):
    players: int
    level: Level
    time_scale: float | None
    board: Board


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
