"""The games and limits as a page is told of them, so that it repeats none."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, Literal, get_args

from msgspec import Struct

from volcano.core.bot import LEVEL_NAMES
from volcano.core.game import Game
from volcano.core.options import Option
from volcano.core.printable import NAME_LENGTH
from volcano.registry import GAMES
from volcano.rooms.table import choosing, table_settings
from volcano.rooms.table.words import CHAT_LENGTH
from volcano.rooms.wire.messages import SetPhrase

FieldValue = bool | float | str | None


class FormField(Struct, omit_defaults=True):
    """A value is multiplied by `unit` for its label. With `file`, one can be read from a file.
    A `common` one is not the game's own, so its words are not among the game's."""

    name: str
    usual: FieldValue
    kind: Literal["choice", "stepper", "switch"]
    values: list[FieldValue]
    unit: int | None = None
    file: bool = False
    common: bool = False


class GameOffer(Struct):
    """`seats` is the fewest and the most. `first` names the options that everyone is asked."""

    seats: tuple[int, int]
    rivals: bool
    first: Sequence[str]
    talks: bool
    options: list[FormField]
    house: list[FormField]


class Offer(Struct):
    games: dict[str, GameOffer]
    levels: Sequence[str]
    phrases: Sequence[SetPhrase]
    name_length: int
    chat_length: int


def _fields(options: Iterable[Option], common: bool = False) -> list[FormField]:
    forms = ((option, option.form()) for option in options)
    return [
        FormField(option.name, **{"usual": option.default, **form}, common=common)
        for option, form in forms
        if form
    ]


def _described(game: Game[Any]) -> GameOffer:
    # A game with its own clock needs no other.
    timer = table_settings.QUICK_BOTS if game.timing else table_settings.TURN_TIMER
    return GameOffer(
        seats=(game.options.players[0], game.max_players),
        rivals=game.private_views,
        first=game.asks_first,
        talks=game.team is not None,
        options=_fields(choosing.offered(game)),
        house=[
            *_fields([table_settings.HINTS], common=True),
            *_fields(game.table_settings),
            *_fields([timer], common=True),
        ],
    )


@cache
def offer() -> Offer:
    games = {name: _described(game) for name, game in GAMES.items()}
    return Offer(games, LEVEL_NAMES, get_args(SetPhrase), NAME_LENGTH, CHAT_LENGTH)
