"""The expert's memory of a match, built from public events alone."""

from collections.abc import Sequence
from itertools import pairwise
from operator import mul

from volcano.core.game import Event
from volcano.tiptoe.bots import moves, trust
from volcano.tiptoe.bots.ledger import Ledger
from volcano.tiptoe.bots.rounds import Round, Rounds, shown_by
from volcano.tiptoe.odds import dot, normalised
from volcano.tiptoe.strategy import casual
from volcano.tiptoe.strategy.casual import Read
from volcano.tiptoe.strategy.position import Position, position_of, seats_in
from volcano.tiptoe.strategy.spot import spot_at
from volcano.tiptoe.view import View

# People mostly lay a trap or two.
STRANGER = Read(casual.LEAST_SURE, hiding=(0.12, 0.13, 0.62, 0.09, 0.04))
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
        self._accounts: list[trust.Account] = []
        self._judged = 0

    def observe(self, events: Sequence[Event]) -> None:
        self._rounds.observe(events)

    def _catch_up(self, view: View) -> None:
        anew, lessons = self._rounds.catch_up(view)
        if anew:
            advance = trust.advance(lessons[0].lives if lessons else view.lives)
            self._reads = [STRANGER._replace(casual=advance)] * len(view.lives), 0
            self._accounts = [trust.Account()] * len(view.lives)
            self._past, self._ledgers, self._judged = [], {}, 0
        self._past += lessons

    def reads(self, view: View) -> list[Read]:
        """By seat, from the rounds of three or more."""
        self._catch_up(view)
        reads, taken = self._reads
        for past in self._past[taken:]:
            if sum(map(bool, past.lives)) > 2:
                reads = self._learnt(reads, past, view)
        self._reads = reads, len(self._past)
        return list(map(_acted_on, reads))

    def _learnt(self, reads: Sequence[Read], past: Round, view: View) -> list[Read]:
        seats = seats_in(past.lives, past.said[0][0])
        position = position_of(past.lives, past.chaos, seats[0], view.chaos_mode, view.rules)
        said, learnt = tuple(count for _, count in past.said), list(reads)
        shown = [shown_by(past, seat) for seat in seats]
        for player, seat in enumerate(seats):
            learnt[seat] = _habits(reads[seat], past, position, player, shown[player])
        self._judged += sum(_TURN + position.board - count for count in said)
        if self._judged <= _JUDGED:
            end = spot_at(position, tuple(_acted_on(reads[seat]) for seat in seats), said)
            accounts = [self._accounts[s].after(end, p, shown[p]) for p, s in enumerate(seats)]
            for seat, account in zip(seats, trust.drawn_together(accounts), strict=True):
                self._accounts[seat] = account
        chances = zip(learnt, trust.trusted(self._accounts), strict=True)
        return [read._replace(casual=chance) for read, chance in chances]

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


def _acted_on(read: Read) -> Read:
    """Habits are learnt from the start, but count for nothing until they are trusted."""
    return read if read.casual > casual.LEAST_SURE else STRANGER


def _times(first: Sequence[float], second: Sequence[float]) -> list[float]:
    return list(map(mul, first, second))


def _habits(read: Read, past: Round, position: Position, player: int, shown: list[float]) -> Read:
    lives, chaos = position.lives[player], position.chaos[player]
    said = [count for _, count in past.said]
    # By hand and nerve, the likelihood of all that it did.
    did = [[chance] * len(read.nerve) for chance in shown]
    for standing, count in list(pairwise([0, *said]))[player :: len(position.lives)]:
        facing = casual.Facing(standing, position.board, position.lives[player - 1])
        did = list(map(_times, did, casual.answering(lives, chaos, facing, count)))
    by_hand, traps = [dot(row, read.nerve) for row in did], read.traps(lives)
    return Read(
        read.casual,
        _revised(read.hiding, casual.hiding(lives), by_hand, STRANGER.hiding),
        _revised(read.nerve, did, traps, STRANGER.nerve),
    )


def _revised(
    blend: Sequence[float],
    by_hand: Sequence[Sequence[float]],
    hands: Sequence[float],
    usual: Sequence[float],
) -> tuple[float, ...]:
    revised = normalised(_times(blend, [dot(hands, way) for way in zip(*by_hand, strict=True)]))
    return tuple((1 - _FADE) * new + _FADE * old for new, old in zip(revised, usual, strict=True))
