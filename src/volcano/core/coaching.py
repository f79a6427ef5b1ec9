"""What a game's coach says of a player's decisions. It judges by what they could know."""

from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from random import Random
from typing import Any, Literal

from msgspec import Struct

from volcano.core.game import Action, Step
from volcano.core.text import Phrase

Grade = Literal["best", "sound", "costly"]


class Choice(Struct, frozen=True):
    """One thing that could be done. "sound" is whatever is within the noise of the best."""

    action: Any
    grade: Grade
    # What it gives up against the best, in the game's own unit.
    cost: float
    # Why, in a sentence that a child can follow.
    why: Phrase


class Highlight(Struct, frozen=True):
    """A decision that is worth a second look, for being costly or for being well found."""

    seat: int
    # How many entries the log held when the decision was faced.
    entry: int
    # How much hung on it, in the game's own unit. A review shows the weightiest.
    stake: float
    played: Choice
    best: Choice
    # Every legal action, for trying again. If they take long, it comes first with none, and then
    # once more with them.
    choices: list[Choice]
    # What the game's page needs to draw it, beyond the view.
    picture: Any = None
    # Whether what was played is what the game's `aids` point to, at a table that shows them.
    pointed_out: bool = False


class Habit(Struct, frozen=True):
    """How often something was done, of the times that it could have been."""

    times: int
    chances: int


class Marks(Struct, frozen=True):
    """How well one player decided in one game."""

    # From 0 to 100. Games are averaged with `weight`, which says how much there was to judge.
    score: int
    weight: float
    habits: dict[str, Habit]


Marking = Generator[None, None, list[Marks | None]]


class Coach(Struct, frozen=True, kw_only=True):
    # Looks at those seats' decisions in short spells. After each it gives the share that is done,
    # and the highlights that the spell found, which are never taken back. It is told the bots
    # by seat, since a player may know a character's ways.
    highlights: Callable[
        [Sequence[Step], Sequence[int], Mapping[int, str]], Iterator[tuple[float, list[Highlight]]]
    ]
    # By seat, from the entries for which `counts` holds. None where there was nothing to judge.
    # It yields between short spells, and returns them.
    marks: Callable[[Sequence[Step], Callable[[int], bool]], Marking]
    # The steps' actions again, with all that the seat could not know after them drawn afresh.
    redeal: Callable[[Sequence[Step], int, Random], list[Action]]
