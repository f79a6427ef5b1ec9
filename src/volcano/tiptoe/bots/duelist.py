"""Playing by the book once two players are left."""

from collections.abc import Sequence

from volcano.core.bot import Policy
from volcano.tiptoe.bots import moves
from volcano.tiptoe.odds import dot
from volcano.tiptoe.solver import reading
from volcano.tiptoe.solver.book import Mix, solution, spot
from volcano.tiptoe.solver.duel import CALL, duel_at, walks
from volcano.tiptoe.view import View


def is_duel(view: View) -> bool:
    return len(view.lives) - view.lives.count(0) == 2


class Duelist:
    """One seat's side of a two-player round, playing the equilibrium that suits a kind of rival."""

    def __init__(self, view: View, kind: str = "anyone") -> None:
        self.view = view
        self.duel = duel_at(view.lives, view.chaos, view.opener)
        self.strategy = solution(self.duel).against[kind]
        self.player = int(view.seat != view.opener)
        self.rival = moves.next_in(view, moves.seat_of(view))
        self.traps = moves.held(view, "lava")
        self.bids = tuple(count for _, count in view.bids)

    def policy(self) -> Policy:
        view = self.view
        if view.phase == "hide":
            mix = self.hides()
            return moves.weighted(moves.hiding(view, [mix.get(k, 0) for k in range(max(mix) + 1)]))
        if view.phase == "bid":
            return moves.weighted((moves.answer(n), share) for n, share in self.answers().items())
        return self._steps()

    def hides(self) -> Mix:
        return self.strategy.traps[self.player]

    def answers(self) -> Mix:
        if mix := self.strategy.answers.get(spot(self.traps, self.bids)):
            return mix
        worth = reading.worth_of_answers(self.duel, self.traps, self.bids)
        return {max(worth, key=worth.__getitem__): 1.0}

    def chance_to_make(self, count: int) -> float:
        rival = reading.belief(self.duel, 1 - self.player, (*self.bids, count), challenged=True)
        possible = walks(self.duel, self.player, self.traps, count).values()
        return max(dot(rival, chances) for chances in possible)

    def chance_of_challenge(self, count: int) -> float:
        return reading.chance_of_challenge(self.duel, (*self.bids, count))

    def chance_bidder_fails(self) -> float:
        return reading.worth_of_answer(self.duel, self.traps, self.bids, CALL)

    @property
    def beliefs(self) -> list[Sequence[float]]:
        """By seat, the chance of each number of traps. Only the rival's is in doubt."""
        beliefs: list[Sequence[float]] = [[1.0] + [0.0] * lives for lives in self.view.lives]
        challenged = self.view.challenger == self.rival
        beliefs[self.rival] = reading.belief(self.duel, 1 - self.player, self.bids, challenged)
        return beliefs

    def _steps(self) -> Policy:
        """Own safe tiles, then the rival's, then Chaos, for each walk that still fits."""
        view = self.view
        if not view.stepped or moves.own_tiles(view, "safe"):
            return moves.evenly(moves.best_own_tiles(view))
        taken, left = moves.steps_taken(view, self.rival), self.bids[-1] - len(view.stepped)
        chaos, weights = moves.chaos_tiles(view), []
        for steps, share in self.strategy.walks.get(spot(self.traps, self.bids), {}).items():
            if taken < steps <= taken + left and not self._has_turned_to_chaos():
                weights += moves.evenly(moves.free_tiles(view, self.rival), share)
            elif steps == taken:
                weights += moves.evenly(chaos, share)
        return moves.weighted(weights) or moves.evenly(moves.safest_steps(view, self.beliefs))

    def _has_turned_to_chaos(self) -> bool:
        """Whether it has stepped on Chaos by choice, which it leaves until last."""
        view = self.view
        by_choice = len(view.stepped) - moves.steps_taken(view, self.rival)
        return by_choice > max(1, moves.held(view, "safe"))
