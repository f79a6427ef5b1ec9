"""A whole run: the book for two, and then self-play for more."""

import io
from math import ceil
from typing import NamedTuple

import msgspec
import numpy as np

from volcano.core import files
from volcano.core.tuning import Tuning
from volcano.tiptoe.solver import book
from volcano.tiptoe.solver.duel import every_duel
from volcano.tiptoe.solver.program import solve
from volcano.tiptoe.strategy import network
from volcano.tiptoe.training import nets, selfplay

ROUNDS_A_STEP = 256


class Stage(NamedTuple):
    steps: int
    rate: float
    # The worth of being hard to predict falls from the first to the second, in shares of a stake.
    heat: tuple[float, float]
    homely: float


# First mostly among its equals, and then as often among players like those that it will meet.
STAGES = (Stage(17_000, 2e-3, (0.07, 0.012), 0.1), Stage(11_000, 1.2e-3, (0.025, 0.012), 0.45))
_WARM_UP = 100
_SAVE_EVERY = 200


def solve_duels(run: Tuning) -> None:
    solutions = {}
    for number, duel in enumerate(every_duel()):
        kept = run.work / f"duel-{number}.json"
        if not kept.exists():
            files.write(kept, msgspec.json.encode(solve(duel)))
            run.report(f"Solved {duel.name}.")
        solutions[duel] = msgspec.json.decode(kept.read_bytes(), type=book.Solution)
    files.write(run.target(book.PATH), book.encode(solutions))


def learn(run: Tuning) -> None:
    """Each step has a seed of its own, so a run that was stopped ends as it would have."""
    lengths = {stage: ceil(stage.steps * run.effort) for stage in STAGES}
    plan = [(stage, n + 1, length) for stage, length in lengths.items() for n in range(length)]
    kept, steps = run.work / "self-play.npz", len(plan)
    first = nets.untrained(np.random.default_rng([run.seed, 0])).flat
    # The weights, their running mean, which is what ships, and the optimiser's two moments.
    done, state = 0, np.stack([first, first, 0 * first, 0 * first])
    if kept.exists():
        with np.load(kept) as saved:
            done, state = int(saved["done"]), saved["state"]
    for step, (stage, taken, length) in enumerate(plan[done:], done + 1):
        share, random = taken / length, np.random.default_rng([run.seed, step])
        heat = stage.heat[0] * (stage.heat[1] / stage.heat[0]) ** min(1, 1.25 * share)
        gradient = selfplay.gradient(nets.Nets(state[0]), random, ROUNDS_A_STEP, heat, stage.homely)
        rate = stage.rate * min(1, taken / _WARM_UP) * (1.02 - share)
        nets.climb(state[0], gradient, state[2:], step, rate)
        state[1] += (state[0] - state[1]) * max(0.005, 3 / (step + 2))
        if step % _SAVE_EVERY == 0 or step == steps:
            np.savez(packed := io.BytesIO(), done=step, state=state)
            files.write(kept, packed.getvalue())
            run.report(f"Step {step:,} of {steps:,}.")
    parts = {name: part.tolist() for name, part in nets.Nets(state[1]).parts.items()}
    files.write(run.target(network.PATH), network.encode(parts))


def tune(run: Tuning) -> None:
    solve_duels(run)
    learn(run)
    run.report(f"Wrote {run.target(book.PATH)} and {run.target(network.PATH)}.")
