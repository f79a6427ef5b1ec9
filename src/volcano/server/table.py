"""A table as it is stored: who sits where, what they play, and the running score."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

# The host of a table that everyone has left.
NOBODY = -1


class HouseRules(Struct, frozen=True, forbid_unknown_fields=True):
    """Choices that change how a game is shown or helped, and not its rules."""

    hints: bool = True
    peek: bool = False
    drums_only: bool = False
    turn_seconds: Annotated[int, Meta(ge=5, le=600)] | None = None


class Device(Struct, frozen=True):
    """The holder of a token."""

    id: int
    key: str


class Seat(Struct, frozen=True):
    # Stays the same when the order changes.
    id: int
    name: str
    # Exactly one of these two is set.
    device: int | None = None
    bot: str | None = None
    # Who plays while the owner is away: a bot's level or a device.
    cover: str | int | None = None
    wins: int = 0
    # The keys of devices that have had it earlier in this game.
    held_by: tuple[str, ...] = ()


class Request(Struct, frozen=True):
    """A device that asks the host for a seat."""

    device: int
    seat: int
    name: str | None


class Latecomer(Struct, frozen=True):
    """Someone who gets a seat when the game in play is over."""

    device: int
    name: str


class ChatLine(Struct, frozen=True):
    id: int
    # None for a spectator.
    name: str | None
    text: str


class Table(Struct, frozen=True):
    game: str
    # The game's options, apart from `players`.
    options: dict[str, Any]
    house: HouseRules
    host: int
    devices: tuple[Device, ...]
    seats: tuple[Seat, ...] = ()
    requests: tuple[Request, ...] = ()
    waiting: tuple[Latecomer, ...] = ()
    chat: tuple[ChatLine, ...] = ()
    locked: bool = False
    # The one device that makes sound, if the table has chosen one.
    speaker: int | None = None
    # The latest game's number, from 1.
    number: int = 0
    status: Literal["lobby", "playing", "over"] = "lobby"
    finished: int = 0
    next_id: int = 1
    # Of the latest messages that changed it.
    receipts: tuple[str, ...] = ()

    def device_of(self, key: str) -> int | None:
        for device in self.devices:
            if device.key == key:
                return device.id
        return None

    def seats_of(self, device: int | None) -> list[Seat]:
        return [seat for seat in self.seats if device is not None and seat.device == device]
