"""Carrying out a message, once."""

from collections.abc import Awaitable, Callable
from operator import methodcaller
from pkgutil import resolve_name
from typing import Any

from volcano.core import referee
from volcano.core.errors import IllegalAction, VolcanoError
from volcano.core.game import GameEvent
from volcano.core.story import Story
from volcano.core.text import phrase
from volcano.registry import find_game
from volcano.rooms import codes, practice, results
from volcano.rooms.connection import Connection
from volcano.rooms.edits import EDITS
from volcano.rooms.receipts import GUIDED, HINTED, receipt_for
from volcano.rooms.refusal import Refusal, as_refusal
from volcano.rooms.rights import (
    as_host,
    as_player,
    session_of,
    voice_of,
)
from volcano.rooms.room import Room
from volcano.rooms.table import account, challenges, choosing, table_settings
from volcano.rooms.table.names import spelt
from volcano.rooms.wire import messages, notes, replies


async def carry_out(room: Room, sender: Connection, message: messages.Message) -> Any:
    """Does what a message asks, once. Gives its result, or raises a refusal."""
    kind = type(message)
    if kind in QUESTIONS:
        return await QUESTIONS[kind](room, sender, message)
    receipt = None if message.id is None else receipt_for(sender.key, message.id)
    async with room.lock:
        if receipt is not None and room.receipts.is_repeat(receipt, room.table):
            return None
        edit = EDITS.get(kind)
        if kind in _CHATTER or (edit is not None and sender.device != room.table.host):
            room.presence.allow_remark(sender, sender.heard)
        refusal = None
        try:
            if edit is not None:
                await room.change(edit(room, sender, message), receipt)
            else:
                await _DEEDS[kind](room, sender, message, receipt)
        except VolcanoError as problem:
            refusal = as_refusal(problem)
            if refusal.code in ("disk", "damaged"):  # worth trying again
                raise
        if receipt is not None and (sender.seats or room.table.person_of(sender.key)):
            room.receipts.keep(receipt, refusal)
        if refusal is not None:
            raise refusal.afresh()
    return None


async def _act(room: Room, sender: Connection, message: messages.Act, receipt: str | None) -> None:
    session, seat = session_of(room), message.seat
    if seat is None:
        as_player(room, sender)
    elif seat not in sender.seats:
        raise Refusal("not_your_seat")
    if room.time.flowing:  # on a busy server, an action can overtake the timer
        await room.meet_deadline()
    if message.decision != session.decision(seat):
        raise Refusal("stale")
    pressed_at = message.entries if seat is None else None
    if pressed_at is not None and session.is_too_late(pressed_at, room.time.now()):
        raise Refusal("too_late")
    steps = room.attempt(seat, message.action)
    if session.is_tick(steps[0]):
        raise IllegalAction(phrase("faults.time.not_yours"))
    if message.options:
        if seat is not None or session.was_started:
            raise Refusal("in_game")
        table = choosing.ease_only(room.table, message.options)
        await room.start_clock_with(table, message.action, receipt)
    else:
        await room.play(steps, receipt and _help_given(room, seat) + receipt)


def _help_given(room: Room, seat: int | None) -> str:
    if room.autoplay is not None and room.autoplay.minds.has_advised(seat):
        return HINTED
    has_aids = seat is not None and session_of(room).game.aids is not None
    is_advised = has_aids and table_settings.in_force(room.table)[table_settings.HINTS.name]
    return GUIDED if is_advised else ""


async def _start(
    room: Room, sender: Connection, message: messages.Start, receipt: str | None
) -> None:
    if message.after != room.table.number:
        raise Refusal("stale")
    # Any player may call a rematch, or reset a game whose clock they have stopped.
    session = room.session
    stopped = session is not None and session.game.timing is not None and not session.running
    (as_player if room.table.status == "over" or stopped else as_host)(room, sender)
    table = choosing.ease(room.table, message.options) if message.options else room.table
    if message.bots or not set(message.options or ()) <= set(find_game(table.game).eases):
        as_host(room, sender)
    table = choosing.change_bots(table, message.bots or {})
    table, so_far = await practice.once_more(room, sender, table)
    await room.start_game(table, receipt, so_far)


async def _skip(
    room: Room, sender: Connection, message: messages.Skip, receipt: str | None
) -> None:
    as_player(room, sender)
    session = session_of(room)
    if message.to == "turn":
        room.skip_to_turn(sender.seats)
    elif session.can_skip(room.table.seats):
        room.hurry()
    else:
        raise Refusal("cannot_skip")


