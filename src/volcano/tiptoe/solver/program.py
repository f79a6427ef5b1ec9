"""Solving a round as a sequence-form linear program (Koller, Megiddo and von Stengel).

There can be millions of runs of bids, so a program has only those that a best response has needed
(Bošanský and others' double oracle).
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import combinations
from math import ceil
from typing import Any

import numpy as np
from scipy import sparse
from scipy.optimize import linprog

from volcano.tiptoe.solver import fallible, leaning, plans
from volcano.tiptoe.solver.book import Leaning, Solution, Written, rounded, unwritten
from volcano.tiptoe.solver.duel import CALL, Bids, Duel
from volcano.tiptoe.solver.plans import Gains, Line, Plan
from volcano.tiptoe.state import EVEN_ODDS

# The value that the second program may give up, so that rounding cannot make it infeasible.
_SLACK = 1e-9
# A bid is easy if Chaos alone makes it this often.
_EASY = 0.55
# A program starts with short runs of so many bids, and grows by so many lines at a decision.
_START, _AT_ONCE = 6, 3
# At the usual odds, then at others, which the book has less room for: how many decisions look for
# a rival's mistakes, what a line must gain to be kept, and the parts of 1 in which it is written.
_CARE = {True: (60, 1e-6, 10**7), False: (8, 2e-3, 10**4)}
# A leaning is kept if it adds this much to the chance of winning the round, at one of these risks.
_NOTABLE, _RISKS = 0.012, (0, 0.04, 0.12, 0.3)
_LEANING_DECISIONS, _LEANING_COST, _LEANING_WHOLE = 16, 1e-3, 1000


class _Side:
    """One player's lines among some runs of bids, each with an unknown for each hand."""

    def __init__(self, duel: Duel, player: int, runs: Collection[Bids]) -> None:
        self.player, self.hands = player, duel.lives[player] + 1
        self.bids = sorted(bids for bids in runs if len(bids) % 2 != player)
        others = [
            (*bids, CALL, number)
            for bids in self.bids
            for number in range(1, len(plans.crossings(duel, player, bids[-1])))
        ]
        lines = [(), *self.bids, *others]
        self.at = {line: np.arange(self.hands) + n * self.hands for n, line in enumerate(lines)}
        self.size, self.decisions = len(lines) * self.hands, plans.decisions(lines)

    def flow(self) -> tuple[Any, int]:
        """Row 0 adds up the hands. The rest take a line from those that follow it, and come to at
        most 0. The first so many rows hold exactly: an opener cannot challenge."""
        rows = np.zeros((1 + len(self.decisions) * self.hands, self.size))
        rows[0, self.at[()]] = 1
        for n, (decision, lines) in enumerate(self.decisions.items()):
            here = 1 + n * self.hands + np.arange(self.hands)
            rows[here, self.at[decision[:-1]]] = -1
            for line in lines:
                rows[here, self.at[line]] = 1
        return sparse.csr_array(rows), 1 + self.hands * (self.player == 0)

    def plan(self, found: Any) -> Plan:
        return {line: found[at].tolist() for line, at in self.at.items() if found[at].max() > 1e-10}


def _wins(duel: Duel, own: _Side, rival: _Side) -> Any:
    """The chance of winning for each pair of unknowns."""
    wins = np.zeros((own.size, rival.size))
    for bidder, caller, cells in ((own, rival, wins), (rival, own, wins.T)):
        for bids in bidder.bids:
            for number, chances in enumerate(plans.crossings(duel, bidder.player, bids[-1])):
                block = np.array(chances) if bidder is own else (not number) - np.array(chances)
                rows = bidder.at[(*bids, CALL, number) if number else bids][:, None]
                cells[rows, caller.at[bids[:-1]]] += block
                for line in caller.decisions.get(bids, ()):
                    cells[rows, caller.at[line]] -= block
    return sparse.csr_array(wins)


