"""Checks that every game's options share."""

import numbers
from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from volcano.core.errors import BadOption, brief
from volcano.core.parsing import unknown


def refuse_unknown(given: Mapping[str, Any], options: type[Struct]) -> None:
    for name in given:
        if name not in options.__struct_fields__:
            raise BadOption(unknown("option", name, options.__struct_fields__))


def whole_number(name: str, value: Any, least: int, most: int) -> int:
    whole = isinstance(value, int | numbers.Integral) and not isinstance(value, bool)
    if not whole or not least <= value <= most:
        raise BadOption(
            f"The option {name} must be a whole number from {least} to {most}, not {brief(value)}."
        )
    return int(value)


def check_seed(seed: Any) -> int:
    if type(seed) is bool or not isinstance(seed, int | numbers.Integral):
        raise BadOption(f"A seed is a whole number, not {brief(seed)}.")
    return int(seed)


def typed_number(typed: str, least: int = 0, most: int = 10**9) -> int | None:
    """The whole number in a flag or a URL, if it is one and in range."""
    return (
        int(typed)
        if typed.isdecimal() and len(typed) < 12 and least <= int(typed) <= most
        else None
    )


def true_or_false(name: str, value: Any) -> bool:
    from_numpy = type(value).__module__ == "numpy" and type(value).__name__ in ("bool", "bool_")
    if not isinstance(value, bool) and not from_numpy:
        raise BadOption(f"The option {name} must be true or false, not {brief(value)}.")
    return bool(value)
