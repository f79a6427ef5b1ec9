"""Reading and checking board files."""

import math
import os
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import combinations, pairwise
from pathlib import Path
from typing import Any
from unicodedata import normalize

from volcano.core import jsonfile
from volcano.core.errors import BadFile, brief
from volcano.core.parsing import convert, folded, plain
from volcano.core.printable import printable
from volcano.core.record import check_format
from volcano.island.actions import face_name
from volcano.island.board import Board, tiki_count
from volcano.island.cards import OBSTACLES, TOTEMS

FORMAT = 1
SHIPPED = Path(__file__).parent / "boards"
DEFAULT = "ember-isle"
SIDE = 1000
# Closer than this, two spaces cannot be told apart or tapped.
MIN_GAP = 30
MAX_SPACES = 200
MAX_TRAIL_STEPS = 1000
MAX_FACES = 100
MAX_NAME = 60
_FACE = re.compile(r"[2-6]|tiki[1-9]|draw")


def shipped_names() -> list[str]:
    return sorted((path.stem for path in SHIPPED.glob("*.json")), key=lambda n: (n != DEFAULT, n))


@cache
def shipped_board(name: str = DEFAULT) -> Board:
    return parse_board(jsonfile.read(SHIPPED / f"{name}.json"))


def board_path(source: str | os.PathLike[str]) -> Path:
    """The file that a person means: their own, or failing that a shipped board of that name."""
    path = Path(source)
    name = folded(os.fspath(source)).replace("_", "-")
    if os.path.lexists(path) and not os.path.isdir(path):  # noqa: PTH112
        return path
    if name in shipped_names():
        return SHIPPED / f"{name}.json"
    if not os.path.lexists(path):
        shipped = " and ".join(shipped_names())
        raise BadFile(f"There is no board file {path}; the built-in boards are {shipped}.")
    return path


def find_board(source: str | os.PathLike[str]) -> Board:
    data = jsonfile.read(board_path(source))
    with jsonfile.naming(source):
        return parse_board(data)


def parse_board(data: Any) -> Board:
    """A valid board from a board file's parsed JSON. The error lists what is wrong with it."""
    board = read_shape(data)
    if found := problems(board):
        more = f" ({len(found) - 5} more problems.)" if len(found) > 5 else ""
        raise BadFile(f"The board is not valid: {' '.join(found[:5])}{more}")
    return board


def read_shape(data: Any) -> Board:
    """A board with the right keys and types, not yet checked for sense."""
    check_format(data, "board", FORMAT)
    if "log" in data and "spaces" not in data:
        raise BadFile("This is a record of a game, not a board file.")
    if isinstance(spaces := data.get("spaces"), Mapping) and len(spaces) > MAX_SPACES:
        raise BadFile(f"spaces: a board can have {MAX_SPACES} at most, not {len(spaces)}.")
    if isinstance(die := data.get("die"), list) and len(die) > MAX_FACES:
        raise BadFile(f"die: it can have {MAX_FACES} faces at most.")
    data = plain(data, BadFile)
    if isinstance(die := data.get("die"), list):
        data["die"] = [face_name(face) if type(face) in (str, int) else face for face in die]
    if isinstance(spaces := data.get("spaces"), Mapping):
        for name, place in spaces.items():  # msgspec would not say which space
            convert(
                place, tuple[float, float], BadFile, f"The place of {brief(name)} is not [x, y]"
            )
    return convert(data, Board, BadFile, "The board is not valid")


def problems(board: Board) -> list[str]:
    """Everything wrong with a board. Later checks rely on the earlier ones having passed."""
    for checks in ((_sizes,), (_names, _counts, _die, _places), (_roles, _circuit), (_reach,)):
        if found := [problem for check in checks for problem in check(board)]:
            return found
    return []


def _sizes(board: Board) -> Iterator[str]:
    for key in ("circuit", "tiki_spaces", "obstacle_spaces", "shrines"):
        if len(getattr(board, key)) > MAX_SPACES:
            yield f"{key}: a board can have {MAX_SPACES} spaces at most."
    if sum(len(trail) or 1 for trail in board.trails) > MAX_TRAIL_STEPS:
        yield f"trails: together they can name {MAX_TRAIL_STEPS} spaces at most."
    for name in (board.name, *board.spaces):
        if not name.strip() or len(name) > MAX_NAME or printable(name) != name:
            yield f"The name {brief(name)} must be 1 to {MAX_NAME} printable characters."


def _loosely(name: str) -> str:
    return str(folded(normalize("NFKC", name[: 2 * MAX_NAME])))


def _advice(name: str, spellings: Mapping[str, str]) -> str:
    meant = spellings.get(_loosely(name))
    if meant is not None and normalize("NFC", meant) == normalize("NFC", name):
        return ", where its accents are stored another way; copy the name from there."
    return "." if meant is None else f"; did you mean {meant!r}?"


