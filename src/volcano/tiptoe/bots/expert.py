"""The strongest bot, which is also the coach."""

from collections.abc import Sequence

from volcano.core.bot import Companion, Policy, choices
from volcano.core.game import Action, Event
from volcano.core.text import Phrase
from volcano.tiptoe.bots import hints, moves
from volcano.tiptoe.bots.duelist import Duelist, is_duel, round_in
from volcano.tiptoe.bots.habits import OF_HABIT
from volcano.tiptoe.bots.informed import Informed
from volcano.tiptoe.bots.memory import Memory
from volcano.tiptoe.bots.player import Player
from volcano.tiptoe.view import View


class Expert(Companion):
    """Takes what it safely can from one rival, and plays what self-play learnt against more."""

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self.memory = Memory()
        self._bots: dict[int, str | None] = {}

    def observe(self, events: Sequence[Event]) -> None:
        self.memory.observe(events)

    def side(self, view: View) -> Duelist | Player:
        if not is_duel(view):
            return Player(view, self.memory.reads(view))
        ledger, (duel, player) = self.memory.ledger(view), round_in(view)
        return Duelist(view, ledger.plan(view.round, duel, player), ledger.guess(duel, player))

    def policy(self, view: View) -> Policy:
        choices(self, view)
        return self.side(view).policy()

    def meet(self, bots: Sequence[str | None]) -> None:
        self._bots = dict(enumerate(bots))

    def informed(self, view: View, name: str) -> Informed:
        """Its side of a duel with the rival of that name."""
        return Informed(view, OF_HABIT[name](), self.memory.ledger(view).guess(*round_in(view)))

    def advise(self, view: View) -> tuple[Action, Phrase]:
        choices(self, view)
        name = self._bots.get(moves.next_in(view, moves.seat_of(view))) or ""
        side = self.informed(view, name) if is_duel(view) and name in OF_HABIT else self.side(view)
        # Hints are drawn as its own choices are: the likeliest choice every time could be read.
        actions, shares = zip(*side.policy(), strict=True)
        action = self.random.choices(actions, shares)[0]
        return action, hints.reason(view, action, side)
