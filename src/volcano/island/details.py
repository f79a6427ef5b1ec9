"""What the telling of an island event needs beyond the event itself."""

from collections.abc import Sequence
from string import digits
from typing import Any

from volcano.core.game import Event, Step
from volcano.core.text import when
from volcano.island.cards import TOTEMS
from volcano.island.events import (
    Captured,
    Cleared,
    Drew,
    Moved,
    Revealed,
    Rolled,
    Took,
    TotemPlaced,
)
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


def _wording(event: Event, told: dict[str, Any]) -> str | None:
    """Which of the catalogue's sentences for this event tells it."""
    match event:
        case Moved(path=()):
            return "stayed"
        case Moved(shortcut=shortcut):
            place: str = told["obstacle" if told["place"] == "obstacle" else "place"]
            return f"shortcut_{place}" if shortcut else place
        case Rolled(face=face):
            return told.get("wasted") or when(not face.isdigit(), face.rstrip(digits))
        case Drew(card=noun) | Took(card=noun) | Revealed(obstacle=noun):
            return noun
        case Cleared(mystery=mystery, obstacle=obstacle):
            return f"{mystery}_{obstacle}"
        case Captured(ambush=True):
            return "ambush"
        case TotemPlaced(placed=placed, remaining_ms=left):
            return "last" if placed == TOTEMS else when(left is None, "untimed")
    return None


def details(step: Step, event: Event, seats: Sequence[int] | None) -> dict[str, Any]:
    told: dict[str, Any] = {}
    match event:
        case Moved(to=space):
            told = _place(step.before, space)
        case Rolled():
            told = _wasted(step, event)
    context = _wording(event, told)
    return told | {"context": context} if context else told