def _names(board: Board) -> Iterator[str]:
    lists = {
        "circuit": board.circuit,
        "tiki_spaces": board.tiki_spaces,
        "obstacle_spaces": board.obstacle_spaces,
        "shrines": board.shrines,
    }
    trails = {f"trails[{number}]": trail for number, trail in enumerate(board.trails)}
    ends = {"start": (board.start,), "temple": (board.temple,)}
    spellings = {_loosely(name): name for name in board.spaces}
    for key, names in (ends | lists | trails).items():
        for name, times in Counter(names).items():
            if name not in board.spaces:
                yield f"{key}: {brief(name)} is not listed in spaces{_advice(name, spellings)}"
            elif times > 1 and key in lists:
                yield f"{key}: {name!r} appears {times} times."
    for key, trail in trails.items():
        if len(trail) < 2 or any(one == other for one, other in pairwise(trail)):
            yield f"{key}: a trail joins at least two spaces, and none to itself."


def _counts(board: Board) -> Iterator[str]:
    if len(board.obstacle_spaces) != len(OBSTACLES):
        yield f"obstacle_spaces: there must be {len(OBSTACLES)}, not {len(board.obstacle_spaces)}."
    if len(board.shrines) != TOTEMS:
        yield f"shrines: there must be {TOTEMS}, not {len(board.shrines)}."
    if len(board.circuit) < 3:
        yield "circuit: it needs at least 3 spaces to close on itself."


def _die(board: Board) -> Iterator[str]:
    for number, face in enumerate(board.die):
        if not _FACE.fullmatch(face):
            yield f"die[{number}]: {brief(face)} is no face; use 2 to 6, tiki1 to tiki9, or draw."
    if not any(face.isdigit() for face in board.die):
        yield "die: it needs a number, or nobody could move."
    if not any(face.startswith("tiki") for face in board.die):
        yield "die: it needs a Tiki face, or nobody could leave the Temple."
    if "draw" not in board.die:
        yield "die: it needs a draw face, or nobody could get the cards in the pile."


def _places(board: Board) -> Iterator[str]:
    inside = {}
    for name, place in board.spaces.items():
        if all(0 <= coordinate <= SIDE for coordinate in place):
            inside[name] = place
        else:
            yield f"spaces: {name!r} lies outside the {SIDE} × {SIDE} square."
    for one, other in combinations(inside, 2):
        if math.dist(inside[one], inside[other]) < MIN_GAP:
            yield f"spaces: {one!r} and {other!r} overlap; keep them {MIN_GAP} apart."


def _roles(board: Board) -> Iterator[str]:
    roles = Counter((board.start, board.temple, *board.obstacle_spaces, *board.shrines))
    for name, times in roles.items():
        if times > 1:
            yield f"{name!r} can be only one of start, temple, obstacle space and shrine."
    if board.start == board.orange:
        yield f"start: {board.start!r} is the orange space, where the Tiki starts."
    if any(board.temple in way for way in (board.circuit, *board.trails)):
        yield f"temple: {board.temple!r} is joined to the orange space alone; put it on no trail."


def _circuit(board: Board) -> Iterator[str]:
    for name in board.tiki_spaces:
        if name not in board.circuit:
            yield f"tiki_spaces: {name!r} is not on the circuit."
    if board.orange not in board.tiki_spaces:
        yield f"tiki_spaces: the circuit's first space, {board.orange!r}, must be one of them."
    elif all(tiki_count(face) % len(board.tiki_spaces) == 0 for face in board.die):
        yield "die: every Tiki face ends on the orange space again, so the Temple never opens."
    corners = [board.spaces[name] for name in (*board.circuit, board.orange)]
    if crossing := _crossing(board):
        yield "circuit: the way from {!r} to {!r} crosses that from {!r} to {!r}.".format(*crossing)
    # With y pointing down, a clockwise outline has a positive shoelace sum.
    elif sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in pairwise(corners)) <= 0:
        yield "circuit: it must run clockwise (y grows downwards); reverse all but its first space."


def _crossing(board: Board) -> tuple[str, ...]:
    """Two steps of the circuit that cross, which is what names in the wrong order look like."""

    def side(start: str, end: str, space: str) -> float:
        (x1, y1), (x2, y2), (x, y) = board.spaces[start], board.spaces[end], board.spaces[space]
        return (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)

    for (a, b), (c, d) in combinations(pairwise((*board.circuit, board.orange)), 2):
        if side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0:
            return a, b, c, d
    return ()


def _reach(board: Board) -> Iterator[str]:
    reached = board.paths.distances(board.start)
    for name in board.spaces:
        if name not in reached and name != board.temple:
            yield f"{name!r} cannot be reached from the start."
