"""The file in which a device saves its players' progress. See docs/programmers/formats.md."""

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
MOST_GROUPS = 24
MOST_MARKS = 200
MOST_GAMES = 100
MOST_OTHERS = 60
MOST_MONTHS = 240

Short = Annotated[str, Meta(min_length=1, max_length=40)]
Marks = Annotated[list[Short], Meta(max_length=MOST_MARKS)]


class Attempts(Struct, forbid_unknown_fields=True, omit_defaults=True):
    # The most that one game has earned.
    stars: Annotated[int, Meta(ge=0, le=3)]
    tries: Annotated[int, Meta(ge=1, le=10**6)]
    # Whether none of them was played to its end.
    unfinished: bool = False


Count = Annotated[int, Meta(ge=0, le=10**10)]
Weight = Annotated[float, Meta(ge=0, le=10**9)]
Score = Annotated[float, Meta(ge=0, le=100)]
Month = Annotated[str, Meta(pattern=r"^[0-9]{4}-(0[1-9]|1[0-2])\Z")]
DayOfMonth = Annotated[str, Meta(pattern=r"^(0[1-9]|[12][0-9]|3[01])\Z")]
_TRY = r"(-|[0-9]{1,9}(x|[wl]([0-9]{1,4}(/[0-9]{1,4}){0,3})?)?)"
Day = Annotated[str, Meta(pattern=rf"^{_TRY}( {_TRY}){{0,3}}\Z")]
Other = Annotated[str, Meta(pattern="^(bot|id|name):", max_length=200)]
Word = Annotated[str, Meta(pattern=r"^[a-zA-Z0-9][\w.-]{0,39}\Z")]


class Played(Struct, forbid_unknown_fields=True, omit_defaults=True):
    id: Short
    source: Word
    n: Count
    at: Count
    won: bool
    others: Annotated[dict[Other, bool], Meta(max_length=MOST_OTHERS)]
    score: Annotated[int, Meta(ge=0, le=100)] | None = None
    weight: Weight | None = None
    habits: Annotated[dict[Word, tuple[Count, Count]], Meta(max_length=20)] | None = None


class Totals(Struct, forbid_unknown_fields=True):
    through: Count
    played: Count
    won: Count
    others: Annotated[dict[Other, tuple[Count, Count, Count]], Meta(max_length=MOST_OTHERS)]
    months: Annotated[dict[Month, tuple[Count, Weight, Score]], Meta(max_length=MOST_MONTHS)]


class History(Struct, forbid_unknown_fields=True):
    games: Annotated[list[Played], Meta(max_length=MOST_GAMES)]
    totals: dict[Word, Totals | Count]


# What the games keep: each option, with the key that holds it.
_ANSWERS = [(name, g.options.by_name[name]) for g in GAMES.values() for name in g.kept_answers]
_LISTS = [(key, g.options.by_name[n]) for g in GAMES.values() for key, n in g.kept_lists.items()]

_ANSWER_FIELDS = [
    ("read_aloud", bool | None, None),
    *((key, (Short if isinstance(o.default, str) else int) | None, None) for key, o in _ANSWERS),
]
# All that format 1 had.
_WORDED = [(key, Short | None) for key, option in _ANSWERS if isinstance(option.default, str)]
_WHO = [("id", Short), ("name", Annotated[str, Meta(max_length=1000)] | None)]
_RESULTS = ("results", dict[Short, Attempts])  # by challenge


def _struct(name: str, *fields: Any) -> Any:
    return defstruct(name, fields, forbid_unknown_fields=True, omit_defaults=True)


def _file_of(player: Any, *more: Any) -> Any:
    return _struct(
        "Progress",
        ("format", int),
        ("players", Annotated[list[player], Meta(min_length=1, max_length=MOST_PLAYERS)]),
        *more,
        *((key, Annotated[list[Any], Meta(max_length=MOST_LISTED)], []) for key in dict(_LISTS)),
    )


_SINCE_2 = [
    *_WHO,
    ("face", Short),
    _RESULTS,
    *_ANSWER_FIELDS,
    ("tips", Marks, []),
    ("was", Marks, []),  # the ids of those who were merged into them
]
Player: Any = _struct(
    "Player",
    *_SINCE_2,
    ("days", dict[Month, dict[DayOfMonth, Day]], {}),
    ("history", Annotated[dict[Word, History], Meta(max_length=20)], {}),  # by game
)
Group: Any = _struct(
    "Group",
    ("players", Annotated[list[Short], Meta(min_length=2, max_length=MOST_PLAYERS)]),
    *_ANSWER_FIELDS,
)
_GROUPS: Any = ("groups", Annotated[list[Group], Meta(max_length=MOST_GROUPS)], [])
Progress = _file_of(Player, _GROUPS)
# A file is answered in its own format. The page upgrades it, as it does what a browser has kept.
_FORMATS = {
    1: _file_of(_struct("Player", *_WHO, *_WORDED, _RESULTS)),
    2: _file_of(_struct("Player", *_SINCE_2), _GROUPS),
    3: Progress,
}


def read(data: bytes) -> Any:
    """A `Progress`, checked and tidied."""
    parsed: Any = jsonfile.parse(data)
    check_format(parsed, PROGRESS, GAMES_FILES)
    if "players" not in parsed:
        raise BadFile(phrase("faults.progress.other_file"))
    progress = convert(parsed, _FORMATS[parsed["format"]], BadFile, phrase("faults.progress.bad"))
    for player in progress.players:
        player.name = None if player.name is None else tidy_name(player.name)
    for answerer in (*progress.players, *getattr(progress, "groups", ())):
        for key, option in _ANSWERS:
            if (answer := getattr(answerer, key, None)) is not None:
                setattr(answerer, key, option.check(answer, {}))
    for key, option in _LISTS:
        setattr(progress, key, [option.check(each, {}) for each in getattr(progress, key)])
    return progress
