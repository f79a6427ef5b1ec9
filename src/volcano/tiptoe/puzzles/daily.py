"""A date's puzzles. They are looked up, so no later bot or solver can change them."""

import datetime
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from volcano.core import jsonfile
from volcano.core.challenge import dated
from volcano.core.coaching import Choice
from volcano.tiptoe.puzzles.position import PLAYER, Position
from volcano.tiptoe.puzzles.reasons import Reasons, Walk
from volcano.tiptoe.puzzles.worth import worths
from volcano.tiptoe.view import View, view

# Whole weeks, which come round again. `python -m benchmarks.tiptoe_puzzles choose` wrote them.
BOOK = Path(__file__).with_name("days.json")
FIRST_MONDAY = datetime.date(2026, 11, 30)


class Puzzle(Struct):
    view: View
    seat_view: View
    # By seat, the traps that the player knows of.
    traps: list[int | None]
    # Best first, each with its picture.
    choices: list[Choice]
    walks: list[Walk]


@cache
def book() -> list[str]:
    return msgspec.json.decode(BOOK.read_bytes(), type=list[str])


def positions_of(day: datetime.date) -> list[Position]:
    written = book()[(day - FIRST_MONDAY).days % len(book())]
    return [Position.read(each) for each in written.split()]


def puzzle_at(position: Position, number: int = 0) -> Puzzle:
    state = position.laid_out(number)
    own = view(state, PLAYER)
    worth = worths(position, own)
    reasons, most = Reasons(position, own, worth), max(worth.values())
    puzzle = Puzzle(view(state, None), own, [hand.traps for hand in position.hands], [], [])
    for action in sorted(worth, key=lambda each: -worth[each]):
        (why, walk), cost = reasons.explain(action), most - worth[action]
        puzzle.choices.append(Choice(action, "costly" if cost else "best", float(cost), why))
        puzzle.walks.append(walk)
    return puzzle


def puzzles_of(day: datetime.date) -> list[Puzzle]:
    return [puzzle_at(each, day.toordinal() + n) for n, each in enumerate(positions_of(day))]


def puzzles(data: bytes) -> Iterator[bytes]:
    """For a date, as a JSON string."""
    yield msgspec.json.encode(puzzles_of(dated(jsonfile.parse(data))))
