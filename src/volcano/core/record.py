"""The record: a match as its options and its log."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from volcano.core import referee
from volcano.core.errors import BadFile, IllegalAction, VolcanoError, brief
from volcano.core.game import Game, Step
from volcano.core.parsing import convert, folded

FORMAT = 1


class Record(Struct, forbid_unknown_fields=True, omit_defaults=True):
    format: int
    game: str
    options: dict[str, Any]
    log: list[Any]
    names: list[str] | None = None


def check_format(data: Any, what: str, newest: int) -> None:
    """Looks at the version first: a newer file's other keys would only confuse."""
    if not isinstance(data, Mapping):
        raise BadFile(f"A {what} is one JSON object, not {brief(data)}.")
    version = data.get("format")
    if "format" not in data:
        raise BadFile(f'A {what} needs the key "format": {newest}.')
    if type(version) is not int or version < 1:
        found = "null" if version is None else brief(version)
        raise BadFile(f'A {what} needs "format": {newest}, a plain whole number, not {found}.')
    if version > newest:
        raise BadFile(f"This {what} has format {brief(version)}; upgrade Volcano Games to open it.")


def parse(data: Any) -> Record:
    check_format(data, "record", FORMAT)
    if "spaces" in data and "log" not in data:
        raise BadFile("This is a board file, not a record of a game.")
    if not isinstance(log := data.get("log"), list):
        return convert(data, Record, BadFile, "This is not a record")
    # `replay` checks the entries one by one, so a huge bad log is refused at its first fault.
    return replace(convert({**data, "log": []}, Record, BadFile, "This is not a record"), log=log)


def entry_of(game: Game[Any], step: Step) -> dict[str, Any]:
    entry: dict[str, Any] = {} if step.seat is None else {"seat": step.seat}
    entry.update(msgspec.to_builtins(step.action))
    if game.timing is not None and not isinstance(step.action, game.chances):
        entry["at"] = step.at
    return entry


def encode(
    game: str, options: Any, log: Iterable[Any], names: Sequence[str] | None = None
) -> bytes:
    """JSON with one entry a line, so that people can read and compare records."""
    head = {"format": FORMAT, "game": game, "options": options}
    if names is not None:
        head["names"] = names
    entries = b",".join(b"\n  " + msgspec.json.encode(entry) for entry in log)
    return msgspec.json.encode(head)[:-1] + b',\n "log":[' + entries + b"\n ]}\n"


def _step_of(game: Game[Any], state: Any, now: int, entry: Any) -> Step:
    if not isinstance(entry, dict) or "do" not in entry:
        raise IllegalAction(f"An entry is an object with a 'do' key, not {brief(entry)}.")
    if folded(entry["do"]) in map(referee.name_of, game.chances):
        chance = referee.parse_action(entry, game.chances)
        if not state.chance_due:
            raise IllegalAction(f"No '{referee.name_of(chance)}' is due here.")
        return referee.settle(game, state, now, game.verify(state, None, chance))
    action = dict(entry)
    seat = action.pop("seat", None)
    at = action.pop("at", None) if game.timing else None
    if state.chance_due:
        due = " or ".join(f"'{referee.name_of(kind)}'" for kind in game.chances)
        raise IllegalAction(f"A chance entry ({due}) must come first.")
    if game.timing and at is None:
        raise IllegalAction("It needs 'at', the table time in milliseconds.")
    return referee.play(game, state, now, seat, action, at)


def replay(game: Game[Any], options: Struct, log: Iterable[Any]) -> Iterator[Step]:
    """Checks each entry against the rules."""
    state, now = game.begin(options), 0
    for number, entry in enumerate(log):
        try:
            step = _step_of(game, state, now, entry)
        except VolcanoError as problem:
            raise BadFile(f"Log entry {number} is wrong: {problem}") from None
        state, now = step.after, step.at
        yield step
