"""Messages that edit a table. Each gives the new table, and changes nothing itself."""

import logging
from collections.abc import Callable
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from volcano.rooms import codes
from volcano.rooms.connection import Connection
from volcano.rooms.refusal import Refusal
from volcano.rooms.rights import (
    as_host,
    as_owner_or_host,
    as_player,
    in_lobby,
    is_away,
    session_of,
    voice_of,
)
from volcano.rooms.room import Room
from volcano.rooms.table import (
    choosing,
    handover,
    latecomers,
    lifecycle,
    people,
    seating,
    table_settings,
)
from volcano.rooms.table.model import NOBODY, Request, Table
from volcano.rooms.table.names import spelt
from volcano.rooms.wire import messages

log = logging.getLogger("volcano")


def _admit(
    room: Room, sender: Connection, message: messages.Join | messages.Queue
) -> tuple[Table, int]:
    table, device = people.admit(room.table, sender.key)
    return people.change_person(table, device, program=message.program), device


def _join(room: Room, sender: Connection, message: messages.Join) -> Table:
    if in_lobby(room.table).locked and sender.device != room.table.host:
        raise Refusal("locked")
    table, device = _admit(room, sender, message)
    return seating.join(latecomers.unqueue(table, device), device, message.name)


def _queue(room: Room, sender: Connection, message: messages.Queue) -> Table:
    session_of(room)
    if room.table.locked:
        raise Refusal("locked")
    return latecomers.queue(*_admit(room, sender, message), message.name)


def _unqueue(room: Room, sender: Connection, message: messages.Unqueue) -> Table:
    if message.device == sender.device:
        return latecomers.unqueue(room.table, message.device)
    if all(late.device != message.device for late in as_host(room, sender).waiting):
        raise Refusal("stale")
    return latecomers.turn_away(room.table, message.device)


def _introduce(room: Room, sender: Connection, message: messages.Introduce) -> Table:
    voice_of(room, sender)
    return people.introduce(room.table, sender.key, message.name)


def _noted(room: Room, sender: Connection, message: messages.Noted) -> Table:
    return people.change_person(*people.admit(room.table, sender.key), news=None)


def _add(room: Room, sender: Connection, message: messages.Add) -> Table:
    return seating.add_seat(in_lobby(as_host(room, sender)), message.name, None, message.bot)


def _edit(room: Room, sender: Connection, message: messages.Edit) -> Table:
    seat_id = message.seat_id
    table = as_owner_or_host(room, sender, seat_id)
    if message.bot is not UNSET:
        in_lobby(as_host(room, sender))
        bot = None if message.bot is None else seating.check_level(table, message.bot)
        table = seating.change_seat(table, seat_id, bot=bot, device=None if bot else sender.device)
    if message.name is not None:
        name = people.free_name(table, message.name, keep=seat_id)
        table = seating.change_seat(table, seat_id, name=name)
    if message.face is not None:
        table = seating.change_seat(table, seat_id, face=message.face)
    return table


def _remove(room: Room, sender: Connection, message: messages.Remove) -> Table:
    table = as_owner_or_host(room, sender, message.seat_id)
    own = seating.find_seat(table, message.seat_id).device == sender.device
    return seating.remove_seat(table, message.seat_id, by_owner=own)


def _restore(room: Room, sender: Connection, message: messages.Restore) -> Table:
    return handover.restore(as_host(room, sender), message.seat_id, room.has_secrets)


def _order(room: Room, sender: Connection, message: messages.Order) -> Table:
    return seating.reorder(in_lobby(as_host(room, sender)), message.seat_ids)


def _choose(room: Room, sender: Connection, message: messages.Choose) -> Table:
    return choosing.choose_again(in_lobby(as_host(room, sender)), message.game, message.options)


def _set_settings(room: Room, sender: Connection, message: messages.House) -> Table:
    return table_settings.change(as_host(room, sender), message.house)


def _lock(room: Room, sender: Connection, message: messages.Lock) -> Table:
    table = as_host(room, sender)
    return (
        lifecycle.lock(table, room.roles.away) if message.locked else replace(table, locked=False)
    )


