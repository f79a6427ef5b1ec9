"""The file in which a device saves its players' progress. docs/formats.md describes it."""

from typing import Annotated, Any

from msgspec import Meta, Struct, defstruct

from volcano.core import jsonfile
from volcano.core.errors import BadFile
from volcano.core.filekinds import PROGRESS, check_format
from volcano.core.parsing import convert
from volcano.core.text import phrase
from volcano.registry import GAMES, GAMES_FILES
from volcano.rooms.table.words import tidy_name

MOST_PLAYERS = 12
MOST_LISTED = 12

Short = Annotated[str, Meta(min_length=1, max_length=40)]


class Attempts(Struct, forbid_unknown_fields=True, omit_defaults=True):
    # The most that one game has earned.
    stars: Annotated[int, Meta(ge=0, le=3)]
    tries: Annotated[int, Meta(ge=1, le=10**6)]
    # Whether none of them was played to its end.
    unfinished: bool = False


# What the games keep: each option, with the key that holds it.
_ANSWERS = [(name, g.options.by_name[name]) for g in GAMES.values() for name in g.kept_answers]
_LISTS = [(key, g.options.by_name[n]) for g in GAMES.values() for key, n in g.kept_lists.items()]

_PLAYER_FIELDS: list[Any] = [
    ("id", Short),
    ("name", Annotated[str, Meta(max_length=1000)] | None),
    *((key, Short | None) for key in dict(_ANSWERS)),
    ("results", dict[Short, Attempts]),  # by challenge
]
Player: Any = defstruct("Player", _PLAYER_FIELDS, forbid_unknown_fields=True)
_PROGRESS_FIELDS: list[Any] = [
    ("format", int),
    ("players", Annotated[list[Player], Meta(min_length=1, max_length=MOST_PLAYERS)]),
    *((key, Annotated[list[Any], Meta(max_length=MOST_LISTED)], []) for key in dict(_LISTS)),
]
Progress: Any = defstruct(
    "Progress", _PROGRESS_FIELDS, forbid_unknown_fields=True, omit_defaults=True
)


def read(data: bytes) -> Any:
    """A `Progress`, checked and tidied."""
    parsed: Any = jsonfile.parse(data)
    check_format(parsed, PROGRESS, GAMES_FILES)
    if "players" not in parsed:
        raise BadFile(phrase("faults.progress.other_file"))
    progress = convert(parsed, Progress, BadFile, phrase("faults.progress.bad"))
    for player in progress.players:
        player.name = None if player.name is None else tidy_name(player.name)
        for key, option in _ANSWERS:
            if (answer := getattr(player, key)) is not None:
                setattr(player, key, option.check(answer, {}))
    for key, option in _LISTS:
        setattr(progress, key, [option.check(each, {}) for each in getattr(progress, key)])
    return progress
