"""What a table has chosen to play: a game and its options."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec.structs import replace

from volcano.core.bot import LEVEL_NAMES
from volcano.core.errors import BadOption
from volcano.core.game import Game
from volcano.core.options import Option, Seed
from volcano.core.parsing import plain, unknown
from volcano.core.text import phrase
from volcano.registry import find_game
from volcano.rooms.refusal import Refusal
from volcano.rooms.table.model import Table
from volcano.rooms.table.seating import STAND_IN, change_seat, check_level, find_seat


def offered(game: Game[Any]) -> list[Option]:
    """The options on a lobby's form."""
    replaced = {short.sets for short in game.options.shorthands.values() if short.describe}
    _, *options = game.options.by_name.values()
    return [option for option in options if option.name not in replaced]


def _for_fewest(game: Game[Any], asked: Mapping[str, Any]) -> Any:
    """Whether the options suit the number of seats is left to the start: people may yet come."""
    return game.options({**asked, "players": game.options.players[0]})


def choose_game(table: Table, name: str, options: Mapping[str, Any] | None) -> Table:
    game = find_game(name)
    if options is None and game.name != table.game:
        return replace(table, game=game.name)
    asked, shorthands = plain(options or {}, BadOption), game.options.shorthands
    if "players" in asked:
        raise BadOption(phrase("faults.option.players"))
    for short in shorthands.values():
        if short.describe and short.option.name in asked:
            asked.pop(short.sets, None)
    _for_fewest(game, asked)
    fewest = {"players": game.options.players[0]}
    tidied = {name: game.options.by_name[name].check(v, fewest) for name, v in asked.items()}
    by_game = table.chosen_options | {game.name: msgspec.to_builtins(tidied)}
    return replace(table, game=game.name, chosen_options=by_game)


def _demands(table: Table) -> Any:
    """The options as the rules read them, however they were spelt or stored, but for what eases."""
    game, asked = find_game(table.game), _with_seeds(table)
    return _for_fewest(game, {name: asked[name] for name in asked if name not in game.eases})


def _with_seeds(table: Table) -> dict[str, Any]:
    return table.seeds | table.chosen_options.get(table.game, {})


def choose_again(table: Table, name: str, options: Mapping[str, Any] | None) -> Table:
    """A challenge ends if more changes than what eases it, and characters stay in their game."""
    chosen, game = choose_game(table, name, options), find_game(name)
    if game.name == table.game and _demands(table) == _demands(chosen):
        return chosen
    known = (None, *LEVEL_NAMES, *game.characters)
    seats = (seat if seat.bot in known else replace(seat, bot=STAND_IN) for seat in table.seats)
    return replace(chosen, challenge=None, seeds={}, seats=tuple(seats))


def ease(table: Table, options: Mapping[str, Any]) -> Table:
    """For a rematch. A challenge lasts through it only as `choose_again` allows."""
    return choose_again(table, table.game, table.chosen_options.get(table.game, {}) | dict(options))


def ease_only(table: Table, options: Mapping[str, Any]) -> Table:
    """For a game that has been dealt, which any other option might not fit."""
    eases = find_game(table.game).eases
    for option in options:
        if option not in eases:
            raise BadOption(unknown("faults.unknown.option", option, eases))
    return ease(table, options)


def change_bots(table: Table, levels: Mapping[int, str]) -> Table:
    """For a rematch, by seat id. A person's seat is never a bot's this way."""
    for seat_id, level in levels.items():
        if find_seat(table, seat_id).bot is None:
            raise Refusal("stale")
        table = change_seat(table, seat_id, bot=check_level(table, level))
    return table


def repeats_itself(table: Table) -> bool:
    """Whether each new game gets the same deal."""
    declared = find_game(table.game).options.by_name
    return any(
        isinstance(declared[n], Seed) and v is not None for n, v in _with_seeds(table).items()
    )


def game_options(table: Table) -> Any:
    seats = {"players": len(table.seats)}
    return find_game(table.game).options(_with_seeds(table) | seats)


def withheld(table: Table) -> list[str]:
    """The levels that its pages do not offer. A program may still ask for them."""
    levels_of = find_game(table.game).withheld
    try:
        return list(levels_of(game_options(table))) if levels_of else []
    except BadOption:  # its options do not suit the seats so far
        return []


def shown(table: Table) -> dict[str, Any]:
    """The value of each option on the lobby's form."""
    game, asked = find_game(table.game), table.chosen_options.get(table.game, {})
    try:
        options = game_options(table)
    except BadOption:  # they do not suit the seats so far
        options = _for_fewest(game, asked)
    values = {o.name: game.options.value_of(o.name, options, asked) for o in offered(game)}
    # A file goes by its own name, however a shorthand has altered it.
    for name in {short.sets for short in game.options.shorthands.values()} & values.keys():
        option = game.options.by_name[name]
        values[name] = option.check(asked.get(name, option.default), {})
    return {name: game.options.by_name[name].shown(value) for name, value in values.items()}
