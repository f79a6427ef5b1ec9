"""A set game to come back for, with a name such as `rival/3`."""

import datetime
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from msgspec import Struct

from volcano.core.checks import typed_number
from volcano.core.errors import BadOption, brief
from volcano.core.game import Step
from volcano.core.text import phrase


def _one_star(steps: Sequence[Step]) -> list[bool]:
    return [True]


class Challenge(Struct, frozen=True):
    # Gives its options. It may draw a board, so call it where bots think.
    lay_out: Callable[[], Mapping[str, Any]]
    # Those who sit after the one person: each a bot's level, or a character.
    bots: Sequence[str]
    table_settings: Mapping[str, Any] = {}
    # Which of its stars the winners of a finished game have earned.
    stars: Callable[[Sequence[Step]], list[bool]] = _one_star
    # Up to four measures of a finished game, from 0 to 9,999, such as its turns and its par.
    figures: Callable[[Sequence[Step]], Sequence[int]] | None = None
    # What the catalogue needs to say how its stars are earned.
    terms: Mapping[str, Any] = {}

    @property
    def options(self) -> Mapping[str, Any]:
        return self.lay_out()


def numbered(kind: str, typed: str, most: int) -> int:
    """The place in a list, from 0, of a challenge that is numbered from 1."""
    number = typed_number(typed, 1, most)
    if number is None or typed != str(number):
        raise BadOption(phrase("faults.challenge.number", kind=kind, most=most, found=brief(typed)))
    return number - 1


def dated(typed: object) -> datetime.date:
    with suppress(ValueError):
        if (day := datetime.date.fromisoformat(str(typed))).isoformat() == typed:
            return day
    raise BadOption(phrase("faults.challenge.date", found=brief(typed)))
