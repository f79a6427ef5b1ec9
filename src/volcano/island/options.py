"""The island's options."""

from collections.abc import Mapping
from typing import Any

import msgspec

from volcano.core.errors import BadFile, BadOption, brief
from volcano.core.options import (
    Amount,
    Choice,
    Declared,
    File,
    Seed,
    Shorthand,
    Switch,
    Text,
    Unlisted,
    Whole,
    words,
)
from volcano.core.parsing import folded, unknown
from volcano.core.text import phrase
from volcano.island.actions import face_name
from volcano.island.board import Board
from volcano.island.boardfile import DEFAULT, find_board, parse_board, shipped_board, shipped_names
from volcano.island.cards import DECK, HAND_SIZES, OBSTACLES, TOTEMS
from volcano.island.clock import MINUTE
from volcano.island.state import MAX_MOVERS, PACES, HouseRules, Options

OWN_DIE = "unchanged"
MOST_LUCK = 10**9
_USUAL = HouseRules()


def _board(value: Any) -> Board:
    if isinstance(value, Board):
        return value
    if not isinstance(value, str):
        return parse_board(value)
    name = folded(value).replace("_", "-")
    if name.endswith(".json"):
        raise BadOption(phrase("island_faults.file_name"))
    if name not in shipped_names():
        raise BadOption(unknown("island_faults.unknown.board", value, shipped_names()))
    return shipped_board(name)


def _with_die(die: Any, others: Mapping[str, Any]) -> Board:
    """From a whole die, "2,4,6,tiki1,draw", or from changes to the board's, "+tiki1,-6"."""
    if not isinstance(die, str):
        raise BadOption(phrase("island_faults.die.text", found=brief(die)))
    board: Board = others["board"]
    if die == OWN_DIE:
        return board
    listed = words(die)
    changes = [word for word in listed if word.startswith(("+", "-"))]
    if changes and changes != listed:
        raise BadOption(phrase("island_faults.die.signs", die=brief(die)))
    faces = list(board.die) if changes else listed
    for change in changes:
        face = face_name(change[1:])
        if change[0] == "+":
            faces.append(face)
        elif face in faces:
            faces.remove(face)
        else:
            raise BadOption(phrase("island_faults.die.lacks", board=board.name, face=brief(face)))
    try:
        return parse_board(msgspec.structs.asdict(board) | {"die": faces})
    except BadFile as problem:
        raise BadOption(
            phrase("island_faults.die.bad", die=brief(die), cause=problem.cause)
        ) from None


def _countdown(number: int) -> Amount:
    name, about = f"countdown_{number}", f"Minutes for totem {number}, from 0.5 to 30."
    steps = (0.5, *range(1, 11), 12, 15, 20, 30)
    return Amount(name, getattr(_USUAL, name), about, steps=steps, unit=MINUTE)


def _essence(options: Options) -> object:
    """The level is only a size of hand, and the pace only a length of countdown."""
    board = msgspec.structs.replace(options.board, name="")
    carried = options.carry_over and options.scale is not None
    turns = options.draw_instead, options.shortcut_any_face, options.countdowns, carried
    deal = options.cards_each, options.mysteries, options.luck
    return options.players, board, deal, turns, options.par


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
        optional=True,
    ),
    File(
        "board",
        DEFAULT,
        "A board file, ember-isle or starfish-reef.",
        built_in=shipped_names(),
        parse=_board,
        find=find_board,
    ),
    Shorthand(
        Text(
            "die",
            OWN_DIE,
            "A whole die (2,4,6,tiki1,draw), changes to the board's (+tiki1,-6), or 'unchanged'.",
            examples=("+draw", "+6", "+tiki1"),
        ),
        sets="board",
        expand=_with_die,
    ),
    Switch("draw_instead", False, "On a number, a mover may draw a card instead of moving."),
    Switch("shortcut_any_face", False, "A Shortcut can also be spent after a Tiki or a DRAW."),
    *map(_countdown, range(1, TOTEMS + 1)),
    Switch("carry_over", False, "Placing a totem adds the next countdown to the time left."),
    Whole(
        "hand", None, "Cards each at the start, in place of the level's.", least=0, most=len(DECK)
    ),
    Whole("totems", TOTEMS, "Totems buried; four still win.", least=TOTEMS, most=len(OBSTACLES)),
    Whole("ambushes", _USUAL.ambushes, "Ambushes buried.", least=0, most=len(OBSTACLES) - TOTEMS),
    Unlisted(
        "par",
        None,
        "Turns to aim for: obstacles start face up, the team shares 16 cards, and the volcano"
        " erupts after twice as many turns.",
        least=1,
        most=500,
    ),
    Seed("luck", None, "A number that fixes the deal and every roll.", least=0, most=MOST_LUCK),
    essence=_essence,
)
