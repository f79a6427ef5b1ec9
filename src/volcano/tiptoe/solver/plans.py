"""One player's plan for a round, what it leaves open to the other, and the best reply to it.

A plan gives, for each of its lines, the chance of holding each hand and playing so. A line is

- `()`: hiding;
- a run of bids that ends in the player's own; or
- such a run, then CALL and n: taking walk n of those worth taking, in place of walk 0.

So `line[:-1]` is the decision that it answers, and `line[:-2]` the player's line before it. What a
plan does not give to a decision's lines goes to a challenge, or to walk 0. All that follows is
linear in a plan, and two plans mix by adding up.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import lru_cache
from itertools import repeat
from operator import add, mul, sub

from volcano.tiptoe.solver.duel import CALL, Bids, Duel, walks

Line = tuple[int, ...]
Numbers = Sequence[float]
Plan = dict[Line, Numbers]
# By line and hand, what playing it adds to the chance of winning the round.
Gains = dict[Line, Numbers]
# The bids that a player considers after those so far.
Raises = Callable[[Bids], Iterable[int]]
# A probability for each choice.
Mix = dict[int, float]

# Less than this is rounding.
TRACE = 1e-9


def worth(plan: Plan, gains: Gains) -> float:
    return sum(sum(map(mul, reach, gains[line])) for line, reach in plan.items() if line in gains)


def blend(parts: Iterable[tuple[float, Plan]], into: Plan | None = None) -> Plan:
    """Gains add up in the same way."""
    total = dict(into or {})
    for share, plan in parts:
        if share > TRACE:
            for line, reach in plan.items():
                so_far = total.get(line) or repeat(0.0)
                total[line] = list(map(add, so_far, map(mul, reach, repeat(share))))
    return total


def decisions(lines: Iterable[Line]) -> dict[Line, list[Line]]:
    """The lines of each decision, earliest decision first."""
    found = defaultdict(list)
    for line in sorted(lines, key=len):
        if line:
            found[line[:-1]].append(line)
    return dict(found)


def mix_at(plan: Plan, traps: int, decision: Line) -> Mix:
    """What the plan does there with that hand, by last number. Empty if it never gets there."""
    reach = plan[decision[:-1]][traps] if decision[:-1] in plan else 0.0
    if reach <= TRACE:
        return {}
    made = {line[-1]: by[traps] for line, by in plan.items() if line and line[:-1] == decision}
    made[CALL] = reach - sum(made.values())
    return {choice: share / reach for choice, share in made.items() if share > reach * TRACE}


@lru_cache(maxsize=2048)
def crossings(duel: Duel, bidder: int, count: int) -> list[list[Numbers]]:
    """By walk, hand and rival's hand: the chance of walk 0, then what each other adds to that."""
    ways = [list(walks(duel, bidder, traps, count).values()) for traps in duel.hands(bidder)]
    return [[own[0] for own in ways]] + [
        [list(map(sub, own[n if n < len(own) else 0], own[0])) for own in ways]
        for n in range(1, max(map(len, ways)))
    ]


def failing(duel: Duel, plan: Plan, bids: Bids) -> list[float]:
    """By the challenger's hand, the chance that the plan makes that last bid and then fails."""
    bidder = 1 - len(bids) % 2
    fails = [sum(plan[bids])] * (duel.lives[1 - bidder] + 1)
    for number, chances in enumerate(crossings(duel, bidder, bids[-1])):
        if reach := plan.get((*bids, CALL, number) if number else bids):
            for share, row in zip(reach, chances, strict=True):
                if share:
                    fails = list(map(sub, fails, map(mul, row, repeat(share))))
    return fails


def any_raise(duel: Duel, lines: Collection[Line]) -> Raises:
    """All that matter against these lines. Of bids that they only challenge, the least is best."""
    answered = decisions(decisions(lines))

    def raises(bids: Bids) -> list[int]:
        counts = [line[-1] for line in answered.get(bids, ()) if line[-1] != CALL]
        higher = range(bids[-1] + 1 if bids else 1, duel.board + 1)
        return counts + [count for count in higher if count not in counts][:1]

    return raises


def gains_against(duel: Duel, player: int, rival: Plan, raises: Raises, root: Bids = ()) -> Gains:
    """For the player's lines from `root` on, wherever the rival's plan can lead."""
    onward, nothing = decisions(rival), [0.0] * (duel.lives[player] + 1)
    gains: Gains = {root[:-1]: nothing}

    def face(bids: Bids) -> None:
        fails = failing(duel, rival, bids) if bids else nothing
        gains[bids[:-1]] = list(map(add, gains[bids[:-1]], fails))
        for count in raises(bids):
            line, calls = (*bids, count), rival[bids]
            later = onward.get(line, ())
            for answer in later:
                calls = list(map(sub, calls, rival[answer]))
            for number, chances in enumerate(crossings(duel, player, count)):
                made = [sum(map(mul, calls, row)) for row in chances]
                if number:
                    gains[(*line, CALL, number)] = made
                else:
                    gains[line] = list(map(sub, made, fails))
            for answer in later:
                face(answer)

    for start in [root] if len(root) % 2 == player else onward[root]:
        face(start)
    return gains


class Reply:
    """The best play with each hand, given the gains."""

    def __init__(self, gains: Gains) -> None:
        self._choices = decisions(gains)
        # By line and hand, its gain with the best play after it. That of hiding is the whole.
        self.worth = worth = dict(gains)
        for decision, lines in reversed(list(self._choices.items())):
            if decision[:-1] in worth:
                best = map(max, repeat(0.0), *map(worth.__getitem__, lines))
                worth[decision[:-1]] = list(map(add, worth[decision[:-1]], best))

    @property
    def value(self) -> float:
        return max(self.worth[()])

    def best_at(self, traps: int, decision: Line) -> float:
        return max(0.0, 0.0, *(self.worth[line][traps] for line in self._choices.get(decision, ())))

    def plan(self) -> Plan:
        """The best hand and the best play with it, which leaves nothing to chance."""
        hand = list(self.worth[()]).index(self.value)
        held = [float(traps == hand) for traps in range(len(self.worth[()]))]
        chosen: Plan = {(): held}
        for decision, lines in self._choices.items():
            if decision[:-1] in chosen:
                gain, line = max((self.worth[line][hand], line) for line in lines)
                if gain > TRACE or not decision:
                    chosen[line] = held
        return chosen


def reply_to(duel: Duel, player: int, plan: Plan) -> Reply:
    """The other player's exact best response to this player's plan."""
    return Reply(gains_against(duel, 1 - player, plan, any_raise(duel, plan)))


def raises_in(lines: Iterable[Line]) -> Raises:
    counts = {at: [line[-1] for line in made] for at, made in decisions(lines).items()}
    return lambda bids: counts.get(bids, ())
