"""Solving a round as a sequence-form linear program (Koller, Megiddo and von Stengel)."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.optimize import linprog

from volcano.tiptoe.solver import fallible
from volcano.tiptoe.solver.book import Mix, Solution, Strategy, spot
from volcano.tiptoe.solver.duel import CALL, Bids, Duel, walks

Vector = NDArray[np.float64]
# "traps", "answers" or "walks"; the player's traps; the bids so far.
Decision = tuple[str, int, Bids]

_HIDING: Decision = ("traps", 0, ())
# The value that the second program may give up, so that rounding cannot make it infeasible.
_SLACK = 1e-9
_NEVER = 1e-6
_DIGITS = 6


@dataclass
class _Sequences:
    """One player's runs of choices, numbered. Run 0 is the empty one."""

    count: int = 1
    # For each decision, the run that leads to it and the run that each choice makes.
    decisions: dict[Decision, tuple[int, dict[int, int]]] = field(default_factory=dict)

    def add(self, decision: Decision, parent: int, choices: Iterable[int]) -> None:
        runs = {choice: run for run, choice in enumerate(choices, self.count)}
        self.decisions[decision] = parent, runs
        self.count += len(runs)

    def runs(self, decision: Decision) -> dict[int, int]:
        return self.decisions[decision][1]

    def before(self, traps: int, bids: Bids) -> int:
        """The run that the player made on the way to answering these bids."""
        if len(bids) < 2:
            return self.runs(_HIDING)[traps]
        return self.runs(("answers", traps, bids[:-2]))[bids[-2]]

    def flow(self) -> Any:
        """Row 0 is the empty run. The others say that a decision's choices add up to its parent."""
        cells = {(0, 0): 1.0}
        for row, (parent, runs) in enumerate(self.decisions.values(), 1):
            cells[row, parent] = -1.0
            cells.update({(row, run): 1.0 for run in runs.values()})
        return _matrix(cells, len(self.decisions) + 1, self.count)


def _matrix(cells: dict[tuple[int, int], float], height: int, width: int) -> Any:
    rows, columns = np.array(list(cells)).T
    return sparse.csr_array((np.array(list(cells.values())), (rows, columns)), (height, width))


def _sequences(duel: Duel, player: int) -> _Sequences:
    made, hands = _Sequences(), range(duel.lives[player] + 1)
    made.add(_HIDING, 0, hands)
    for bids in duel.histories():
        for traps in hands:
            if len(bids) % 2 == player:
                made.add(("answers", traps, bids), made.before(traps, bids), duel.answers(bids))
            elif bids:
                bid = made.runs(("answers", traps, bids[:-1]))[bids[-1]]
                made.add(("walks", traps, bids), bid, walks(duel, player, traps, bids[-1]))
    return made


def _wins(duel: Duel, player: int, players: list[_Sequences]) -> Any:
    """The player's chance of winning, for each pair of runs that ends the round."""
    cells = {}
    for bidder, sequences in enumerate(players):
        for (kind, traps, bids), (_, runs) in sequences.decisions.items():
            if kind != "walks":
                continue
            for steps, chances in walks(duel, bidder, traps, bids[-1]).items():
                for laid, chance in enumerate(chances):
                    call = players[1 - bidder].runs(("answers", laid, bids))[CALL]
                    if bidder == player:
                        cells[runs[steps], call] = chance
                    else:
                        cells[call, runs[steps]] = 1 - chance
    return _matrix(cells, players[player].count, players[1 - player].count)


def _fallible_plan(duel: Duel, player: int, sequences: _Sequences, kind: str) -> Vector:
    """How often that kind of player makes each run."""
    lives, total = duel.lives[player], np.zeros(sequences.count)
    for bidder, share in fallible.BIDDERS:
        plan = [share] + [0.0] * (sequences.count - 1)
        for (task, traps, bids), (parent, runs) in sequences.decisions.items():
            if not plan[parent]:
                continue
            if task == "traps":
                mix = dict(enumerate(fallible.traps(kind, lives)))
            elif task == "answers":
                mix = bidder(duel, bids, lives - traps)
            else:
                mix = dict.fromkeys(runs, 1 / len(runs))
            for choice, chance in mix.items():
                plan[runs[choice]] = plan[parent] * chance
        total += plan
    return total


def _plans(duel: Duel, player: int, players: list[_Sequences]) -> tuple[float, dict[str, Vector]]:
    """What the player can guarantee, and for each kind of rival the best plan that does so."""
    own, rival = players[player], players[1 - player]
    wins, flow, rival_flow = _wins(duel, player, players), own.flow(), rival.flow()
    # The unknowns: how often each own run is made, then what each rival's decision must concede.
    decisions = rival_flow.shape[0]
    no_better_reply = sparse.hstack([-wins.T, rival_flow.T])
    adds_up: Any = sparse.hstack([flow, sparse.csr_array((flow.shape[0], decisions))])

    def best(gain: Vector, at_least: float) -> Vector:
        result = linprog(
            -gain,
            A_ub=no_better_reply,
            b_ub=np.zeros(rival.count),
            A_eq=adds_up,
            b_eq=np.eye(1, flow.shape[0])[0],
            bounds=[(0, None)] * own.count + [(at_least, None)] + [(0, None)] * (decisions - 1),
        )
        if result.x is None:
            raise RuntimeError(f"No solution for {duel.name}: {result.message}")
        return np.asarray(result.x)

    value = float(best(np.eye(1, own.count + decisions, own.count)[0], 0)[own.count])
    plans = {}
    for kind in fallible.KINDS:
        # Scaled up so that the rival's rarest bids stay above the solver's tolerance.
        gain = 1000 * (wins @ _fallible_plan(duel, 1 - player, rival, kind))
        plans[kind] = best(np.concatenate([gain, np.zeros(decisions)]), value - _SLACK)
    return value, plans


def _strategy(players: list[_Sequences], plans: list[Vector]) -> Strategy:
    strategy = Strategy(({}, {}), {}, {})
    for player, (sequences, plan) in enumerate(zip(players, plans, strict=True)):
        reached = {0}
        for (task, traps, bids), (parent, runs) in sequences.decisions.items():
            if parent not in reached:
                continue
            least = min(_NEVER, max(plan[run] for run in runs.values()))
            kept = {choice: float(plan[run]) for choice, run in runs.items() if plan[run] >= least}
            reached.update(runs[choice] for choice in kept)
            total = sum(kept.values())
            mix: Mix = {choice: round(weight / total, _DIGITS) for choice, weight in kept.items()}
            if task == "traps":
                strategy.traps[player].update(mix)
            elif len(runs) > 1:
                getattr(strategy, task)[spot(traps, bids)] = mix
    return strategy


def solve(duel: Duel) -> Solution:
    players = [_sequences(duel, 0), _sequences(duel, 1)]
    (value, first), (rest, second) = _plans(duel, 0, players), _plans(duel, 1, players)
    if abs(value + rest - 1) > _NEVER:
        raise RuntimeError(f"The two sides of {duel.name} disagree: {value} and {rest}.")
    against = {kind: _strategy(players, [first[kind], second[kind]]) for kind in fallible.KINDS}
    return Solution(round(value, 9), against)
