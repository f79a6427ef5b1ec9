"""An approximate best response at a table of three or more.

It knows the policy of the bot in the other seats, memory and all, and sees only its own view. By
Bayes' rule it knows how likely each of their hands is, and searches the round's bidding for all of
its own hands at once. What it approximates: it drops the least likely lines, it values a round's
end as self-play does, and it lays no bait for a later round. Against one rival it plays the book.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

import numpy as np
from msgspec.structs import replace

from benchmarks.reader.bot import Reader
from volcano.core.bot import Bot, Policy
from volcano.core.game import Event
from volcano.tiptoe.actions import Bid, Hide, answers
from volcano.tiptoe.bots import moves
from volcano.tiptoe.bots.duelist import Duelist, is_duel
from volcano.tiptoe.bots.expert import Expert
from volcano.tiptoe.solver.duel import CALL
from volcano.tiptoe.state import MAX_PLAYERS
from volcano.tiptoe.strategy.casual import Read
from volcano.tiptoe.strategy.network import RAREST
from volcano.tiptoe.strategy.position import HANDS, position_of, seats_in
from volcano.tiptoe.strategy.walk import AIM
from volcano.tiptoe.training import spots as batch
from volcano.tiptoe.training import tables, walks
from volcano.tiptoe.training.nets import Array, Nets, shipped
from volcano.tiptoe.training.spots import PASS_ON, Spots
from volcano.tiptoe.view import View

# How much a line counts, for pruning alone, after an own raise by more than one that is not next.
_LEAP = 0.3
_LEAST_REACH = 1e-4


def _played(mixes: Array, axis: int) -> Array:
    kept = mixes * (mixes >= RAREST)
    return kept / (kept.sum(axis, keepdims=True) + 1e-30)


def _nets(view: View) -> Nets:
    return shipped(view.rules.lava_percent) if view.chaos_mode else shipped()


def _start(view: View, reads: Sequence[Read]) -> tuple[tables.Positions, tables.Reads]:
    lives, each, out, _ = position_of(
        view.lives, view.chaos, view.opener, view.chaos_mode, view.rules
    )
    seats = seats_in(view.lives, view.opener)
    filled = [reads[seat] for seat in seats] + [Read(0)] * (MAX_PLAYERS - len(seats))
    lives += (0,) * (MAX_PLAYERS - len(lives))
    return (
        tables.Positions(np.array([lives]), np.array([each]), np.array([out])),
        tables.Reads(*(np.array([part]) for part in zip(*filled, strict=True))),
    )


class Lines(NamedTuple):
    """Runs of bids of one length."""

    bids: list[tuple[int, ...]]
    # The table, with what the bots believe, and beside it the truth about their hands.
    spots: Spots
    true: Array

    def raised(self, line: Array, count: Array, known: "Answers") -> "Lines":
        spots = self.spots.where(line)
        if known.heard is not None:
            spots = spots.hearing(known.heard.chances(line, count))
        true = _hearing(self.true[line], known.mixes[line, count])
        bids = [(*self.bids[n], c) for n, c in zip(line.tolist(), count.tolist(), strict=True)]
        return Lines(bids, spots.raised(count), tables.pick(true, PASS_ON[spots.players]))


def _hearing(true: Array, chances: Array) -> Array:
    true = true.copy()
    true[:, 0] *= chances + 1e-12
    true[:, 0] /= true[:, 0].sum(1, keepdims=True)
    return true


class Answers(NamedTuple):
    # By line, count and hand.
    mixes: Array
    # What the bots believe, by seat, if a challenge comes now.
    held: Array
    heard: batch.Thought | None = None


class Known(Protocol):
    """A bot's policy for one round."""

    # How keenly its walks prefer the safest, and how many lines of each length can be afforded.
    aim: int
    width: int
    first: Lines

    def __init__(self, twin: Any, view: View) -> None: ...

    def answers(self, lines: Lines, own_turn: bool) -> Answers: ...


