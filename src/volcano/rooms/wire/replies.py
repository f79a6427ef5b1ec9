"""The `result` of each message that asks a question."""

from typing import Any

from msgspec import Struct

from volcano.core.game import Action
from volcano.core.story import Scene
from volcano.core.text import Phrase


class Advice(Struct):
    action: Action
    reason: Phrase


class SeatKey(Struct):
    key: str


class Moment(Struct, omit_defaults=True):
    """A scene of the story. One from before a seat changed hands has the `names` of that time."""

    name: str
    values: dict[str, Any]
    entry: int | None
    names: list[str] | None = None


class Story(Struct):
    moments: list[Moment]
    awards: list[Scene]


class Epilogue(Struct, omit_defaults=True):
    """In a challenge, it has the stars that this device earned, and the terms that word them."""

    story: Story | None
    stars: list[bool] | None = None
    terms: dict[str, Any] | None = None
