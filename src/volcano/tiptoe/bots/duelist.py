"""Playing by a plan once two players are left."""

from collections import defaultdict
from collections.abc import Sequence

from volcano.core.bot import Policy
from volcano.tiptoe.actions import Step
from volcano.tiptoe.bots import moves
from volcano.tiptoe.odds import dot
from volcano.tiptoe.solver import book
from volcano.tiptoe.solver.duel import CALL, Duel, duel_at, walks
from volcano.tiptoe.solver.fallible import Guess
from volcano.tiptoe.solver.plans import TRACE, Mix, Plan, mix_at
from volcano.tiptoe.solver.reading import Reading
from volcano.tiptoe.view import View


def is_duel(view: View) -> bool:
    return len(view.lives) - view.lives.count(0) == 2


def round_in(view: View) -> tuple[Duel, int]:
    """The round, and which of its players the view's seat is."""
    duel = duel_at(view.lives, view.chaos, view.opener, view.rules.lava_percent)
    return duel, int(view.seat != view.opener)


class Duelist:
    """One seat's side of a two-player round. With no plan and no guess, both go by the book."""

    def __init__(self, view: View, plan: Plan | None = None, guessed: Guess | None = None) -> None:
        self.view = view
        self.duel, self.player = round_in(view)
        self.plan = plan or book.plan(self.duel, self.player)
        self.reading = Reading(self.duel, self.player, guessed)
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
        return {traps: share for traps, share in enumerate(self.plan[()]) if share > TRACE}

    def answers(self) -> Mix:
        if mix := mix_at(self.plan, self.traps, self.bids):
            return mix
        worth = self.reading.worth_of_answers(self.traps, self.bids)
        return {max(worth, key=worth.__getitem__): 1.0}

    def walks(self) -> Mix:
        """By the steps to take on the rival's tiles."""
        ways, mix = (
            list(walks(self.duel, self.player, self.traps, self.bids[-1])),
            defaultdict[int, float](float),
        )
        for number, share in mix_at(self.plan, self.traps, (*self.bids, CALL)).items():
            mix[ways[number if number < len(ways) else 0]] += share
        return mix

    def rivals_tiles(self) -> list[Step]:
        return moves.free_tiles(self.view, self.rival)

    def chance_to_make(self, count: int) -> float:
        rival = self.reading.belief((*self.bids, count, CALL))
        possible = walks(self.duel, self.player, self.traps, count).values()
        return max(dot(rival, chances) for chances in possible)

    def chance_of_challenge(self, count: int) -> float:
        return self.reading.chance_of_challenge((*self.bids, count))

    def chance_bidder_fails(self) -> float:
        return self.reading.worth_of_answers(self.traps, self.bids)[CALL]

    @property
    def beliefs(self) -> list[Sequence[float]]:
        """By seat, the chance of each number of traps. Only the rival's is in doubt."""
        beliefs: list[Sequence[float]] = [[1.0] + [0.0] * lives for lives in self.view.lives]
        challenged = self.view.challenger == self.rival
        beliefs[self.rival] = self.reading.belief((*self.bids, *[CALL] * challenged))
        return beliefs

    def _steps(self) -> Policy:
        """Own safe tiles, then the rival's, then Chaos, for each walk that still fits."""
        view = self.view
        if not view.stepped or moves.own_tiles(view, "safe"):
            return moves.evenly(moves.best_own_tiles(view))
        taken, left = moves.steps_taken(view, self.rival), self.bids[-1] - len(view.stepped)
        chaos, weights = moves.chaos_tiles(view), []
        for steps, share in self.walks().items():
            if taken < steps <= taken + left and not self._has_turned_to_chaos():
                weights += moves.evenly(self.rivals_tiles(), share)
            elif steps == taken:
                weights += moves.evenly(chaos, share)
        return moves.weighted(weights) or moves.evenly(moves.safest_steps(view, self.beliefs))

    def _has_turned_to_chaos(self) -> bool:
        """Whether it has stepped on Chaos by choice, which it leaves until last."""
        view = self.view
        by_choice = len(view.stepped) - moves.steps_taken(view, self.rival)
        return by_choice > max(1, moves.held(view, "safe"))
