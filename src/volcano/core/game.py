"""The protocol that a game implements. All of it is pure: no clock, no hidden randomness."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pkgutil import resolve_name
from random import Random
from typing import Any, Generic, NotRequired, Protocol, TypedDict, TypeVar

from msgspec import Struct, to_builtins

from volcano.core.filekinds import FileKind
from volcano.core.options import Declared, Switch
from volcano.core.text import text


def _snake_case(name: str) -> str:
    return "".join(f"_{c.lower()}" if c.isupper() else c for c in name).lstrip("_")


class Action(Struct, frozen=True, tag_field="do", tag=_snake_case, forbid_unknown_fields=True):
    """A player's choice, a press of the clock or a draw of chance."""


class Details(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """What an event's sentence needs beyond the event. Screens get it, and bots do not."""

    # Which of the catalogue's sentences for the event tells it.
    context: str | None = None


class Event(Struct, frozen=True, tag_field="event", tag=_snake_case):
    """Something that a viewer saw happen."""

    def details(self, step: "Step", seats: Sequence[int] | None) -> Details | None:
        """For a screen that plays those seats. With None for the seats, every secret is out."""
        return None

    def told(self, step: "Step", seats: Sequence[int] | None) -> "Told":
        return Told(self, self.details(step, seats))


class GameEvent(TypedDict):
    """An event and its details as one object. `names` are the seats' then, if they have changed."""

    event: str
    context: NotRequired[str]
    names: NotRequired[list[str]]


class Told(Struct, frozen=True, gc=False):
    """An event as one screen is told it."""

    event: Event
    details: Details | None = None

    def merged(self) -> GameEvent:
        fields: GameEvent = to_builtins(self.event) | to_builtins(self.details or {})
        return fields

    def sentence(self, game: str, names: Sequence[str] = ()) -> str:
        fields = self.merged()
        return text(f"{game}.event.{fields['event']}", fields, names)


class View(Protocol):
    """What every game's view has."""

    to_act: list[int]
    legal: list[Action]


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


def _everyone(state: State) -> Sequence[int]:
    return range(state.players)


def _nowhere(state: State) -> Sequence[str]:
    return ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Timing(Generic[S]):
    """The part of a game that runs on table time."""

    # The state at a later time, before the entry made at that time applies.
    advance: Callable[[S, int], S]
    deadline: Callable[[S], int | None]
    # Whether time passing now costs the players anything.
    running: Callable[[S], bool]
    starts_turn: Callable[[S], bool]
    # With this little left, a terminal shows the clock in red.
    urgent_ms: int
    # The entries that take no seat.
    start: Action
    pause: Action
    resume: Action
    tick: Action


class Team(Struct, frozen=True):
    """For a game that all win or lose together: how far a team can get, and how far it got."""

    stages: int
    reached: Callable[[Any], int]


@dataclass(frozen=True, slots=True, kw_only=True)
class Game(Generic[S]):
    """A game as it describes itself. An action is allowed exactly when `legal` lists it."""

    name: str
    options: Declared[Any]
    # What a table may set about how the game is shown. They reach its page, and never its rules.
    table_settings: tuple[Switch, ...] = ()
    actions: tuple[type[Action], ...]
    chances: tuple[type[Action], ...]
    begin: Callable[[Any], S]
    legal: Callable[[S, int | None], tuple[Action, ...]]
    # For what `legal` does not list. Another spelling of a legal action, or a possible draw of
    # chance, comes back tidied; anything else raises IllegalAction with the reason.
    verify: Callable[[S, int | None, Action], Action]
    apply: Callable[[S, Any, Any], S]
    draw: Callable[[S, Random], Action]
    # It gives a `View`.
    view: Callable[[S, int | None], Any]
    view_type: type
    events: Callable[[Step, int | None], Sequence[Event]]
    # The only entries whose events differ between viewers. Naming them saves a table work.
    secret_entries: tuple[type[Action], ...] = (Action,)
    # Whether any seat now knows something that its rivals must not. None if seats never do.
    has_secrets: Callable[[S], bool] | None = None
    # Everything hidden, for replays.
    secrets: Callable[[S], Any]
    # How long a bot waits before it acts, in milliseconds. It may use public facts only.
    bot_delay: Callable[[S], int]
    # Seats that can still win. The others have nothing left to do.
    still_in: Callable[[S], Sequence[int]] = _everyone
    # Places that a player can point at.
    places: Callable[[S], Sequence[str]] = _nowhere
    # What a player can ask of the others now. Bots that are companions listen.
    wishes: Callable[[S], Sequence[str]] = _nowhere
    # An unlisted option by which a challenge gives a score of one's own.
    scored_by: str | None = None
    # Options that make it gentler. A table may change them for a rematch, and in a challenge.
    eases: tuple[str, ...] = ()
    # Options that a lobby puts to everyone. The rest are there for those who look.
    asks_first: tuple[str, ...] = ()
    # The kinds of file that its options are read from.
    files: tuple[FileKind, ...] = ()
    # What it keeps in a progress file. Options that each player answers once, under their names.
    # The file requires each, so one more is a new format.
    kept_answers: tuple[str, ...] = ()
    # And options of which a device collects values, by the key of their list in that file.
    kept_lists: Mapping[str, str] = field(default_factory=dict)
    # Bots that only this game has, beside the levels.
    characters: tuple[str, ...] = ()
    # From its options, the levels that would not live up to their names, and that no page offers.
    withheld: Callable[[Any], Sequence[str]] | None = None
    timing: Timing[S] | None = None
    team: Team | None = None
    # How long a game was, by unit, from its last view.
    lengths: Callable[[Any], Mapping[str, int]]

    # Its parts that are imported on demand, as "module:name", so that a server starts quickly.
    # The classes of `core.bot.Bot`, by level or character.
    bot_levels: str
    # A `core.screen.Screen`.
    screen: str
    # A function from the view of a seat that is to act to what its page may point out, or None.
    aids: str | None = None
    # A function from a game's steps to the coach's review.
    review: str | None = None
    # A `core.coaching.Coach`.
    coach: str | None = None
    # A function from a finished game's steps, and `Names.since`, to its `core.story.Story`.
    story: str | None = None
    # By kind, a function from the rest of a challenge's name to its `core.challenge.Challenge`.
    challenges: Mapping[str, str] = field(default_factory=dict)
    # A function that refits its bots, as `lab.tune` calls it.
    tuner: str | None = None
    # A function from a finished game's steps to what the lab counts in it, by name.
    statistics: str | None = None
    # A function from a view and a generator to a state that agrees with the view.
    dealer: str | None = None
    # What its own pages ask of it, by name: functions from a request's body to pieces of JSON.
    # An empty piece lets the host see to other work.
    tools: Mapping[str, str] = field(default_factory=dict)
    # Those tools that play whole games, which a server rations and keeps away from its tables.
    trials: tuple[str, ...] = ()
    # A `core.tree.Tree`.
    tree: str | None = None
    # A `core.encoding.Encoding`.
    encoding: str | None = None
    # Click commands, by the word that follows `volcano`.
    commands: Mapping[str, str] = field(default_factory=dict)

    @property
    def max_players(self) -> int:
        return self.options.players[-1]

    @property
    def private_views(self) -> bool:
        return self.has_secrets is not None

    def tell(self, step: Step, viewer: int | None, seats: Sequence[int] | None) -> list[Told]:
        """That viewer's events, on a screen that plays those seats."""
        return [event.told(step, seats) for event in self.events(step, viewer)]

    def bots(self) -> Mapping[str, Any]:
        levels: Mapping[str, Any] = resolve_name(self.bot_levels)
        return levels
