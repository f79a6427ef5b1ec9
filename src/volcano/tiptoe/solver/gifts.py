"""What a rival's play in a round has given away, counted in expectation.

Against a known plan, each of the rival's choices is worth so much less than its best, given what
the rival could know. On average those losses add up to all that the rival falls short of a best
response. So when the bidding ends, each hand that it may hold has a purse: the credit that the
round began with, less what the plan risked against that hand, plus what the hand has lost since.

The hand stays hidden, but the walk that follows is likelier with some hands than with others. Each
way in which it can end is paid so much that no hand pays more than its purse, on average. A bluff
that only a careless hand would let through is thus paid in full, and luck alone is paid nothing.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import inf
from operator import sub
from typing import Literal, NamedTuple

from volcano.tiptoe.odds import Curve, believed_curve, dot, own_curve
from volcano.tiptoe.solver import plans
from volcano.tiptoe.solver.duel import CALL, Bids, Duel, walks
from volcano.tiptoe.solver.leaning import guarantee
from volcano.tiptoe.solver.plans import TRACE, Numbers, Plan

# Added to a purse where it divides.
_SMALL = 0.02


class Footfall(NamedTuple):
    # Whose tile it was.
    on: Literal["bidder", "challenger", "spare"]
    lava: bool


class Need(NamedTuple):
    """What credit is worth in the next round, and the most that can be of use there."""

    worth: float
    most: float


class _Ending(NamedTuple):
    won: bool
    # The safe steps on the rival's tiles. None if the walk failed on another tile.
    steps: int | None


def purses(duel: Duel, player: int, plan: Plan, bids: Bids, credit: float) -> list[float]:
    """By the rival's hand. Like the credit, they are chances of winning the round."""
    rival, said, usual = 1 - player, (*bids, CALL), plans.any_raise(duel, plan)

    def raises(so_far: Bids) -> set[int]:
        return {*usual(so_far), *(bids[len(so_far) :][:1] if bids[: len(so_far)] == so_far else ())}

    reply = plans.Reply(plans.gains_against(duel, rival, plan, raises))
    held = [credit + 1 - guarantee(duel, player) - worth for worth in reply.worth[()]]
    for turn in range(rival, len(said), 2):
        if (reach := sum(plan.get(said[:turn], ()))) <= TRACE:
            break
        for traps in duel.hands(rival):
            got = reply.worth[said[: turn + 1]][traps] if said[turn] else 0
            held[traps] += (reply.best_at(traps, said[:turn]) - got) / reach
    return [max(0.0, purse) for purse in held]


def settled(
    duel: Duel,
    player: int,
    plan: Plan,
    bids: Bids,
    walk: Sequence[Footfall],
    credit: float,
    belief: Numbers,
    needs: Mapping[bool, Need],
) -> float:
    """The credit after the round.

    `belief` is the chance of each of the rival's hands, and `needs` is by whether the player wins.
    They say where credit is best put, and safety does not rest on them.
    """
    held = purses(duel, player, plan, bids, credit)
    if len(bids) % 2 == player:
        calls = plan.get(bids[:-1], [0.0])
        for line in plans.decisions(plan).get(bids, ()):
            calls = list(map(sub, calls, plan[line]))
        if sum(calls) > TRACE:
            return _after_rivals_walk(duel, player, calls, bids[-1], walk, held, needs)
    elif sum(plan.get(bids, ())) > TRACE:
        return _after_own_walk(_endings(duel, player, plan, bids), walk, held, belief, needs)
    # Someone who only takes hints may have left the plan.
    return min(held)


def _endings(duel: Duel, player: int, plan: Plan, bids: Bids) -> dict[_Ending, list[float]]:
    """By the rival's hand, no less than the chance of each way in which the player's walk ends."""
    curves = [duel.curve(1 - player, traps) for traps in duel.hands(1 - player)]
    found = defaultdict[_Ending, list[float]](lambda: [0.0] * len(curves))
    for traps, reach in enumerate(plan[bids]):
        ways = list(walks(duel, player, traps, bids[-1]).items())
        first = own_curve(duel.lives[player] - traps, duel.chaos[player], traps, duel.luck)[1]
        for number, part in plans.mix_at(plan, traps, (*bids, CALL)).items():
            share = part * reach / sum(plan[bids])
            steps, made = ways[number if number < len(ways) else 0]
            # A walk that cannot be made may go any way.
            burns = range(steps if any(made) else len(curves[0]) - 1)
            for hand, curve in enumerate(curves):
                found[_Ending(True, steps)][hand] += share * made[hand]
                elsewhere = 1 - first * (1 - curve[steps]) - made[hand]
                found[_Ending(False, None)][hand] += share * elsewhere
                for safe in burns:
                    burnt = first * (curve[safe] - curve[safe + 1])
                    found[_Ending(False, safe)][hand] += share * burnt
    return {ending: by for ending, by in found.items() if max(by) > TRACE}


