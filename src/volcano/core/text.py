"""The catalogue of players' text, which the pages share. See docs/contributing.md."""

import json
import math
import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from volcano.core.game import Event

CATALOGUE = Path(__file__).parent.parent / "web" / "text" / "en"


class Phrase(msgspec.Struct, frozen=True):
    """Something to say, as a catalogue key and its values, so that each page can translate it."""

    key: str
    values: dict[str, Any] = {}


@cache
def _section(name: str) -> dict[str, Any]:
    entries: dict[str, Any] = json.loads((CATALOGUE / f"{name}.json").read_bytes())
    return entries


def stock_names(players: int) -> list[str]:
    return [text("common.player", {"number": seat + 1}) for seat in range(players)]


def clock_text(ms: float) -> str:
    minutes, seconds = divmod(math.ceil(max(0, ms) / 1000), 60)
    return f"{minutes}:{seconds:02}"


def _spell(value: Any, kind: str | None, names: Sequence[str]) -> str:
    if isinstance(value, list | tuple):
        items = [_spell(item, kind, names) for item in value]
        return (
            " and ".join(items) if len(items) < 3 else f"{', '.join(items[:-1])}, and {items[-1]}"
        )
    match kind:
        case None | "name":
            return str(value)
        case "seat":
            return names[value] if names else text("common.player", {"number": value + 1})
        case "clock":
            return clock_text(value)
        case "percent":
            return f"{value:.0%}"
    return text(f"{kind}.{value}")


def text(key: str, values: Mapping[str, Any] | None = None, names: Sequence[str] = ()) -> str:
    """The English for a key, or "" where the catalogue chooses to say nothing."""
    fields = values or {}
    section, _, rest = key.partition(".")
    entry = _section(section)[rest]
    while isinstance(entry, dict):
        value = fields.get(entry["by"])
        value = len(value) if isinstance(value, list | tuple) else value
        choice = value if isinstance(value, str) else json.dumps(value)
        entry = entry[next(c for c in (choice, choice == "1" and "one", "other") if c in entry)]
    return re.sub(
        r"\{(\w+)(?::([\w.]+))?\}", lambda m: _spell(fields[m[1]], m[2], names), entry or ""
    )


def tell(
    game: str, event: Event, names: Sequence[str] = (), details: Mapping[str, Any] | None = None
) -> str:
    """An event as a sentence."""
    fields = {**msgspec.to_builtins(event), **(details or {})}
    return text(f"{game}.event.{fields['event']}", fields, names)
