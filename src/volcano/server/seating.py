"""Pure changes to a table. Each gives a new table or raises a refusal."""

from collections.abc import Container, Sequence
from itertools import count
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from volcano.core.bot import LEVEL_NAMES
from volcano.core.errors import BadOption
from volcano.core.parsing import unknown
from volcano.core.text import text
from volcano.registry import find_game
from volcano.server.refusal import Refusal
from volcano.server.table import NOBODY, ChatLine, Device, HouseRules, Request, Seat, Table
from volcano.server.words import likeness, tidy_chat, tidy_name

STAND_IN = "steady"
CHAT_LINES = 30
MAX_REQUESTS = 8
HOLDERS_KEPT = 4


def new_table(game: str, options: dict[str, Any], house: HouseRules, key: str) -> Table:
    table = Table(game, {}, house, host=0, devices=(Device(0, key),))
    return choose_game(table, game, options)


def choose_game(table: Table, name: str, options: dict[str, Any]) -> Table:
    """Whether the options suit the number of seats is left to the start: people may yet come."""
    game = find_game(name)
    if "players" in options:
        raise BadOption("A table's players are its seats, so leave out the option 'players'.")
    checked = msgspec.to_builtins(game.options(options))
    return replace(table, game=game.name, options={name: checked[name] for name in options})


def game_options(table: Table) -> Struct:
    return find_game(table.game).options(table.options | {"players": len(table.seats)})


def admit(table: Table, key: str) -> tuple[Table, int]:
    """The table with this token's device on it, and that device's id."""
    if (known := table.device_of(key)) is not None:
        return table, known
    devices = (*table.devices, Device(table.next_id, key))
    return replace(table, devices=devices, next_id=table.next_id + 1), table.next_id


def _tidied(table: Table) -> Table:
    """Forgets devices with no part to play, and whatever pointed at them or at a lost seat."""
    seat_ids = {seat.id for seat in table.seats}
    requests = tuple(request for request in table.requests if request.seat in seat_ids)
    seated = {seat.device for seat in table.seats}
    wanted = {table.host, table.speaker, *seated}
    wanted.update((r.device for r in requests), (late.device for late in table.waiting))
    seats = tuple(
        replace(seat, cover=None) if type(seat.cover) is int and seat.cover not in seated else seat
        for seat in table.seats
    )
    devices = tuple(device for device in table.devices if device.id in wanted)
    return replace(table, devices=devices, requests=requests, seats=seats)


def find_seat(table: Table, seat_id: int) -> Seat:
    for seat in table.seats:
        if seat.id == seat_id:
            return seat
    raise Refusal("no_seat")


def change_seat(table: Table, seat_id: int, **changes: Any) -> Table:
    before = find_seat(table, seat_id)
    changed = replace(before, **changes)
    if table.status == "playing" and changed.device != before.device:
        keys = (device.key for device in table.devices if device.id == before.device)
        changed = replace(changed, held_by=(*before.held_by, *keys)[-HOLDERS_KEPT:])
    seats = tuple(changed if seat.id == seat_id else seat for seat in table.seats)
    return _tidied(replace(table, seats=seats))


def free_name(table: Table, name: str | None, bot: bool = False, keep: int | None = None) -> str:
    """The name, checked against every seat but `keep`; with no name, an unused stock one."""
    taken = {likeness(seat.name) for seat in table.seats if seat.id != keep}
    taken |= {likeness(latecomer.name) for latecomer in table.waiting}
    if name is None:
        key = "common.bot_name" if bot else "common.player"
        stock = (text(key, {"number": number}) for number in count(1))
        return next(name for name in stock if likeness(name) not in taken)
    name = tidy_name(name)
    if likeness(name) in taken:
        raise Refusal("name_taken", name=name)
    return name


def check_level(level: str) -> str:
    if level not in LEVEL_NAMES:
        raise BadOption(unknown("bot level", level, LEVEL_NAMES))
    return level


def add_seat(table: Table, name: str | None, device: int | None, bot: str | None) -> Table:
    if len(table.seats) >= (most := find_game(table.game).max_players):
        raise Refusal("table_full", most=most)
    name = free_name(table, name, bot is not None)
    if bot is None:
        seat = Seat(table.next_id, name, device=device)
    else:
        seat = Seat(table.next_id, name, bot=check_level(bot))
    return replace(table, seats=(*table.seats, seat), next_id=table.next_id + 1)


