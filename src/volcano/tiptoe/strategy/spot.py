"""A moment of a round as the whole table sees it, and what the strategy does there with each hand.

It depends on public facts alone, so every expert at a table shares one, and so can a rival.
"""

from collections.abc import Sequence
from functools import cached_property, lru_cache, reduce
from math import sqrt
from typing import NamedTuple

from volcano.tiptoe.odds import Curve, believed_curve, blind_curve, dot, joined, normalised
from volcano.tiptoe.solver.duel import CALL
from volcano.tiptoe.state import FULL_BOX, MAX_PLAYERS
from volcano.tiptoe.strategy import features, network, walk
from volcano.tiptoe.strategy.casual import NERVES, Facing, Read
from volcano.tiptoe.strategy.position import HANDS, Position, seen_from

_SEAT_FACTS = 11 + len(NERVES)


class Choices(NamedTuple):
    """By number of traps to lay, or by answer."""

    mix: dict[int, float]
    # From 0 for the round's worst end to 1 for its best.
    worth: dict[int, float]


def _around(seats: Sequence[Sequence[float]], player: int) -> list[float]:
    filled = [*seats, *[[0.0] * _SEAT_FACTS] * (MAX_PLAYERS - len(seats))]
    return [fact for seat in seen_from(len(seats), player) for fact in filled[seat]]


@lru_cache(maxsize=256)
def hiding(position: Position, reads: tuple[Read, ...], player: int) -> Choices:
    seats = []
    for seat, (lives, chaos, read) in enumerate(
        zip(position.lives, position.chaos, reads, strict=True)
    ):
        habits = [read.casual * share for share in (*read.traps(lives), *read.nerve)]
        seats.append([*features.of_tiles(lives, chaos), *habits, float(seat == 0)])
    told = _around(seats, player) + features.of_box(position.each, position.out)
    made = network.run("hide", position.lava, told)
    hands = range(position.lives[player] + 1)
    mix = dict(enumerate(network.softmax(made[: len(hands)])))
    return Choices(mix, {traps: made[HANDS + traps] for traps in hands})


def _coins(count: int, luck: float) -> Curve:
    return walk.tosses(count, luck, power=1)


def making(rest: Curve, lives: int, chaos: int, luck: float, hands: int) -> list[Curve]:
    """By hand and bid: the safest walk's chance, given the curve of the others' tiles."""
    on_chaos = [chance * luck for chance in joined(rest, _coins(chaos - 1, luck))] if chaos else []
    rest, beyond = joined(rest, _coins(chaos, luck)), [0.0] * (FULL_BOX + 1)
    return [
        [*[1.0] * (lives - traps), *rest, *beyond] if traps < lives else [1.0, *on_chaos, *beyond]
        for traps in range(hands)
    ]


