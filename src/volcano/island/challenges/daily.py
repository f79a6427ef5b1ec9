"""The daily island: one mover against par, on a board, a deal and dice that the date looks up."""

import datetime
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from random import Random
from typing import Any

import msgspec
from msgspec import Struct

from volcano.core import jsonfile
from volcano.core.challenge import Challenge, dated
from volcano.core.game import Action, Step
from volcano.island import ISLAND, events, rules
from volcano.island.actions import START
from volcano.island.board import Board
from volcano.island.cards import OBSTACLES
from volcano.island.challenges.pacer import Pacer
from volcano.island.challenges.shapes import Shape, draw_board
from volcano.island.luck import fraction, one_of
from volcano.island.state import Options, State
from volcano.island.view import View, view

# Each day's luck and par, from the first day on. `python -m benchmarks.daily choose` adds to it.
BOOK = Path(__file__).with_name("days.json")
FIRST_DAY = datetime.date(2026, 12, 1)
SHAPES = 500
# Small numbers, so that the order of the errands counts for more than one long roll.
DIE = "2 2 3 3 3 3 4 4 tiki1 tiki2 draw draw"
# Every obstacle hides a totem, so it is no matter of luck which is tried.
RULES = {"totems": len(OBSTACLES), "ambushes": 0, "time_scale": None}


@cache
def book() -> list[tuple[int, int]]:
    return msgspec.json.decode(BOOK.read_bytes(), type=list[tuple[int, int]])


def shape_of(luck: int) -> Shape:
    """An odd number of steps leaves no symmetry, whose ties machines might round differently."""
    number = luck % SHAPES
    lobes = one_of(number, "lobes", (2, 3, 3, 4, 5, 6))
    return Shape(
        steps=27,
        lobes=lobes,
        depth=(0.25 + 0.35 * fraction(number, "depth")) / lobes,
        stretch=0.85 + 0.35 * fraction(number, "stretch"),
        turn=fraction(number, "turn"),
        shrines=one_of(number, "shrines", ("apart", "apart", "coast")),
    )


def _island_of(day: datetime.date) -> dict[str, Any]:
    luck, par = book()[(day - FIRST_DAY).days % len(book())]
    board = draw_board(f"Island of {day}", shape_of(luck), DIE)
    return {"board": board, "luck": luck, "par": par, **RULES}


def turns_taken(last: State) -> int:
    return ISLAND.lengths(view(last, None))["turns"]


def _figures(steps: Sequence[Step]) -> list[int]:
    """Turns and par. A team has none, and nor has a day that was stored without a par."""
    last: State = steps[-1].after
    return [turns_taken(last), last.options.par] if last.options.par and last.players == 1 else []


def daily(typed: str) -> Challenge:
    return Challenge(partial(_island_of, dated(typed)), (), figures=_figures)


def play_alone(options: Options, choose: Callable[[View], Action]) -> Iterator[Step]:
    """A lone mover's game, with fixed luck and no clock."""
    state, unused = rules.begin(options), Random(0)
    while state.outcome is None:
        seat = 0 if state.to_act and not state.chance_due else None
        if state.chance_due:
            action = rules.draw(state, unused)
        else:
            action = START if seat is None else choose(view(state, seat))
        before, state = state, rules.apply(state, seat, action)
        yield Step(before=before, at=0, seat=seat, action=action, after=state)


class Leg(Struct):
    """The way to an obstacle or a shrine, and the turn in which it was cleared or filled."""

    spaces: list[str]
    turn: int


class Route(Struct):
    board: Board
    # In the order of the board's obstacle spaces.
    obstacles: Sequence[str]
    legs: list[Leg]


def route_of_par(data: bytes) -> Iterator[bytes]:
    """For a date, as a JSON string."""
    options = ISLAND.options(_island_of(dated(jsonfile.parse(data))) | {"players": 1})
    legs, spaces = list[Leg](), [options.board.start]
    for step in play_alone(options, Pacer(options.board).choose):
        for event in events.events(step, None):
            if isinstance(event, events.Moved):
                spaces += event.path
            elif isinstance(event, events.Captured):
                spaces.append(options.board.temple)
            elif isinstance(event, events.Cleared | events.TotemPlaced):
                legs.append(Leg(spaces, step.before.turns + 1))
                spaces = [event.space]
    yield msgspec.json.encode(Route(options.board, step.after.obstacles, legs))
