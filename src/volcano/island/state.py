"""The island's options and state."""

import numbers
from collections.abc import Mapping
from typing import Any, Literal

from msgspec import Struct

from volcano.core.errors import BadOption, brief
from volcano.core.game import Action, Outcome
from volcano.core.options import refuse_unknown, whole_number
from volcano.core.parsing import folded, unknown
from volcano.island.board import Board
from volcano.island.boardfile import parse_board, shipped_board, shipped_names
from volcano.island.cards import HAND_SIZES, Level
from volcano.island.clock import Clock

MAX_MOVERS = 4

# What is asked next. "card" follows a DRAW face; "deal" and "die" are asked of chance.
Phase = Literal["deal", "roll", "die", "move", "card", "clear", "carry", "over"]


class Options(Struct, frozen=True):
    players: int
    level: Level
    time_scale: float | None
    board: Board


def read_options(given: Mapping[str, Any]) -> Options:
    refuse_unknown(given, Options)
    level = folded(given.get("level", "easy"))
    if not isinstance(level, str) or level not in HAND_SIZES:
        raise BadOption(unknown("level", level, HAND_SIZES))
    return Options(
        players=whole_number("players", given.get("players", MAX_MOVERS), 1, MAX_MOVERS),
        level=level,
        time_scale=_time_scale(given.get("time_scale", 1)),
        board=_board(given["board"]) if "board" in given else shipped_board(),
    )


def _time_scale(value: Any) -> float | None:
    if value is None:
        return None
    if (
        type(value) is bool
        or not isinstance(value, numbers.Real)
        or value < 0.25
        or not value <= 10
    ):
        raise BadOption(
            f"The option time_scale must be 0.25 to 10, or null for no clock, not {brief(value)}."
        )
    return int(value) if isinstance(value, numbers.Integral) else float(value)


def _board(value: Any) -> Board:
    if isinstance(value, Board):
        return value
    if not isinstance(value, str):
        return parse_board(value)
    name = folded(value).replace("_", "-")
    if name.endswith(".json"):
        raise BadOption(
            "The option board takes a file's parsed JSON, from json.load, not its name."
        )
    if name not in shipped_names():
        raise BadOption(unknown("board", value, shipped_names()))
    return shipped_board(name)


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
