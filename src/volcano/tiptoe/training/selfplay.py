"""One batch of self-play: sampled bidding, exact walks, and every hand's regrets.

Hands are few and independent, so a round is played for all of them at once and only the public
bids are sampled. Each choice's counterfactual regret then moves the networks, as Hedge moves a
table of strategies, with a cost for predictability that makes the latest strategy settle.
"""

from typing import NamedTuple

import numpy as np

from volcano.tiptoe.state import EVEN_ODDS, MAX_PLAYERS, MAX_TILES
from volcano.tiptoe.strategy.casual import LEAST_SURE, Read
from volcano.tiptoe.strategy.position import HANDS
from volcano.tiptoe.training import tables
from volcano.tiptoe.training.nets import Array, Nets, softmax
from volcano.tiptoe.training.spots import PASS_ON, Spots, Thought, opening, think
from volcano.tiptoe.training.tables import SEATS, Positions, Reads, pick

# A sampled raise follows the table's play, that of any one hand, what looks good, or nothing.
_SAMPLING = (0.4, 0.2, 0.33, 0.07)
_TEMPTING = 0.12
# Bidding is followed this often even where a challenge is all but certain.
_FOLLOW = 0.3
# The weight of hands that would not be here, and of better answers that are never given.
_UNLIKELY_HAND = 0.3
_UNTRIED = 0.02
# A rarely sampled raise counts for at most this many.
_MOST_WEIGHT = 3
_GUESSING = 0.3
# Habits do not adapt, so among them it is worth this much less to be hard to predict.
_COOLER = 0.85
_IN_CHAOS = 0.4
# Tables where nobody is more casual than this teach the chances of winning.
_STRICT = 0.1
# How often a table has nobody who may go by habit, a few, and many.
_MIXED = (0.74, 0.1, 0.16)
# How often its players have much the same habits.
_ALIKE = 0.6


def deal(
    random: np.random.Generator, size: int, homely: float = 0, in_chaos: float = _IN_CHAOS
) -> tuple[Positions, Reads]:
    """Positions from all through games of every size, and tables from strict to casual.

    The `homely` share of them seat an expert or two among players who plainly go by habit.
    """
    players = random.choice([3, 4, 5, 6], size, p=[0.2, 0.25, 0.15, 0.4])
    tiles = random.choice(np.arange(1, MAX_TILES + 1), size, p=[0.08, 0.08, 0.09, 0.75])
    lives = tiles[:, None] * (players[:, None] > SEATS)
    rounds = np.floor(random.random(size) * (players * tiles - 2.5) - 0.3)
    for number in range(int(rounds.max())):
        loser = np.argmax(random.random(lives.shape) * (lives > 0), axis=1)
        fewer = lives - (loser[:, None] == SEATS)
        goes_on = (number < rounds) & (np.count_nonzero(fewer, axis=1) > 2)
        lives = np.where(goes_on[:, None], fewer, lives)
    lives = pick(lives, np.argsort(lives == 0, axis=1, kind="stable"))
    chaotic = random.random(size) < in_chaos
    out = players - np.count_nonzero(lives, axis=1)
    return Positions(lives, tiles * chaotic, out * chaotic), _reads(random, lives, homely)


def _reads(random: np.random.Generator, lives: Array, homely: float) -> Reads:
    size = len(lives)
    habitual = random.random(lives.shape) < random.choice([0, 0.25, 1], (size, 1), p=_MIXED)
    most = random.uniform(_STRICT, 1, (size, 1))
    casual = np.where(habitual, most * random.random(lives.shape) ** 0.25, LEAST_SURE)
    known = np.where(habitual, random.random(lives.shape) ** 0.5, random.random(lives.shape) ** 3)
    if homely:
        at_home = random.random((size, 1)) < homely
        draws = random.random(lives.shape) + (lives == 0)
        expert = (draws == draws.min(axis=1, keepdims=True)) | (random.random(lives.shape) < 0.12)
        plain = 1 - 0.3 * random.random(lives.shape) ** 3
        doubt = np.maximum(LEAST_SURE, random.uniform(-0.3, 0.9, lives.shape))
        casual = np.where(at_home, np.where(expert, doubt, plain), casual)
        known = np.where(at_home & ~expert, random.random(lives.shape) ** 0.7, known)
    usual, habits, alike = Read(0), [], random.random((size, 1, 1)) < _ALIKE
    for prior in (usual.hiding, usual.nerve):
        shown = random.dirichlet(np.multiply(prior, 1.2), lives.shape)
        shown = np.where(alike, 0.8 * shown[:, :1] + 0.2 * shown, shown)
        habits.append((prior + known[..., None] * (shown - prior)).astype(np.float32))
    return Reads(casual, *habits)


