"""Many moments of bidding at once. Seats are as the player to answer sees them."""

from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from volcano.tiptoe.state import FULL_BOX, MAX_PLAYERS
from volcano.tiptoe.strategy import casual, features
from volcano.tiptoe.strategy.network import SLIP
from volcano.tiptoe.strategy.position import HANDS
from volcano.tiptoe.training import walks
from volcano.tiptoe.training.nets import Array, Nets, softmax
from volcano.tiptoe.training.tables import SEEN_FROM, TILE_FEATURES, Positions, Reads, pick
from volcano.tiptoe.training.walks import COUNTS

# By the number of players: where each seat comes from when the turn passes on.
PASS_ON = np.array([np.argsort(seen[0])[seen[1]] for seen in SEEN_FROM])
_SLIPS = np.array([[SLIP], [0]], np.float32)
_NEGLIGIBLE = 0.1
# What a casual walker expects of a seat, by whether it has bid and by its lives.
_USUAL_HANDS = np.array(
    [[casual.coin_flips(lives, lava) for lives in range(HANDS)] for lava in (0.32, 0.25)],
    np.float32,
)


@cache
def _known() -> tuple[Array, Array, Array]:
    """The plain functions as tables: an answer's features, and a casual challenge and raise."""
    size = len(COUNTS)
    facts = np.zeros((HANDS, size, size, size, len(features.of_answer(1, 0, 1, 0))), np.float32)
    calls = np.zeros((HANDS, size, size, 2, HANDS, len(casual.NERVES)), np.float32)
    raises = np.zeros((HANDS, size, size, size), np.float32)
    for tiles, board in product(range(HANDS), range(1, FULL_BOX + 1)):
        for standing in range(board + 1):
            at = tiles, standing, board
            for chaos, theirs in product((0, 1), range(HANDS)):
                facing = casual.Facing(standing, board, theirs)
                calls[at][chaos, theirs] = casual.challenging(tiles, chaos, facing)
            raises[at][standing + 1 : board + 1] = list(casual.raising(*at).values())
            for count in (0, *range(standing + 1, board + 1)):
                facts[at][count] = features.of_answer(*at, count)
    return facts, calls, raises


class Spots(NamedTuple):
    # Which of the positions each belongs to.
    table: Array
    players: Array
    box: Array
    spare: Array
    board: Array
    standing: Array
    # The rest are by seat. `who` is its number in the position.
    who: Array
    lives: Array
    chaos: Array
    nerve: Array
    last_bid: Array
    # The chance of each hand: first for one who plays the strategy, then for a casual player.
    beliefs: Array

    @property
    def legal(self) -> Array:
        """By count, with 0 for a challenge."""
        legal: Array = (self.standing[:, None] < COUNTS) & (self.board[:, None] >= COUNTS)
        legal[:, 0] = self.standing > 0
        return legal

    @property
    def hands(self) -> Array:
        hands: Array = self.beliefs[:, :, 0] + self.beliefs[:, :, 1]
        return hands

    def where(self, chosen: Array) -> "Spots":
        return Spots(*(part[chosen] for part in self))

    def walked(self, luck: float) -> Array:
        hands = self.hands
        return walks.walked(hands, hands, self.lives, self.chaos, self.spare, self.standing, luck)

    def walked_by_kind(self, luck: float) -> Array:
        """As `walked`, but to the others a casual bidder walks without reading anyone's hand."""
        makes, habitual = self.walked(luck), self.beliefs[:, -1, 1].sum(1)
        some = self.where(chosen := habitual > _NEGLIGIBLE)
        usual = _USUAL_HANDS[np.minimum(some.last_bid, 1), some.lives]
        tiles = some.lives, some.chaos, some.spare, some.standing
        change = walks.walked(usual, some.hands, *tiles, luck) - makes[chosen]
        makes[chosen, :-1] += habitual[chosen, None, None] * change[:, :-1]
        return makes

    def hearing(self, chances: Array) -> "Spots":
        """With beliefs revised by an answer that has these chances, by kind of player and hand."""
        beliefs = self.beliefs.copy()
        heard = beliefs[:, 0] * (chances + _SLIPS) + np.float32(1e-30)
        beliefs[:, 0] = heard / heard.sum((1, 2), keepdims=True)
        return self._replace(beliefs=beliefs)

    def raised(self, count: Array) -> "Spots":
        last_bid, order = self.last_bid.copy(), PASS_ON[self.players]
        last_bid[:, 0] = count
        moved = self._replace(standing=count, last_bid=last_bid)
        first = self._fields.index("who")
        return Spots(*moved[:first], *(pick(part, order) for part in moved[first:]))