def _best(duel: Duel, own: _Side, rival: _Side, gain: Any = None, at_least: float = 0) -> Any:
    """The plan that guarantees most, or that gains most of those that guarantee so much."""
    (flow, exact), (rival_flow, rival_exact) = own.flow(), rival.flow()
    # The unknowns: the plan, then what each of the rival's decisions concedes.
    conceded = rival_flow.shape[0]
    flow = sparse.hstack([flow, sparse.csr_array((flow.shape[0], conceded))], format="csr")
    no_better_reply = sparse.hstack([-_wins(duel, own, rival).T, rival_flow.T])
    limits: Any = sparse.vstack([no_better_reply, flow[exact:]])
    adds_up: Any = flow[:exact]
    wanted = np.eye(1, own.size + conceded, own.size)[0]
    result = linprog(
        -(wanted if gain is None else np.concatenate([gain, np.zeros(conceded)])),
        A_ub=limits,
        b_ub=np.zeros(limits.shape[0]),
        A_eq=adds_up,
        b_eq=np.eye(1, exact)[0],
        bounds=[(0, None)] * own.size
        + [(at_least, None)]
        + [(None, None if row < rival_exact else 0) for row in range(1, conceded)],
    )
    if result.x is None:
        raise RuntimeError(f"No solution for {duel.name}: {result.message}")
    return result


def _runs(lines: Iterable[Line]) -> set[Bids]:
    """With all that leads to them."""
    return {line[: n + 1] for line in lines if CALL not in line for n in range(len(line))}


def _threats(reply: plans.Reply, hands: range, fair: float) -> set[Line]:
    """Each hand's lines that lie on some way to more than the fair value."""
    found, choices = set[Line](), plans.decisions(reply.worth)
    for traps in hands:
        margins: dict[Line, float] = {(): reply.worth[()][traps] - fair}
        for decision, lines in choices.items():
            if (margin := margins.get(decision[:-1], 0)) > 0:
                best = reply.best_at(traps, decision)
                for line in sorted(lines, key=lambda each: -reply.worth[each][traps])[:_AT_ONCE]:
                    worth = reply.worth[line][traps]
                    if worth > plans.TRACE and best - worth < margin:
                        margins[line] = margin - best + worth
        found.update(margins)
    return found


def _equilibrium(duel: Duel, close: float) -> tuple[float, list[Plan]]:
    """Its value and both plans.

    There is seldom any need to bid what Chaos alone is likely to cover, so it first tries without.
    Of such openings, 1 is the hardest to answer, and its answer serves for them all.
    """
    for least in range(1 + duel.tosses(min(duel.chaos) + duel.spare, _EASY), 0, -1):
        value, (first, second) = _among(duel, close, least, opening=1)
        if least > 1 and (1,) in first:
            first = _among(duel, close, least, opening=least)[1][0]
        for line, reach in list(second.items()):
            if line[:1] == (1,):
                second |= {(opening, *line[1:]): reach for opening in range(2, least)}
        conceded = plans.reply_to(duel, 0, first).value + plans.reply_to(duel, 1, second).value
        if conceded < 1 + 3 * close:
            return value, [first, second]
    raise RuntimeError(f"The two sides of {duel.name} disagree.")


def _among(duel: Duel, close: float, least: int, opening: int) -> tuple[float, list[Plan]]:
    """The equilibrium where no bid is below the least, except for that opening."""

    def raises(bids: Bids) -> set[int]:
        higher = range(max(least, bids[-1] + 1 if bids else 1), duel.board + 1)
        return {*higher, *[opening] * (not bids)}

    first_few = sorted(raises(()))[:_START]
    runs = {bids for size in (1, 2, 3) for bids in combinations(first_few, size)}
    while True:
        first, second = _Side(duel, 0, runs), _Side(duel, 1, runs)
        result = _best(duel, first, second)
        found = [first.plan(result.x), second.plan(-result.ineqlin.marginals)]
        known, value = len(runs), -result.fun
        for player, fair in enumerate((1 - value, value)):
            reply = plans.Reply(plans.gains_against(duel, 1 - player, found[player], raises))
            runs |= _runs(_threats(reply, duel.hands(1 - player), fair + close))
        if len(runs) == known:
            return value, found