class _Turn(NamedTuple):
    spots: Spots
    thought: Thought
    # By count, how often each answer is given by whoever may sit there.
    given: Array
    # The spots whose bidding was followed, the raise that was, and the chance of both.
    followed: Array
    bid: Array
    sampled: Array


def _bid(nets: Nets, spots: Spots, random: np.random.Generator) -> list[_Turn]:
    turns, fewest = list[_Turn](), len(spots.table) // 50
    while True:
        thought, own = think(nets, spots), spots.beliefs[:, 0, :, :, None]
        given = (thought.policy @ own[:, 0] + thought.casual @ own[:, 1])[..., 0]
        holds = np.arange(HANDS)[:, None] <= spots.lives[:, :1, None]
        tempting = softmax(thought.worth / _TEMPTING, thought.legal[..., None], axis=1)
        mixes = [given, *((mix @ holds)[..., 0] for mix in (thought.policy, tempting))]
        ways = np.stack([*mixes, thought.legal], dtype=float)
        ways[..., 0] = 0
        ways /= ways.sum(2, keepdims=True) + 1e-300
        raising = np.tensordot(_SAMPLING, ways, 1).cumsum(1)
        follow = np.minimum(1, _FOLLOW + 1.5 * (1 - given[:, 0])) * (spots.standing < spots.board)
        followed = np.flatnonzero(random.random(len(follow)) < follow)
        followed = followed[: len(followed) * (len(followed) > fewest)]
        sums = raising[followed]
        count = np.argmax(sums > random.random((len(sums), 1)) * sums[:, -1:], axis=1)
        sampled = follow[followed] * (pick(sums, count) - pick(sums, count - 1))
        turns.append(_Turn(spots, thought, given, followed, count, sampled))
        if not len(followed):
            return turns
        spots = spots.where(followed).hearing(thought.chances(followed, count)).raised(count)


def _challenged(turns: list[_Turn], endings: Array, luck: float) -> list[Array]:
    """For each turn, by spot, seat and hand: what a challenge there is worth."""
    heard = [
        t.spots.hearing(t.thought.chances(np.arange(len(t.given)), np.array(0))) for t in turns
    ]
    spots = Spots(*map(np.concatenate, zip(*heard, strict=True)))
    failed, made = (
        pick(endings[spots.table, spots.who[:, -1], end], spots.who)[..., None] for end in (0, 1)
    )
    worth = failed + spots.walked_by_kind(luck) * (made - failed)
    return np.split(worth, np.cumsum([len(turn.given) for turn in turns[:-1]], dtype=int))


def _regrets(policy: Array, allowed: Array, guess: Array, seen: Array, heat: Array) -> Array:
    """The slope for each logit, with the choices along axis 1. `seen` corrects the `guess`."""
    gain = guess - heat * np.log(policy + np.float32(1e-20))
    gain -= (policy * gain).sum(1, keepdims=True)
    slope = policy * gain + seen + _UNTRIED * np.clip(gain, 0, 0.5) * allowed
    regrets: Array = slope - policy * slope.sum(1, keepdims=True)
    return regrets


