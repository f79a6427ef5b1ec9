"""An approximate best response to the expert at a table of three or more.

It knows the expert's policy, memory and all, and sees only its own view. By Bayes' rule it knows
how likely each hand is, and searches the round's bidding for all of its own hands at once. What it
approximates: it drops the least likely lines, it values a round's end as self-play does plus an
edge, and it lays no bait for a later round. Against one rival it plays the book.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from volcano.core.bot import Bot, Policy
from volcano.core.game import Event
from volcano.tiptoe.bots import moves
from volcano.tiptoe.bots.duelist import Duelist, is_duel
from volcano.tiptoe.bots.expert import Expert
from volcano.tiptoe.solver.duel import CALL
from volcano.tiptoe.state import MAX_PLAYERS
from volcano.tiptoe.strategy.casual import Read
from volcano.tiptoe.strategy.network import RAREST
from volcano.tiptoe.strategy.position import HANDS, Position, position_of, seats_in
from volcano.tiptoe.strategy.standings import chances
from volcano.tiptoe.training import spots as batch
from volcano.tiptoe.training import tables, walks
from volcano.tiptoe.training.nets import Array, shipped
from volcano.tiptoe.training.spots import PASS_ON, Spots, Thought
from volcano.tiptoe.view import View

# How many lines of each length are searched, and the least that one must count for.
WIDTH = 60
_LEAST_REACH = 1e-3
# For pruning alone, an own raise counts less by e for each such share of the stake that it seems
# to give up.
_TEMPTING = 0.15
# It expects to gain so much in log odds, times the root of the lives to be lost before a duel.
EDGE = 0.13

Bids = tuple[int, ...]


def _with_edge(chance: float, lives: Sequence[int]) -> float:
    gained = chance * float(np.exp(EDGE * sum(sorted(lives)[:-2]) ** 0.5))
    return gained / (gained + 1 - chance)


def prospect(view: View) -> float:
    """The chance of winning that the responder gives itself between rounds."""
    among_equals = chances(view.lives, view.chaos, view.opener, view.chaos_mode)
    return _with_edge(among_equals[moves.seat_of(view)], view.lives)


def _played(mixes: Array, axis: int) -> Array:
    kept = mixes * (mixes >= RAREST)
    return kept / (kept.sum(axis, keepdims=True) + 1e-30)


def _hearing(true: Array, likelihood: Array) -> Array:
    true = true.copy()
    true[:, 0] *= likelihood + 1e-12
    true[:, 0] /= true[:, 0].sum(1, keepdims=True)
    return true


class Lines(NamedTuple):
    """Runs of bids of one length."""

    bids: list[Bids]
    # The table, with what the experts believe, and beside it the truth about their hands.
    spots: Spots
    true: Array

    def raised(self, line: Array, count: Array, thought: Thought) -> "Lines":
        spots = self.spots.where(line).hearing(thought.chances(line, count))
        true = _hearing(self.true[line], _played(thought.policy, 1)[line, count])
        bids = [(*self.bids[n], c) for n, c in zip(line.tolist(), count.tolist(), strict=True)]
        return Lines(bids, spots.raised(count), tables.pick(true, PASS_ON[spots.players]))


class Judged(NamedTuple):
    """One moment of bidding."""

    # By count: how often an expert there says it, and by own hand the chance of winning the game.
    chances: Array
    worth: Array
    # By own hand.
    value: Array
    # The moment itself, as one of these lines.
    among: Lines
    line: int


class Search:
    """One round, for the player `me`."""

    def __init__(self, position: Position, reads: tuple[Read, ...], me: int) -> None:
        self._players, self._me, self._lives = len(reads), me, position.lives
        self._nets = nets = shipped(position.lava)
        gaps = MAX_PLAYERS - len(reads)
        parts = (*position.lives, *[0] * gaps), position.each, position.out
        positions = tables.Positions(*(np.array([part]) for part in parts))
        read = tables.Reads(*(np.array([p]) for p in zip(*reads, *[Read(0)] * gaps, strict=True)))
        hides = tables.hide(nets, positions, read)[1]
        spots = batch.opening(positions, read, hides)
        self._first = Lines([()], spots, tables.pick(_played(hides, 2), spots.who))

        self._usual = _with_edge(tables.weigh(nets, positions)[1][0, me], position.lives)
        self.endings = tables.endings(nets, positions)[0, : len(reads), :, me]
        for (bidder, made), chance in np.ndenumerate(self.endings):
            loser = (bidder + made) % len(reads)
            after = [left - (player == loser) for player, left in enumerate(position.lives)]
            self.endings[bidder, made] = _with_edge(chance, after)
        self._judged: dict[Bids, Judged] = {}
        self._roots: set[Bids] = set()

    def at(self, bids: Bids) -> Judged:
        """An own turn is searched afresh, since lines that were unlikely no longer are."""
        if bids not in self._judged or (self._own_turn(bids) and bids not in self._roots):
            self._roots.add(bids)
            self._look(self._reach(bids), np.ones(1), bids)
        return self._judged[bids]

    def beliefs(self, bids: Bids) -> list[Sequence[float]]:
        """By player, once that last bid has been challenged."""
        lines = self._reach(bids)
        mixes = _played(batch.think(self._nets, lines.spots).policy, 1)
        true = _hearing(lines.true, mixes[:, CALL])[0, np.argsort(lines.spots.who[0])]
        return [true[player, : left + 1].tolist() for player, left in enumerate(self._lives)]

    def _own_turn(self, bids: Bids) -> bool:
        return len(bids) % self._players == self._me

    def _reach(self, bids: Bids) -> Lines:
        if not bids:
            return self._first
        if known := self._judged.get(bids):
            only = np.array([known.line])
            return Lines([bids], known.among.spots.where(only), known.among.true[only])
        before = self._reach(bids[:-1])
        thought = batch.think(self._nets, before.spots)
        return before.raised(np.array([0]), np.array(bids[-1:]), thought)

    def _challenged(self, lines: Lines, thought: Thought, calls: Array) -> Array:
        """By line and own hand."""
        spots, true, luck = lines.spots, _hearing(lines.true, calls), self._nets.luck
        place, bidder = spots.who[0].tolist().index(self._me), spots.who[0, -1]
        if bidder == self._me:
            rest = walks.coins(spots.spare, len(walks.COUNTS), luck)
            for curve in walks.curves(true, spots.lives, spots.chaos, luck)[:-1]:
                rest = walks.joined(rest, curve)
            every = walks.making(rest, spots.lives[:, -1], spots.chaos[:, -1], luck)
            makes = every[np.arange(len(true)), :, spots.standing]
        else:
            held = spots.hearing(thought.chances(np.arange(len(true)), np.array(CALL))).hands
            tiles = spots.lives, spots.chaos, spots.spare, spots.standing
            makes = walks.walked(held, true, *tiles, luck)[:, place]
        failed, made = self.endings[bidder]
        return failed + makes * (made - failed)

    def _tempting(self, thought: Thought) -> Array:
        """By line and count, how much an own answer counts for."""
        guess = np.where(thought.legal[..., None], thought.worth, -np.inf)
        given_up = guess.max(1, keepdims=True) - guess
        return np.exp(-given_up[..., : self._lives[self._me] + 1].min(2) / _TEMPTING)

    def _look(self, lines: Lines, reach: Array, root: Bids) -> Array:
        own_turn, thought = self._own_turn(lines.bids[0]), batch.think(self._nets, lines.spots)
        mixes, legal = _played(thought.policy, 1), thought.legal
        onward = said = (mixes @ lines.true[:, 0, :, None])[..., 0]
        if own_turn:
            onward = np.maximum(self._tempting(thought), legal * 0.01 * (lines.bids[0] == root))
        onward = reach[:, None] * onward * (walks.COUNTS > 0)
        kept = np.argsort(-onward, axis=None, kind="stable")[:WIDTH]
        line, count = np.unravel_index(kept[onward.flat[kept] > _LEAST_REACH], onward.shape)

        worth = np.full((*legal.shape, HANDS), -1 if own_turn else self._usual, np.float32)
        if lines.bids[0]:
            worth[:, CALL] = self._challenged(lines, thought, mixes[:, CALL])
        if len(line):
            later = lines.raised(line, count, thought)
            worth[line, count] = self._look(later, onward[line, count], root)
        value = worth.max(1) if own_turn else (said[:, None] @ worth)[:, 0]
        for n, bids in enumerate(lines.bids):
            self._judged[bids] = Judged(said[n], worth[n], value[n], lines, n)
        return value


# Rounds recur from game to game, as long as the experts trust nobody.
search_of = lru_cache(maxsize=256)(Search)


class Responder(Bot):
    """`twin` is a bot like the others at the table. It is told what they are told, and no more."""

    def __init__(self, twin: Expert, seed: int | None = None) -> None:
        super().__init__(seed)
        self._twin = twin

    def observe(self, events: Sequence[Event]) -> None:
        self._twin.observe(events)

    def search(self, view: View) -> Search:
        seats, reads = seats_in(view.lives, view.opener), self._twin.memory.reads(view)
        position = position_of(view.lives, view.chaos, view.opener, view.chaos_mode, view.rules)
        return search_of(position, tuple(reads[s] for s in seats), seats.index(moves.seat_of(view)))

    def policy(self, view: View) -> Policy:
        if is_duel(view):
            return Duelist(view).policy()
        search, bids = self.search(view), tuple(count for _, count in view.bids)
        if view.phase == "step":
            hands = dict(zip(seats_in(view.lives, view.opener), search.beliefs(bids), strict=True))
            beliefs = [hands.get(seat, [1.0]) for seat in range(len(view.lives))]
            return moves.evenly(moves.safest_steps(view, beliefs))
        if view.phase == "hide":
            traps = search.at(()).value[: view.lives[moves.seat_of(view)] + 1].argmax()
            return moves.hiding(view, np.eye(HANDS)[traps].tolist())
        worth = search.at(bids).worth[:, moves.held(view, "lava")]
        return [(moves.answer(int(worth.argmax())), 1.0)]
