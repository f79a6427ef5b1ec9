"""The one place that names the games."""

from typing import Any

from volcano.core.errors import BadOption
from volcano.core.game import Game
from volcano.core.parsing import folded, unknown
from volcano.island import ISLAND
from volcano.tiptoe import TIPTOE

GAMES: dict[str, Game[Any]] = {game.name: game for game in (TIPTOE, ISLAND)}


def find_game(name: Any) -> Game[Any]:
    game = (GAMES.get(name) or GAMES.get(folded(name))) if isinstance(name, str) else None
    if game is None:
        raise BadOption(unknown("faults.a.game", name, GAMES))
    return game
