"""Turning callers' plain data into structs, with errors that a person can act on."""

import difflib
import numbers
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, TypeVar

import msgspec

from volcano.core.errors import VolcanoError, brief
from volcano.core.printable import printable

T = TypeVar("T")
MAX_DEPTH = 16

_PLAIN_WORDS = {
    "`int`": "a whole number",
    "`float`": "a number",
    "`float | null`": "a number or null",
    "`int | null`": "a whole number or null",
    "`str`": "text",
    "`bool`": "true or false",
    "`array`": "a list",
    "`object`": "an object",
    "`null`": "null",
    "Object contains unknown field": "unknown key",
    "Object missing required field": "missing key",
    "Invalid enum value": "unknown value",
    "Expected": "expected",
    ">=": "of at least",
    "<=": "of at most",
}


def plain(value: Any, error: type[VolcanoError], depth: int = 0) -> Any:
    """A copy in JSON's own types. It accepts NumPy's numbers and refuses broken text."""
    if depth > MAX_DEPTH:
        raise error(f"The data is nested more than {MAX_DEPTH} levels deep.")
    if isinstance(value, str):
        if not value.isascii() and re.search("[\ud800-\udfff]", value):
            raise error(f"{brief(value)} is not valid Unicode text.")
        return str(value)
    if value is None or type(value) in (bool, int, float):
        return value
    if isinstance(value, (list, tuple)):
        return [plain(item, error, depth + 1) for item in value]
    if isinstance(value, msgspec.Struct):
        config = value.__struct_config__
        tag = {config.tag_field: config.tag} if config.tag_field else {}
        value = tag | msgspec.structs.asdict(value)
    if type(value) is dict or isinstance(value, Mapping):
        depth += 1
        return {
            plain(key if isinstance(key, str) else brief(key), error): plain(item, error, depth)
            for key, item in value.items()
        }
    if isinstance(value, numbers.Integral):
        return int(value)
    if isinstance(value, numbers.Real):
        with suppress(OverflowError):
            return float(value)
    raise error(f"{brief(value)} is not plain data such as a number, text, a list or a dict.")


def explain(problem: msgspec.ValidationError) -> str:
    """msgspec's complaint in plain words, place first."""
    cause, _, place = str(problem).partition(" - at ")
    for jargon, words in _PLAIN_WORDS.items():
        cause = cause.replace(jargon, words)
    cause = cause if len(cause) < 200 else f"{cause[:200]}…"
    place = place.strip("`").removeprefix("$").removeprefix(".")
    return printable(f"{place}: {cause}" if place else cause).replace("`", "'")


def convert(value: Any, kind: type[T], error: type[VolcanoError], what: str) -> T:
    try:
        return msgspec.convert(plain(value, error), kind)
    except msgspec.ValidationError as problem:
        raise error(f"{what}: {explain(problem)}{_nearest_key(problem, kind)}") from None


def _nearest_key(problem: msgspec.ValidationError, kind: type) -> str:
    """How the sentence ends: with the key that was probably meant, if there is one."""
    key = re.fullmatch(r"Object contains unknown field `(.{1,50})`", str(problem))
    close = key and difflib.get_close_matches(
        folded(key[1]), getattr(kind, "__struct_fields__", ())
    )
    return f"; did you mean {close[0]!r}?" if close else "."


def unknown(what: str, given: object, known: Iterable[str]) -> str:
    """A sentence that refuses a name, and offers the nearest one or all of them."""
    names = list(known)
    close = difflib.get_close_matches(given[:50], names, 1) if isinstance(given, str) else []
    advice = f"did you mean {close[0]!r}?" if close else f"choose from {', '.join(names)}."
    return f"There is no {what} {brief(given)}; {advice}"


def folded(name: Any) -> Any:
    """A name as we spell it, from one that a person typed: 'Bug Spray' is 'bug_spray'."""
    return re.sub(r"[\s-]+", "_", name.strip().lower()) if isinstance(name, str) else name
