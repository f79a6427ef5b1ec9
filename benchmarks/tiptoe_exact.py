"""The exact chance of winning a game for two, between players who remember nothing.

It is for the printed rules, and for players of whom at least one takes tiles of a kind to be alike.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache

from volcano.core.bot import Policy
from volcano.core.game import Action
from volcano.tiptoe.actions import Bid, Hide, Step, Tile, answers, layouts
from volcano.tiptoe.odds import blind_curve, dot
from volcano.tiptoe.solver.duel import CALL, Bids
from volcano.tiptoe.state import MAX_TILES, Phase
from volcano.tiptoe.view import View

# The opener's lives, and the other's. The opener is seat 0.
Lives = tuple[int, int]
# By hand, the chance of holding it and having played so.
Reach = Sequence[float]


class Known:
    """A policy, which is asked each question once."""

    def __init__(self, policy: Callable[[View], Policy]) -> None:
        self._policy = policy
        self.hands, self.answer, self.makes = map(cache, (self._hands, self._answer, self._makes))

    def _ask(
        self,
        lives: Lives,
        seat: int,
        phase: Phase,
        legal: Sequence[Action],
        traps: int = 0,
        bids: Bids = (),
        stepped: Sequence[tuple[int, int]] = (),
    ) -> Policy:
        tiles: list[Tile] = ["safe" if n >= traps else "lava" for n in range(lives[seat])]
        seen = View(
            seat=seat,
            chaos_mode=False,
            round=2 * MAX_TILES + 1 - sum(lives),
            phase=phase,
            to_act=[seat],
            lives=list(lives),
            chaos=[0, 0],
            opener=0,
            bids=[(turn % 2, count) for turn, count in enumerate(bids)],
            challenger=1 - seat if phase == "step" else None,
            stepped=list(stepped),
            winner=None,
            tiles=None if phase == "hide" else tiles[::-1],
            legal=list(legal),
        )
        return self._policy(seen)

    def _hands(self, lives: Lives, seat: int) -> Reach:
        hands = [0.0] * (lives[seat] + 1)
        for hide, chance in self._ask(lives, seat, "hide", layouts(lives[seat], 0)):
            assert isinstance(hide, Hide)
            hands[hide.tiles.count("lava")] += chance
        return hands

    def _answer(self, lives: Lives, traps: int, bids: Bids) -> dict[int, float]:
        legal = answers(bids[-1] if bids else 0, sum(lives))
        policy = self._ask(lives, len(bids) % 2, "bid", legal, traps, bids)
        return {do.count if isinstance(do, Bid) else CALL: chance for do, chance in policy}

    def _makes(self, lives: Lives, seat: int, traps: int, count: int) -> Sequence[float]:
        """By the challenger's hand. A walk is taken not to depend on the bids before the last."""
        other, bids = 1 - seat, (count - 1, count)[1 - seat :]
        # By the steps taken on the challenger's tiles, the chance of no lava on its own so far.
        walks = {0: 1.0}
        for taken in range(count):
            longer = defaultdict[int, float](float)
            for theirs, reach in walks.items():
                done = [(seat, n) for n in range(taken - theirs)] + [
                    (other, n) for n in range(theirs)
                ]
                tiles = [(o, n) for o in ((0, 1) if taken else [seat]) for n in range(lives[o])]
                legal = [Step(*tile) for tile in tiles if tile not in done]
                for step, chance in self._ask(lives, seat, "step", legal, traps, bids, done):
                    assert isinstance(step, Step)
                    if step.owner == other or step.tile < lives[seat] - traps:
                        longer[theirs + (step.owner == other)] += reach * chance
            walks = longer
        curves = (blind_curve(lives[other], 0, laid) for laid in range(lives[other] + 1))
        return [sum(reach * curve[theirs] for theirs, reach in walks.items()) for curve in curves]


def _opener_wins(players: Sequence[Known], lives: Lives, bids: Bids, reach: list[Reach]) -> float:
    seat, won = len(bids) % 2, 0.0
    onward = defaultdict[int, list[float]](lambda: [0.0] * (lives[seat] + 1))
    for traps, share in enumerate(reach[seat]):
        for count, chance in players[seat].answer(lives, traps, bids).items() if share else ():
            onward[count][traps] = share * chance
    for count, own in onward.items():
        if count != CALL:
            both = [reach[0], own] if seat else [own, reach[1]]
            won += _opener_wins(players, lives, (*bids, count), both)
            continue
        made = sum(
            share * dot(players[1 - seat].makes(lives, 1 - seat, traps, bids[-1]), own)
            for traps, share in enumerate(reach[1 - seat])
            if share
        )
        won += made if seat else sum(own) * sum(reach[1]) - made
    return won


def first_wins(first: Known, second: Known) -> float:
    """The chance of the player who opens the first round."""

    @cache
    def chance(opener: Known, other: Known, lives: Lives) -> float:
        if not lives[1]:
            return 1.0
        hands = [opener.hands(lives, 0), other.hands(lives, 1)]
        wins = _opener_wins((opener, other), lives, (), hands)
        ahead = chance(opener, other, (lives[0], lives[1] - 1))
        return wins * ahead + (1 - wins) * (1 - chance(other, opener, (lives[1], lives[0] - 1)))

    return chance(first, second, (MAX_TILES, MAX_TILES))
