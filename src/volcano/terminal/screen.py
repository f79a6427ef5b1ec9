"""What a game must offer to be shown in a terminal."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from rich.console import RenderableType
from rich.text import Text

from volcano.core.game import Action, Event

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
    def tell(self, event: Event, details: Mapping[str, Any]) -> Text: ...
    def clock_ms(self, view: Any) -> int | None: ...


def numbered(number: int, label: Text) -> Text:
    return Text.assemble((f"{number:>2}", NUMBER), " ", label)
