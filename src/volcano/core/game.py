"""The protocol that a game implements. All of it is pure: no clock, no hidden randomness."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from msgspec import Struct

if TYPE_CHECKING:
    from volcano.core.bot import Bot


def _snake_case(name: str) -> str:
    return "".join(f"_{c.lower()}" if c.isupper() else c for c in name).lstrip("_")


class Action(Struct, frozen=True, tag_field="do", tag=_snake_case, forbid_unknown_fields=True):
    """A player's choice, a press of the clock or a draw of chance."""


class Event(Struct, frozen=True, tag_field="event", tag=_snake_case):
    """Something that a viewer saw happen."""


class Outcome(Struct, frozen=True):
    """How a game ended. A team that lost has no winners."""

    winners: tuple[int, ...]


class State(Protocol):
    """The little that `core` knows of a game's immutable state."""

    @property
    def players(self) -> int: ...
    @property
    def to_act(self) -> tuple[int, ...]: ...
    @property
    def chance_due(self) -> bool: ...
    @property
    def outcome(self) -> Outcome | None: ...


S = TypeVar("S", bound=State)


class Step(Struct, frozen=True, gc=False):
    """One entry of a log, with the states on either side of it."""

    seat: int | None
    action: Action
    at: int
    before: Any
    after: Any


def _no_details(step: Step, event: Event, seats: Sequence[int] | None) -> Mapping[str, Any]:
    return {}


@dataclass(frozen=True, slots=True, kw_only=True)
class Timing(Generic[S]):
    """The part of a game that runs on table time."""

    # The state at a later time, before the entry made at that time applies.
    advance: Callable[[S, int], S]
    deadline: Callable[[S], int | None]
    # Whether time passing now costs the players anything.
    running: Callable[[S], bool]
    starts_turn: Callable[[S], bool]
    start: Action
    tick: Action


@dataclass(frozen=True, slots=True, kw_only=True)
class Game(Generic[S]):
    """A game's rules. An action is allowed exactly when `legal` lists it."""

    name: str
    max_players: int
    # Whether seats know things that spectators do not, and so are rivals for those secrets.
    private_views: bool
    actions: tuple[type[Action], ...]
    chances: tuple[type[Action], ...]
    # Checks options and fills in their defaults.
    options: Callable[[Mapping[str, Any]], Struct]
    begin: Callable[[Any], S]
    legal: Callable[[S, int | None], tuple[Action, ...]]
    # For what `legal` does not list. Another spelling of a legal action, or a possible draw of
    # chance, comes back tidied; anything else raises IllegalAction with the reason.
    verify: Callable[[S, int | None, Action], Action]
    apply: Callable[[S, Any, Any], S]
    draw: Callable[[S, Random], Action]
    view: Callable[[S, int | None], Any]
    view_type: type
    events: Callable[[Step, int | None], Sequence[Event]]
    # Everything hidden, for replays.
    secrets: Callable[[S], Any]
    # How long a bot waits before it acts, in milliseconds. It may use public facts only.
    pace: Callable[[S], int]
    # Seats that can still win. The others have nothing left to do.
    still_in: Callable[[S], Sequence[int]]
    # Places that a player can point at.
    places: Callable[[S], Sequence[str]]
    # Imported on demand, so that starting the server does not load the solvers.
    bots: Callable[[], Mapping[str, type["Bot"]]]
    review: Callable[[Sequence[Step]], Any]
    # More fields for an event's sentence, on a screen that plays those seats. With None for the
    # seats, every secret is out.
    details: Callable[[Step, Event, Sequence[int] | None], Mapping[str, Any]] = _no_details
    timing: Timing[S] | None = None
