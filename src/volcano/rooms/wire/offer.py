"""The games and limits as a page is told of them, so that it repeats none."""

from collections.abc import Iterable
from functools import cache
from typing import Any, get_args

import msgspec

from volcano.core.bot import LEVEL_NAMES
from volcano.core.game import Game
from volcano.core.options import Option
from volcano.core.printable import NAME_LENGTH
from volcano.registry import GAMES
from volcano.rooms.table import choosing, table_settings
from volcano.rooms.table.words import CHAT_LENGTH
from volcano.rooms.wire.messages import SetPhrase


def _fields(options: Iterable[Option]) -> list[dict[str, Any]]:
    forms = ((option, option.form()) for option in options)
    return [{"name": o.name, "usual": o.default, **form} for o, form in forms if form]


def _described(game: Game[Any]) -> dict[str, Any]:
    # A game with its own clock needs no other.
    timer = table_settings.QUICK_BOTS if game.timing else table_settings.TURN_TIMER
    return {
        "seats": [game.options.players[0], game.max_players],
        "rivals": game.private_views,
        "first": game.asks_first,
        "talks": game.team is not None,
        "options": _fields(choosing.offered(game)),
        "house": _fields([table_settings.HINTS, *game.table_settings, timer]),
    }


@cache
def offer() -> msgspec.Raw:
    games = {name: _described(game) for name, game in GAMES.items()}
    limits = {"name_length": NAME_LENGTH, "chat_length": CHAT_LENGTH}
    lists = {"games": games, "levels": LEVEL_NAMES, "phrases": get_args(SetPhrase)}
    return msgspec.Raw(msgspec.json.encode(lists | limits))