class KnownExpert:
    """The expert's own strategy, in NumPy."""

    aim, width = AIM, 100

    def __init__(self, twin: Expert, view: View) -> None:
        positions, reads = _start(view, twin.memory.reads(view))
        self._nets = _nets(view)
        hides = tables.hide(self._nets, positions, reads)[1]
        spots = batch.opening(positions, reads, hides)
        self.first = Lines([()], spots, tables.pick(_played(hides, 2), spots.who))

    def answers(self, lines: Lines, own_turn: bool) -> Answers:
        thought = batch.think(self._nets, lines.spots)
        heard = lines.spots.hearing(thought.chances(np.arange(len(lines.bids)), np.array(CALL)))
        return Answers(_played(thought.policy, 1), heard.hands, thought)


class KnownReader:
    """The reader, asked what it would do with each hand that it may hold."""

    aim, width = 32, 14

    def __init__(self, twin: Reader, view: View) -> None:
        self._twin, self._seats = twin, seats_in(view.lives, view.opener)
        self._view = view = replace(view, phase="hide", bids=[], challenger=None, tiles=None)
        hides = np.zeros((1, MAX_PLAYERS, HANDS), np.float32)
        hides[0, len(self._seats) :, 0] = 1
        for player, seat in enumerate(self._seats):
            for hide, share in twin.policy(replace(view, seat=seat, legal=[Hide(())])):
                hides[0, player, hide.tiles.count("lava")] += share
        spots = batch.opening(*_start(view, [Read(0)] * len(view.lives)), hides)
        self.first = Lines([()], spots, spots.hands)

    def answers(self, lines: Lines, own_turn: bool) -> Answers:
        mixes = np.zeros((len(lines.bids), len(walks.COUNTS), HANDS), np.float32)
        held, seats = np.zeros_like(lines.true), self._seats
        held[..., 0] = 1
        for line, counts in enumerate(lines.bids):
            seat, bids = seats[len(counts) % len(seats)], enumerate(counts)
            view = replace(self._view, phase="bid", seat=seat)
            view = replace(view, bids=[(seats[n % len(seats)], count) for n, count in bids])
            legal = list(answers(moves.standing(view), moves.on_board(view)))
            for traps in () if own_turn else np.flatnonzero(lines.true[line, 0] > 1e-6).tolist():
                tiles = moves.layouts_with(view.lives[seat], view.chaos[seat], traps)[0].tiles
                for action, share in self._twin.policy(
                    replace(view, tiles=list(tiles), legal=legal)
                ):
                    mixes[line, action.count if isinstance(action, Bid) else CALL, traps] = share
            beliefs = self._twin.memory.beliefs(replace(view, challenger=seat if counts else None))
            for place, player in enumerate(lines.spots.who[line]):
                if player < len(seats):
                    belief = beliefs[seats[player]]
                    held[line, place, : len(belief)] = belief
        return Answers(mixes, held)


class Judged(NamedTuple):
    """One moment of bidding."""

    # By count: how often a bot there says it, and by own hand the chance of winning the game then.
    chances: Array
    worth: Array
    # By own hand.
    value: Array


