"""Who may ask a room for what."""

from collections.abc import Awaitable, Callable
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from volcano.core.errors import IllegalAction, VolcanoError
from volcano.server import frames, messages, seating
from volcano.server.connection import Connection
from volcano.server.refusal import Refusal, as_refusal
from volcano.server.room import Room
from volcano.server.session import Session
from volcano.server.table import Table


def _receipt(sender: Connection, message: messages.Message) -> str | None:
    return message.id and f"{sender.key[:12]}:{message.id}"


async def carry_out(room: Room, sender: Connection, message: messages.Message) -> Any:
    """Does what a message asks, once. Gives its result, or raises a refusal."""
    if isinstance(message, _CHATTER) and not sender.remarks.spend(sender.heard):
        raise Refusal("too_fast")
    if isinstance(message, messages.Hint):  # thinking must not hold up the table
        return await _hint(room, sender, message)
    receipt = _receipt(sender, message)
    async with room.lock:
        if receipt is not None and receipt in room.receipts:
            if (first := room.receipts[receipt]) is not None:
                raise Refusal(first.code, **first.values)
            return None
        try:
            if (edit := _EDITS.get(type(message))) is not None:
                await room.change(edit(room, sender, message))
            else:
                await _DEEDS[type(message)](room, sender, message)
        except VolcanoError as problem:
            refusal = as_refusal(problem)
            if receipt is not None and sender.device is not None and refusal.code != "disk":
                room.remember(receipt, Refusal(refusal.code, **refusal.values))
            raise refusal from None
        if receipt is not None and sender.device is not None:
            room.remember(receipt, None)
    return None


def _host(room: Room, sender: Connection) -> Table:
    if sender.device != room.roles.host:
        raise Refusal("host_only")
    return room.table


def _player(room: Room, sender: Connection) -> Table:
    if not sender.seats and sender.device != room.roles.host:
        raise Refusal("players_only")
    return room.table


def _owner_or_host(room: Room, sender: Connection, seat_id: int) -> Table:
    owned = seating.find_seat(room.table, seat_id) in room.table.seats_of(sender.device)
    return room.table if owned else _host(room, sender)


def _in_lobby(table: Table) -> Table:
    if table.status != "lobby":
        raise Refusal("in_game")
    return table


def _session(room: Room) -> Session:
    if room.session is None:
        raise Refusal("in_lobby")
    return room.session


def _voice(room: Room, sender: Connection) -> int | None:
    """The seat that a device speaks as. A locked table hears only its own people."""
    if room.table.locked:
        _player(room, sender)
    seats = room.table.seats
    return next((seat for seat in sender.seats if seats[seat].device == sender.device), None)


# Messages that edit the table


def _join(room: Room, sender: Connection, message: messages.Join) -> Table:
    if _in_lobby(room.table).locked and sender.device != room.roles.host:
        raise Refusal("locked")
    return seating.join(room.table, sender.key, message.name)


def _add(room: Room, sender: Connection, message: messages.Add) -> Table:
    return seating.add_seat(_in_lobby(_host(room, sender)), message.name, None, message.bot)


def _edit(room: Room, sender: Connection, message: messages.Edit) -> Table:
    seat_id = message.seat_id
    table = _owner_or_host(room, sender, seat_id)
    if message.bot is not UNSET:
        _in_lobby(_host(room, sender))
        bot = None if message.bot is None else seating.check_level(table, message.bot)
        table = seating.change_seat(table, seat_id, bot=bot, device=None if bot else sender.device)
    if message.name is not None:
        name = seating.free_name(table, message.name, keep=seat_id)
        table = seating.change_seat(table, seat_id, name=name)
    return table


def _remove(room: Room, sender: Connection, message: messages.Remove) -> Table:
    return seating.remove_seat(_owner_or_host(room, sender, message.seat_id), message.seat_id)


def _order(room: Room, sender: Connection, message: messages.Order) -> Table:
    return seating.reorder(_in_lobby(_host(room, sender)), message.seat_ids)


def _choose(room: Room, sender: Connection, message: messages.Choose) -> Table:
    return seating.choose_game(_in_lobby(_host(room, sender)), message.game, message.options)


def _house(room: Room, sender: Connection, message: messages.House) -> Table:
    return replace(_host(room, sender), house=message.house)


def _lock(room: Room, sender: Connection, message: messages.Lock) -> Table:
    return replace(_host(room, sender), locked=message.locked)


def _lobby(room: Room, sender: Connection, message: messages.Lobby) -> Table:
    if _host(room, sender).number != message.after:
        raise Refusal("stale")
    return replace(room.table, status="lobby")


