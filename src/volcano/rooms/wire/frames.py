"""What a room sends. Everything about a game comes from the rules' views and events."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from volcano.core.game import Event, Step
from volcano.rooms.play.session import Seen, Session
from volcano.rooms.play.tabletime import Hold, TableTime
from volcano.rooms.refusal import Refusal
from volcano.rooms.table import choosing, handover, table_settings
from volcano.rooms.table.model import Table
from volcano.rooms.table.names import spelt, stock_among
from volcano.rooms.table.roles import Roles
from volcano.rooms.wire.offer import offer

encode = msgspec.json.Encoder().encode
PING = b'{"type":"ping"}'
PONG = b'{"type":"pong"}'


def welcome(token: str, build: str) -> bytes:
    return encode({"type": "welcome", "token": token, "build": build, "offer": offer()})


def ok(message_id: str, result: Any = None) -> bytes:
    answer = {"type": "ok", "id": message_id}
    return encode(answer if result is None else answer | {"result": result})


def problem(refusal: Refusal) -> dict[str, Any]:
    return {"code": refusal.code, "message": str(refusal), "values": refusal.values}


def error(message_id: str | None, refusal: Refusal) -> bytes:
    return encode({"type": "error", "id": message_id, "error": problem(refusal)})


def note(kind: str, seat: int | None, **details: Any) -> bytes:
    """A passing remark, which is not stored."""
    return encode({"type": "note", "kind": kind, "seat": seat, **details})


def public_table(code: str, table: Table, roles: Roles) -> dict[str, Any]:
    seats = [
        {
            "id": seat.id,
            "name": spelt(seat.name),
            "device": seat.device,
            "bot": seat.bot,
            "player": roles.players[place],
            "away": place in roles.away,
            "wins": seat.wins,
        }
        for place, seat in enumerate(table.seats)
    ]
    requests = [
        {
            "device": ask.device,
            "seat": ask.seat,
            "name": spelt(ask.name),
            "who": spelt(table.name_of(ask.device)),
        }
        for ask in table.requests
    ]
    removed = [
        {"id": each.seat.id, "name": spelt(each.seat.name)}
        for each in (handover.undoable(table) if table.removed else ())
    ]
    return {
        "type": "table",
        "code": code,
        "game": table.game,
        "options": table.chosen_options.get(table.game, {}),
        "challenge": table.challenge,
        "same_deal": choosing.repeats_itself(table),
        "shown": choosing.shown(table) if table.status == "lobby" else {},
        "house": table_settings.in_force(table),
        "status": table.status,
        "number": table.number,
        "finished": table.finished,
        "locked": table.locked,
        "host": table.host,
        "host_name": spelt(table.name_of(table.host)),
        "speaker": roles.speaker,
        "seats": seats,
        "players": [
            {"name": spelt(each.name), "bot": each.bot, "wins": each.wins}
            for each in (() if table.status == "lobby" else table.players)
        ],
        "requests": [ask for ask in requests if ask["seat"] is not None],
        "speaker_requests": [ask for ask in requests if ask["seat"] is None],
        "waiting": [replace(each, name=spelt(each.name)) for each in table.waiting],
        "removed": removed,
        "chat": [replace(line, name=spelt(line.name)) for line in table.chat],
        "stock": stock_among(table.names),
    }


def table_for(frame: dict[str, Any], table: Table, key: str) -> bytes:
    person = table.person_of(key)
    name, news = (spelt(table.name_of(person.id)), person.news) if person else (None, None)
    return encode(frame | {"you": table.device_of(key), "name": name, "news": news})


class OwnSeat(Struct, omit_defaults=True):
    decision: int
    view: Any
    # With their details, and only if the seat was told more than a spectator.
    events: list[dict[str, Any]] | None = None
    aids: Any = None


class GameFrame(Struct, tag="game", tag_field="type", omit_defaults=True):
    number: int
    entries: int
    view: Any
    events: Any
    own: dict[int, OwnSeat]
    jump: bool = False
    clock_decision: int | None = None
    elapsed_ms: int | None = None
    hold: Hold | None = None
    countdown_ms: int | None = None
    turn_ms: dict[int, int] = {}
    can_skip: bool = False
    details: list[Mapping[str, Any]] | None = None
    winners: tuple[int, ...] | None = None


def public_game(
    session: Session, time: TableTime, events: Sequence[Event], jump: bool
) -> GameFrame:
    """The spectator's frame. Its bulk is encoded once, however many sockets get it."""
    view = msgspec.Raw(encode(session.game.view(session.state, None)))
    frame = GameFrame(session.number, session.entries, view, events, {}, jump)
    if session.state.outcome is not None:
        frame.winners = session.state.outcome.winners
    if session.game.timing is not None:
        frame.clock_decision = session.decision(None)
        frame.elapsed_ms = max(0, time.now() - session.at)
        frame.hold = time.hold
        frame.countdown_ms = time.countdown_left
    return frame


def game_for(
    frame: GameFrame,
    session: Session,
    seats: Sequence[int],
    steps: Sequence[Step] = (),
    seen: Sequence[Seen] = (),
) -> bytes:
    game, state, private = session.game, session.state, session.game.private_views
    details = [game.details(step, event, seats) for step, event in seen]
    frame.details = details if any(details) else None
    frame.own, secret = {}, False
    for step in steps:
        secret = secret or isinstance(step.action, game.secret_entries)
    for seat in seats:
        if private or seat in state.to_act:
            own = frame.own[seat] = OwnSeat(session.decision(seat), game.view(state, seat))
            own.aids = game.aids and game.aids(own.view)
            if secret:
                told = [(step, event) for step in steps for event in game.events(step, seat)]
                if [event for _, event in told] != frame.events:
                    own.events = session.detailed(told, seats)
    return encode(frame)
