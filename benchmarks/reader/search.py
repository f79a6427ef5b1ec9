"""Looking ahead through a round of three or more players, over beliefs about their traps."""

from collections.abc import Sequence
from functools import cached_property, reduce

from benchmarks.reader.habits import Forecast, Habits
from benchmarks.reader.memory import Memory
from benchmarks.reader.standings import chances_after
from benchmarks.reader.styles import Turn
from volcano.tiptoe.bots import moves
from volcano.tiptoe.odds import (
    Curve,
    believed_curve,
    blind_curve,
    dot,
    joined,
    own_curve,
)
from volcano.tiptoe.solver.duel import CALL
from volcano.tiptoe.view import View

# The seat's chance of winning the game, for each number of own traps under consideration.
Worth = Sequence[float]

# How many bids ahead the search goes before it calls the round even.
_HORIZON = 10
# How strongly a bidder is expected to prefer the walk that looks safest.
_AIM = 8
# How often a bidder is taken to have paid no heed to this seat's habits and bids.
_HEEDLESS = 0.5
# Own bids above the least are considered while they are at least this likely to be made.
_HOPE = 0.3


class Search:
    """Expectimax for one seat. Rivals answer as their habits suggest; the seat does its best."""

    def __init__(self, view: View, memory: Memory) -> None:
        self._view, self._habits = view, memory.habits
        self._seat = seat = moves.seat_of(view)
        self._board = moves.on_board(view)
        self._farthest = moves.standing(view) + _HORIZON
        playing = [other for other, lives in enumerate(view.lives) if lives]
        self._next = dict(zip(playing, playing[1:] + playing[:1], strict=True))
        self._before = {after: other for other, after in self._next.items()}
        lives, chaos = view.lives[seat], view.chaos[seat]
        self._hands = range(lives + 1) if view.tiles is None else [moves.held(view, "lava")]
        self._own = [own_curve(lives - traps, chaos, traps) for traps in self._hands]
        self.beliefs = memory.beliefs(view)
        neighbours = self._before[seat], self._next[seat]
        distant = [self._curve(s) for s in range(len(view.lives)) if s not in (seat, *neighbours)]
        far: Curve = reduce(joined, distant, (1.0,))
        self._without_next = joined(far, self._curve(neighbours[0]))
        self._without_bidder = joined(far, self._curve(neighbours[1]))
        self._known: dict[tuple[int, int], Worth] = {}
        self._outcomes: dict[tuple[int, int], float] = {}

    @property
    def stake(self) -> float:
        """What losing this round costs, against winning it."""
        rival = self._next[self._seat]
        return self._outcome(self._seat, rival) - self._outcome(rival, self._seat)

    def worth_of_traps(self) -> dict[int, float]:
        opener = self._view.opener
        worth = self._own_turn(0, []) if opener == self._seat else self._rival_turn(opener, 0)
        return dict(enumerate(worth))

    def worth_of_answers(self) -> dict[int, float]:
        standing = moves.standing(self._view)
        worth = {count: self.worth_of_answer(count) for count in self._raises(standing, True)}
        return {CALL: self.worth_of_answer(CALL), **worth} if standing else worth

    def worth_of_answer(self, count: int) -> float:
        if count != CALL:
            return self._rival_turn(self._next[self._seat], count)[0]
        return self._challenge(moves.standing(self._view), self._bidder_belief())[0]

    def _bidder_belief(self) -> Sequence[float]:
        return self.beliefs[self._before[self._seat]]

    def _curve(self, seat: int) -> Curve:
        return believed_curve(self.beliefs[seat], self._view.chaos[seat])

    def _forecast(self, seat: int, standing: int) -> Forecast:
        lives, chaos = self._view.lives, self._view.chaos
        bidder_lives = lives[self._before[seat]] if standing else 0
        turn = Turn(lives[seat], chaos[seat], standing, bidder_lives, self._board)
        return self._habits[seat].forecast(turn, self.beliefs[seat])

    def _outcome(self, winner: int, loser: int) -> float:
        if (winner, loser) not in self._outcomes:
            view = self._view
            chances = chances_after(view.lives, view.chaos, winner, loser, view.chaos_mode)
            self._outcomes[winner, loser] = chances[self._seat]
        return self._outcomes[winner, loser]

    def _walked(self, bidder: int, makes: Sequence[float]) -> Worth:
        rival = self._next[bidder]
        made, failed = self._outcome(bidder, rival), self._outcome(rival, bidder)
        return [failed + chance * (made - failed) for chance in makes]

    def _makes(self, count: int, challenger: Sequence[float]) -> list[float]:
        theirs = believed_curve(challenger, self._view.chaos[self._next[self._seat]])
        rest = joined(self._without_next[:count], theirs)
        return [_best_split(own, rest, count) for own in self._own]

    @cached_property
    def _bidder_curves(self) -> list[Curve]:
        """For each number of the bidder's traps, their best walks that avoid this seat."""
        bidder = self._before[self._seat]
        lives, chaos = self._view.lives[bidder], self._view.chaos[bidder]
        owns = (own_curve(lives - traps, chaos, traps) for traps in range(lives))
        curves = [joined(own, self._without_bidder) for own in owns]
        if not chaos:  # with nothing but traps, the first step is the last
            return [*curves, (0.0,)]
        rest = joined(own_curve(0, chaos - 1, lives), self._without_bidder)
        return [*curves, [1.0, *(chance / 2 for chance in rest)]]

    @cached_property
    def _looks(self) -> Curve:
        """How this seat's tiles look to a bidder."""
        seat = self._seat
        both = zip(Habits().traps(self._view.lives[seat]), self.beliefs[seat], strict=True)
        belief = [_HEEDLESS * usual + (1 - _HEEDLESS) * read for usual, read in both]
        return believed_curve(belief, self._view.chaos[seat])

    def _bidder_makes(self, count: int, belief: Sequence[float]) -> list[float]:
        """The bidder picks a walk by how this seat's tiles look, and meets them as they are."""
        view, seat, looks = self._view, self._seat, self._looks
        # Entry n: the chance that the bidder takes n of this seat's tiles and survives the rest.
        survives = [0.0] * len(looks)
        for weight, curve in zip(belief, self._bidder_curves, strict=True):
            steps = range(max(0, count - len(curve) + 1), min(count, len(looks)))
            appeal = [(looks[n] * curve[count - n]) ** _AIM for n in steps]
            if total := sum(appeal):
                for n, share in zip(steps, appeal, strict=True):
                    survives[n] += weight * share / total * curve[count - n]
        lives, chaos = view.lives[seat], view.chaos[seat]
        return [dot(survives, blind_curve(lives, chaos, traps)) for traps in self._hands]

    def _challenge(self, standing: int, belief: Sequence[float]) -> Worth:
        return self._walked(self._before[self._seat], self._bidder_makes(standing, belief))

    def _raises(self, standing: int, widely: bool) -> Sequence[int]:
        """The bids worth a look: those that own tiles could cover, and then any with real hope."""
        view, highest = self._view, max(standing + 1, self._view.lives[self._seat])
        if widely:
            rest = joined(self._without_next, self._curve(moves.next_in(view, self._seat)))
            highest = max(highest, standing + 2)
            while highest < self._board and _best_split(self._own[0], rest, highest + 1) > _HOPE:
                highest += 1
        return range(standing + 1, min(highest, self._board) + 1)

    def _own_turn(self, standing: int, bidder: Sequence[float]) -> Worth:
        rival = self._next[self._seat]
        options = [self._rival_turn(rival, count) for count in self._raises(standing, False)]
        if standing:
            options.append(self._challenge(standing, bidder))
        return [max(worths) for worths in zip(*options, strict=True)]

    def _rival_turn(self, seat: int, standing: int) -> Worth:
        if (seat, standing) not in self._known:
            self._known[seat, standing] = self._expected(seat, standing)
        return self._known[seat, standing]

    def _expected(self, seat: int, standing: int) -> Worth:
        forecast, hands = self._forecast(seat, standing), len(self._hands)
        shares, worths = [], []
        if standing:
            bidder = self._before[seat]
            mine = bidder == self._seat
            makes = self._makes(standing, forecast.challenger) if mine else [0.5] * hands
            shares.append(forecast.challenge)
            worths.append(self._walked(bidder, makes))
        if standing >= self._farthest:  # too far to see: call it even among the whole table
            losses = [self._outcome(self._next[loser], loser) for loser in self._next]
            shares.append(1 - forecast.challenge)
            worths.append([sum(losses) / len(losses)] * hands)
        else:
            for count, share, raiser in forecast.raises:
                shares.append(share)
                worths.append(self._after_raise(seat, count, raiser))
        return [dot(shares, column) for column in zip(*worths, strict=True)]

    def _after_raise(self, seat: int, count: int, raiser: Sequence[float]) -> Worth:
        if self._next[seat] == self._seat:
            return self._own_turn(count, raiser)
        return self._rival_turn(self._next[seat], count)


def _best_split(own: Curve, rest: Curve, count: int) -> float:
    """The chance of the safest walk that starts on an own tile."""
    steps = range(max(1, count - len(rest) + 1), min(count + 1, len(own)))
    return max([own[n] * rest[count - n] for n in steps])