def _leave(room: Room, sender: Connection, message: messages.Leave) -> Table:
    return room.table if sender.device is None else seating.leave(room.table, sender.device)


def _ask(room: Room, sender: Connection, message: messages.Ask) -> Table:
    return seating.ask_for_seat(room.table, sender.key, message.seat_id, message.name)


def _answer(room: Room, sender: Connection, message: messages.Answer) -> Table:
    table = _host(room, sender)
    request = seating.find_request(table, message.device)
    if not message.allow:
        return seating.drop_request(table, request.device)
    place = table.seats.index(seating.find_seat(table, request.seat))
    opponent = table.status == "playing" and table.seats_of(request.device)
    if opponent and _session(room).holds_secret(place):
        raise Refusal("rival")
    return seating.hand_over(table, request)


def _cover(room: Room, sender: Connection, message: messages.Cover) -> Table:
    table = _player(room, sender)
    if table.seats.index(seating.find_seat(table, message.seat_id)) not in room.roles.away:
        raise Refusal("not_away")
    if message.by == "bot":
        return seating.change_seat(table, message.seat_id, cover=seating.STAND_IN)
    if _session(room).game.private_views:
        raise Refusal("rival")
    if not sender.seats:
        raise Refusal("players_only")
    return seating.change_seat(table, message.seat_id, cover=sender.device)


def _speaker(room: Room, sender: Connection, message: messages.Speaker) -> Table:
    if sender.device is None or sender.device != room.table.speaker:
        _voice(room, sender)
    if not message.only_me:
        return seating.set_speaker(room.table, None)
    return seating.set_speaker(*seating.admit(room.table, sender.key))


def _chat(room: Room, sender: Connection, message: messages.Chat) -> Table:
    seat = _voice(room, sender)
    name = None if seat is None else room.table.seats[seat].name
    return seating.add_chat(room.table, name, message.text)


# Messages that do something else


async def _act(room: Room, sender: Connection, message: messages.Act) -> None:
    session, seat = _session(room), message.seat
    if seat is None:
        _player(room, sender)
    elif seat not in sender.seats:
        raise Refusal("not_your_seat")
    if message.decision != session.decision(seat):
        raise Refusal("stale")
    steps = room.attempt(seat, message.action)
    if session.is_tick(steps[0]):
        raise IllegalAction("Only the server lets time pass.")
    await room.play(steps, _receipt(sender, message))


async def _start(room: Room, sender: Connection, message: messages.Start) -> None:
    # Any player may call a rematch, or reset a game whose clock they have stopped.
    session = room.session
    stopped = session is not None and session.game.timing is not None and not session.running
    (_player if room.table.status == "over" or stopped else _host)(room, sender)
    if message.after != room.table.number:
        raise Refusal("stale")
    await room.start_game()


async def _skip(room: Room, sender: Connection, message: messages.Skip) -> None:
    _player(room, sender)
    if not room.can_skip():
        raise Refusal("cannot_skip")
    room.hurry()


async def _react(room: Room, sender: Connection, message: messages.React) -> None:
    room.presence.tell_all(frames.note("react", _voice(room, sender), reaction=message.reaction))


async def _point(room: Room, sender: Connection, message: messages.Point) -> None:
    session, seat = _session(room), _voice(room, sender)
    if message.place not in session.game.places(session.state):
        raise Refusal("no_place")
    if seat is not None and room.autoplay is not None:
        room.autoplay.minds.notice(seat, message.place)
    room.presence.tell_all(frames.note("point", seat, place=message.place))


async def _hint(room: Room, sender: Connection, message: messages.Hint) -> Any:
    session, seat = _session(room), message.seat
    if seat not in sender.seats:
        raise Refusal("not_your_seat")
    if not room.table.house.hints:
        raise Refusal("hints_off")
    if seat not in session.state.to_act or room.autoplay is None:
        raise Refusal("not_your_turn")
    room.presence.tell_all(frames.note("hint", seat))
    action, reason = await room.autoplay.minds.advise(seat)
    return {"action": action, "reason": reason}


async def _hello(room: Room, sender: Connection, message: messages.Hello) -> None:
    raise Refusal("hello_first")


# Messages that even a spectator can put in front of everyone, or that cost real work.
_CHATTER = (
    *(messages.Chat, messages.React, messages.Point),
    *(messages.Ask, messages.Speaker, messages.Hint),
)
_EDITS: dict[type, Callable[[Room, Connection, Any], Table]] = {
    messages.Join: _join,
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
_DEEDS: dict[type, Callable[[Room, Connection, Any], Awaitable[None]]] = {
    messages.Act: _act,
    messages.Start: _start,
    messages.Skip: _skip,
    messages.React: _react,
    messages.Point: _point,
    messages.Hello: _hello,
}
