"""What the server sends. Everything about a game comes from the rules' views and events."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
from msgspec import Struct

from volcano.core.game import Event
from volcano.server.refusal import Refusal
from volcano.server.roles import Roles
from volcano.server.session import Seen, Session
from volcano.server.table import Table
from volcano.server.tabletime import Hold, TableTime

encode = msgspec.json.Encoder().encode
PING = b'{"type":"ping"}'
PONG = b'{"type":"pong"}'


def welcome(token: str, build: str) -> bytes:
    return encode({"type": "welcome", "token": token, "build": build})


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


def table(code: str, table: Table, roles: Roles, device: int | None) -> bytes:
    seats = [
        {
            "id": seat.id,
            "name": seat.name,
            "device": seat.device,
            "bot": seat.bot,
            "player": roles.players[place],
            "away": place in roles.away,
            "wins": seat.wins,
        }
        for place, seat in enumerate(table.seats)
    ]
    shared = ("game", "options", "house", "status", "number", "finished", "locked")
    return encode(
        {"type": "table", "code": code, "you": device, "host": roles.host, "seats": seats}
        | {name: getattr(table, name) for name in (*shared, "requests", "waiting", "chat")}
        | {"speaker": roles.speaker}
    )


class OwnSeat(Struct):
    decision: int
    view: Any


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
    frame: GameFrame, session: Session, seats: Sequence[int], seen: Sequence[Seen] = ()
) -> bytes:
    game, state = session.game, session.state
    details = [game.details(step, event, seats) for step, event in seen]
    frame.details = details if any(details) else None
    frame.own = {
        seat: OwnSeat(session.decision(seat), game.view(state, seat))
        for seat in seats
        if game.private_views or seat in state.to_act
    }
    return encode(frame)