def opening(positions: Positions, reads: Reads, hides: Array) -> Spots:
    lives, chaos, players = positions.lives, positions.chaos, positions.players
    share = (reads.casual * (lives > 0))[..., None]
    beliefs = np.stack([(1 - share) * hides, share * reads.traps(lives)], axis=2)
    who, spare = SEEN_FROM[players, 0], positions.each * positions.out
    by_seat = lives, chaos, reads.nerve, np.zeros_like(lives), beliefs.astype(np.float32)
    return Spots(
        np.arange(len(lives)),
        players,
        positions.box,
        spare,
        (lives + chaos).sum(1) + spare,
        np.zeros_like(spare),
        who,
        *(pick(part, who) for part in by_seat),
    )


def beyond(spots: Spots, curves: Array, luck: float) -> Array:
    """The curve of all tiles but those of the player to answer and the next."""
    rest = walks.coins(spots.spare, FULL_BOX + 1, luck)
    for seat in range(2, MAX_PLAYERS):
        rest = walks.joined(rest, curves[seat])
    return rest


def _prospects(spots: Spots, luck: float) -> Array:
    """By bid: this player's chances of making it, and the next's of making one more."""
    lives, chaos, curves = (
        spots.lives,
        spots.chaos,
        walks.curves(spots.hands, spots.lives, spots.chaos, luck),
    )
    rest = beyond(spots, curves, luck)
    parts = []
    for seat, hands in ((0, HANDS), (1, 3)):
        own, counts = (lives[:, seat], chaos[:, seat], luck), slice(seat, seat + len(COUNTS))
        parts.append(walks.making(walks.joined(rest, curves[1 - seat]), *own, hands)[..., counts])
        parts.append(walks.making(rest, *own, 2)[..., counts])
    return np.hstack(parts)


class Thought(NamedTuple):
    """The networks' workings, and by spot, count and hand what they came to."""

    table: list[Array]
    answer: list[Array]
    legal: Array
    policy: Array
    # A guess at each answer's worth, from 0 for the round's worst end to 1 for its best.
    worth: Array
    casual: Array

    def chances(self, spot: Array, count: Array) -> Array:
        return np.stack([self.policy[spot, count], self.casual[spot, count]], axis=1)


def _challenges(spots: Spots, spot: Array, seat: int, standing: Array) -> Array:
    """By hand, the chance that a casual player in that seat challenges the one before."""
    safe = np.maximum(spots.lives[spot, seat, None] - np.arange(HANDS), 0)
    chaos, theirs = np.minimum(spots.chaos[spot, seat], 1), spots.lives[spot, seat - 1]
    rest = (part[:, None] for part in (standing, spots.board[spot], chaos, theirs))
    chances: Array = np.einsum("skn,sn->sk", _known()[1][(safe, *rest)], spots.nerve[spot, seat])
    return chances


def _habit_of_next(spots: Spots, spot: Array, count: Array) -> Array:
    casual = spots.beliefs[spot, 1, 1]
    calls = (casual * _challenges(spots, spot, 1, count)).sum(1)
    return np.column_stack([calls, casual.sum(1) - calls])


def _casual(spots: Spots) -> Array:
    safe = np.maximum(spots.lives[:, :1] - np.arange(HANDS), 0)
    call = _challenges(spots, np.arange(len(safe)), 0, spots.standing)[..., None]
    chances: Array = _known()[2][safe, spots.standing[:, None], spots.board[:, None]] * (1 - call)
    chances[..., :1] = call
    return chances.transpose(0, 2, 1)


def think(nets: Nets, spots: Spots) -> Thought:
    size, legal, alive = len(spots.table), spots.legal, spots.lives[..., None] > 0
    habits = spots.nerve * spots.beliefs[:, :, 1].sum(2, keepdims=True)
    seats = [
        TILE_FEATURES[spots.lives, spots.chaos],
        np.sqrt(spots.hands) * alive,
        habits,
        spots.last_bid[..., None] / features.MANY,
    ]
    opens = spots.standing[:, None] == 0
    bids = np.column_stack([spots.standing, spots.board]) / features.MANY
    makes = np.zeros((size, HANDS)) if opens.all() else spots.walked(nets.luck)[:, 0] * ~opens
    told = [np.dstack(seats).reshape(size, -1), spots.box, bids, opens, makes]
    table = nets.table.forward(np.hstack(told, dtype=np.float32))

    spot, count = np.nonzero(legal)
    facts = _known()[0][spots.lives[spot, 0], spots.standing[spot], spots.board[spot], count]
    prospects = _prospects(spots, nets.luck)[spot, :, count] * (count > 0)[:, None]
    habit = _habit_of_next(spots, spot, count) * (count > 0)[:, None]
    answer = nets.answer.forward(np.hstack([facts, prospects, habit]), table[-1][spot])
    made = np.zeros((2, *legal.shape, HANDS), np.float32)
    made[0, legal], made[1, legal] = answer[-1][:, :HANDS], answer[-1][:, HANDS:]
    policy = softmax(made[0], legal[..., None], axis=1)
    return Thought(table, answer, legal, policy, made[1], _casual(spots))
