"""What a rival's play in a round is sure to have given away, counted in expectation.

Against a known plan, each of the rival's choices is worth so much less than its best, given what
the rival could know. On average those losses add up to all that the rival falls short of a best
response. Its hand stays hidden, so it is credited with whichever hand loses least, of those that
the walk has not ruled out. So a gift is never more than the truth, and luck has no part in it.
"""

from collections.abc import Sequence
from math import inf
from operator import sub
from typing import Literal, NamedTuple

from volcano.tiptoe.odds import Curve, believed_curve, own_curve
from volcano.tiptoe.solver import plans
from volcano.tiptoe.solver.duel import CALL, Bids, Duel
from volcano.tiptoe.solver.leaning import guarantee
from volcano.tiptoe.solver.plans import TRACE, Plan


class Footfall(NamedTuple):
    # Whose tile it was.
    on: Literal["bidder", "challenger", "spare"]
    lava: bool


def gift(duel: Duel, player: int, plan: Plan, bids: Bids, walk: Sequence[Footfall]) -> float:
    """As a chance of winning the round. Below 0, the rival may have used the plan's risk."""
    rival, said, usual = 1 - player, (*bids, CALL), plans.any_raise(duel, plan)

    def raises(so_far: Bids) -> set[int]:
        return {*usual(so_far), *(bids[len(so_far) :][:1] if bids[: len(so_far)] == so_far else ())}

    reply = plans.Reply(plans.gains_against(duel, rival, plan, raises))
    losses = [1 - guarantee(duel, player) - worth for worth in reply.worth[()]]
    for turn in range(rival, len(said), 2):
        # Someone who only takes hints may have left the plan.
        if (reach := sum(plan.get(said[:turn], ()))) <= TRACE:
            return min(losses)
        for traps in duel.hands(rival):
            got = reply.worth[said[: turn + 1]][traps] if said[turn] else 0
            losses[traps] += (reply.best_at(traps, said[:turn]) - got) / reach
    walked = (_own_walk if len(bids) % 2 == rival else _rivals_walk)(duel, player, plan, bids, walk)
    possible = [loss + more for loss, more in zip(losses, walked, strict=True) if more < inf]
    return min(possible or losses)


def _own_walk(duel: Duel, player: int, _: Plan, __: Bids, walk: Sequence[Footfall]) -> list[float]:
    """It costs the rival nothing, and may rule out some hands."""
    fates = [step.lava for step in walk if step.on == "challenger"]
    safe, curves = fates.count(False), (duel.curve(1 - player, k) for k in duel.hands(1 - player))
    chances = [curve[safe] - (curve[safe + 1] if any(fates) else 0) for curve in curves]
    return [0.0 if chance > 1e-12 else inf for chance in chances]


def _rivals_walk(
    duel: Duel, player: int, plan: Plan, bids: Bids, walk: Sequence[Footfall]
) -> list[float]:
    """By hand, the least that its steps can have lost."""
    calls = plan[bids[:-1]]
    for line in plans.decisions(plan).get(bids, ()):
        calls = list(map(sub, calls, plan[line]))
    if sum(calls) <= TRACE:
        return [0.0] * (duel.lives[1 - player] + 1)
    met = believed_curve([share / sum(calls) for share in calls], duel.chaos[player], duel.luck)
    lives, chaos = duel.lives[1 - player], duel.chaos[1 - player]
    return [
        _Walker(met, duel.luck, bids[-1], lives - traps, chaos, traps, duel.spare).loses(walk)
        for traps in duel.hands(1 - player)
    ]


class _Walker(NamedTuple):
    # What is left: of the challenger's tiles, of the bid, of its own tiles, and of spare ones.
    met: Curve
    luck: float
    steps: int
    safe: int
    chaos: int
    traps: int
    spare: int

    def chance(self) -> float:
        """That of the safest walk from here, once the first step is taken."""
        own = own_curve(self.safe, self.chaos + self.spare, 0, self.luck)
        taken = range(max(0, self.steps - len(own) + 1), min(self.steps + 1, len(self.met)))
        return max((self.met[n] * own[self.steps - n] for n in taken), default=0.0)

    def ways(self, on: str) -> list[tuple[float, "_Walker"]]:
        """For each kind of tile that it can take there, the chance that it is safe, and then."""
        onward = self._replace(steps=self.steps - 1)
        if on == "challenger":
            safe = self.met[1]
            return [(safe, onward._replace(met=[c / (safe or 1) for c in self.met[1:]]))]
        if on == "spare":
            return [(self.luck, onward._replace(spare=self.spare - 1))]
        kinds = (
            (self.safe, 1.0, onward._replace(safe=self.safe - 1)),
            (self.chaos, self.luck, onward._replace(chaos=self.chaos - 1)),
            (self.traps, 0.0, onward._replace(traps=self.traps - 1)),
        )
        return [(safe, then) for left, safe, then in kinds if left]

    def loses(self, walk: Sequence[Footfall], first: bool = True) -> float:
        if not walk:
            return 0.0
        (on, lava), ways = walk[0], self.ways(walk[0].on)
        best = max(safe * then.chance() for safe, then in ways or [(0, self)]) if first else None
        return min(
            (
                (self.chance() if best is None else best)
                - safe * then.chance()
                + then.loses(walk[1:], False)
                for safe, then in ways
                if on != "bidder" or (safe < 1 if lava else safe > 0)
            ),
            default=inf,
        )
