"""What the telling of an island event needs beyond the event itself."""

from collections.abc import Sequence
from typing import Any

from volcano.core.game import Event, Step
from volcano.island.events import Moved, Rolled
from volcano.island.state import State


def _place(state: State, space: str) -> dict[str, Any]:
    """As it looked before the move."""
    board = state.options.board
    if (site := board.site_numbers.get(space)) is not None:
        if state.sites[site] == "hidden":
            return {"place": "site"}
        place = "obstacle" if state.sites[site] == "open" else "cleared"
        return {"place": place, "obstacle": state.obstacles[site]}
    if space in board.shrines:
        return {"place": "full_shrine" if space in state.filled else "shrine"}
    if space in board.circuit:
        tiki = "tiki" if space in board.tiki_spaces else "path"
        return {"place": "orange" if space == board.orange else tiki}
    return {"place": "start" if space == board.start else "trail"}


def _wasted(step: Step, rolled: Rolled) -> dict[str, Any]:
    """Why a roll asked for nothing."""
    after: State = step.after
    if rolled.face == "draw" and after.phase != "card":
        return {"wasted": "no_cards"}
    if rolled.face.isdigit() and after.phase != "move":
        trapped = after.movers[rolled.seat] == after.options.board.temple
        return {"wasted": "trapped" if trapped else "blocked"}
    return {}


def details(step: Step, event: Event, seats: Sequence[int] | None) -> dict[str, Any]:
    match event:
        case Moved(to=space):
            return _place(step.before, space)
        case Rolled():
            return _wasted(step, event)
    return {}