class Spot:
    def __init__(
        self,
        position: Position,
        reads: tuple[Read, ...],
        said: tuple[int, ...],
        beliefs: Sequence[Sequence[float]],
    ) -> None:
        self.position, self.reads, self.said = position, reads, said
        # By player: each hand's chance for one who plays the strategy, then for a casual player.
        self.beliefs = beliefs
        self.hands = [[both[k] + both[HANDS + k] for k in range(HANDS)] for both in beliefs]
        self.bids = tuple(count for count in said if count != CALL)
        self.standing = self.bids[-1] if self.bids else 0
        self._ring = [(len(self.bids) + step) % len(reads) for step in range(len(reads))]
        # Who is to answer, or who challenged.
        self.player = self._ring[0]

    def after(self, count: int) -> "Spot":
        return spot_at(self.position, self.reads, (*self.said, count))

    def curve(self, player: int) -> Curve:
        lives, chaos = self.position.lives[player], self.position.chaos[player]
        return believed_curve(self.hands[player][: lives + 1], chaos, self.position.luck)

    def likelihood(self, count: int) -> list[float]:
        """Of that answer, in the order of `beliefs`."""
        return [choices.mix[count] for choices in self.answers] + self._by_habit(
            0, self.standing, count
        )

    def _by_habit(self, turns_on: int, standing: int, count: int) -> list[float]:
        """By hand, the chance of that answer from a casual player so many turns from now."""
        (lives, chaos), player = (self.position.lives, self.position.chaos), self._ring[turns_on]
        facing = Facing(standing, self.position.board, lives[self._ring[turns_on - 1]])
        return self.reads[player].answer(lives[player], chaos[player], facing, count)

    def _habit_of_next(self, count: int) -> list[float]:
        """The chances that the next player goes by habit and challenges that bid, or raises it."""
        casual = self.beliefs[self._ring[1]][HANDS:]
        calls = dot(casual, self._by_habit(1, count, CALL))
        return [calls, sum(casual) - calls]

    @cached_property
    def bid_is_made(self) -> list[float]:
        """By this player's hand, the chance that the bidder gets through."""
        (*others, bidder), (lives, chaos) = self._ring, (self.position.lives, self.position.chaos)
        takes = walk.steps_on_first(
            [self.curve(player) for player in others],
            self.hands[bidder],
            *(lives[bidder], chaos[bidder], self.position.spare, self.standing, self.position.luck),
        )
        mine = lives[self.player], chaos[self.player]
        made = [dot(takes, blind_curve(*mine, k, self.position.luck)) for k in range(mine[0] + 1)]
        return made + [0.0] * (HANDS - len(made))

    @cached_property
    def answers(self) -> list[Choices]:
        """By hand."""
        position, standing = self.position, self.standing
        lives, board = position.lives[self.player], position.board
        if standing == board:
            return [Choices({CALL: 1.0}, {CALL: 0.0})] * HANDS
        table, prospects = network.sums("table", position.lava, self._facts()), self._prospects()
        made = {}
        for count in (*[CALL] * bool(standing), *range(standing + 1, board + 1)):
            odds = [curve[count] if count else 0.0 for curve in prospects]
            habit = self._habit_of_next(count) if count else [0.0, 0.0]
            told = features.of_answer(lives, standing, board, count) + odds + habit
            made[count] = network.run("answer", position.lava, told, table)
        return [
            Choices(
                dict(zip(made, network.softmax([row[k] for row in made.values()]), strict=True)),
                {count: row[HANDS + k] for count, row in made.items()},
            )
            for k in range(HANDS)
        ]

    def _facts(self) -> list[float]:
        position, standing, seats = self.position, self.standing, []
        for player, tiles in enumerate(zip(position.lives, position.chaos, strict=True)):
            casual = sum(self.beliefs[player][HANDS:])
            last_bid = max(self.bids[player :: len(self.reads)], default=0) / features.MANY
            habits = [casual * share for share in self.reads[player].nerve]
            seats.append(
                [*features.of_tiles(*tiles), *map(sqrt, self.hands[player]), *habits, last_bid]
            )
        return [
            *_around(seats, self.player),
            *features.of_box(position.each, position.out),
            *(standing / features.MANY, position.board / features.MANY, float(not standing)),
            *(self.bid_is_made if standing else [0.0] * HANDS),
        ]

    def _prospects(self) -> list[Curve]:
        """By bid: this player's chances of making it, and the next's of making one more."""
        position, (player, rival, *others) = self.position, self._ring
        rest = reduce(joined, map(self.curve, others), _coins(position.spare, position.luck))
        found: list[Curve] = []
        for more, (one, other, hands) in enumerate(((player, rival, HANDS), (rival, player, 3))):
            own = position.lives[one], position.chaos[one], position.luck
            both = making(joined(rest, self.curve(other)), *own, hands) + making(rest, *own, 2)
            found += [curve[more:] for curve in both]
        return found


@lru_cache(maxsize=256)
def spot_at(position: Position, reads: tuple[Read, ...], said: tuple[int, ...] = ()) -> Spot:
    """After those bids, and perhaps a CALL."""
    if said:
        before = spot_at(position, reads, said[:-1])
        beliefs, heard = list(before.beliefs), before.likelihood(said[-1])
        heard[:HANDS] = [chance + network.SLIP for chance in heard[:HANDS]]
        both = zip(beliefs[before.player], heard, strict=True)
        beliefs[before.player] = normalised([belief * chance for belief, chance in both])
        return Spot(position, reads, said, beliefs)
    beliefs = []
    for player, (lives, read) in enumerate(zip(position.lives, reads, strict=True)):
        mix = hiding(position, reads, player).mix
        strict = [(1 - read.casual) * mix.get(traps, 0) for traps in range(HANDS)]
        beliefs.append(strict + [read.casual * share for share in read.traps(lives)])
    return Spot(position, reads, said, beliefs)
