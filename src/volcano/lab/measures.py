"""What is noted about each game, from its last view."""

from collections.abc import Callable
from typing import Any

from volcano.island.view import View as IslandView
from volcano.tiptoe.view import View as TiptoeView

LENGTHS = ("rounds", "turns", "seconds")


def _tiptoe(view: TiptoeView) -> dict[str, Any]:
    return {"winner": view.winner, "rounds": view.round}


def _island(view: IslandView) -> dict[str, Any]:
    # The view counts the turns that were completed, and the winning one never is.
    turns = view.turns + (view.result == "won")
    return {"totems": view.placed, "turns": turns, "seconds": round(view.played_ms / 1000)}


MEASURES: dict[str, Callable[[Any], dict[str, Any]]] = {"tiptoe": _tiptoe, "island": _island}
