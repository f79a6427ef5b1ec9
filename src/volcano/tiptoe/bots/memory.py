"""The expert's memory of a match, built from public events alone."""

from collections.abc import Sequence
from operator import mul

from volcano.core.game import Event
from volcano.tiptoe.bots import moves
from volcano.tiptoe.bots.ledger import Ledger
from volcano.tiptoe.bots.rounds import Round, Rounds, shown_by
from volcano.tiptoe.odds import dot, normalised
from volcano.tiptoe.strategy import casual
from volcano.tiptoe.strategy.casual import Read
from volcano.tiptoe.strategy.position import HANDS, position_of, seats_in
from volcano.tiptoe.strategy.spot import spot_at
from volcano.tiptoe.view import View

# How sure it ever is that someone goes by habit. The rest is its guard against being baited.
SUREST = 0.97
# One odd player among sound ones may well be laying a bait.
SUREST_OF_ONE = 0.3
LEAST_SURE = 0.005
# Most people do, and one who plays the strategy soon shows it. They mostly lay a trap or two.
STRANGER = Read(0.7, hiding=(0.12, 0.13, 0.62, 0.09, 0.04))
_PRESUMED_SOUND = Read(0.02)
# Those who play together play alike, so each round also draws a read this far to the others'.
_ALIKE = 0.3
# People change their ways, so each lesson also lets this much of the old ones fade.
_FADE = 0.04
# The networks judge a game's first rounds only, until they have weighed this many answers. A bot
# that sits down late must read the whole game before its first choice.
_JUDGED = 700
# What it costs to judge one turn, apart from its answers.
_TURN = 10


class Memory:
    """Lessons are drawn once, at the first view of each round, so a round has one plan."""

    def __init__(self) -> None:
        self._rounds = Rounds()
        self._past: list[Round] = []
        # Each with the number of past rounds that it has taken in.
        self._reads: tuple[list[Read], int] = [], 0
        self._ledgers: dict[int, tuple[Ledger, int]] = {}
        self._judged = 0

    def observe(self, events: Sequence[Event]) -> None:
        self._rounds.observe(events)

    def _catch_up(self, view: View) -> None:
        anew, lessons = self._rounds.catch_up(view)
        if anew:
            # With one life each, there is no later round in which to mend a wrong guess.
            sudden = max(lessons[0].lives if lessons else view.lives) == 1
            self._reads = [_PRESUMED_SOUND if sudden else STRANGER] * len(view.lives), 0
            self._past, self._ledgers, self._judged = [], {}, 0
        self._past += lessons

    def reads(self, view: View) -> list[Read]:
        """By seat, from the rounds of three or more."""
        self._catch_up(view)
        reads, taken = self._reads
        for past in self._past[taken:]:
            if sum(map(bool, past.lives)) > 2:
                board = sum(past.lives) + sum(past.chaos)
                self._judged += sum(_TURN + board - count for _, count in past.said)
                reads = _learnt(reads, past, view, judged=self._judged <= _JUDGED)
        self._reads = reads, len(self._past)
        return reads

    def ledger(self, view: View) -> Ledger:
        """That of the view's seat, once two are left."""
        self._catch_up(view)
        seat = moves.seat_of(view)
        fresh = Ledger(seat, moves.next_in(view, seat), view.chaos_mode, view.rules)
        ledger, taken = self._ledgers.get(seat, (fresh, 0))
        for past in self._past[taken:]:
            ledger.enter(past)
        self._ledgers[seat] = ledger, len(self._past)
        return ledger


def _median(values: Sequence[float]) -> float:
    """The `statistics` module would bring three others into the static edition."""
    ordered = sorted(values)
    return (ordered[len(values) // 2] + ordered[(len(values) - 1) // 2]) / 2


def _times(first: Sequence[float], second: Sequence[float]) -> list[float]:
    return list(map(mul, first, second))


def _learnt(reads: Sequence[Read], past: Round, view: View, judged: bool) -> list[Read]:
    seats = seats_in(past.lives, past.said[0][0])
    position = position_of(past.lives, past.chaos, seats[0], view.chaos_mode, view.rules)
    said, learnt = tuple(count for _, count in past.said), list(reads)
    for player, seat in enumerate(seats):
        lives, chaos, read = past.lives[seat], past.chaos[seat], reads[seat]
        shown = shown_by(past, seat)
        if judged:
            belief = spot_at(position, tuple(reads[s] for s in seats), said).beliefs[player]
            odds = normalised([dot(belief[:HANDS], shown), dot(belief[HANDS:], shown)])
            read = read._replace(casual=max(LEAST_SURE, odds[1]))
        # By hand and nerve, the likelihood of all that it did.
        did = [[chance] * len(read.nerve) for chance in shown]
        for standing, count in list(zip((0, *said), said, strict=False))[player :: len(seats)]:
            facing = casual.Facing(standing, position.board, position.lives[player - 1])
            did = list(map(_times, did, casual.answering(lives, chaos, facing, count)))
        by_hand, traps = [dot(row, read.nerve) for row in did], read.traps(lives)
        learnt[seat] = read._replace(
            hiding=_revised(read.hiding, casual.hiding(lives), by_hand, STRANGER.hiding),
            nerve=_revised(read.nerve, did, traps, STRANGER.nerve),
        )
    chances = {seat: learnt[seat].casual for seat in seats}
    for seat, own in chances.items():
        others = _median([chances[other] for other in seats if other != seat])
        learnt[seat] = learnt[seat]._replace(casual=own + _ALIKE * (others - own))
    odd = sum(learnt[seat].casual > SUREST_OF_ONE for seat in seats)
    surest = SUREST if odd > 1 else SUREST_OF_ONE
    return [read._replace(casual=min(surest, read.casual)) for read in learnt]


def _revised(
    blend: Sequence[float],
    by_hand: Sequence[Sequence[float]],
    hands: Sequence[float],
    usual: Sequence[float],
) -> tuple[float, ...]:
    revised = normalised(_times(blend, [dot(hands, way) for way in zip(*by_hand, strict=True)]))
    return tuple((1 - _FADE) * new + _FADE * old for new, old in zip(revised, usual, strict=True))
