"""A game as the libraries of game theory want it: chance comes one small draw at a time."""

from collections.abc import Sequence
from random import Random
from typing import Any, Protocol

from volcano.core.encoding import Layout, Vector
from volcano.core.game import Action, Event, Step

# The outcomes that have been drawn so far towards one entry of the log.
Drawn = tuple[int, ...]


class Tree(Protocol):
    """One game under one set of options.

    `chosen` is a player's action that may yet wait on chance, or None where chance itself is due.
    """

    # The names of chance's outcomes, by id.
    outcomes: Sequence[str]
    # In one game. None if the rules set no limit.
    most_decisions: int | None
    most_draws: int | None

    def chances(self, state: Any, chosen: Action | None, drawn: Drawn) -> list[tuple[int, float]]:
        """The next draw's outcomes with their chances, ascending. Empty if no more are needed."""

    def entry(self, state: Any, chosen: Action | None, drawn: Drawn) -> tuple[Any, Action]:
        """The state, with its unseen things put in the order drawn, and the entry to apply."""


class SecretTree(Tree, Protocol):
    """The tree of a game whose seats know different things."""

    # Of all that a seat has seen.
    layout: Layout

    def recalled(self, viewer: int, events: Sequence[Event]) -> Vector: ...

    def recalled_text(self, seat: int, events: Sequence[Event]) -> str: ...

    def disguised(self, steps: Sequence[Step], seat: int, random: Random) -> list[Action | int]:
        """The decisions and draws of another game that would have looked the same to that seat."""
