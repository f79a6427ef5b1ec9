"""The coach's side of a duel with a rival whose habit it knows."""

from collections.abc import Sequence

from msgspec.structs import replace

from volcano.tiptoe.actions import Bid, Hide, Step, Tile, answers
from volcano.tiptoe.bots.duelist import Duelist
from volcano.tiptoe.bots.habits import Rival
from volcano.tiptoe.odds import dot
from volcano.tiptoe.solver import book
from volcano.tiptoe.solver.duel import CALL, walks
from volcano.tiptoe.solver.fallible import Bidder, Guess, Turn
from volcano.tiptoe.solver.plans import Mix
from volcano.tiptoe.solver.reading import Reading
from volcano.tiptoe.view import View


class Informed(Duelist):
    """It plays the best reply, with no guard, since a rival never drops its habit.

    `guessed` is how the rival seems to bid where its habit leaves it free.
    """

    def __init__(self, view: View, rival: Rival, guessed: Guess) -> None:
        super().__init__(view)
        self._habit, self._theirs = rival, replace(view, seat=self.rival, tiles=None)
        hands, self._marked = self._laid()
        if self._marked:
            self.duel = replace(self.duel, marked=1 - self.player)
        known = ((self._keeping(b), tuple(sum(by) * share for share in hands)) for b, by in guessed)
        self.reading = Reading(self.duel, self.player, tuple(known))

    def _laid(self) -> tuple[Sequence[float], set[int]]:
        """The chance of each of its hands, and its traps' places if they are always the same."""
        policy = self._habit.hide(self._theirs, self.view.lives[self.rival])
        if policy is None:
            return book.plan(self.duel, 1 - self.player)[()], set()
        hands, places = [0.0] * (self.view.lives[self.rival] + 1), set()
        for hide, share in policy:
            assert isinstance(hide, Hide)
            hands[hide.tiles.count("lava")] += share
            places.add(frozenset(n for n, tile in enumerate(hide.tiles) if tile == "lava"))
        return hands, set(*places) if len(places) == 1 else set()

    def _keeping(self, otherwise: Bidder) -> Bidder:
        def bidder(turn: Turn) -> Mix:
            safe: list[Tile] = ["safe"]
            bids = [(self.view.seat or 0, turn.standing)] if turn.standing else []
            legal = list(answers(turn.standing, turn.board))
            seen = replace(self._theirs, tiles=safe * turn.safe, bids=bids, legal=legal)
            if (policy := self._habit.bid(seen)) is None:
                return otherwise(turn)
            return {do.count if isinstance(do, Bid) else CALL: share for do, share in policy}

        return bidder

    def hides(self) -> Mix:
        return _plainest(dict(enumerate(self.reading.worth_of_traps())))

    def answers(self) -> Mix:
        return _plainest(self.reading.worth_of_answers(self.traps, self.bids))

    def walks(self) -> Mix:
        belief = self.reading.belief((*self.bids, CALL))
        ways = walks(self.duel, self.player, self.traps, self.bids[-1])
        return _plainest({steps: dot(belief, chances) for steps, chances in ways.items()})

    def rivals_tiles(self) -> list[Step]:
        tiles = super().rivals_tiles()
        return [step for step in tiles if step.tile not in self._marked] or tiles

    @property
    def beliefs(self) -> list[Sequence[float]]:
        """The tiles that it would step on have no trap, if the traps' places are known."""
        beliefs, lives = super().beliefs, self.view.lives[self.rival]
        if self._marked and any(step.tile not in self._marked for step in self.rivals_tiles()):
            beliefs[self.rival] = [1.0] + [0.0] * lives
        return beliefs


def _plainest(worth: dict[int, float]) -> Mix:
    """The least of the best choices."""
    best = max(worth.values())
    return {min(choice for choice, value in worth.items() if value > best - 1e-6): 1.0}
