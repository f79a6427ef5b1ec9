"""The island's options and state."""

import sys
from functools import cached_property
from typing import Literal

from msgspec import Struct
from msgspec.structs import force_setattr

from volcano.core.errors import BadOption
from volcano.core.game import Action, Outcome
from volcano.core.text import phrase
from volcano.island.board import Board
from volcano.island.cards import DECK, HAND_SIZES, OBSTACLES, TOTEMS, Level
from volcano.island.clock import MINUTE, Clock

MAX_MOVERS = 4
# In a game against par: the cards that the team shares, and how many times par it may take.
PAR_CARDS = 16
PARS_ALLOWED = 2

# What is asked next. "card" follows a DRAW face; "deal" and "die" are asked of chance.
Phase = Literal["deal", "roll", "die", "move", "card", "clear", "carry", "over"]


Pace = Literal["young", "family", "printed"]
# How many times as long the countdowns are. docs/designers/balance.md has the figures behind them.
PACES: dict[Pace, float] = {"young": 3.5, "family": 2, "printed": 1}


class HouseRules(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """The options that every view repeats. A record leaves out those that it does not use."""

    draw_instead: bool = False
    # In minutes.
    countdown_1: float = 8
    countdown_2: float = 6
    countdown_3: float = 5
    countdown_4: float = 4
    carry_over: bool = False
    # Cards each at the start. None leaves it to the level.
    hand: int | None = None
    totems: int = TOTEMS
    ambushes: int = 2
    shortcut_any_face: bool = False
    # In turns.
    par: int | None = None

    @property
    def most_turns(self) -> int | None:
        return self.par and PARS_ALLOWED * self.par

    @property
    def mysteries(self) -> tuple[str, ...]:
        empty = len(OBSTACLES) - self.totems - self.ambushes
        return ("totem",) * self.totems + ("nothing",) * empty + ("ambush",) * self.ambushes

    def countdown(self, placed: int, scale: float | None) -> int | None:
        """In milliseconds, once so many totems are placed."""
        minutes = self.countdown_1, self.countdown_2, self.countdown_3, self.countdown_4
        return None if scale is None else int(minutes[placed] * MINUTE * scale + 0.5)


class Options(HouseRules, frozen=True, dict=True):
    players: int
    level: Level
    time_scale: float | None
    board: Board
    pace: Pace = "printed"
    luck: int | None = None

    def __post_init__(self) -> None:
        # Only that very string is left out as the default, and pickling makes another.
        force_setattr(self, "pace", sys.intern(self.pace))
        if self.totems + self.ambushes > len(OBSTACLES):
            tiles = {"totems": self.totems, "ambushes": self.ambushes, "sites": len(OBSTACLES)}
            raise BadOption(phrase("island_faults.mysteries", **tiles))
        if self.players * self.cards_each > len(DECK):
            cards = {"players": self.players, "hand": self.hand, "deck": len(DECK)}
            raise BadOption(phrase("island_faults.hands", **cards))

    @property
    def scale(self) -> float | None:
        """What the countdowns are multiplied by, or None with no clock."""
        return None if self.time_scale is None else self.time_scale * PACES[self.pace]

    @property
    def cards_each(self) -> int:
        if self.hand is not None:
            return self.hand
        return PAR_CARDS // self.players if self.par else HAND_SIZES[self.level]

    @cached_property
    def countdowns(self) -> tuple[int | None, ...]:
        return tuple(self.countdown(placed, self.scale) for placed in range(TOTEMS))

    @cached_property
    def rules(self) -> HouseRules:
        return HouseRules(**{name: getattr(self, name) for name in HouseRules.__struct_fields__})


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
