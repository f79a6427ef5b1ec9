"""What a game must offer to be shown in a terminal."""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

from rich.console import RenderableType
from rich.text import Text

from volcano.core.game import Action, Told
from volcano.core.printable import printable
from volcano.core.text import text

# The terminal's own colours, which suit a light background as well as a dark one.
SEAT_STYLES = tuple(
    f"bold {colour}" for colour in ("yellow", "cyan", "magenta", "green", "blue", "bright_red")
)
# Stand-ins for names while a sentence is made. No printable text holds them.
SLOTS = tuple(map(chr, range(1, len(SEAT_STYLES) + 1)))
NUMBER = "bold reverse"


class Choice(NamedTuple):
    action: Action
    label: Text


class Question(NamedTuple):
    # What to look at first, if anything.
    picture: RenderableType | None
    prompt: Text
    # By the number that is typed.
    choices: dict[int, Choice]


class Screen(Protocol):
    """Made from the seats' names and the terminal's width. It sees views and events only."""

    def __init__(self, names: Sequence[str], width: int) -> None: ...
    def options(self, view: Any) -> str: ...
    def board(self, view: Any) -> RenderableType: ...
    def question(self, view: Any) -> Question: ...
    def tell(self, told: Told) -> Text: ...
    def clock_ms(self, view: Any) -> int | None: ...


def numbered(number: int, label: Text) -> Text:
    return Text.assemble((f"{number:>2}", NUMBER), " ", label)


def vocabulary(section: str) -> Callable[..., str]:
    """Gives that section's entries by key and values. Seats are left as slots for `coloured`."""
    return lambda key, **values: text(f"{section}.{key}", values, SLOTS)


def seat_name(names: Sequence[str], seat: int) -> Text:
    return Text(printable(names[seat]), SEAT_STYLES[seat])


def coloured(sentence: str, names: Sequence[str], style: str = "") -> Text:
    """A sentence with each slot filled by that seat's name, in its colour."""
    line = Text(style=style)
    for part in re.split(f"([{''.join(SLOTS[: len(names)])}])", sentence):
        line.append(seat_name(names, SLOTS.index(part)) if part in SLOTS else printable(part))
    return line
