"""The expedition as its map needs it, so that no page waits for Python to draw one."""

import json

from volcano.island.challenges.expedition import ISLANDS, Island
from volcano.island.challenges.shapes import Shape

_OUTLINE = ("lobes", "depth", "stretch", "turn")


def _row(island: Island) -> str:
    sizes = {name: getattr(island.shape, name) for name in _OUTLINE}
    unusual = [f"{name}: {size}" for name, size in sizes.items() if size != getattr(Shape(), name)]
    shape = f"{{ {', '.join(unusual)} }}" if unusual else "{}"
    name = json.dumps(island.name, ensure_ascii=False)
    return f"  {{ name: {name}, par: {island.par}, shape: {shape} }},\n"


def script() -> str:
    return (
        "/** Written by scripts/types from volcano/island/challenges/expedition.py. */\n\n"
        f"export const EXPEDITION = [\n{''.join(map(_row, ISLANDS))}];\n"
    )
