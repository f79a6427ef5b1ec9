"""A record as the frames that the replay page and the guide step through."""

from collections.abc import Iterator, Sequence
from pkgutil import resolve_name
from typing import Any, NamedTuple

from volcano.api import from_record
from volcano.core import jsonfile, record, referee
from volcano.core.errors import BadFile
from volcano.core.game import Game, Step
from volcano.core.match import game_of, names_of, state_of, steps_of
from volcano.core.names import Names
from volcano.core.text import Phrase, phrase, stock_names
from volcano.registry import GAMES_FILES
from volcano.rooms.table.names import stock_among
from volcano.rooms.wire.answers import Replay, ReplayFrame
from volcano.rooms.wire.frames import encode
from volcano.rooms.wire.game_frame import side_by_side

# Several times the longest game that a clock allows at human speed.
MAX_ENTRIES = 10_000
MAX_BYTES = 64 * 1024 * 1024


class Recorded(NamedTuple):
    game: Game[Any]
    first: Any
    steps: Sequence[Step]
    names: Names

    @property
    def stock(self) -> dict[str, Phrase]:
        everyone = [*self.names.last, *(each.name for each in self.names.earlier)]
        # A record does not say which of its players were bots.
        return stock_among(everyone, bots=True)


def read(data: bytes) -> Recorded:
    parsed = jsonfile.parse(data)
    if (entries := len(record.parse(parsed, GAMES_FILES).log)) > MAX_ENTRIES:
        raise BadFile(phrase("faults.record.too_long", most=f"{MAX_ENTRIES:,}"))
    match = from_record(parsed)
    # Loading draws any chance that is still due, but that never happened in this game.
    steps = steps_of(match)[: max(entries, 1)]
    first = steps[0].before if steps else state_of(match)
    names = names_of(match) or Names(stock_names(first.players))
    return Recorded(game_of(match), first, steps, names)


def replay(data: bytes, seat: int | None) -> Iterator[bytes]:
    """JSON in pieces, since the whole can be hundreds of times as large as the record."""
    game, first, steps, names = recorded = read(data)
    seat = referee.check_seat(first, seat)
    knowing = None if seat is None else [seat]

    def frame(state: Any, step: Step | None) -> ReplayFrame[Any, Any, Any]:
        events, details = side_by_side(game.tell(step, None, knowing) if step else [])
        entry = record.entry_of(game, step) if step else None
        own = None if seat is None else game.view(state, seat)
        return ReplayFrame(entry, game.view(state, None), events, details, game.secrets(state), own)

    opening = encode(frame(first, None))
    if len(opening) * len(steps) > MAX_BYTES:
        raise BadFile(phrase("faults.record.too_large"))
    stock = recorded.stock
    head: Replay[Any, Any, Any, Any] = Replay(
        game=game.name, names=names.last, stock=stock, earlier=list(names.earlier), frames=[]
    )
    if seat is None and game.review is not None:
        head.review = resolve_name(game.review)(steps)
    yield encode(head).removesuffix(b"]}") + opening
    for step in steps:
        yield b"," + encode(frame(step.after, step))
    yield b"]}"
