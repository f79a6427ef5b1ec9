"""A board as an SVG diagram, for checking it by eye."""

from collections.abc import Iterator, Sequence
from html import escape

from volcano.core.printable import printable
from volcano.island.board import Board
from volcano.island.boardfile import SIDE

_SEA, _SAND, _JUNGLE, _INK, _PAPER, _LAVA = (
    *("#12466b", "#f0d39b", "#21784a"),
    *("#23140a", "#fff4dc", "#ff6a2b"),
)
# Each kind of space: its caption, fill, radius and the letter that it carries.
_KINDS = {
    "start": ("Start", "#5cc8ff", 26, "S"),
    "temple": ("Temple", "#b79bff", 26, "T"),
    "obstacle": ("Obstacle", "#ff8fc7", 26, "?"),
    "shrine": ("Shrine", "#ffd447", 26, "+"),
    "orange": ("Orange space", _LAVA, 22, "O"),
    "tiki": ("Tiki space", "#d9a066", 20, "t"),
    "path": ("Path", _PAPER, 15, ""),
}


def _kind(board: Board, space: str) -> str:
    members = {
        "start": (board.start,),
        "temple": (board.temple,),
        "obstacle": board.obstacle_spaces,
        "shrine": board.shrines,
        "orange": board.circuit[:1],
        "tiki": board.tiki_spaces,
    }
    return next((kind for kind, spaces in members.items() if space in spaces), "path")


def _text(x: float, y: float, words: str, size: int, style: str = f'fill="{_PAPER}"') -> str:
    return f'<text x="{x}" y="{y}" font-size="{size}" {style}>{escape(printable(words))}</text>'


def _marker(kind: str, x: float, y: float, ringed: bool = False) -> str:
    _, fill, radius, letter = _KINDS[kind]
    edge = f'stroke="{_LAVA}" stroke-width="6"' if ringed else f'stroke="{_INK}" stroke-width="2"'
    circle = f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" {edge}/>'
    return circle + _text(x, y + 9, letter, 26, f'fill="{_INK}" font-weight="bold"')


def _ways(board: Board, places: dict[str, tuple[float, float]]) -> Iterator[str]:
    def line(way: Sequence[str], colour: str, width: int, more: str = "") -> str:
        points = " ".join("{},{}".format(*places[space]) for space in way if space in places)
        return f'<polyline points="{points}" stroke="{colour}" stroke-width="{width}" {more}/>'

    circuit, exit_way = (*board.circuit, *board.circuit[:1]), (board.temple, *board.circuit[:1])
    yield '<g fill="none" stroke-linejoin="round" stroke-linecap="round">'
    for colour, width in ((_SAND, 190), (_JUNGLE, 160)):
        yield line(circuit, colour, width, f'fill="{colour}"')
        yield from (line(way, colour, width) for way in (exit_way, *board.trails))
    yield from (line(trail, _SAND, 7) for trail in board.trails)
    yield line(exit_way, _SAND, 7, 'stroke-dasharray="1 14"')
    yield line(circuit, _LAVA, 10)
    yield "</g>"


def board_svg(board: Board) -> str:
    """Draws what it can of a faulty board too, since that is how most faults are found."""
    places = {
        name: place for name, place in board.spaces.items() if all(0 <= c <= SIDE for c in place)
    }
    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-80 -130 1160 1340" role="img"'
        ' font-family="sans-serif" text-anchor="middle">',
        f"<title>{escape(printable(board.name))}</title>",
        f'<rect x="-80" y="-130" width="1160" height="1340" fill="{_SEA}"/>',
        *_ways(board, places),
        _text(500, -65, board.name, 44),
        _text(500, -22, f"Die: {', '.join(board.die)}", 22),
    ]
    outlined = f'fill="#fff" stroke="{_INK}" stroke-width="4" paint-order="stroke"'
    for name, (x, y) in places.items():
        kind = _kind(board, name)
        doubles = kind not in ("orange", "tiki") and name in board.tiki_spaces
        parts.append(_marker(kind, x, y, ringed=doubles))
        parts.append(_text(x, y + _KINDS[kind][2] + 18, name, 17, outlined))
    for column, (kind, (caption, *_)) in enumerate(_KINDS.items()):
        x = 50 + 150 * column
        parts += [_marker(kind, x, 1090), _text(x, 1142, caption, 20)]
    parts.append(_text(500, 1185, "The Tiki walks the orange circuit clockwise.", 20))
    return "\n".join([*parts, "</svg>\n"])
