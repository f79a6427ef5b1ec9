"""Writing to a terminal. No text is ever read as markup."""

import re
from collections.abc import Sequence
from typing import Any

from rich.console import Console
from rich.text import Text

from volcano.core.printable import printable
from volcano.core.text import text

# The terminal's own colours, which suit a light background as well as a dark one.
SEAT_STYLES = tuple(
    f"bold {colour}" for colour in ("yellow", "cyan", "magenta", "green", "blue", "bright_red")
)
# Stand-ins for names while a sentence is made. No printable text holds them.
SLOTS = tuple(map(chr, range(1, len(SEAT_STYLES) + 1)))


def new_console(stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def words(key: str, **values: Any) -> str:
    """An entry of the terminal's catalogue. Seats in it are left as slots for `coloured`."""
    return text(f"terminal.{key}", values, SLOTS)


def seat_name(names: Sequence[str], seat: int) -> Text:
    return Text(printable(names[seat]), SEAT_STYLES[seat])


def coloured(sentence: str, names: Sequence[str], style: str = "") -> Text:
    """A sentence with each slot filled by that seat's name, in its colour."""
    line = Text(style=style)
    for part in re.split(f"([{''.join(SLOTS[: len(names)])}])", sentence):
        line.append(seat_name(names, SLOTS.index(part)) if part in SLOTS else printable(part))
    return line
