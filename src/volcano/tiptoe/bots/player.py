"""Playing by the learnt strategy while three or more are left."""

from collections.abc import Sequence

from volcano.core.bot import Policy
from volcano.tiptoe.actions import Step
from volcano.tiptoe.bots import moves
from volcano.tiptoe.odds import best_walk, dot, own_curve
from volcano.tiptoe.solver.duel import CALL
from volcano.tiptoe.strategy import walk
from volcano.tiptoe.strategy.casual import Read
from volcano.tiptoe.strategy.network import played
from volcano.tiptoe.strategy.position import position_of, seats_in
from volcano.tiptoe.strategy.spot import Choices, Spot, hiding, spot_at
from volcano.tiptoe.view import View


class Player:
    """One seat's side of a round. `reads` is by seat."""

    def __init__(self, view: View, reads: Sequence[Read]) -> None:
        self.view, self.traps = view, moves.held(view, "lava")
        self._seats = seats_in(view.lives, view.opener)
        self._player = self._seats.index(moves.seat_of(view))
        self._position = position_of(
            view.lives, view.chaos, view.opener, view.chaos_mode, view.rules
        )
        self._reads = tuple(reads[seat] for seat in self._seats)

    @property
    def _spot(self) -> Spot:
        said = [count for _, count in self.view.bids] + [CALL] * (self.view.challenger is not None)
        return spot_at(self._position, self._reads, tuple(said))

    def choices(self) -> Choices:
        """In hiding or in bidding."""
        if self.view.phase == "hide":
            return hiding(self._position, self._reads, self._player)
        return self._spot.answers[self.traps]

    def policy(self) -> Policy:
        if self.view.phase == "step":
            return self._steps()
        mix = played(self.choices().mix)
        if self.view.phase == "hide":
            return moves.hiding(self.view, [mix.get(k, 0) for k in range(max(mix) + 1)])
        return [(moves.answer(count), share) for count, share in mix.items()]

    @property
    def beliefs(self) -> list[Sequence[float]]:
        """By seat, the chance of each number of traps."""
        hands = dict(zip(self._seats, self._spot.hands, strict=True))
        return [hands.get(seat, [1.0])[: lives + 1] for seat, lives in enumerate(self.view.lives)]

    def chance_to_make(self, count: int) -> float:
        view, challenged = self.view, self._spot.after(count).after(CALL)
        safe, chaos = moves.held(view, "safe"), moves.held(view, "chaos")
        luck = moves.luck(view)
        own = own_curve(safe, chaos, self.traps, luck)
        others = [challenged.curve(p) for p in range(len(self._seats)) if p != self._player]
        spare = own_curve(0, self._position.spare, 0, luck)
        rest = own_curve(max(0, safe - 1), chaos - (not safe and chaos > 0), self.traps, luck)
        return own[1] * best_walk([rest, spare, *others], count - 1)[0]

    def chance_of_challenge(self, count: int) -> float:
        spot = self._spot.after(count)
        return dot(spot.beliefs[spot.player], spot.likelihood(CALL))

    def chance_bidder_fails(self) -> float:
        return 1 - self._spot.after(CALL).bid_is_made[self.traps]

    def _steps(self) -> Policy:
        """Own safe tiles, then the rivals' from the safest on, and Chaos last."""
        view, spot = self.view, self._spot
        if not view.stepped or moves.own_tiles(view, "safe"):
            return moves.evenly(moves.best_own_tiles(view))
        curves = {seat: spot.curve(p) for p, seat in enumerate(self._seats) if p != self._player}
        rivals = sorted(curves, key=lambda seat: -curves[seat][1])
        taken = [moves.steps_taken(view, seat) for seat in rivals]
        chaos: list[Step] = moves.chaos_tiles(view)
        tossed = max(0, len(view.stepped) - sum(taken) - max(1, moves.held(view, "safe")))
        tosses = walk.tosses(tossed + len(chaos), moves.luck(view))
        weights = walk.next_step(
            [*(walk.appeal(curves[seat]) for seat in rivals), tosses],
            [*taken, tossed],
            moves.standing(view) - len(view.stepped),
        )
        tiles = [*(moves.free_tiles(view, seat) for seat in rivals), chaos]
        steps = [step for pair in zip(tiles, weights, strict=True) for step in moves.evenly(*pair)]
        return moves.weighted(steps) or moves.evenly(moves.safest_steps(view, self.beliefs))