def _after_own_walk(
    endings: Mapping[_Ending, Numbers],
    walk: Sequence[Footfall],
    held: Numbers,
    belief: Numbers,
    needs: Mapping[bool, Need],
) -> float:
    """Every ending's pay grows at its own rate, until a hand that allows it has nothing left."""
    safe, last = walk.count(Footfall("challenger", False)), walk[-1]
    came = _Ending(not last.lava, None if last.lava and last.on != "challenger" else safe)
    if came not in endings:
        return min(held)
    # An ending is cheap if the hands with little to spare seldom allow it.
    prices = [1 / (purse + _SMALL) for purse in held]
    rates = {
        ending: needs[ending.won].worth * dot(belief, by) / dot(prices, by)
        for ending, by in endings.items()
    }
    left, paid = list(held), dict.fromkeys(endings, 0.0)
    while rates.get(came):
        costs = [sum(endings[e][h] * rate for e, rate in rates.items()) for h in range(len(left))]
        room = [purse / cost if cost else inf for purse, cost in zip(left, costs, strict=True)]
        full = {e: (needs[e.won].most - paid[e]) / rate for e, rate in rates.items() if rate}
        grown = min(*room, *full.values())
        left = [max(0.0, purse - grown * cost) for purse, cost in zip(left, costs, strict=True)]
        paid |= {ending: paid[ending] + grown * rate for ending, rate in rates.items()}
        spent = [hand for hand, most in enumerate(room) if most <= grown]
        rates = {
            ending: rates[ending]
            for ending, most in full.items()
            if most > grown and not any(endings[ending][hand] > 1e-12 for hand in spent)
        }
    return paid[came]


def _after_rivals_walk(
    duel: Duel,
    player: int,
    calls: Numbers,
    count: int,
    walk: Sequence[Footfall],
    held: Numbers,
    needs: Mapping[bool, Need],
) -> float:
    """The least that is due from any hand that could have walked so.

    A hand's purse is shared between the two results by the chance of its safest walk. What its
    steps lose beside that walk is added, so that no other walk would serve it better.
    """
    met = believed_curve([share / sum(calls) for share in calls], duel.chaos[player], duel.luck)
    lives, chaos, dues = duel.lives[1 - player], duel.chaos[1 - player], []
    for traps, purse in enumerate(held):
        walker = _Walker(met, duel.luck, count, lives - traps, chaos, traps, duel.spare)
        if (lost := walker.loses(walk)) < inf:
            if_made, if_not = _shared(purse, walker.at_best(), needs)
            dues.append((if_not if walk[-1].lava else if_made) + lost * (1 + if_made - if_not))
    return min(dues or held)


def _shared(purse: float, made: float, needs: Mapping[bool, Need]) -> tuple[float, float]:
    """If the rival makes its bid, and if not. Failing on purpose must never pay."""
    losing, winning = needs[False], needs[True]
    mean = made * losing.worth + (1 - made) * winning.worth
    if mean <= TRACE or made >= 1 - TRACE:
        return purse, purse
    if_made = max(min(losing.most, purse * losing.worth / mean), purse - (1 - made), 0.0)
    return if_made, (purse - made * if_made) / (1 - made)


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

    def at_best(self) -> float:
        """That of the safest walk, before its first step."""
        return max(safe * then.chance() for safe, then in self.ways("bidder"))

    def loses(self, walk: Sequence[Footfall], first: bool = True) -> float:
        if not walk:
            return 0.0
        (on, lava), ways = walk[0], self.ways(walk[0].on)
        best = self.at_best() if first else self.chance()
        return min(
            (
                best - safe * then.chance() + then.loses(walk[1:], False)
                for safe, then in ways
                if on != "bidder" or (safe < 1 if lava else safe > 0)
            ),
            default=inf,
        )
