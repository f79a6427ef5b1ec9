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

from volcano.core import files, jsonfile
from volcano.core.errors import BadFile, brief
from volcano.core.filekinds import FileKind, check_format
from volcano.core.parsing import convert, folded, plain
from volcano.core.printable import printable
from volcano.core.text import Phrase, phrase, when
from volcano.island.actions import face_name
from volcano.island.board import Board, tiki_count
from volcano.island.cards import OBSTACLES, TOTEMS

FORMAT = 1
SHIPPED = Path(__file__).parent / "boards"
DEFAULT = "ember-isle"
SIDE = 1000
# Closer than this, two spaces cannot be told apart or tapped.
MIN_GAP = 30
BOARD_FILE = FileKind(
    "board", "spaces", "island_faults.board.format", FORMAT, "a board file", "not a board file"
)
MAX_SPACES = 200
MAX_TRAIL_STEPS = 1000
MAX_FACES = 100
MAX_NAME = 60
_FACE = re.compile(r"[2-6]|tiki[1-9]|draw")


@cache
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
    with files.naming(source):
        return parse_board(data)


def parse_board(data: Any) -> Board:
    """A valid board from a board file's parsed JSON. The error lists what is wrong with it."""
    board = read_shape(data)
    if found := problems(board):
        more = max(0, len(found) - 5)
        raise BadFile(
            phrase("island_faults.board", problems=found[:5], more=more, context=when(more, "more"))
        )
    return board


def read_shape(data: Any) -> Board:
    """A board with the right keys and types, not yet checked for sense."""
    check_format(data, BOARD_FILE, [BOARD_FILE])
    if isinstance(spaces := data.get("spaces"), Mapping) and len(spaces) > MAX_SPACES:
        raise BadFile(phrase("island_faults.board.spaces", most=MAX_SPACES, found=len(spaces)))
    if isinstance(die := data.get("die"), list) and len(die) > MAX_FACES:
        raise BadFile(phrase("island_faults.board.faces", most=MAX_FACES))
    data = plain(data, BadFile)
    if isinstance(die := data.get("die"), list):
        data["die"] = [face_name(face) if type(face) in (str, int) else face for face in die]
    if isinstance(spaces := data.get("spaces"), Mapping):
        for name, place in spaces.items():  # msgspec would not say which space
            convert(
                place,
                tuple[float, float],
                BadFile,
                phrase("island_faults.board.place", name=brief(name)),
            )
    return convert(data, Board, BadFile, phrase("island_faults.board.shape"))


def problems(board: Board) -> list[Phrase]:
    """Everything wrong with a board. Later checks rely on the earlier ones having passed."""
    for checks in ((_sizes,), (_names, _counts, _die, _places), (_roles, _circuit), (_reach,)):
        if found := [problem for check in checks for problem in check(board)]:
            return found
    return []


def _sizes(board: Board) -> Iterator[Phrase]:
    for key in ("circuit", "tiki_spaces", "obstacle_spaces", "shrines"):
        if len(getattr(board, key)) > MAX_SPACES:
            yield phrase("island_faults.board.list", key=key, most=MAX_SPACES)
    if sum(len(trail) or 1 for trail in board.trails) > MAX_TRAIL_STEPS:
        yield phrase("island_faults.board.trails", most=MAX_TRAIL_STEPS)
    for name in (board.name, *board.spaces):
        if not name.strip() or len(name) > MAX_NAME or printable(name) != name:
            yield phrase("island_faults.board.name", name=brief(name), most=MAX_NAME)


def _loosely(name: str) -> str:
    return str(folded(normalize("NFKC", name[: 2 * MAX_NAME])))


def _unlisted(key: str, name: str, spellings: Mapping[str, str]) -> Phrase:
    meant = spellings.get(_loosely(name))
    if meant is not None and normalize("NFC", meant) == normalize("NFC", name):
        return phrase("island_faults.board.accents", key=key, name=brief(name))
    return phrase(
        "island_faults.board.unlisted",
        key=key,
        name=brief(name),
        meant=meant,
        context=when(meant, "meant"),
    )