def _hardest(
    duel: Duel, player: int, lines: Iterable[Line]
) -> Callable[[Gains, float, float], Plan]:
    """Finds the plan of those lines that gains most, given a floor and each line's cost."""
    runs = _runs(lines)
    own = _Side(duel, player, runs)
    raises = plans.any_raise(duel, own.bids)
    answers = {(*bids, count) for bids in [*own.bids, *[()] * player] for count in raises(bids)}
    rival = _Side(duel, 1 - player, runs | answers)

    def find(gains: Gains, floor: float, cost: float) -> Plan:
        gain = np.full(own.size, -cost, float)
        for line, by_hand in gains.items():
            gain[own.at[line]] += by_hand
        # Scaled up so that the rival's rarest bids stay above the solver's tolerance.
        return own.plan(_best(duel, own, rival, 100 * gain, floor - _SLACK).x)

    return find


def _hopes(duel: Duel, player: int, habits: fallible.Habits, lines: Iterable[Line]) -> Gains:
    return leaning.hopes(duel, player, fallible.guess(habits, duel.lives[1 - player]), lines)


def leanings(duel: Duel, player: int, sound: Written) -> list[Leaning]:
    """For each kind of rival and each risk, the best plan, unless those before it mix as well."""
    hands, kept = duel.lives[player] + 1, list[Leaning]()
    equilibrium = unwritten(sound, hands)
    fair = 1 - plans.reply_to(duel, player, equilibrium).value
    lines = [*equilibrium, *fallible.likely_lines(duel, player, _LEANING_DECISIONS)]
    find, offers = _hardest(duel, player, lines), [leaning.Offer(equilibrium, 0)]
    # Most games have no Chaos.
    chaotic = duel.board > sum(duel.lives)
    for habits in fallible.kinds()[: 1 if chaotic else None]:
        gains = _hopes(duel, player, habits, lines)
        boldest = leaning.offer(duel, player, plans.Reply(gains).plan(), fair)
        for risk in _RISKS:
            enough = (
                plans.worth(leaning.best_mix([*offers, boldest], gains, risk), gains) + _NOTABLE
            )
            if plans.worth(boldest.plan, gains) <= enough:
                break
            whole = _LEANING_WHOLE if risk else _CARE[True][2]
            best = rounded(find(gains, fair - risk, _LEANING_COST), whole)
            if plans.worth(plan := unwritten(best, hands), gains) > enough:
                taken = leaning.offer(duel, player, plan, fair).risk
                kept.append(Leaning(ceil((taken - leaning.ROUNDING) * 10**4) / 10**4, best))
                offers.append(leaning.Offer(plan, kept[-1].risk))
    return kept


def solve(duel: Duel) -> Solution:
    usual = duel.lava == EVEN_ODDS
    size, cost, whole = _CARE[usual]
    (value, found), sound, bolder = _equilibrium(duel, 1 / whole), [], []
    for player, plan in enumerate(found):
        lines = [*plan, *fallible.likely_lines(duel, player, size)]
        gains = _hopes(duel, player, fallible.STRANGER, lines)
        floor = 1 - plans.reply_to(duel, player, plan).value
        sound.append(rounded(_hardest(duel, player, lines)(gains, floor, cost), whole))
        bolder.append(leanings(duel, player, sound[player]) if usual else [])
    return Solution(round(value, 9 if usual else 5), (sound[0], sound[1]), (bolder[0], bolder[1]))


def solve_family(duels: Sequence[Duel]) -> dict[str, Solution]:
    """Leaves out a round that the solution of the one before it still solves."""
    solutions, last = {}, None
    for duel in duels:
        if last is None or _gap(duel, last) > 5 / _CARE[duel.lava == EVEN_ODDS][2]:
            solutions[duel.name] = last = solve(duel)
    return solutions


def _gap(duel: Duel, solution: Solution) -> float:
    """The most that a best response gains on its value."""
    owed = enumerate((solution.value, 1 - solution.value))
    sound = [
        unwritten(plan, lives + 1) for plan, lives in zip(solution.written, duel.lives, strict=True)
    ]
    return max(leaning.offer(duel, n, sound[n], fair).risk for n, fair in owed)
