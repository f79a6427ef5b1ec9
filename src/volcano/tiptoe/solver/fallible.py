"""A rival who goes by habit: some way to hide and some way to bid, and what shows which."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from heapq import heappop, heappush
from itertools import product
from math import comb, exp
from operator import mul
from typing import NamedTuple

from volcano.tiptoe.odds import dot
from volcano.tiptoe.solver.duel import CALL, Bids, Duel, walks
from volcano.tiptoe.solver.plans import Line, Mix, Numbers, Plan, decisions


class Turn(NamedTuple):
    """What a bidder goes by."""

    standing: int
    safe: int
    # Its safe tiles, and the Chaos that it would trust.
    cover: int
    lives: int
    theirs: int
    board: int


Bidder = Callable[[Turn], Mix]
# Each bidder that a rival may be, and the chance of being it and holding each hand.
Guess = Sequence[tuple[Bidder, Numbers]]
# By way to hide and way to bid, the chance that they are the rival's.
Habits = tuple[tuple[float, ...], ...]


def _answer(turn: Turn, challenge: float, *raises: tuple[int, float]) -> Mix:
    """Challenges that often where it may, and otherwise bids as near to those counts as it may."""
    if turn.standing == turn.board:
        return {CALL: 1.0}
    mix = defaultdict(float, {CALL: challenge if turn.standing else 0.0})
    for count, share in raises:
        mix[min(turn.board, max(turn.standing + 1, count))] += share * (1 - mix[CALL])
    return {count: share for count, share in mix.items() if share > 0}


def _up_to(limit: Callable[[Turn], int], leaps: bool = False) -> Bidder:
    return lambda turn: _answer(turn, turn.standing >= limit(turn), (limit(turn) * leaps, 1))


def _wild(turn: Turn) -> Mix:
    left = turn.board - turn.standing
    counts = turn.standing + 1, turn.standing + 1 + left // 3, turn.board - left // 3, turn.board
    return _answer(turn, 1 / (left + 1), *((count, 0.25) for count in counts))


def _by_the_number(turn: Turn) -> Mix:
    raises = (turn.standing + 1, 0.6), (turn.standing + 2, 0.3), (turn.standing + 3, 0.1)
    return _answer(turn, min(0.9, 0.2 * turn.standing), *raises)


def _weigher(turn: Turn) -> Mix:
    room = 0.9 + 0.6 * turn.cover + 0.4 * turn.theirs - turn.standing if turn.cover else -2
    challenge = 1 / (1 + exp(3 * room)) if turn.standing >= turn.cover else 0
    return _answer(turn, challenge, (turn.cover, 0.4), (turn.standing + 1, 0.6))


def _reckoner(turn: Turn) -> Mix:
    """Sets its chance of making a raise against that of the standing bid's failing."""

    def crosses(count: int, cover: int, tiles: int) -> float:
        return _CLEAR ** max(0, count - cover) if cover and count <= cover + tiles else 0.0

    top = min(turn.board, max(turn.standing + 1, turn.cover))
    worth = {
        count: 0.15 * (count < turn.board) + 0.85 * crosses(count, turn.cover, turn.theirs)
        for count in range(max(turn.standing, top - turn.lives) + 1, top + 1)
    }
    if turn.standing:
        covers = range(turn.cover - turn.safe, turn.board + 1)
        made = [crosses(turn.standing, cover, turn.lives) for cover in covers]
        worth[CALL] = 1 - dot(_flips(turn.theirs, _CLEAR), made)
    best = max(worth.values())
    weights = {n: exp((each - best) / 0.07) for n, each in worth.items() if each > best - 0.25}
    return {count: weight / sum(weights.values()) for count, weight in weights.items()}


