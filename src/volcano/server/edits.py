"""Messages that edit a table. Each gives the new table, and changes nothing itself."""

from collections.abc import Callable
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from volcano.server import latecomers, messages, seating
from volcano.server.connection import Connection
from volcano.server.refusal import Refusal
from volcano.server.rights import (
    as_host,
    as_owner_or_host,
    as_player,
    in_lobby,
    is_away,
    session_of,
    voice_of,
)
from volcano.server.room import Room
from volcano.server.table import Table


def _join(room: Room, sender: Connection, message: messages.Join) -> Table:
    if in_lobby(room.table).locked and sender.device != room.roles.host:
        raise Refusal("locked")
    return seating.join(room.table, sender.key, message.name)


def _queue(room: Room, sender: Connection, message: messages.Queue) -> Table:
    session_of(room)
    if room.table.locked:
        raise Refusal("locked")
    return latecomers.queue(room.table, sender.key, message.name)


def _add(room: Room, sender: Connection, message: messages.Add) -> Table:
    return seating.add_seat(in_lobby(as_host(room, sender)), message.name, None, message.bot)


def _edit(room: Room, sender: Connection, message: messages.Edit) -> Table:
    seat_id = message.seat_id
    table = as_owner_or_host(room, sender, seat_id)
    if message.bot is not UNSET:
        in_lobby(as_host(room, sender))
        bot = None if message.bot is None else seating.check_level(message.bot)
        table = seating.change_seat(table, seat_id, bot=bot, device=None if bot else sender.device)
    if message.name is not None:
        name = seating.free_name(table, message.name, keep=seat_id)
        table = seating.change_seat(table, seat_id, name=name)
    return table


def _remove(room: Room, sender: Connection, message: messages.Remove) -> Table:
    return seating.remove_seat(as_owner_or_host(room, sender, message.seat_id), message.seat_id)


def _order(room: Room, sender: Connection, message: messages.Order) -> Table:
    return seating.reorder(in_lobby(as_host(room, sender)), message.seat_ids)


def _choose(room: Room, sender: Connection, message: messages.Choose) -> Table:
    return seating.choose_game(in_lobby(as_host(room, sender)), message.game, message.options)


def _house(room: Room, sender: Connection, message: messages.House) -> Table:
    return replace(as_host(room, sender), house=message.house)


def _lock(room: Room, sender: Connection, message: messages.Lock) -> Table:
    return replace(as_host(room, sender), locked=message.locked)


def _lobby(room: Room, sender: Connection, message: messages.Lobby) -> Table:
    if as_host(room, sender).number != message.after:
        raise Refusal("stale")
    return latecomers.seat_them(seating.to_lobby(room.table))


def _leave(room: Room, sender: Connection, message: messages.Leave) -> Table:
    return room.table if sender.device is None else seating.leave(room.table, sender.device)


def _ask(room: Room, sender: Connection, message: messages.Ask) -> Table:
    if room.table.locked and not is_away(room, message.seat_id):  # a lost phone is no stranger
        as_player(room, sender, otherwise="locked")
    return seating.ask_for_seat(room.table, sender.key, message.seat_id, message.name)


def _answer(room: Room, sender: Connection, message: messages.Answer) -> Table:
    table = as_host(room, sender)
    request = seating.find_request(table, message.device)
    if not message.allow:
        return seating.drop_request(table, request.device)
    rival = table.status == "playing" and seating.is_rival(table, request)
    if rival and session_of(room).has_secrets():
        raise Refusal("rival")
    return seating.hand_over(table, request, by=sender.device)


def _cover(room: Room, sender: Connection, message: messages.Cover) -> Table:
    table = as_player(room, sender)
    if not is_away(room, message.seat_id):
        raise Refusal("not_away")
    if message.by == "bot":
        return seating.change_seat(table, message.seat_id, cover=seating.STAND_IN)
    if session_of(room).game.private_views:
        raise Refusal("rival")
    if not sender.seats:
        raise Refusal("players_only")
    return seating.change_seat(table, message.seat_id, cover=sender.device)


def _speaker(room: Room, sender: Connection, message: messages.Speaker) -> Table:
    if sender.device is None or sender.device != room.table.speaker:
        voice_of(room, sender)
    if not message.only_me:
        return seating.set_speaker(room.table, None)
    return seating.set_speaker(*seating.admit(room.table, sender.key))


def _chat(room: Room, sender: Connection, message: messages.Chat) -> Table:
    seat = voice_of(room, sender)
    name = None if seat is None else room.table.seats[seat].name
    return seating.add_chat(room.table, name, message.text)


EDITS: dict[type, Callable[[Room, Connection, Any], Table]] = {
    messages.Join: _join,
    messages.Queue: _queue,
    messages.Add: _add,
    messages.Edit: _edit,
    messages.Remove: _remove,
    messages.Order: _order,
    messages.Choose: _choose,
    messages.House: _house,
    messages.Lock: _lock,
    messages.Lobby: _lobby,
    messages.Leave: _leave,
    messages.Ask: _ask,
    messages.Answer: _answer,
    messages.Cover: _cover,
    messages.Speaker: _speaker,
    messages.Chat: _chat,
}
