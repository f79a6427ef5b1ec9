"""Any island board as a map made of characters."""

import math
from collections.abc import Iterator, Mapping
from itertools import pairwise

from rich.text import Text

from volcano.island.board import Board

Cell = tuple[int, int]

_SEA, _SAND, _JUNGLE = "on color(24)", "on color(137)", "on color(22)"
_TRAIL, _CIRCUIT = "color(230)", "color(214)"
_VOLCANO = (("  (~)  ", "bold color(202)"), ("  /^\\  ", "color(250)"), (" /___\\ ", "color(250)"))
# A character is about twice as tall as it is wide.
_TALL = 2.1
_MARGIN = 4


class IslandMap:
    """The scenery is worked out once; each drawing puts that moment's labels on it."""

    def __init__(self, board: Board, width: int, height: int) -> None:
        self.board, self.width, self._height = board, width, height
        xs, ys = zip(*board.spaces.values(), strict=True)
        across = (width - 1 - 2 * _MARGIN) / max(1, max(xs) - min(xs))
        down = (height - 1) / max(1, max(ys) - min(ys))
        self._cells = {
            space: (round(_MARGIN + (x - min(xs)) * across), round((y - min(ys)) * down))
            for space, (x, y) in board.spaces.items()
        }
        trails = [*board.trails, (board.temple, board.orange)]
        self._ink = {cell: (".", _TRAIL) for trail in trails for cell in self._along(trail)}
        self._ink |= dict.fromkeys(self._along((*board.circuit, board.orange)), (".", _CIRCUIT))
        self._ground = self._landscape()

    def _along(self, way: tuple[str, ...]) -> Iterator[Cell]:
        for (x1, y1), (x2, y2) in pairwise(self._cells[space] for space in way):
            steps = max(abs(x2 - x1), abs(y2 - y1), 1)
            for step in range(steps + 1):
                yield round(x1 + (x2 - x1) * step / steps), round(y1 + (y2 - y1) * step / steps)

    def _landscape(self) -> dict[Cell, str]:
        """Land follows the trails and fills what they enclose. The volcano takes the clearing."""
        distance = {
            (x, y): min(math.hypot(x - u, (y - v) * _TALL) for u, v in self._ink)
            for x in range(-1, self.width + 1)
            for y in range(-1, self._height + 1)
        }
        coast = [(-1, -1), (self.width, -1), (-1, self._height), (self.width, self._height)]
        outside = set(coast)
        for x, y in coast:
            for cell in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                if cell not in outside and distance.get(cell, 0) > 2.5:
                    outside.add(cell)
                    coast.append(cell)
        x, y = max((cell for cell in distance if cell not in outside), key=distance.__getitem__)
        if distance[x, y] > 5:
            for row, (line, style) in enumerate(_VOLCANO, y - 1):
                self._ink |= {(u, row): (mark, style) for u, mark in enumerate(line, x - 3)}
        return {
            cell: _JUNGLE if cell not in outside else _SAND if far < 4.3 else _SEA
            for cell, far in distance.items()
        }

    def _room_for(self, space: str, length: int, taken: set[Cell]) -> list[Cell]:
        """The free cells nearest to a space, so that on a crowded board no label hides another."""
        x, y = self._cells[space]
        starts = [(u, v) for v in range(self._height) for u in range(self.width - length + 1)]
        starts.sort(key=lambda s: abs(s[0] + (length - 1) // 2 - x) + 3.5 * abs(s[1] - y))
        for u, v in starts:
            if not any((u + step, v) in taken for step in range(-1, length + 1)):
                return [(u + step, v) for step in range(length)]
        return []

    def draw(self, labels: Mapping[str, Text]) -> Text:
        """Earlier labels have first pick of the room."""
        taken: set[Cell] = set()
        marks = {cell: Text(mark, style) for cell, (mark, style) in self._ink.items()}
        for space, label in labels.items():
            cells = self._room_for(space, len(label), taken)
            taken.update(cells)
            marks |= zip(cells, label.divide(range(1, len(label))), strict=False)
        picture = Text(no_wrap=True, overflow="crop")
        for y in range(self._height):
            picture.append("\n" if y else "")
            for x in range(self.width):
                cell = Text(style=self._ground[x, y])
                picture.append(cell.append(marks.get((x, y), " ")))
        return picture
