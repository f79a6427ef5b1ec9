"""The frame that describes a table. docs/programmers/protocol.md explains its fields."""

from typing import Any

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from volcano.core.text import Phrase
from volcano.rooms.table import choosing, handover, table_settings
from volcano.rooms.table.model import ChatLine, Latecomer, News, Request, Status, Table
from volcano.rooms.table.names import spelt, stock_among
from volcano.rooms.table.roles import Roles
from volcano.rooms.wire.frames import Frame, encode
from volcano.rooms.wire.offer import FieldValue


class Seat(Struct, omit_defaults=True):
    """Its owner is a `device` or a `bot`. Its `player`, either of those, plays it now."""

    id: int
    name: str
    device: int | None
    bot: str | None
    player: int | str
    away: bool
    wins: int
    face: str | None = None


class SeatHolder(Struct):
    """Who played a seat in the latest game."""

    name: str
    bot: str | None
    wins: int


class SeatRequest(Struct):
    """With no seat, it is a request to be the speaker."""

    device: int
    seat: int | None
    name: str | None
    who: str | None


class RemovedSeat(Struct):
    id: int
    name: str


class TableFrame(Frame):
    code: str
    game: str
    options: dict[str, Any]
    challenge: str | None
    same_deal: bool
    shown: dict[str, FieldValue | dict[str, str]]
    house: dict[str, FieldValue]
    status: Status
    number: int
    finished: int
    locked: bool
    host: int
    host_name: str | None
    speaker: int | None
    seats: list[Seat]
    players: list[SeatHolder]
    requests: list[SeatRequest]
    speaker_requests: list[SeatRequest]
    waiting: list[Latecomer]
    removed: list[RemovedSeat]
    chat: list[ChatLine]
    stock: dict[str, Phrase]
    you: int | None = None
    name: str | None = None
    news: News | None = None
    practice: bool | UnsetType = UNSET
    withheld: list[str] | UnsetType = UNSET


def public_table(code: str, table: Table, roles: Roles) -> TableFrame:
    def asked(ask: Request) -> SeatRequest:
        return SeatRequest(ask.device, ask.seat, spelt(ask.name), spelt(table.name_of(ask.device)))

    seats = [
        Seat(
            s.id,
            spelt(s.name),
            s.device,
            s.bot,
            roles.players[at],
            at in roles.away,
            s.wins,
            s.face,
        )
        for at, s in enumerate(table.seats)
    ]
    players = () if table.status == "lobby" else table.players
    removed = handover.undoable(table) if table.removed else ()
    return TableFrame(
        code=code,
        game=table.game,
        options=table.chosen_options.get(table.game, {}),
        challenge=table.challenge,
        same_deal=choosing.repeats_itself(table),
        shown=choosing.shown(table) if table.status == "lobby" else {},
        house=table_settings.in_force(table),
        status=table.status,
        number=table.number,
        finished=table.finished,
        locked=table.locked,
        host=table.host,
        host_name=spelt(table.name_of(table.host)),
        speaker=roles.speaker,
        seats=seats,
        players=[SeatHolder(spelt(each.name), each.bot, each.wins) for each in players],
        requests=[asked(ask) for ask in table.requests if ask.seat is not None],
        speaker_requests=[asked(ask) for ask in table.requests if ask.seat is None],
        waiting=[replace(each, name=spelt(each.name)) for each in table.waiting],
        removed=[RemovedSeat(each.seat.id, spelt(each.seat.name)) for each in removed],
        chat=[replace(line, name=spelt(line.name)) for line in table.chat],
        stock=stock_among(table.names),
        practice=table.practice is not None or UNSET,
        withheld=choosing.withheld(table) or UNSET,
    )


def table_for(frame: TableFrame, table: Table, key: str) -> bytes:
    person = table.person_of(key)
    name, news = (spelt(table.name_of(person.id)), person.news) if person else (None, None)
    return encode(replace(frame, you=table.device_of(key), name=name, news=news))
