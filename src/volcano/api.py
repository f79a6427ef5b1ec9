"""The functions that `volcano` offers."""

import os
from pkgutil import resolve_name
from typing import Any

from volcano.core import files, jsonfile, record
from volcano.core.bot import Bot, keep_to
from volcano.core.checks import generator
from volcano.core.errors import BadOption, brief
from volcano.core.match import Match
from volcano.core.parsing import folded, unknown
from volcano.registry import GAMES, GAMES_FILES, find_game


def new(game: str, *, seed: int | None = None, **options: Any) -> Match:
    """A fresh match. Without a seed, chance comes from the operating system."""
    rules = find_game(game)
    return Match(rules, rules.options(options), seed)


def load(path: str | os.PathLike[str]) -> Match:
    """The match in a record file, checked entry by entry."""
    data = jsonfile.read(path)
    with files.naming(path):
        return from_record(data)


def from_record(data: Any) -> Match:
    parsed = record.parse(data, GAMES_FILES)
    game = find_game(parsed.game)
    options = game.options(parsed.options)
    names = record.names_in(parsed, game.begin(options).players)
    return Match(game, options, None, record.replay(game, options, parsed.log), names)


def deal(view: Any, *, seed: int | None = None) -> Match:
    """A match that agrees with a view, with all that the view does not show drawn at random."""
    game = next((game for game in GAMES.values() if isinstance(view, game.view_type)), None)
    if game is None or game.dealer is None:
        raise BadOption(f"deal needs a view, such as match.view(seat), not {brief(view)}.")
    random = generator(seed)
    state = resolve_name(game.dealer)(view, random)
    return Match(game, state.options, None if seed is None else random.getrandbits(64), dealt=state)


def bot(game: str, level: str = "steady", seed: int | None = None) -> Bot:
    """A bot for one seat of one match: "random", "rookie", "steady" or "expert"."""
    rules = find_game(game)
    levels = rules.bots()
    if not isinstance(level, str) or folded(level) not in levels:
        raise BadOption(unknown("faults.unknown.bot_level", level, levels))
    return keep_to(rules, levels[folded(level)](seed))
