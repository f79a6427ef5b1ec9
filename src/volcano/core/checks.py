"""Checks of a caller's numbers and switches."""

import numbers
from random import Random, SystemRandom
from typing import Any

from volcano.core.errors import BadOption, brief
from volcano.core.text import phrase


def whole_number(name: str, value: Any, least: int, most: int) -> int:
    whole = isinstance(value, int | numbers.Integral) and not isinstance(value, bool)
    if not whole or not least <= value <= most:
        values = {"name": name, "least": least, "most": most, "found": brief(value)}
        raise BadOption(phrase("faults.option.whole", **values))
    return int(value)


def true_or_false(name: str, value: Any) -> bool:
    from_numpy = type(value).__module__ == "numpy" and type(value).__name__ in ("bool", "bool_")
    if not isinstance(value, bool) and not from_numpy:
        raise BadOption(phrase("faults.option.switch", name=name, found=brief(value)))
    return bool(value)


def check_seed(seed: Any) -> int:
    if type(seed) is bool or not isinstance(seed, int | numbers.Integral):
        raise BadOption(f"A seed is a whole number, not {brief(seed)}.")
    return int(seed)


def generator(seed: Any) -> Random:
    """Seeded chance, or the operating system's when there is no seed."""
    return SystemRandom() if seed is None else Random(check_seed(seed))


def typed_number(typed: str, least: int = 0, most: int = 10**9) -> int | None:
    """The whole number in a flag or a URL, if it is one and in range."""
    return (
        int(typed)
        if typed.isdecimal() and len(typed) < 12 and least <= int(typed) <= most
        else None
    )
