"""The catalogue of players' text, which the pages share. See docs/contributing.md."""

import json
import math
import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

WEB = Path(__file__).parent.parent / "web"


class Phrase(msgspec.Struct, frozen=True):
    """Something to say, as a catalogue key and its values, so that each page can translate it.
    A value may be another phrase."""

    key: str
    values: dict[str, Any] = {}

    def __str__(self) -> str:
        return text(self.key, self.values)


def phrase(key: str, /, **values: Any) -> Phrase:
    return Phrase(key, values)


@cache
def _section(name: str) -> dict[str, Any]:
    """A game's sections are named after it, and lie in its folder."""
    own = WEB / name.partition("_")[0] / "text" / "en" / f"{name}.json"
    path = own if own.exists() else WEB / "text" / "en" / f"{name}.json"
    entries: dict[str, Any] = json.loads(path.read_bytes())
    return entries


def title_of(game: str) -> str:
    return text(f"{game}_about.title")


def stock_names(players: int) -> list[str]:
    return [text("common.player", {"number": seat + 1}) for seat in range(players)]


def clock_text(ms: float) -> str:
    minutes, seconds = divmod(math.ceil(max(0, ms) / 1000), 60)
    return f"{minutes}:{seconds:02}"


def _spell(value: Any, kind: str | None, names: Sequence[str]) -> str:
    if isinstance(value, list | tuple):
        if kind in ("sentences", "choices"):
            return (" " if kind == "sentences" else ", ").join(map(str, value))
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
    game: str,
    event: msgspec.Struct,
    names: Sequence[str] = (),
    details: Mapping[str, Any] | None = None,
) -> str:
    """An event as a sentence."""
    fields = {**msgspec.to_builtins(event), **(details or {})}
    return text(f"{game}.event.{fields['event']}", fields, names)
