"""What the routes answer."""

from collections.abc import Sequence
from typing import Generic, Literal

from msgspec import Struct

from volcano.core.coaching import Highlight, Marks
from volcano.core.game import Details, GameEvent
from volcano.core.names import Earlier
from volcano.core.record import Entry
from volcano.core.text import Phrase
from volcano.rooms.table.model import Status
from volcano.rooms.wire.frames import Problem
from volcano.rooms.wire.game_frame import EventT, ReviewT, SecretsT, ViewT


class Failure(Struct):
    """The body of a refusal."""

    error: Problem


class Done(Struct):
    pass


class Health(Struct, omit_defaults=True):
    ok: bool
    open_tables: int
    sockets: int
    trouble: Literal["disk", "damaged"] | None = None


class Ticket(Struct):
    """A new table, whose host holds that token."""

    code: str
    token: str


class PastGame(Struct):
    number: int
    game: str


class Finisher(Struct):
    name: str
    you: bool


class FinishedGame(Struct, omit_defaults=True):
    """If it counted as a challenge, `stars` is what each winner earned."""

    number: int
    game: str
    date: int | None
    players: list[Finisher]
    winners: Sequence[int]
    earlier: list[Earlier] = []
    challenge: str | None = None
    stars: int | None = None
    figures: Sequence[int] = ()
    # By seat, for its players' histories. Only this device's seats have marks.
    bots: Sequence[str | None] = ()
    marks: Sequence[Marks | None] = ()
    marks_due: bool = False


class Yours(Struct):
    has_part: bool
    finished: list[FinishedGame]
    stock: dict[str, Phrase]


class Summary(Struct, omit_defaults=True):
    """A table. It has `yours` for a device that sends its token."""

    code: str
    game: str
    status: Status
    number: int
    names: list[str]
    past: list[PastGame]
    yours: Yours | None = None
    practice: bool = False


class Sitter(Struct):
    """Whoever had a seat from one entry until another, or else to the end."""

    seat: int
    name: str
    bot: str | None
    you: bool
    since: int
    until: int | None
    # Entries in that time that a bot or the timer made for them.
    covered: list[int] = []
    # Those that followed a hint, and those that were chosen with the game's aids pointing the way.
    hinted: list[int] = []
    guided: list[int] = []


class Sitters(Struct):
    """Who played one of a table's games."""

    sitters: list[Sitter]


class Reviewed(Struct):
    """A record that has been checked, and whether a coach will look at it."""

    game: str
    sitters: list[Sitter]
    stock: dict[str, Phrase]
    coached: bool


class Found(Struct, Generic[ViewT]):
    highlight: Highlight
    seat_view: ViewT


class Findings(Struct, Generic[ViewT]):
    """`progress` runs from 0 to 1, and is None once there is no more to find."""

    progress: float | None
    found: list[Found[ViewT]]


class Position(Struct, Generic[ViewT]):
    """All that a seat knew when it had to choose."""

    seat: int
    view: ViewT
    seat_view: ViewT
    past: list[GameEvent]


class ReplayFrame(Struct, Generic[ViewT, EventT, SecretsT], omit_defaults=True):
    """The game after one entry. The first has none."""

    entry: Entry | None
    view: ViewT
    events: list[EventT]
    details: list[Details]
    secrets: SecretsT
    seat_view: ViewT | None = None


class Replay(Struct, Generic[ViewT, EventT, SecretsT, ReviewT], omit_defaults=True, kw_only=True):
    game: str
    names: Sequence[str]
    stock: dict[str, Phrase]
    earlier: list[Earlier] = []
    review: ReviewT | None = None
    # Last, so that they can be sent one by one.
    frames: list[ReplayFrame[ViewT, EventT, SecretsT]]
