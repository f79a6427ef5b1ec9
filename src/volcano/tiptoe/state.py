"""Tip-Toe's options and state."""

from collections.abc import Mapping
from typing import Any, Literal

from msgspec import Struct

from volcano.core.game import Action, Outcome
from volcano.core.options import refuse_unknown, true_or_false, whole_number
from volcano.tiptoe.actions import Step, Tile

MAX_PLAYERS = 6
MAX_TILES = 4
FULL_BOX = 24

Phase = Literal["hide", "settle", "bid", "step", "over"]


class Options(Struct, frozen=True):
    players: int
    blinks: int
    chaos: bool


def read_options(given: Mapping[str, Any]) -> Options:
    refuse_unknown(given, Options)
    players = whole_number("players", given.get("players", 2), 2, MAX_PLAYERS)
    blinks = whole_number("blinks", given.get("blinks", FULL_BOX), players, FULL_BOX)
    return Options(players, blinks, true_or_false("chaos", given.get("chaos", False)))


class State(Struct, frozen=True, gc=False):
    options: Options
    players: int
    round: int
    lives: tuple[int, ...]
    chaos: tuple[int, ...]
    opener: int
    phase: Phase
    to_act: tuple[int, ...]
    # What each seat hid; None until it has.
    layouts: tuple[tuple[Tile, ...] | None, ...]
    # The layouts once Chaos has settled: each tile is "safe" or "lava".
    ground: tuple[tuple[Tile, ...], ...] = ()
    # (seat, count), oldest first.
    bids: tuple[tuple[int, int], ...] = ()
    challenger: int | None = None
    stepped: tuple[Step, ...] = ()
    # What the one seat to act may do, once the hiding is over.
    choices: tuple[Action, ...] = ()
    chance_due: bool = False
    outcome: Outcome | None = None