# How often a tile is taken to be safe.
_CLEAR = 0.72
# How common each is taken to be.
BIDDERS: dict[Bidder, float] = {
    _wild: 0.05,
    _by_the_number: 0.12,
    _weigher: 0.08,
    _reckoner: 0.2,
    _up_to(lambda turn: 0): 0.05,
    _up_to(lambda turn: turn.board): 0.05,
    _up_to(lambda turn: turn.cover): 0.1,
    _up_to(lambda turn: turn.cover, leaps=True): 0.09,
    _up_to(lambda turn: turn.cover and turn.cover + 1): 0.08,
    _up_to(lambda turn: turn.cover and turn.cover + 1, leaps=True): 0.04,
    _up_to(lambda turn: turn.cover and turn.cover + 2): 0.06,
    _up_to(lambda turn: turn.lives + 1): 0.04,
    _up_to(lambda turn: turn.lives, leaps=True): 0.04,
}
# No traps, one, a few, many, nothing else, and all or nothing.
_HIDERS = (0.14, 0.24, 0.38, 0.12, 0.06, 0.06)
STRANGER: Habits = tuple(tuple(way * share for share in BIDDERS.values()) for way in _HIDERS)
# No habit is kept so strictly that anything is ruled out.
_LAPSE = 0.04
# People change their ways, so each lesson also lets this much of the old ones fade.
_FADE = 0.05
# A Chaos tile is counted on if the walk stays this safe, and hoped for if this.
_TRUSTED, _HOPED = 0.6, 0.45
# A guess does not follow a rival who is this unlikely, beside the others.
_REMOTE = 1e-3
_COMMON_PAIRS = 24


def _flips(lives: int, lava: float) -> list[float]:
    return [comb(lives, k) * lava**k * (1 - lava) ** (lives - k) for k in range(lives + 1)]


@cache
def _hands(lives: int) -> list[list[float]]:
    """By way to hide, the chance of each hand."""
    none, one, only = ([k == n for k in range(lives + 1)] for n in (0, min(1, lives - 1), lives))
    either = [(a + b) / 2 for a, b in zip(none, only, strict=True)]
    ways: list[Numbers] = [none, one, _flips(lives, 0.3), _flips(lives, 0.6), only, either]
    return [[(1 - _LAPSE) * chance + _LAPSE / (lives + 1) for chance in way] for way in ways]


@lru_cache(maxsize=8192)
def answers(bidder: Bidder, duel: Duel, player: int, standing: int) -> list[Mix]:
    """By hand."""
    return [bidder(turn) for turn in _turns(duel, player, standing)]


@lru_cache(maxsize=1024)
def _turns(duel: Duel, player: int, standing: int) -> list[Turn]:
    lives, chaos, theirs = duel.lives[player], duel.chaos[player], duel.lives[1 - player]
    trusted = duel.tosses(chaos + duel.spare, _TRUSTED)
    return [
        Turn(standing, safe, safe + trusted if safe or chaos else 0, lives, theirs, duel.board)
        for safe in range(lives, -1, -1)
    ]


def _likelihood(bidder: Bidder, duel: Duel, player: int, said: Bids) -> list[float]:
    """By hand, that of the player's own part in what was said."""
    chances = [1.0] * (duel.lives[player] + 1)
    for standing, count in list(zip((0, *said), said, strict=False))[player::2]:
        lapse = _LAPSE / (2 * (duel.board - standing) if count else 2)
        mixes = answers(bidder, duel, player, standing)
        chances = [c * (mix.get(count, 0) + lapse) for c, mix in zip(chances, mixes, strict=True)]
    return chances


def learnt(
    habits: Habits, shown: Numbers, duel: Duel | None = None, rival: int = 0, said: Bids = ()
) -> Habits:
    """`shown` is the walk's likelihood by hand. How anyone bids among more says nothing of two."""
    did = [_likelihood(b, duel, rival, said) if duel else [1.0] * len(shown) for b in BIDDERS]
    held = [
        [c * (s + 1e-9) for c, s in zip(way, shown, strict=True)] for way in _hands(len(shown) - 1)
    ]
    return _revised(habits, [[dot(hands, by) for by in did] for hands in held], _FADE)


def kinds() -> list[Habits]:
    """A stranger, one who is probably of each habit, and then of each common pair of habits."""
    hiders, bidders = range(len(_HIDERS)), range(len(BIDDERS))
    pairs = sorted(product(hiders, bidders), key=lambda pair: -STRANGER[pair[0]][pair[1]])
    known = [*product([None], bidders), *product(hiders, [None]), *pairs[:_COMMON_PAIRS]]
    fits = (
        [[hider in (None, a) and bidder in (None, b) for b in bidders] for a in hiders]
        for hider, bidder in known
    )
    return [STRANGER, *(_revised(STRANGER, fit, 0.3) for fit in fits)]


def _revised(habits: Habits, fits: Sequence[Numbers], fade: float) -> Habits:
    weights = [list(map(mul, *rows)) for rows in zip(habits, fits, strict=True)]
    scale = (1 - fade) / sum(map(sum, weights))
    return tuple(
        tuple(scale * new + fade * old for new, old in zip(*rows, strict=True))
        for rows in zip(weights, STRANGER, strict=True)
    )


