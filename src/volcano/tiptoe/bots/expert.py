"""The strongest bot, which is also the coach."""

from collections.abc import Sequence
from math import log

from volcano.core.bot import Companion, Policy, choices
from volcano.core.game import Action, Event
from volcano.core.text import Phrase
from volcano.tiptoe.bots import hints, moves
from volcano.tiptoe.bots.duelist import Duelist, is_duel
from volcano.tiptoe.bots.memory import Memory
from volcano.tiptoe.bots.player import Player
from volcano.tiptoe.bots.steady import Steady
from volcano.tiptoe.odds import dot
from volcano.tiptoe.solver import fallible
from volcano.tiptoe.state import EVEN_ODDS
from volcano.tiptoe.view import View


def is_studied(view: View) -> bool:
    """The book and the networks know only Chaos tiles that are lava half of the time."""
    return view.rules.lava_percent == EVEN_ODDS or not any(view.chaos)


class Expert(Companion):
    """Plays a solved equilibrium against one rival, and what self-play learnt against more."""

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self.memory = Memory()

    def observe(self, events: Sequence[Event]) -> None:
        self.memory.observe(events)

    def side(self, view: View) -> Duelist | Player:
        if is_duel(view):
            return Duelist(view, self.kind_of_rival(view))
        return Player(view, self.memory.reads(view))

    def policy(self, view: View) -> Policy:
        choices(self, view)
        return (self.side(view).policy()) if is_studied(view) else Steady().policy(view)

    def advise(self, view: View) -> tuple[Action, Phrase]:
        # Hints are drawn as its own choices are: the likeliest choice every time could be read.
        action = self.choose(view)
        if not is_studied(view):
            return action, Phrase("tiptoe_coach.hint.plain_odds")
        return action, hints.reason(view, action, self.side(view))

    def kind_of_rival(self, view: View) -> str:
        """The kind whose traps are most like those that this rival seems to lay."""
        traps = self.memory.reads(view)[moves.next_in(view, moves.seat_of(view))].traps(4)
        return max(
            fallible.KINDS, key=lambda kind: dot(traps, [log(p) for p in fallible.traps(kind, 4)])
        )
