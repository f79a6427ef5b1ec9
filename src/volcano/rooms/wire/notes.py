"""Passing remarks, which are not stored."""

from typing import Literal

from msgspec import Struct

from volcano.core.text import Phrase
from volcano.rooms.wire.messages import Reaction


def _kind(name: str) -> str:
    return name.removesuffix("Note").lower()


class Note(Struct, tag_field="kind", tag=_kind, kw_only=True):
    type: Literal["note"] = "note"


class ReactNote(Note):
    seat: int | None
    reaction: Reaction
    name: str | None


class PointNote(Note):
    seat: int | None
    place: str


class RequestNote(Note):
    seat: int
    wish: str
    to: int | None


class SayNote(Note):
    """A bot's plan."""

    seat: int
    phrase: Phrase


class HintNote(Note):
    """That seat has asked for one."""

    seat: int


class TimeoutNote(Note):
    """That seat's turn timer ran out."""

    seat: int