def _lobby(room: Room, sender: Connection, message: messages.Lobby) -> Table:
    if as_host(room, sender).number != message.after:
        raise Refusal("stale")
    return lifecycle.to_lobby(room.table)


def _leave(room: Room, sender: Connection, message: messages.Leave) -> Table:
    return room.table if sender.device is None else lifecycle.leave(room.table, sender.device)


def _ask(room: Room, sender: Connection, message: messages.Ask) -> Table:
    if room.table.locked and not is_away(room, message.seat_id):  # a lost phone is no stranger
        as_player(room, sender, otherwise="locked")
    table, device = people.admit(room.table, sender.key)
    table = handover.ask(table, Request(device, message.seat_id, message.name))
    if table.host == NOBODY:  # only bots are left, and there is nobody to ask
        return handover.grant(table, table.requests[-1], room.has_secrets)
    seat = seating.find_seat(table, message.seat_id)
    if table.host not in room.roles.here and (owner := table.person(seat.device)) is not None:
        # For a player whose only phone has died. Whoever reads this can read the database too.
        told = "Table %s: nobody is there to hand over the seat of %s. Its seat key is %s."
        log.info(told, room.code, spelt(seat.name), codes.seat_key_of(owner.key, owner.salt))
    return table


def _answer(room: Room, sender: Connection, message: messages.Answer) -> Table:
    if message.device == sender.device and not message.allow:
        return handover.drop_request(room.table, message.device)
    request = handover.find_request(as_host(room, sender), message.device)
    if message.allow:
        return handover.grant(room.table, request, room.has_secrets)
    return handover.decline(room.table, request.device)


def _claim(room: Room, sender: Connection, message: messages.Claim) -> Table:
    typed = codes.read_code(message.key)
    for owner in room.table.people:
        if owner.id in room.table.owners and codes.seat_key_of(owner.key, owner.salt) == typed:
            table, device = people.admit(room.table, sender.key)
            return handover.move_person(table, owner.id, device, room.has_secrets)
    raise Refusal("wrong_key")


def _cover(room: Room, sender: Connection, message: messages.Cover) -> Table:
    table = as_player(room, sender)
    if not is_away(room, message.seat_id):
        raise Refusal("not_away")
    if table_settings.is_scored(table) and len(table.seats) == 1:
        raise Refusal("own_score")
    if message.by == "bot":
        return seating.change_seat(table, message.seat_id, cover=seating.STAND_IN)
    if session_of(room).game.private_views:
        raise Refusal("rival")
    if not sender.seats:
        raise Refusal("players_only")
    return seating.change_seat(table, message.seat_id, cover=sender.device)


def _speaker(room: Room, sender: Connection, message: messages.Speaker) -> Table:
    """A spectator, such as the TV, would silence the players, so it has to ask the host."""
    table, device = people.admit(room.table, sender.key)
    if sender.seats or device in (table.host, table.speaker):
        return replace(table, speaker=device if message.only_me else None)
    if message.only_me:
        return handover.ask(table, Request(device, None))
    if Request(device, None) in table.requests:
        return handover.drop_request(table, device)
    raise Refusal("players_only")


def _chat(room: Room, sender: Connection, message: messages.Chat) -> Table:
    voice_of(room, sender)
    return people.add_chat(room.table, sender.key, message.text, message.phrase)


EDITS: dict[type, Callable[[Room, Connection, Any], Table]] = {
    messages.Join: _join,
    messages.Queue: _queue,
    messages.Unqueue: _unqueue,
    messages.Introduce: _introduce,
    messages.Noted: _noted,
    messages.Restore: _restore,
    messages.Claim: _claim,
    messages.Add: _add,
    messages.Edit: _edit,
    messages.Remove: _remove,
    messages.Order: _order,
    messages.Choose: _choose,
    messages.House: _set_settings,
    messages.Lock: _lock,
    messages.Lobby: _lobby,
    messages.Leave: _leave,
    messages.Ask: _ask,
    messages.Answer: _answer,
    messages.Cover: _cover,
    messages.Speaker: _speaker,
    messages.Chat: _chat,
}
