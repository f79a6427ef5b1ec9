"""Tip-Toe's options and state."""

from typing import Literal

from msgspec import Struct

from volcano.core.errors import BadOption
from volcano.core.game import Action, Outcome
from volcano.core.options import Declared, Shorthand, Switch, Whole
from volcano.core.text import phrase
from volcano.tiptoe.actions import Step, Tile

MAX_PLAYERS = 6
MAX_TILES = 4
FULL_BOX = 24

Phase = Literal["hide", "settle", "bid", "step", "over"]


class Options(Struct, frozen=True, omit_defaults=True):
    players: int
    blinks: int
    chaos: bool
    # The first so many seats, the oldest players, start with so many lives already lost.
    handicap: int = 0
    elders: int = 1

    def __post_init__(self) -> None:
        if self.handicap >= (each := tiles_each(self)):
            raise BadOption(phrase("tiptoe_faults.handicap", handicap=self.handicap, each=each))


def tiles_each(options: Options) -> int:
    return min(MAX_TILES, options.blinks // options.players)


def _box_for(each: int, options: Options) -> int:
    return each * options.players if each < MAX_TILES else FULL_BOX


OPTIONS = Declared(
    Options,
    Whole("players", 2, least=2, most=MAX_PLAYERS),
    Whole("blinks", FULL_BOX, "Tiles in the box, 24 at most.", least="players", most=FULL_BOX),
    Switch("chaos", False, "Lost lives become Chaos tiles."),
    Whole("handicap", 0, "Lives that the oldest players start without.", least=0, most=3),
    Whole("elders", 1, "How many seats, from the first, have the handicap.", least=1, most=5),
    at_table=[
        Shorthand(
            Whole("tiles_each", MAX_TILES, least=1, most=MAX_TILES),
            sets="blinks",
            expand=_box_for,
            describe=tiles_each,
        )
    ],
)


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