async def _react(
    room: Room, sender: Connection, message: messages.React, receipt: str | None
) -> None:
    seat, person = voice_of(room, sender), room.table.person_of(sender.key)
    name = spelt(room.table.name_of(person.id)) if person else None
    room.presence.tell_all(notes.ReactNote(seat, message.reaction, name))


async def _point(
    room: Room, sender: Connection, message: messages.Point, receipt: str | None
) -> None:
    session, seat = session_of(room), voice_of(room, sender)
    if message.place not in session.game.places(session.state):
        raise Refusal("no_place")
    if seat is not None and room.autoplay is not None:
        room.autoplay.minds.tell(None, methodcaller("notice", seat, message.place))
    room.presence.tell_all(notes.PointNote(seat, message.place))


async def _request(
    room: Room, sender: Connection, message: messages.Request, receipt: str | None
) -> None:
    session, seat, to = session_of(room), voice_of(room, sender), message.to
    if seat is None or room.autoplay is None:
        raise Refusal("players_only")
    referee.check_seat(session.state, to)
    if message.wish not in session.game.wishes(session.state):
        raise Refusal("no_request")
    room.autoplay.minds.tell(to, methodcaller("hear", seat, message.wish))
    room.presence.tell_all(notes.RequestNote(seat, message.wish, to))


async def _story(room: Room, sender: Connection, message: messages.Story) -> replies.Epilogue:
    session, table, services = session_of(room), room.table, room.services
    if session.state.outcome is None:
        raise Refusal("not_over")
    room.presence.allow_remark(sender, sender.heard)
    _, log = await services.store.game(room.code, session.number)
    names = account.names_in(table)

    def tell() -> replies.Story | None:
        if (teller := session.game.story) is None:
            return None
        story: Story = resolve_name(teller)(list(session.replay(log)), names.since())
        moments = []
        for scene in story.moments:
            then = None if scene.entry is None else names.if_others_at(scene.entry)
            moments.append(replies.Moment(scene.name, scene.values, scene.entry, then))
        return replies.Story(moments, story.awards)

    told = await services.think(tell)
    fact = await results.find(services, room.code, session.number)
    if fact is None or fact.challenge is None or not fact.stars:
        return replies.Epilogue(told)
    won = any(fact.players[seat].key == sender.key for seat in fact.winners or ())
    terms = challenges.find(fact.challenge).terms
    stars = [won and star for star in fact.stars]
    return replies.Epilogue(told, stars, dict(terms))


async def _hint(room: Room, sender: Connection, message: messages.Hint) -> replies.Advice:
    session, seat = session_of(room), message.seat
    if seat not in sender.seats:
        raise Refusal("not_your_seat")
    if not table_settings.in_force(room.table)[table_settings.HINTS.name]:
        raise Refusal("hints_off")
    if seat not in session.state.to_act or room.autoplay is None:
        raise Refusal("not_your_turn")
    room.presence.allow_remark(sender, sender.heard)
    room.presence.tell_all(notes.HintNote(seat))
    bots = [each.bot for each in room.table.seats]
    return replies.Advice(*await room.autoplay.minds.advise(seat, bots))


async def _history(room: Room, sender: Connection, message: messages.History) -> list[GameEvent]:
    session, seats = session_of(room), sender.seats
    room.presence.allow_remark(sender, sender.heard)
    since = max((room.table.seats[seat].since for seat in seats), default=0)
    # The store may be an entry ahead of what the table has been told.
    entries = min(message.entries, session.entries)
    names = account.names_in(room.table)
    _, log = await room.services.store.game(room.code, session.number)
    return await room.services.load(lambda: session.history(log[:entries], seats, since, names))


async def _key(room: Room, sender: Connection, message: messages.Key) -> replies.SeatKey:
    person = room.table.person(sender.device)
    if person is None or not room.table.seats_of(person.id):
        raise Refusal("players_only")
    return replies.SeatKey(codes.seat_key_of(person.key, person.salt))


async def _hello(
    room: Room, sender: Connection, message: messages.Hello, receipt: str | None
) -> None:
    raise Refusal("hello_first")


# These change nothing, and their answers must not hold up the table.
QUESTIONS: dict[type, Callable[[Room, Connection, Any], Awaitable[Any]]] = {
    messages.Hint: _hint,
    messages.History: _history,
    messages.Key: _key,
    messages.Story: _story,
}
# These count as remarks even from the host. So does every edit from anyone else.
_CHATTER = {messages.Chat, messages.React, messages.Point, messages.Request, messages.Claim}
_DEEDS: dict[type, Callable[[Room, Connection, Any, str | None], Awaitable[None]]] = {
    messages.Act: _act,
    messages.Start: _start,
    messages.Skip: _skip,
    messages.React: _react,
    messages.Point: _point,
    messages.Request: _request,
    messages.Hello: _hello,
}
