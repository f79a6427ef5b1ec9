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
from volcano.core.text import Phrase, phrase, when

T = TypeVar("T")
MAX_DEPTH = 16

# msgspec's complaints, by the catalogue entry that puts each in plain words.
_COMPLAINTS = {
    "unknown_key": "Object contains unknown field `(?P<name>.*)`",
    "missing_key": "Object missing required field `(?P<name>.*)`",
    "wrong_type": "Expected `(?P<wanted>[a-z]+)[a-z |]*`, got `(?P<found>[a-z]+)`",
    "wrong_value": "Invalid (?:enum )?value (?P<found>.*)",
    "malformed": "Expected `str` matching regex .*",
    "out_of_range": "Expected `[a-z]+` (?:of length )?(?P<range>.*)",
}


def too_deep() -> Phrase:
    return phrase("faults.too_deep", most=MAX_DEPTH)


def plain(value: Any, error: type[VolcanoError], depth: int = 1) -> Any:
    """A copy in JSON's own types. It accepts NumPy's numbers and refuses broken text."""
    if isinstance(value, str):
        if not value.isascii() and re.search("[\ud800-\udfff]", value):
            raise error(phrase("faults.not_unicode", found=brief(value)))
        return str(value)
    if value is None or type(value) in (bool, int, float):
        return value
    if depth > MAX_DEPTH:
        raise error(too_deep())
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


def explain(problem: msgspec.ValidationError, what: Phrase, keys: Iterable[str] = ()) -> Phrase:
    """What is wrong and where. An unknown key is compared with `keys`."""
    complaint, _, place = printable(str(problem)).partition(" - at ")
    cause = phrase("faults.shape.other", found=complaint[:200])
    for name, pattern in _COMPLAINTS.items():
        if found := re.fullmatch(pattern, complaint):
            parts = {key: value[:200] for key, value in found.groupdict().items()}
            cause = Phrase(f"faults.shape.{name}", parts)
            break
    unknown_key = cause.key.endswith("unknown_key")
    meant = _nearest(folded(cause.values["name"]), keys) if unknown_key else None
    place = place.strip("`").removeprefix("$").removeprefix(".")
    context = "place" if place else when(meant, "meant")
    values = {"what": what, "place": place or None, "cause": cause, "meant": meant}
    return phrase("faults.shape", context=context, **values)


def convert(value: Any, kind: type[T], error: type[VolcanoError], what: Phrase) -> T:
    try:
        return msgspec.convert(plain(value, error), kind)
    except msgspec.ValidationError as problem:
        raise error(explain(problem, what, getattr(kind, "__struct_fields__", ()))) from None


def _nearest(given: object, known: Iterable[str]) -> str | None:
    close = difflib.get_close_matches(given[:50], list(known), 1) if isinstance(given, str) else []
    return close[0] if close else None


def unknown(key: str, given: object, known: Iterable[str], name: str = "") -> Phrase:
    """Refuses a name, and offers the nearest one or all of them."""
    names = list(known)
    meant = _nearest(given, names)
    values = {"name": name, "found": brief(given), "meant": meant, "known": names}
    return phrase(key, context=when(meant, "meant"), **values)


def folded(name: Any) -> Any:
    """A name as we spell it, from one that a person typed: 'Bug Spray' is 'bug_spray'."""
    return re.sub(r"[\s-]+", "_", name.strip().lower()) if isinstance(name, str) else name