def join(table: Table, key: str, name: str | None) -> Table:
    """A seat for a person. At a full table, the last bot gives up its own."""
    bots = [seat for seat in table.seats if seat.bot]
    if bots and len(table.seats) == find_game(table.game).max_players:
        table = remove_seat(table, bots[-1].id)
    table, device = admit(table, key)
    return _with_host(add_seat(table, name, device, None))


def _with_host(table: Table) -> Table:
    """A table with no host goes to its first person. Until it has one, it is open to anyone."""
    if table.host != NOBODY:
        return table
    people = [seat.device for seat in table.seats if seat.device is not None]
    return replace(table, host=people[0]) if people else replace(table, locked=False)


def remove_seat(table: Table, seat_id: int) -> Table:
    """Once a game has begun its seats are never dropped, so a bot takes this one."""
    seat = find_seat(table, seat_id)
    if table.status != "lobby":
        return change_seat(table, seat_id, device=None, cover=None, bot=seat.bot or STAND_IN)
    return _tidied(replace(table, seats=tuple(s for s in table.seats if s is not seat)))


def reorder(table: Table, seat_ids: Sequence[int]) -> Table:
    if sorted(seat_ids) != sorted(seat.id for seat in table.seats):
        raise Refusal("stale")
    return replace(table, seats=tuple(find_seat(table, seat_id) for seat_id in seat_ids))


def leave(table: Table, device: int) -> Table:
    table = without_latecomer(table, device)
    for seat in table.seats_of(device):
        table = remove_seat(table, seat.id)
    if table.host == device:
        table = _with_host(replace(table, host=NOBODY))
    return drop_request(set_speaker(table, None) if table.speaker == device else table, device)


def without_latecomer(table: Table, device: int) -> Table:
    return replace(table, waiting=tuple(w for w in table.waiting if w.device != device))


def ask_for_seat(table: Table, key: str, seat_id: int, name: str | None) -> Table:
    find_seat(table, seat_id)
    table, device = admit(table, key)
    request = Request(
        device, seat_id, None if name is None else free_name(table, name, keep=seat_id)
    )
    if table.host == NOBODY:  # only bots are left, and there is nobody to ask
        return _with_host(hand_over(table, request, by=None))
    requests = (*(other for other in table.requests if other.device != device), request)
    return _tidied(replace(table, requests=requests[-MAX_REQUESTS:]))


def find_request(table: Table, device: int) -> Request:
    for request in table.requests:
        if request.device == device:
            return request
    raise Refusal("no_request")


def drop_request(table: Table, device: int) -> Table:
    requests = tuple(request for request in table.requests if request.device != device)
    return _tidied(replace(table, requests=requests))


def hand_over(table: Table, request: Request, by: int | None) -> Table:
    seat = find_seat(table, request.seat)
    name = free_name(table, request.name or seat.name, keep=seat.id)
    # The host has changed phones. A stand-in cannot give the table away for good.
    if by == table.host and table.seats_of(table.host) == [seat]:
        table = replace(table, host=request.device)
    table = change_seat(table, seat.id, device=request.device, bot=None, cover=None, name=name)
    table = without_latecomer(table, request.device)
    return drop_request(table, request.device)


def is_rival(table: Table, request: Request) -> bool:
    """Whether the device that asks for a seat has another, or has had one in this game."""
    return any(
        seat.device == request.device or request.device in map(table.device_of, seat.held_by)
        for seat in table.seats
        if seat.id != request.seat
    )


def next_game(table: Table) -> Table:
    seats = tuple(replace(seat, held_by=()) for seat in table.seats)
    return replace(table, seats=seats, number=table.number + 1, status="playing")


def end_covers(table: Table, but: Container[int] = ()) -> Table:
    """The table with covers only on the seats at these places."""
    for place, seat in enumerate(table.seats):
        if seat.cover is not None and place not in but:
            table = change_seat(table, seat.id, cover=None)
    return table


def to_lobby(table: Table) -> Table:
    """Covers end here: the teammate who had one may be an opponent in the next game."""
    return replace(end_covers(table), status="lobby")


def set_speaker(table: Table, device: int | None) -> Table:
    return _tidied(replace(table, speaker=device))


def add_chat(table: Table, name: str | None, words: str) -> Table:
    chat = (*table.chat, ChatLine(table.next_id, name, tidy_chat(words)))
    return replace(table, chat=chat[-CHAT_LINES:], next_id=table.next_id + 1)


def score(table: Table, winners: Sequence[int]) -> Table:
    seats = tuple(
        replace(seat, wins=seat.wins + (place in winners)) for place, seat in enumerate(table.seats)
    )
    return replace(table, seats=seats, status="over", finished=table.finished + 1)