class Search:
    """One round, for one seat."""

    def __init__(self, known: Known, view: View) -> None:
        self._known, self._seats = known, seats_in(view.lives, view.opener)
        self._me, self._lives = self._seats.index(moves.seat_of(view)), view.lives
        positions, _ = _start(view, [Read(0)] * len(view.lives))
        nets = _nets(view)
        self._luck = nets.luck
        self._endings = tables.endings(nets, positions)[0, :, :, self._me]
        self._usual = tables.weigh(nets, positions)[1][0, self._me]
        self._judged: dict[tuple[int, ...], Judged] = {}
        self._roots: set[tuple[int, ...]] = set()

    def at(self, bids: tuple[int, ...]) -> Judged:
        """An own turn is searched afresh, since lines that were unlikely no longer are."""
        if bids not in self._judged or (self._own_turn(bids) and bids not in self._roots):
            self._roots.add(bids)
            self._look(self._reach(bids), np.ones(1), bids)
        return self._judged[bids]

    def beliefs(self, bids: tuple[int, ...]) -> list[Sequence[float]]:
        """By seat, once that last bid has been challenged."""
        lines = self._reach(bids)
        true = _hearing(lines.true, self._known.answers(lines, False).mixes[:, CALL])[0]
        by_seat = {
            self._seats[p]: true[n]
            for n, p in enumerate(lines.spots.who[0])
            if p < len(self._seats)
        }
        return [
            by_seat[s][: left + 1].tolist() if left else [1.0] for s, left in enumerate(self._lives)
        ]

    def _own_turn(self, bids: tuple[int, ...]) -> bool:
        return len(bids) % len(self._seats) == self._me

    def _reach(self, bids: tuple[int, ...]) -> Lines:
        lines = self._known.first
        for count in bids:
            known = self._known.answers(lines, self._own_turn(lines.bids[0]))
            lines = lines.raised(np.array([0]), np.array([count]), known)
        return lines

    def _challenged(self, lines: Lines, known: Answers) -> Array:
        """By line and own hand."""
        spots, true = lines.spots, _hearing(lines.true, known.mixes[:, CALL])
        place, bidder = spots.who[0].tolist().index(self._me), spots.who[0, -1]
        if bidder == self._me:
            curves = walks.curves(true, spots.lives, spots.chaos, self._luck)
            rest = walks.coins(spots.spare, len(walks.COUNTS), self._luck)
            for curve in curves[:-1]:
                rest = walks.joined(rest, curve)
            every = walks.making(rest, spots.lives[:, -1], spots.chaos[:, -1], self._luck)
            makes = every[np.arange(len(true)), :, spots.standing]
        else:
            tiles = spots.lives, spots.chaos, spots.spare, spots.standing
            makes = walks.walked(known.held, true, *tiles, self._luck, self._known.aim)[:, place]
        failed, made = self._endings[bidder]
        return failed + makes * (made - failed)

    def _look(self, lines: Lines, reach: Array, root: tuple[int, ...]) -> Array:
        own_turn, legal = self._own_turn(lines.bids[0]), lines.spots.legal
        known = self._known.answers(lines, own_turn)
        chances = (known.mixes @ lines.true[:, 0, :, None])[..., 0]
        onward = chances
        if own_turn:
            by_one = lines.spots.standing[:, None] + 1 == walks.COUNTS
            onward = legal * np.where(by_one | (lines.bids[0] == root), 1, _LEAP)
        onward = reach[:, None] * onward * (walks.COUNTS > 0)
        width = max(self._known.width, len(walks.COUNTS) * (lines.bids[0] == root))
        kept = np.argsort(-onward, axis=None, kind="stable")[:width]
        line, count = np.unravel_index(kept[onward.flat[kept] > _LEAST_REACH], onward.shape)

        worth = np.full((*legal.shape, HANDS), -1.0 if own_turn else self._usual)
        worth[legal[:, CALL], CALL] = self._challenged(lines, known)[legal[:, CALL]]
        if len(line):
            later = lines.raised(line, count, known)
            worth[line, count] = self._look(later, onward[line, count], root)
        value = worth.max(1) if own_turn else (chances[:, None] @ worth)[:, 0]
        self._judged.update(zip(lines.bids, map(Judged, chances, worth, value), strict=True))
        return value


KNOWN: dict[type[Bot], type[Known]] = {Expert: KnownExpert, Reader: KnownReader}


class Responder(Bot):
    """`twin` is a bot like the others at the table. It is told what they are told, and no more."""

    def __init__(self, twin: Bot, seed: int | None = None) -> None:
        super().__init__(seed)
        self._twin = twin
        self._search: tuple[int, Search] | None = None

    def observe(self, events: Sequence[Event]) -> None:
        self._twin.observe(events)

    def search(self, view: View) -> Search:
        if self._search is None or self._search[0] != view.round:
            self._search = view.round, Search(KNOWN[type(self._twin)](self._twin, view), view)
        return self._search[1]

    def policy(self, view: View) -> Policy:
        if is_duel(view):
            return Duelist(view).policy()
        search, bids = self.search(view), tuple(count for _, count in view.bids)
        if view.phase == "step":
            return moves.evenly(moves.safest_steps(view, search.beliefs(bids)))
        if view.phase == "hide":
            traps = search.at(()).value[: view.lives[moves.seat_of(view)] + 1].argmax()
            return moves.hiding(view, np.eye(HANDS)[traps].tolist())
        return [
            (moves.answer(int(search.at(bids).worth[:, moves.held(view, "lava")].argmax())), 1.0)
        ]
