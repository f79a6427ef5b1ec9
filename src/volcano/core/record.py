"""The record: a match as its options and its log."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NotRequired, TypedDict

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from volcano.core import referee
from volcano.core.errors import BadFile, IllegalAction, VolcanoError, brief
from volcano.core.filekinds import RECORD, FileKind, check_format
from volcano.core.game import Game, Step
from volcano.core.names import Earlier, Names
from volcano.core.parsing import convert, folded
from volcano.core.text import phrase


class Record(Struct, forbid_unknown_fields=True, omit_defaults=True):
    format: int
    game: str
    options: dict[str, Any]
    log: list[Any]
    names: list[str] | None = None
    earlier: list[Earlier] = []


class Entry(TypedDict):
    """An action in a log, with who took it and, in a game with a clock, when."""

    do: str
    seat: NotRequired[int]
    at: NotRequired[int]


def parse(data: Any, games_files: Sequence[FileKind]) -> Record:
    check_format(data, RECORD, games_files)
    what = phrase("faults.record.bad")
    if not isinstance(log := data.get("log"), list):
        return convert(data, Record, BadFile, what)
    # `replay` checks the entries one by one, so a huge bad log is refused at its first fault.
    return replace(convert({**data, "log": []}, Record, BadFile, what), log=log)


def names_in(record: Record, seats: int) -> Names | None:
    named = len(record.names or ())
    if record.names is not None and named != seats:
        raise BadFile(phrase("faults.record.names", names=named, seats=seats))
    for each in record.earlier:
        if each.seat >= named:
            raise BadFile(phrase("faults.record.earlier", seat=each.seat, names=named))
    return None if record.names is None else Names(record.names, record.earlier)


def entry_of(game: Game[Any], step: Step) -> Entry:
    seat = {} if step.seat is None else {"seat": step.seat}
    entry: Entry = seat | msgspec.to_builtins(step.action)
    if game.timing is not None and not isinstance(step.action, game.chances):
        entry["at"] = step.at
    return entry


def encode(game: str, options: Any, log: Iterable[Any], names: Names | None = None) -> bytes:
    """JSON with one entry a line, so that people can read and compare records."""
    head = {"format": RECORD.newest, "game": game, "options": options}
    if names is not None:
        head["names"] = names.last
        if names.earlier:
            head["earlier"] = names.earlier
    entries = b",".join(b"\n  " + msgspec.json.encode(entry) for entry in log)
    return msgspec.json.encode(head)[:-1] + b',\n "log":[' + entries + b"\n ]}\n"


def _step_of(game: Game[Any], state: Any, now: int, entry: Any) -> Step:
    if not isinstance(entry, dict) or "do" not in entry:
        raise IllegalAction(phrase("faults.entry.no_name", found=brief(entry)))
    if folded(entry["do"]) in map(referee.name_of, game.chances):
        chance = referee.parse_action(entry, game.chances)
        if not state.chance_due:
            raise IllegalAction(phrase("faults.entry.not_due", name=referee.name_of(chance)))
        return referee.settle(game, state, now, game.verify(state, None, chance))
    action = dict(entry)
    seat = action.pop("seat", None)
    at = action.pop("at", None) if game.timing else None
    if state.chance_due:
        due = [referee.name_of(kind) for kind in game.chances]
        raise IllegalAction(phrase("faults.entry.chance_first", due=due))
    if game.timing and at is None:
        raise IllegalAction(phrase("faults.entry.no_time"))
    return referee.play(game, state, now, seat, action, at)


def replay(game: Game[Any], options: Struct, log: Iterable[Any]) -> Iterator[Step]:
    """Checks each entry against the rules."""
    state, now = game.begin(options), 0
    for number, entry in enumerate(log):
        try:
            step = _step_of(game, state, now, entry)
        except VolcanoError as problem:
            raise BadFile(
                phrase("faults.entry.wrong", number=number, cause=problem.cause)
            ) from None
        state, now = step.after, step.at
        yield step
