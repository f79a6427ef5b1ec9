"""Many positions at once, with what is read of their players. Seats that are out come last."""

from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from volcano.tiptoe.solver.book import match_chance
from volcano.tiptoe.state import MAX_PLAYERS, MAX_TILES, HouseRules
from volcano.tiptoe.strategy import casual, features
from volcano.tiptoe.strategy.position import HANDS, seen_from
from volcano.tiptoe.training.nets import Array, Nets, softmax

SEATS = np.arange(MAX_PLAYERS)
_TILES = range(MAX_TILES + 1)
# By the number of players and a player.
SEEN_FROM = np.array([[seen_from(max(n, 1), p) for p in SEATS] for n in range(MAX_PLAYERS + 1)])
TILE_FEATURES = np.array([[features.of_tiles(a, b) for b in _TILES] for a in _TILES], np.float32)
_BOX_FEATURES = np.array(
    [[features.of_box(a, b) for b in range(MAX_PLAYERS)] for a in _TILES], np.float32
)
_HIDING = np.array([casual.hiding(lives) for lives in _TILES], np.float32)


def pick(array: Array, seats: Array) -> Array:
    """For each table, the entries of its own choice of seats."""
    return array[np.arange(len(array)).reshape(-1, *[1] * (seats.ndim - 1)), seats]


class Positions(NamedTuple):
    lives: Array
    each: Array
    out: Array

    @property
    def players(self) -> Array:
        return np.asarray(np.count_nonzero(self.lives, axis=1))

    @property
    def chaos(self) -> Array:
        return np.where(self.lives > 0, np.maximum(self.each[:, None] - self.lives, 0), 0)

    @property
    def hands(self) -> Array:
        """By seat, the hands that it can hold."""
        return np.arange(HANDS) <= self.lives[..., None]

    @property
    def box(self) -> Array:
        box: Array = _BOX_FEATURES[self.each, self.out]
        return box

    def where(self, chosen: Array) -> "Positions":
        return Positions(*(part[chosen] for part in self))

    def after(self, winner: Array, loser: Array) -> tuple["Positions", Array]:
        """The next positions, and which seat of these each of their seats was."""
        lives = self.lives - (loser[:, None] == SEATS)
        order = np.argsort((SEATS - winner[:, None]) % MAX_PLAYERS + 9 * (lives == 0), axis=1)
        gone = self.players - np.count_nonzero(lives, axis=1)
        return Positions(pick(lives, order), self.each, self.out + gone * (self.each > 0)), order


class Reads(NamedTuple):
    casual: Array
    hiding: Array
    nerve: Array

    def traps(self, lives: Array) -> Array:
        traps: Array = np.einsum("bskw,bsw->bsk", _HIDING[lives], self.hiding)
        return traps

    def seated(self, table: Array, seats: Array) -> "Reads":
        return Reads(*(part[table[:, None], seats] for part in self))


@cache
def _duels(lava: int) -> Array:
    """The opener's chance in every match of two, by tiles each, seats out and both lives."""
    rules = HouseRules(lava_percent=lava)
    chances = np.zeros((len(_TILES), MAX_PLAYERS - 1, len(_TILES), len(_TILES)))
    for each, out, first, second in product(_TILES, range(MAX_PLAYERS - 1), *[_TILES[1:]] * 2):
        if max(first, second) <= each or not (each or out):
            lives = [first, second, *[0] * out]
            chaos = [each and each - left for left in lives]
            chances[each, out, first, second] = match_chance(lives, chaos, 0, each > 0, rules)
    return chances


def weigh(nets: Nets, positions: Positions) -> tuple[list[Array], Array]:
    """The value network's workings, and each seat's chance of winning the game."""
    tiles = TILE_FEATURES[positions.lives, positions.chaos].reshape(len(positions.lives), -1)
    seen = nets.value.forward(np.hstack([tiles, positions.box]))
    chances = softmax(seen[-1], positions.lives > 0, axis=1)
    two = positions.players == 2
    lives, each, out = positions.where(two)
    chances[two, 0] = _duels(nets.lava)[each, out, lives[:, 0], lives[:, 1]]
    chances[two, 1] = 1 - chances[two, 0]
    return seen, chances


def hope(
    nets: Nets, positions: Positions, reads: Reads, among_equals: Array
) -> tuple[list[Array], Array, Array]:
    """Each seat's chance if it plays the strategy, among players who may go by habit.

    Where it sits then matters more: their bidding tends to end so many seats from the opener.
    Before the chances come the edge network's workings, and by seat how much it counts for.
    """
    lives, players = positions.lives, positions.players[:, None]
    habitual = reads.casual * (lives > 0)
    traps = reads.traps(lives) @ np.arange(HANDS, dtype=np.float32) / 2
    habits = np.dstack([reads.nerve, traps]) * habitual[..., None]
    seats = np.dstack([TILE_FEATURES[lives, positions.chaos], habits])
    seen = nets.edge.forward(np.hstack([seats.reshape(len(lives), -1), positions.box]))
    others = (habitual.sum(1, keepdims=True) - habitual) / (players - 1) * (players > 2)
    gained = among_equals * np.exp(np.clip(seen[-1] * others, -5, 5))
    return seen, others, gained / (gained + 1 - among_equals)


def endings(nets: Nets, positions: Positions, reads: Reads | None = None) -> Array:
    """By table, bidder, whether the bid is made, and seat: the chance of winning the game."""
    players = positions.players
    table, bidder, made = np.nonzero(np.dstack([positions.lives > 0] * 2))
    rival = (bidder + 1) % players[table]
    after, order = positions.where(table).after(
        np.where(made, bidder, rival), np.where(made, rival, bidder)
    )
    worth = np.zeros((len(players), MAX_PLAYERS, 2, MAX_PLAYERS), np.float32)
    chances = weigh(nets, after)[1]
    if reads:
        chances = hope(nets, after, reads.seated(table, order), chances)[2]
    worth[table[:, None], bidder[:, None], made[:, None], order] = chances
    return worth


def hide(nets: Nets, positions: Positions, reads: Reads) -> tuple[list[Array], Array]:
    """The hiding network's workings for every seat that is in, and by seat the mix of hands."""
    lives, alive = positions.lives, positions.lives > 0
    habits = np.dstack([reads.traps(lives), reads.nerve]) * (reads.casual * alive)[..., None]
    opener = np.broadcast_to((SEATS == 0)[:, None], (*lives.shape, 1))
    seats = np.dstack([TILE_FEATURES[lives, positions.chaos], habits, opener]).astype(np.float32)
    table, seat = np.nonzero(alive)
    around = seats[table[:, None], SEEN_FROM[positions.players[table], seat]]
    seen = nets.hide.forward(np.hstack([around.reshape(len(table), -1), positions.box[table]]))
    logits = np.zeros((*lives.shape, HANDS), np.float32)
    logits[alive] = seen[-1][:, :HANDS]
    return seen, softmax(logits, positions.hands, axis=2)