def guess(habits: Habits, lives: int) -> Guess:
    by_hand = list(zip(*_hands(lives), strict=True))
    return tuple(
        (bidder, tuple(dot(ways, hand) for hand in by_hand))
        for bidder, ways in zip(BIDDERS, zip(*habits, strict=True), strict=True)
    )


def heard(guessed: Guess, duel: Duel, rival: int, said: Bids) -> Guess:
    """The guess once that has been said."""
    weights = [
        [a * b for a, b in zip(hands, _likelihood(bidder, duel, rival, said), strict=True)]
        for bidder, hands in guessed
    ]
    total = sum(map(sum, weights))
    return [(b, [w / total for w in row]) for (b, _), row in zip(guessed, weights, strict=True)]


def plan_of(guessed: Guess, duel: Duel, rival: int, lines: Iterable[Line], root: Bids = ()) -> Plan:
    """How the rival plays from `root` on, which is taken as reached, against those lines."""
    choices, plan, size = decisions(lines), dict[Line, Numbers](), duel.lives[rival] + 1
    usual = _flips(duel.lives[1 - rival], 0.3)
    Holders = list[tuple[Bidder, int, float]]

    def record(bids: Bids, holders: Holders) -> None:
        plan[bids] = reach = [0.0] * size
        for _, traps, share in holders:
            reach[traps] += share
        for traps in range(size if bids and (duel.spare or duel.chaos[rival]) else 0):
            hopes = [dot(usual, by) for by in walks(duel, rival, traps, bids[-1]).values()]
            if number := hopes.index(max(hopes)):
                walk = list(plan.get((*bids, CALL, number), [0.0] * size))
                walk[traps] = reach[traps]
                plan[(*bids, CALL, number)] = walk

    def answer(bids: Bids, holders: Holders) -> None:
        onward: dict[Bids, Holders] = defaultdict(list)
        standing = bids[-1] if bids else 0
        mixes = {bidder: answers(bidder, duel, rival, standing) for bidder, _ in guessed}
        for bidder, traps, share in holders:
            for count, chance in mixes[bidder][traps].items():
                if count and (share * chance > _REMOTE / 10 or not bids):
                    onward[(*bids, count)].append((bidder, traps, share * chance))
        for longer, raisers in onward.items():
            record(longer, raisers)
            for line in choices.get(longer, ()):
                answer(line, raisers)

    everyone = [(b, traps, share) for b, hands in guessed for traps, share in enumerate(hands)]
    record(root, everyone)
    for start in [root] if len(root) % 2 == rival else choices.get(root, ()):
        answer(start, everyone)
    return plan


@lru_cache(maxsize=1024)
def _usual_raises(duel: Duel, rival: int, standing: int) -> Mix:
    mix: Mix = defaultdict(float)
    for bidder, hands in guess(STRANGER, duel.lives[rival]):
        for share, answer in zip(hands, answers(bidder, duel, rival, standing), strict=True):
            for count, chance in answer.items():
                mix[count] += share * chance
    return {count: share for count, share in mix.items() if count}


def worth_a_thought(duel: Duel, player: int, standing: int) -> list[int]:
    """The least raise, and those from what Chaos alone would cover to what is hopeless."""
    least = max(standing, duel.tosses(duel.chaos[player] + duel.spare, _TRUSTED))
    top = sum(duel.lives) + duel.tosses(sum(duel.chaos) + duel.spare, _HOPED)
    return sorted({min(standing + 1, duel.board), *range(least + 1, top + 1)} - {standing})


@lru_cache(maxsize=512)
def likely_lines(duel: Duel, player: int, size: int, root: Bids = ()) -> tuple[Line, ...]:
    """The player's raises in the `size` decisions that a stranger most often leads it to."""
    waiting: list[tuple[float, Bids]] = []
    lines: list[Line] = []

    def wait_for(bids: Bids, chance: float) -> None:
        for count, share in _usual_raises(duel, 1 - player, bids[-1] if bids else 0).items():
            if count < duel.board:
                heappush(waiting, (-chance * share, (*bids, count)))

    if len(root) % 2 == player:
        waiting.append((-1.0, root))
    else:
        wait_for(root, 1.0)
    while waiting and (size := size - 1) >= 0:
        chance, bids = heappop(waiting)
        for count in worth_a_thought(duel, player, bids[-1] if bids else 0):
            lines.append((*bids, count))
            wait_for(lines[-1], -chance / 3)
    return tuple(lines)
