"""Arguments that several commands share. The rules, not these, say which values are allowed."""

from typing import Annotated, Any

import typer

from volcano.core.errors import BadOption, brief
from volcano.core.game import Game

TIPTOE = "Tip-Toe Volcano"
ISLAND = "Volcano Island Countdown"

GameName = Annotated[str, typer.Argument(metavar="GAME", help="tiptoe or island.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def words(text: str) -> list[str]:
    return [word.strip() for word in text.split(",")]


def number(name: str, word: str) -> int | float | None:
    """A number, or None for "none"."""
    if word.lower() in ("none", "null", "off"):
        return None
    for kind in (int, float):
        try:
            return kind(word)
        except ValueError:
            continue
    raise BadOption(f"{flag(name)} needs a number, not {brief(word)}.")


def given(game: Game[Any], options: dict[str, Any], also: tuple[str, ...] = ()) -> dict[str, Any]:
    """The options that were used, provided that they belong to this game."""
    used = {name: value for name, value in options.items() if value is not None}
    for name in used:
        if name not in (*game.options({}).__struct_fields__, *also):
            raise BadOption(f"The game {game.name} has no option {flag(name)}.")
    return used
