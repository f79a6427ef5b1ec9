"""What a bot is."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Any

from volcano.core.errors import IllegalAction
from volcano.core.game import Action, Event
from volcano.core.match import generator
from volcano.core.text import Phrase

Policy = Sequence[tuple[Action, float]]


def choices(view: Any) -> Sequence[Action]:
    """The view's legal actions. Asking a bot out of turn is the caller's mistake."""
    legal: Sequence[Action] | None = getattr(view, "legal", None)
    if not legal:
        raise IllegalAction("A bot needs the view of a seat that is to act: match.view(seat).")
    return legal


class Bot(ABC):
    """Plays one seat of one match, from that seat's views and events alone."""

    def __init__(self, seed: int | None = None) -> None:
        self.random = Random() if seed is None else generator(seed)

    @abstractmethod
    def policy(self, view: Any) -> Policy:
        """Legal actions with probabilities that add up to 1."""

    def choose(self, view: Any) -> Action:
        """One action, sampled from the policy."""
        choices(view)
        actions, weights = zip(*self.policy(view), strict=True)
        chosen: Action = self.random.choices(actions, weights)[0]
        return chosen

    def observe(self, events: Sequence[Event]) -> None:  # noqa: B027
        """Takes in the seat's events since the last call. A bot need not remember."""


class Companion(Bot):
    """A bot that can talk with the people at its table."""

    def notice(self, seat: int | None, place: str) -> None:
        """Someone pointed at a place."""

    def remark(self, view: Any, action: Action) -> Phrase | None:
        """What it says aloud with the action that it has just chosen. It gives away no secret."""
        return None

    @abstractmethod
    def advise(self, view: Any) -> tuple[Action, Phrase]:
        """A hint for whoever plays this seat, with its reason in a sentence."""


class RandomBot(Bot):
    """Every legal action is as likely as any other."""

    def policy(self, view: Any) -> Policy:
        legal = choices(view)
        return [(action, 1 / len(legal)) for action in legal]
