"""An action with the thinking behind it."""

from typing import Any

from msgspec import Struct

from volcano.core.game import Action


class Decision(Struct, frozen=True):
    action: Action
    # Names the catalogue's `hint.` and `say.` entries, which `values` fill in.
    reason: str
    values: dict[str, Any] = {}
    # Where the mover is bound, and who is expected to come too.
    goal: str | None = None
    mates: tuple[int, ...] = ()
    # A better reason for this very action than the plan that it serves.
    detail: str | None = None
    # Whether the mover keeps a totem that could be placed now, or waits with one near a shrine.
    holding: bool = False
