"""The reader's choices."""

from collections.abc import Sequence

from benchmarks.reader.memory import Memory
from benchmarks.reader.search import Search
from volcano.core.bot import Bot, Policy, choices
from volcano.core.game import Event
from volcano.tiptoe.bots import moves
from volcano.tiptoe.bots.duelist import Duelist, is_duel
from volcano.tiptoe.view import View

# It mixes among choices this close, as a share of what losing the round would cost.
_HIDE_SPREAD = 0.018
_BID_SPREAD = 0.012
# With everyone on their last life, a layout that can be guessed is worse than a second best.
_SUDDEN_DEATH_SPREAD = 0.2


class Reader(Bot):
    """Plays an equilibrium against one rival, and searches over beliefs against more."""

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self.memory = Memory()

    def observe(self, events: Sequence[Event]) -> None:
        self.memory.observe(events)

    def policy(self, view: View) -> Policy:
        choices(self, view)
        self.memory.catch_up(view)
        if is_duel(view):
            return Duelist(view).policy()
        if view.phase == "step":
            return self._step(view)
        search = Search(view, self.memory)
        if view.phase == "hide":
            spread = _HIDE_SPREAD if max(view.lives) > 1 else _SUDDEN_DEATH_SPREAD
            traps = moves.favouring_best(search.worth_of_traps(), spread * search.stake)
            return moves.hiding(view, [traps.get(k, 0) for k in range(max(traps) + 1)])
        answers = moves.favouring_best(search.worth_of_answers(), _BID_SPREAD * search.stake)
        return [(moves.answer(count), share) for count, share in answers.items()]

    def _step(self, view: View) -> Policy:
        """Among a rival's tiles it prefers places that have been safe: people repeat layouts."""
        steps = moves.safest_steps(view, self.memory.beliefs(view))
        if steps[0].owner != view.seat:
            record = self.memory.habits[steps[0].owner].tile_record
            best = max(record[step.tile] for step in steps)
            steps = [step for step in steps if record[step.tile] == best]
        return moves.evenly(steps)
