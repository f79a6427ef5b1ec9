"""The island's options."""

from typing import Any

import msgspec

from volcano.core.errors import BadFile, BadOption, brief
from volcano.core.options import (
    Amount,
    Choice,
    Declared,
    File,
    Option,
    Seed,
    Shorthand,
    Switch,
    Whole,
    words,
)
from volcano.core.parsing import folded, unknown
from volcano.core.text import phrase
from volcano.island.actions import face_name
from volcano.island.board import Board
from volcano.island.boardfile import DEFAULT, find_board, parse_board, shipped_board, shipped_names
from volcano.island.cards import HAND_SIZES
from volcano.island.clock import COUNTDOWNS
from volcano.island.state import MAX_MOVERS, PACES, Options

OWN_DIE = "unchanged"
MOST_LUCK = 10**9


def _board(value: Any) -> Board:
    if isinstance(value, Board):
        return value
    if not isinstance(value, str):
        return parse_board(value)
    name = folded(value).replace("_", "-")
    if name.endswith(".json"):
        raise BadOption(phrase("island_faults.file_name"))
    if name not in shipped_names():
        raise BadOption(unknown("island_faults.a.board", value, shipped_names()))
    return shipped_board(name)


def _with_die(die: Any, options: Options) -> Board:
    """From a whole die, "2,4,6,tiki1,draw", or from changes to the board's, "+tiki1,-6"."""
    if not isinstance(die, str):
        raise BadOption(f'A die is text such as "+tiki1" or "2,4,6,tiki1,draw", not {brief(die)}.')
    board = options.board
    if die == OWN_DIE:
        return board
    listed = words(die)
    changes = [word for word in listed if word.startswith(("+", "-"))]
    if changes and changes != listed:
        raise BadOption(f"In the die {brief(die)}, give every face a + or - sign, or none.")
    faces = list(board.die) if changes else listed
    for change in changes:
        face = face_name(change[1:])
        if change[0] == "+":
            faces.append(face)
        elif face in faces:
            faces.remove(face)
        else:
            raise BadOption(f"The die of {board.name} has no face {brief(face)} to take away.")
    try:
        return parse_board(msgspec.structs.asdict(board) | {"die": faces})
    except BadFile as problem:
        raise BadOption(f"The die {brief(die)} cannot be used. {problem}") from None


OPTIONS = Declared(
    Options,
    Whole("players", MAX_MOVERS, least=1, most=MAX_MOVERS),
    Choice(
        "pace",
        "printed",
        "Who is playing: young (children), family, or printed. It lengthens the countdowns.",
        values=list(PACES),
    ),
    Choice("level", "easy", "easy, tricky, freaky or ultimate.", values=list(HAND_SIZES)),
    Amount(
        "time_scale",
        1,
        "Multiplies the countdowns: 0.25 to 10, or none.",
        steps=(0.25, 0.5, 0.75, 1, 1.25, 1.5, 2, 3, 5, 10),
        unit=COUNTDOWNS[0],
    ),
    File(
        "board",
        DEFAULT,
        "A board file, ember-isle or starfish-reef.",
        built_in=shipped_names(),
        parse=_board,
        find=find_board,
    ),
    Switch("draw_instead", False, "On a number, a mover may draw a card instead of moving."),
    Seed("luck", None, "A number that fixes the deal and every roll.", most=MOST_LUCK),
    in_lab=[
        Shorthand(
            Option(
                "die",
                OWN_DIE,
                "A whole die (2,4,6,tiki1,draw), changes to the board's (+tiki1,-6), or"
                " 'unchanged'. Repeat the flag to compare dice.",
            ),
            sets="board",
            expand=_with_die,
        )
    ],
)
