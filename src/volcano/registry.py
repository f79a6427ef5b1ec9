"""The list of games. The client has its own, in web/state/games.js."""

from pkgutil import resolve_name
from typing import Any

from volcano.core.errors import BadOption
from volcano.core.game import Game
from volcano.core.parsing import folded, unknown

_LISTED = (
    "volcano.tiptoe:TIPTOE",
    "volcano.island:ISLAND",
)
GAMES: dict[str, Game[Any]] = {game.name: game for game in map(resolve_name, _LISTED)}
GAMES_FILES = [kind for game in GAMES.values() for kind in game.files]


def find_game(name: Any) -> Game[Any]:
    game = (GAMES.get(name) or GAMES.get(folded(name))) if isinstance(name, str) else None
    if game is None:
        raise BadOption(unknown("faults.unknown.game", name, GAMES))
    return game
