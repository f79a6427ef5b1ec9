"""Chance that a number fixes in advance, the same on every machine and in every release.

Each draw has a name and depends on nothing else, so no choice reshuffles what follows it.
"""

from collections.abc import Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


def fraction(luck: object, name: object) -> float:
    """From 0 up to 1."""
    return int.from_bytes(blake2b(f"{luck} {name}".encode(), digest_size=6).digest()) / 2**48


def one_of(luck: object, name: object, things: Sequence[T]) -> T:
    return things[int(fraction(luck, name) * len(things))]


def shuffled(luck: object, name: object, things: Sequence[T]) -> tuple[T, ...]:
    places = sorted(range(len(things)), key=lambda place: fraction(luck, f"{name} {place}"))
    return tuple(things[place] for place in places)
