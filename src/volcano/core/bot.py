"""What a bot is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from volcano.core.checks import generator
from volcano.core.errors import BadOption, IllegalAction, brief
from volcano.core.game import Action, Event, Game
from volcano.core.text import Phrase

Policy = Sequence[tuple[Action, float]]
# Every game has these, so a table can seat a bot before any bot's code is loaded.
LEVEL_NAMES = ("random", "rookie", "steady", "expert")


def choices(bot: "Bot", view: Any) -> Sequence[Action]:
    """The view's legal actions. Asking a bot out of turn is the caller's mistake."""
    legal = getattr(view, "legal", None)
    if not isinstance(legal, list | tuple) or not legal:
        raise IllegalAction("A bot needs the view of a seat that is to act: match.view(seat).")
    check_game(bot, view)
    return legal


class Bot(ABC):
    """Plays one seat of one match, from that seat's views and events alone."""

    # The views that it can read. `volcano.bot` narrows this to those of one game.
    _view_type: type = object

    def __init__(self, seed: int | None = None) -> None:
        self.random = Random() if seed is None else generator(seed)

    @abstractmethod
    def policy(self, view: Any) -> Policy:
        """Legal actions with probabilities that add up to 1."""

    def choose(self, view: Any) -> Action:
        """One action, sampled from the policy."""
        choices(self, view)
        policy = self.policy(view)
        try:
            actions, weights = zip(*policy, strict=True)
            chosen: Action = self.random.choices(actions, weights)[0]
        except (TypeError, ValueError):
            raise IllegalAction(
                f"{type(self).__name__}.policy must give (action, probability) pairs "
                f"that add up to 1, not {brief(policy)}."
            ) from None
        return chosen

    def observe(self, events: Sequence[Event]) -> None:  # noqa: B027
        """Takes in the seat's events since the last call. A bot need not remember."""


def keep_to(game: Game[Any], bot: Bot) -> Bot:
    """The bot, which from now on refuses the views of other games."""
    bot._view_type = game.view_type
    return bot


def check_game(bot: object, view: Any) -> None:
    if isinstance(bot, Bot) and not isinstance(view, bot._view_type):
        raise BadOption("This bot was made for another game; get one for this from volcano.bot.")


def memory_of(bot: object) -> Callable[[Sequence[Event]], None] | None:
    """The bot's own `observe`. One that has none is spared the cost of events."""
    observe = getattr(bot, "observe", None)
    return None if getattr(observe, "__func__", None) is Bot.observe else observe


class Talker(Bot):
    """A bot that can talk with the people at its table."""

    def notice(self, seat: int | None, place: str) -> None:
        """Someone pointed at a place."""

    def hear(self, seat: int, request: str) -> None:
        """A player made one of the game's wishes, of this bot or of everyone."""

    def remark(self, view: Any, action: Action) -> Phrase | None:
        """What it says aloud with the action that it has just chosen. It gives away no secret."""
        return None


class Companion(Talker):
    """A bot that can also give hints."""

    def meet(self, bots: Sequence[str | None]) -> None:
        """Takes in which bot plays each seat, as everyone can see. A person's has None."""

    @abstractmethod
    def advise(self, view: Any) -> tuple[Action, Phrase]:
        """A hint for whoever plays this seat, with its reason in a sentence."""


class RandomBot(Bot):
    """Every legal action is as likely as any other."""

    def policy(self, view: Any) -> Policy:
        legal = choices(self, view)
        return [(action, 1 / len(legal)) for action in legal]
