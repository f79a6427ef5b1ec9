"""What a client may send. docs/programmers/protocol.md describes each message."""

import json
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from volcano.core.errors import VolcanoError
from volcano.core.parsing import explain, plain, too_deep
from volcano.core.text import phrase

T = TypeVar("T")
Id = Annotated[str, Meta(min_length=1, max_length=40)]
Words = Annotated[str, Meta(max_length=1000)]


class Message(Struct, tag=str.lower, tag_field="type", forbid_unknown_fields=True, kw_only=True):
    id: Id | None = None


class Hello(Message):
    token: Annotated[str, Meta(min_length=32, max_length=128)] | None = None


class Ping(Message):
    pass


class Pong(Message):
    pass


class Act(Message):
    seat: int | None
    decision: int
    action: dict[str, Any]
    # For a press of the clock: how long the log was when it was made.
    entries: int | None = None
    # For the clock's first press: changes to the options that ease a game.
    options: dict[str, Any] | None = None


class Join(Message):
    name: Words | None = None
    program: bool = False


class Queue(Message):
    name: Words | None = None
    program: bool = False


class Add(Message):
    bot: Words
    name: Words | None = None


class Edit(Message):
    """Left-out fields stay as they are. A null `bot` makes it a person on the sender's device."""

    seat_id: int
    name: Words | None = None
    bot: Words | msgspec.UnsetType | None = msgspec.UNSET
    face: Annotated[str, Meta(pattern=r"\A[a-z]{1,20}\Z")] | None = None


class Remove(Message):
    seat_id: int


class Restore(Message):
    seat_id: int


class Unqueue(Message):
    device: int


class Introduce(Message):
    name: Words


class Noted(Message):
    pass


class Key(Message):
    pass


class Claim(Message):
    key: Words


class Order(Message):
    seat_ids: list[int]


class Choose(Message):
    game: Words
    options: dict[str, Any] | None = None


class House(Message):
    house: dict[str, Any]


class Lock(Message):
    locked: bool


class Start(Message):
    """The first game, a rematch or a reset. Naming the game before it makes it happen once."""

    after: int
    options: dict[str, Any] | None = None
    # New levels, by the ids of seats that bots own.
    bots: dict[int, Words] | None = None


class Lobby(Message):
    after: int


class Leave(Message):
    pass


class Ask(Message):
    seat_id: int
    name: Words | None = None


class Answer(Message):
    device: int
    allow: bool


class Cover(Message):
    seat_id: int
    by: Literal["bot", "me"]


class Speaker(Message):
    only_me: bool


class Skip(Message):
    to: Literal["result", "turn"] = "result"


class Hint(Message):
    seat: int


class History(Message):
    entries: Annotated[int, Meta(ge=0)]


SetPhrase = Literal[
    "hello", "good_luck", "your_turn", "ready", "wait", "help",
    "yes", "no", "well_played", "thanks", "again", "bye",
]  # fmt: skip


class Chat(Message):
    text: Words = ""
    phrase: SetPhrase | None = None


Reaction = Literal["cheer", "laugh", "gasp", "think", "fire", "heart"]


class React(Message):
    reaction: Reaction


class Point(Message):
    place: Words


class Request(Message):
    wish: Words
    # The seat that is asked, if not everyone is.
    to: int | None = None


class Story(Message):
    pass


_AnyMessage = (
    Hello | Ping | Pong | Act | Join | Add | Edit | Remove | Order | Choose | House | Lock | Start
    | Lobby | Leave | Ask | Answer | Cover | Speaker | Skip | Hint | Chat | React | Point | Queue
    | History | Restore | Unqueue | Introduce | Noted | Key | Claim | Request | Story
)  # fmt: skip
MESSAGES: msgspec.json.Decoder[Message] = msgspec.json.Decoder(_AnyMessage)


class NewSeat(Struct, forbid_unknown_fields=True):
    name: Words | None = None
    bot: Words | None = None


class NewTable(Struct, forbid_unknown_fields=True):
    game: Words | None = None
    options: dict[str, Any] = {}
    house: dict[str, Any] = {}
    seats: list[NewSeat] = []
    start: bool = False
    challenge: Words | None = None
    # Of the person whom a challenge seats.
    name: Words | None = None
    # Of more people at the same device. The challenge's bots make room for them.
    others: list[Words | None] = []

    def __post_init__(self) -> None:
        if self.game is None and self.challenge is None:
            raise ValueError("Object missing required field `game`")


class NewPractice(Struct, forbid_unknown_fields=True):
    """A game from after so many of a record's entries. The one seat with no bot is to act."""

    record: Any
    entry: Annotated[int, Meta(ge=0)]
    seats: list[NewSeat]
    # It is played as the player arrives, so that they see what comes of it.
    action: dict[str, Any] | None = None


NEW_TABLE = msgspec.json.Decoder(NewTable)
NEW_PRACTICE = msgspec.json.Decoder(NewPractice)


def decode(data: bytes, decoder: msgspec.json.Decoder[T]) -> T:
    try:
        try:
            return decoder.decode(data)
        except msgspec.ValidationError as problem:
            plain(msgspec.json.decode(data), VolcanoError)  # a broken limit is the better reason
            raise VolcanoError(explain(problem, phrase("faults.message.bad"))) from None
    except (msgspec.DecodeError, UnicodeError):
        raise VolcanoError(phrase("faults.message.not_json")) from None
    except RecursionError:
        raise VolcanoError(too_deep()) from None


def id_of(data: bytes) -> str | None:
    """The id of a message that could not be decoded, so that its sender gets the refusal."""
    try:
        found = json.loads(data.decode(errors="surrogateescape"))["id"]
    except (ValueError, LookupError, TypeError, RecursionError):
        return None
    return found if isinstance(found, str) and found.isprintable() and len(found) <= 40 else None
