"""Tip-Toe's options and state."""

import sys
from collections.abc import Mapping
from functools import cached_property
from typing import Any, Literal, get_args

from msgspec import Struct
from msgspec.structs import force_setattr

from volcano.core.errors import BadOption
from volcano.core.game import Action, Outcome
from volcano.core.options import Choice, Declared, Shorthand, Switch, Whole
from volcano.core.text import phrase
from volcano.tiptoe.actions import Step, Tile

MAX_PLAYERS = 6
MAX_TILES = 4
FULL_BOX = 24

Phase = Literal["hide", "settle", "bid", "step", "over"]
Opening = Literal["winner", "loser", "next"]
EVEN_ODDS = 50


class HouseRules(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """The options that every view repeats. A record leaves out those that it does not use."""

    # Who opens a round after the first. "next" is the seat after the last opener.
    opens: Opening = "winner"
    lava_percent: int = EVEN_ODDS
    # Whether the Chaos tiles of a player who is out stay on the board.
    chaos_stays: bool = True


class Options(HouseRules, frozen=True, dict=True):
    players: int
    blinks: int
    chaos: bool
    # The first so many seats, the oldest players, start with so many lives already lost.
    handicap: int = 0
    elders: int = 1

    def __post_init__(self) -> None:
        # Only that very string is left out as the default, and pickling makes another.
        force_setattr(self, "opens", sys.intern(self.opens))
        if self.handicap >= (each := tiles_each(self)):
            raise BadOption(phrase("tiptoe_faults.handicap", handicap=self.handicap, each=each))

    @cached_property
    def rules(self) -> HouseRules:
        return HouseRules(**{name: getattr(self, name) for name in HouseRules.__struct_fields__})


def tiles_each(options: Options) -> int:
    return min(MAX_TILES, options.blinks // options.players)


def _box_for(each: int, others: Mapping[str, Any]) -> int:
    players: int = others["players"]
    return each * players if each < MAX_TILES else FULL_BOX


def _essence(options: Options) -> object:
    elders = min(options.elders, options.players - 1) if options.handicap else 0
    # With two, the game ends as soon as anyone is out.
    chaos = options.chaos and (options.lava_percent, options.chaos_stays or options.players == 2)
    return options.players, tiles_each(options), options.handicap, elders, options.opens, chaos


OPTIONS = Declared(
    Options,
    Whole("players", 2, least=2, most=MAX_PLAYERS),
    Whole("blinks", FULL_BOX, "Tiles in the box, 24 at most.", least="players", most=FULL_BOX),
    Shorthand(
        Whole("tiles_each", MAX_TILES, "1 to 4, in place of --blinks.", least=1, most=MAX_TILES),
        sets="blinks",
        expand=_box_for,
        describe=tiles_each,
    ),
    Switch("chaos", False, "Lost lives become Chaos tiles."),
    Whole("handicap", 0, "Lives that the oldest players start without.", least=0, most=3),
    Whole("elders", 1, "How many seats, from the first, have the handicap.", least=1, most=5),
    Choice(
        "opens",
        "winner",
        "Who opens a round: the last one's winner, its loser, or the next seat in turn.",
        values=get_args(Opening),
    ),
    Whole("lava_percent", EVEN_ODDS, "How often a Chaos tile is lava.", least=0, most=100, step=10),
    Switch("chaos_stays", True, "The Chaos tiles of a player who is out stay on the board."),
    essence=_essence,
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