def _learn_turn(
    nets: Nets, into: Nets, turn: _Turn, call: Array, later: Array, usual: Array, heats: Array
) -> Array:
    """Gives the turn's worth by spot, seat and hand. `later` is that of the spots it led to."""
    spots, thought, given, followed, count, sampled = turn
    later = pick(later, np.argsort(PASS_ON, axis=1)[spots.players[followed]])
    usual = pick(usual[spots.table], spots.who)[..., None]
    worth = usual + given[:, :1, None] * (call - usual)
    share = np.minimum(given[followed, count] / sampled, _MOST_WEIGHT)
    worth[followed] += share[:, None, None] * (later - usual[followed])

    guess, error, seen = thought.worth.copy(), *np.zeros((2, *thought.worth.shape), np.float32)
    error[:, 0], guess[:, 0] = call[:, 0] - guess[:, 0], call[:, 0]
    error[followed, count] = later[:, 0] - guess[followed, count]
    share = np.minimum(thought.policy[followed, count] / sampled[:, None], _MOST_WEIGHT)
    seen[followed, count] = share * error[followed, count]
    worth[:, 0] = (thought.policy * guess + seen).sum(1)

    holds = np.arange(HANDS) <= spots.lives[:, :1]
    weight = spots.beliefs[:, 0, 0] + _UNLIKELY_HAND * holds / holds.sum(1, keepdims=True)
    heat = heats[spots.table, None, None]
    regrets = _regrets(thought.policy, thought.legal[..., None], guess, seen, heat)
    spot, _ = np.nonzero(thought.legal)
    slope = np.hstack([regrets[thought.legal], _GUESSING * error[thought.legal]])
    slope = nets.answer.backward(thought.answer, slope * np.tile(weight, 2)[spot], into.answer)
    starts = np.searchsorted(spot, np.arange(len(given)))
    nets.table.backward(thought.table, np.add.reduceat(slope, starts), into.table)
    return worth  # type: ignore[no-any-return]


def gradient(
    nets: Nets, random: np.random.Generator, size: int, heat: float, homely: float = 0
) -> Array:
    """Which way the weights should go. `heat` is the worth of being hard to predict."""
    positions, reads = deal(random, size, homely, _IN_CHAOS if nets.lava == EVEN_ODDS else 1)
    alive, into = positions.lives > 0, Nets()
    weighing, chances = tables.weigh(nets, positions)
    hoping, edge, hopes = tables.hope(nets, positions, reads, chances)
    endings = tables.endings(nets, positions, reads)
    habitual = (reads.casual * alive).sum(1) / positions.players
    heats = (heat * (1 - _COOLER * habitual)).astype(np.float32)
    # Every seat's stake counts the same, or those who trail would never learn to play.
    possible = alive[:, :, None, None]
    worst = endings.min((1, 2), where=possible, initial=1)
    stake = endings.max((1, 2), where=possible, initial=0) - worst + 1e-5
    endings = (endings - worst[:, None, None]) / stake[:, None, None]
    usual = np.clip((hopes - worst) / stake, 0, 1)

    hiding, hides = tables.hide(nets, positions, reads)
    turns = _bid(nets, opening(positions, reads, hides), random)
    worth = np.zeros((0, MAX_PLAYERS, HANDS), np.float32)
    for turn, call in reversed(
        list(zip(turns, _challenged(turns, endings, nets.luck), strict=True))
    ):
        worth = _learn_turn(nets, into, turn, call, worth, usual, heats)
    worth = pick(worth, np.argsort(turns[0].spots.who, axis=1))

    holds = positions.hands[alive]
    regrets = _regrets(
        hides[alive], holds, worth[alive], np.zeros(1), heats[np.nonzero(alive)[0], None]
    )
    error = (worth[alive] - hiding[-1][:, HANDS:]) * holds
    nets.hide.backward(hiding, np.hstack([regrets, _GUESSING / HANDS * error]), into.hide)
    found = (worst + stake * (hides * worth).sum(2)) * alive
    strict = reads.casual.max(1, keepdims=True) <= _STRICT
    nets.value.backward(
        weighing, (found - chances * found.sum(1, keepdims=True)) * strict, into.value
    )
    nets.edge.backward(hoping, (found - hopes) / stake * edge * alive, into.edge)
    return into.flat / size
