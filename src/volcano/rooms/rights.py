"""Who may ask a room for what. Each check gives what it guards, or raises a refusal."""

from volcano.rooms.connection import Connection
from volcano.rooms.play.session import Session
from volcano.rooms.refusal import Refusal
from volcano.rooms.room import Room
from volcano.rooms.table import seating
from volcano.rooms.table.model import Table


def as_host(room: Room, sender: Connection) -> Table:
    if sender.device != room.table.host:
        raise Refusal("host_only")
    return room.table


def as_player(room: Room, sender: Connection, otherwise: str = "players_only") -> Table:
    if not sender.seats and sender.device != room.table.host:
        raise Refusal(otherwise)
    return room.table


def as_owner_or_host(room: Room, sender: Connection, seat_id: int) -> Table:
    owned = seating.find_seat(room.table, seat_id) in room.table.seats_of(sender.device)
    return room.table if owned else as_host(room, sender)


def is_away(room: Room, seat_id: int) -> bool:
    return room.table.seats.index(seating.find_seat(room.table, seat_id)) in room.roles.away


def in_lobby(table: Table) -> Table:
    if table.status != "lobby":
        raise Refusal("in_game")
    return table


def session_of(room: Room) -> Session:
    if room.session is None:
        raise Refusal("in_lobby")
    return room.session


def voice_of(room: Room, sender: Connection) -> int | None:
    """The seat that a device speaks as. A locked table hears only its own people."""
    if room.table.locked:
        as_player(room, sender)
    seats = room.table.seats
    return next((seat for seat in sender.seats if seats[seat].device == sender.device), None)