def _names(board: Board) -> Iterator[Phrase]:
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
                yield _unlisted(key, name, spellings)
            elif times > 1 and key in lists:
                yield phrase("island_faults.board.repeat", key=key, name=name, times=times)
    for key, trail in trails.items():
        if len(trail) < 2 or any(one == other for one, other in pairwise(trail)):
            yield phrase("island_faults.board.trail", key=key)


def _counts(board: Board) -> Iterator[Phrase]:
    if len(board.obstacle_spaces) != len(OBSTACLES):
        yield phrase(
            "island_faults.board.obstacles", wanted=len(OBSTACLES), found=len(board.obstacle_spaces)
        )
    if len(board.shrines) != TOTEMS:
        yield phrase("island_faults.board.shrines", wanted=TOTEMS, found=len(board.shrines))
    if len(board.circuit) < 3:
        yield phrase("island_faults.board.short_circuit")


def _die(board: Board) -> Iterator[Phrase]:
    for number, face in enumerate(board.die):
        if not _FACE.fullmatch(face):
            yield phrase("island_faults.board.face", number=number, face=brief(face))
    if not any(face.isdigit() for face in board.die):
        yield phrase("island_faults.board.no_number")
    if not any(face.startswith("tiki") for face in board.die):
        yield phrase("island_faults.board.no_tiki")
    if "draw" not in board.die:
        yield phrase("island_faults.board.no_draw")


def _places(board: Board) -> Iterator[Phrase]:
    inside = {}
    for name, place in board.spaces.items():
        if all(0 <= coordinate <= SIDE for coordinate in place):
            inside[name] = place
        else:
            yield phrase("island_faults.board.outside", name=name, side=SIDE)
    for one, other in combinations(inside, 2):
        if math.dist(inside[one], inside[other]) < MIN_GAP:
            yield phrase("island_faults.board.overlap", one=one, other=other, gap=MIN_GAP)


def _roles(board: Board) -> Iterator[Phrase]:
    roles = Counter((board.start, board.temple, *board.obstacle_spaces, *board.shrines))
    for name, times in roles.items():
        if times > 1:
            yield phrase("island_faults.board.roles", name=name)
    if board.start == board.orange:
        yield phrase("island_faults.board.start", name=board.start)
    if any(board.temple in way for way in (board.circuit, *board.trails)):
        yield phrase("island_faults.board.temple", name=board.temple)


def _circuit(board: Board) -> Iterator[Phrase]:
    for name in board.tiki_spaces:
        if name not in board.circuit:
            yield phrase("island_faults.board.off_circuit", name=name)
    if board.orange not in board.tiki_spaces:
        yield phrase("island_faults.board.orange", name=board.orange)
    elif all(tiki_count(face) % len(board.tiki_spaces) == 0 for face in board.die):
        yield phrase("island_faults.board.shut")
    corners = [board.spaces[name] for name in (*board.circuit, board.orange)]
    if crossing := _crossing(board):
        yield phrase("island_faults.board.crossing", **dict(zip("abcd", crossing, strict=True)))
    # With y pointing down, a clockwise outline has a positive shoelace sum.
    elif sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in pairwise(corners)) <= 0:
        yield phrase("island_faults.board.anticlockwise")


def _crossing(board: Board) -> tuple[str, ...]:
    """Two steps of the circuit that cross, which is what names in the wrong order look like."""

    def side(start: str, end: str, space: str) -> float:
        (x1, y1), (x2, y2), (x, y) = board.spaces[start], board.spaces[end], board.spaces[space]
        return (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)

    for (a, b), (c, d) in combinations(pairwise((*board.circuit, board.orange)), 2):
        if side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0:
            return a, b, c, d
    return ()


def _reach(board: Board) -> Iterator[Phrase]:
    reached = board.paths.distances(board.start)
    for name in board.spaces:
        if name not in reached and name != board.temple:
            yield phrase("island_faults.board.unreachable", name=name)
