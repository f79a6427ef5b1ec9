"""What the telling of a Tip-Toe event needs beyond the event itself."""

from collections.abc import Sequence
from typing import Any

from volcano.core.game import Event, Step
from volcano.tiptoe.events import RoundEnded, Stepped
from volcano.tiptoe.state import State


def _may_know_layout(state: State, owner: int, seats: Sequence[int] | None) -> bool:
    """Whoever is out has only Chaos. A screen that rivals share knows no more than each does."""
    if seats is None or not state.lives[owner]:
        return True
    return [seat for seat in seats if state.lives[seat]] == [owner]


def details(step: Step, event: Event, seats: Sequence[int] | None) -> dict[str, Any]:
    state: State = step.before
    match event:
        case Stepped(seat, owner, tile, lava):
            told: dict[str, Any] = {"own": True} if seat == owner else {}
            chaos = (state.layouts[owner] or ())[tile] == "chaos"
            if chaos and _may_know_layout(state, owner, seats):
                told["chaos"] = True
            return told | {"context": "_".join([*told, "lava" if lava else "safe"])}
        case RoundEnded(loser=loser, lives_left=left):
            chaotic = {"to_chaos": True, "context": "chaos"} if step.after.chaos[loser] else {}
            return {"count": left, **chaotic}
    return {}
