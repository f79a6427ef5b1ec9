"""Taking, changing and giving up seats."""

from collections.abc import Container, Sequence
from typing import Any

from msgspec.structs import replace

from volcano.core.bot import LEVEL_NAMES
from volcano.core.errors import BadOption
from volcano.core.parsing import unknown
from volcano.registry import find_game
from volcano.rooms.refusal import Refusal
from volcano.rooms.table.model import Removal, Seat, Table
from volcano.rooms.table.people import change_person, free_name
from volcano.rooms.table.words import likeness

STAND_IN = "steady"
REMOVALS_KEPT = 12


def find_seat(table: Table, seat_id: int) -> Seat:
    for seat in table.seats:
        if seat.id == seat_id:
            return seat
    raise Refusal("no_seat")


def change_seat(table: Table, seat_id: int, **changes: Any) -> Table:
    """Every change of owner comes through here, so none forgets who has seen a seat's secrets."""
    before = find_seat(table, seat_id)
    changed = replace(before, **changes)
    if changed.device != before.device:
        changed = replace(changed, face=None)
    if changed.device != before.device and (owner := table.person(before.device)) is not None:
        table = change_person(table, owner.id, name=before.name)
        if table.status == "playing" and owner.key not in before.held_by:
            changed = replace(changed, held_by=(*before.held_by, owner.key))
    seats = tuple(changed if seat.id == seat_id else seat for seat in table.seats)
    return replace(table, seats=seats)


def check_level(table: Table, level: str) -> str:
    if level not in LEVEL_NAMES and level not in find_game(table.game).characters:
        raise BadOption(unknown("faults.unknown.bot_level", level, LEVEL_NAMES))
    return level


def check_room(table: Table) -> None:
    if len(table.seats) >= (most := find_game(table.game).max_players):
        raise Refusal("table_full", most=most)


def add_seat(table: Table, name: str | None, device: int | None, bot: str | None) -> Table:
    check_room(table)
    name = free_name(table, name, bot)
    if bot is None:
        seat = Seat(table.next_id, name, device=device)
    else:
        seat = Seat(table.next_id, name, bot=check_level(table, bot))
    removed = tuple(removal for removal in table.removed if removal.seat.bot is None)
    table = replace(table, seats=(*table.seats, seat), removed=removed, next_id=table.next_id + 1)
    return table if bot else welcome_back(table, seat.id)


def welcome_back(table: Table, seat_id: int) -> Table:
    """Whoever sits down again gets their score back."""
    seat = find_seat(table, seat_id)
    only_seat = table.seats_of(seat.device) == [seat]
    table = change_person(table, seat.device, news=None)
    for removal in reversed(table.removed):
        old = removal.seat
        if old.device == seat.device and (only_seat or likeness(old.name) == likeness(seat.name)):
            removed = tuple(other for other in table.removed if other is not removal)
            return change_seat(replace(table, removed=removed), seat_id, wins=old.wins)
    return table


def join(table: Table, device: int, name: str | None) -> Table:
    """A seat for a person. At a full table, the last bot gives up its own."""
    bots = [seat for seat in table.seats if seat.bot]
    if bots and len(table.seats) == find_game(table.game).max_players:
        table = replace(table, seats=tuple(seat for seat in table.seats if seat != bots[-1]))
    return add_seat(table, name, device, None)


def remove_seat(table: Table, seat_id: int, by_owner: bool) -> Table:
    """Once a game has begun its seats are never dropped, so a bot with its own name takes over."""
    seat, lobby = find_seat(table, seat_id), table.status == "lobby"
    if seat.bot and not lobby:
        return table
    number = None if by_owner and seat.device != table.host else table.number
    later = [other.id for other in table.seats[table.seats.index(seat) + 1 :]]
    later += [gone.seat.id for gone in table.removed if seat_id not in gone.ahead_of]
    removal = Removal(replace(seat, cover=None, held_by=()), tuple(later), number)
    table = replace(table, removed=(*table.removed, removal)[-REMOVALS_KEPT:])
    table = change_person(table, seat.device, name=seat.name, news=None if by_owner else "removed")
    if lobby:
        return replace(table, seats=tuple(other for other in table.seats if other != seat))
    name = free_name(table, None, bot=STAND_IN)
    return change_seat(table, seat_id, name=name, device=None, cover=None, bot=STAND_IN, wins=0)


def reorder(table: Table, seat_ids: Sequence[int]) -> Table:
    if sorted(seat_ids) != sorted(seat.id for seat in table.seats):
        raise Refusal("stale")
    return replace(table, seats=tuple(find_seat(table, seat_id) for seat_id in seat_ids))


def end_covers(table: Table, but: Container[int] = ()) -> Table:
    """The table with covers only at these places, and only by bots or people who have seats."""
    for place, seat in enumerate(table.seats):
        if seat.cover is None:
            continue
        if place not in but or not (isinstance(seat.cover, str) or seat.cover in table.owners):
            table = change_seat(table, seat.id, cover=None)
    return table
