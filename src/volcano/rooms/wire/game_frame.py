"""The frame that shows a game. All of it comes from the rules' views and events."""

from collections.abc import Sequence
from pkgutil import resolve_name
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct

from volcano.core.game import Details, Event, Step, Told, View
from volcano.rooms.play.session import Seen, Session
from volcano.rooms.play.tabletime import Hold, TableTime
from volcano.rooms.wire.frames import Frame, encode

# What each game has its own type for.
ViewT = TypeVar("ViewT", bound=View)
EventT = TypeVar("EventT", bound=Event)
AidsT = TypeVar("AidsT")
SecretsT = TypeVar("SecretsT")
ReviewT = TypeVar("ReviewT")

_NO_DETAILS = Details()


class OwnSeat(Struct, Generic[ViewT, EventT, AidsT], omit_defaults=True):
    """It has `events`, merged with their details, only if it was told more than a spectator."""

    decision: int
    view: ViewT
    events: list[EventT] | None = None
    aids: AidsT | None = None


class GameFrame(Frame, Generic[ViewT, EventT, AidsT], omit_defaults=True):
    number: int
    entries: int
    view: ViewT
    events: list[EventT]
    own: dict[int, OwnSeat[ViewT, EventT, AidsT]]
    jump: bool = False
    clock_decision: int | None = None
    elapsed_ms: int | None = None
    hold: Hold | None = None
    countdown_ms: int | None = None
    turn_ms: dict[int, int] = msgspec.field(default_factory=dict)
    can_skip: bool = False
    details: list[Details] | None = None
    winners: tuple[int, ...] | None = None


def side_by_side(told: Sequence[Told]) -> tuple[list[Event], list[Details]]:
    """The protocol's `events` and `details`. Nowhere else are the two apart."""
    return [each.event for each in told], [each.details or _NO_DETAILS for each in told]


def public_game(session: Session, time: TableTime, jump: bool) -> GameFrame[Any, Any, Any]:
    """What every socket gets alike. The view is encoded once, however many there are."""
    view: Any = msgspec.Raw(encode(session.game.view(session.state, None)))
    frame: GameFrame[Any, Any, Any] = GameFrame(session.number, session.entries, view, [], {}, jump)
    if session.state.outcome is not None:
        frame.winners = session.state.outcome.winners
    if session.game.timing is not None:
        frame.clock_decision = session.decision(None)
        frame.elapsed_ms = max(0, time.now() - session.at)
        frame.hold = time.hold
        frame.countdown_ms = time.countdown_left
    return frame


def game_for(
    frame: GameFrame[Any, Any, Any],
    session: Session,
    seats: Sequence[int],
    steps: Sequence[Step],
    seen: Sequence[Seen],
    recent: bool,
) -> bytes:
    """For a screen that plays those seats. With `recent`, it is told the latest events bare."""
    game, state, private = session.game, session.state, session.game.private_views
    if recent:
        told = [Told(event) for event in session.recent]
    else:
        told = [event.told(step, seats) for step, event in seen]
    frame.events, details = side_by_side(told)
    frame.details = details if any(each.details for each in told) else None
    frame.own, secret = {}, False
    for step in steps:
        secret = secret or isinstance(step.action, game.secret_entries)
    for seat in seats:
        if private or seat in state.to_act:
            own = frame.own[seat] = OwnSeat(session.decision(seat), game.view(state, seat))
            own.aids = resolve_name(game.aids)(own.view) if game.aids else None
            if secret:
                heard = [each for step in steps for each in game.tell(step, seat, seats)]
                if heard != told:
                    own.events = [each.merged() for each in heard]
    return encode(frame)
