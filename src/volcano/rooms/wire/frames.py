"""What a room sends, apart from its table, its game and its notes."""

from typing import Any

import msgspec
from msgspec import Struct

from volcano.rooms.refusal import Refusal
from volcano.rooms.wire.offer import Offer, offer

encode = msgspec.json.Encoder().encode


def _type(name: str) -> str:
    return name.removesuffix("Frame").lower()


class Frame(Struct, tag_field="type", tag=_type):
    pass


class PingFrame(Frame):
    pass


class PongFrame(Frame):
    pass


class WelcomeFrame(Frame):
    token: str
    build: str
    offer: Offer


class OkFrame(Frame, omit_defaults=True):
    id: str
    # One of `replies`.
    result: Any = None


class Problem(Struct):
    """Its code names a sentence in the catalogue, and its message is that sentence in English."""

    code: str
    message: str
    values: dict[str, Any]


class ErrorFrame(Frame):
    id: str | None
    error: Problem


PING, PONG = encode(PingFrame()), encode(PongFrame())


def welcome(token: str, build: str) -> bytes:
    return encode(WelcomeFrame(token, build, offer()))


def ok(message_id: str, result: object = None) -> bytes:
    return encode(OkFrame(message_id, result))


def problem(refusal: Refusal) -> Problem:
    return Problem(refusal.code, str(refusal), refusal.values)


def error(message_id: str | None, refusal: Refusal) -> bytes:
    return encode(ErrorFrame(message_id, problem(refusal)))
