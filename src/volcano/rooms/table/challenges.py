"""A table that plays a challenge. Its name is a kind and a particular, as in `rival/3`."""

from collections.abc import Mapping
from pkgutil import resolve_name
from typing import Any

import msgspec
from msgspec.structs import replace

from volcano.core.challenge import Challenge
from volcano.core.errors import BadOption
from volcano.core.game import Game
from volcano.core.options import Unlisted
from volcano.core.parsing import unknown
from volcano.core.text import phrase, when
from volcano.registry import GAMES, find_game
from volcano.rooms.table import choosing
from volcano.rooms.table.model import Table

_KINDS = {kind: game for game in GAMES.values() for kind in game.challenges}


def game_of(name: str, asked: str | None) -> Game[Any]:
    kind = name.partition("/")[0]
    if kind not in _KINDS:
        raise BadOption(unknown("faults.unknown.challenge", kind, _KINDS))
    if asked is not None and find_game(asked) is not _KINDS[kind]:
        raise BadOption(phrase("faults.challenge.game", kind=kind, game=_KINDS[kind].name))
    return _KINDS[kind]


def find(name: str) -> Challenge:
    kind, _, particular = name.partition("/")
    challenge: Challenge = resolve_name(game_of(name, None).challenges[kind])(particular)
    return challenge


def take_up(table: Table, name: str, own: Mapping[str, Any], asked: Mapping[str, Any]) -> Table:
    """Of the options that were asked for, only those that ease a game may be added to its own."""
    game = game_of(name, None)
    for option in asked:
        if option not in game.eases:
            values = {"name": option, "free": game.eases, "context": when(game.eases, "free")}
            raise BadOption(phrase("faults.challenge.option", **values))
    options = msgspec.to_builtins(own) | dict(asked)
    seeds = [option for option in options if isinstance(game.options.by_name[option], Unlisted)]
    table = replace(table, challenge=name, seeds={seed: options.pop(seed) for seed in seeds})
    return choosing.choose_game(table, game.name, options)
