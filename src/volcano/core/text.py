"""The catalogue's English, which the pages share. See docs/contributors/languages.md."""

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


def when(holds: object, context: str) -> str | None:
    """A context that applies only sometimes."""
    return context if holds else None


@cache
def _section(name: str) -> dict[str, str]:
    """A game's sections are named after it, and lie in its folder."""
    own = WEB / "games" / name.partition("_")[0] / "text" / "en" / f"{name}.json"
    path = own if own.exists() else WEB / "text" / "en" / f"{name}.json"
    entries: dict[str, str] = json.loads(path.read_bytes())
    return entries


def keys_under(stem: str) -> list[str]:
    section, _, rest = stem.partition(".")
    return [f"{section}.{key}" for key in _section(section) if key.startswith(f"{rest}.")]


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


def entry_for(key: str, context: object, count: object) -> str:
    """As i18next chooses: by context, then by count, and else the bare key."""
    section, _, rest = key.partition(".")
    entries = _section(section)
    stems = [rest] if context is None else [f"{rest}_{context}", rest]
    forms = [""] if count is None else ["_one" if count == 1 else "_other", ""]
    names = (stem + form for stem in stems for form in ["_zero"] * (count == 0) + forms)
    return entries[next((name for name in names if name in entries), rest)]


def text(key: str, values: Mapping[str, Any] | None = None, names: Sequence[str] = ()) -> str:
    """The English for a key, or "" where there is nothing to say."""
    fields = values or {}
    entry = entry_for(key, fields.get("context"), fields.get("count"))
    return re.sub(
        r"\{\{(\w+)(?:, *([\w.]+))?\}\}", lambda m: _spell(fields[m[1]], m[2], names), entry
    )
