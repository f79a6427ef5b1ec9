"""A whole run: the book for two, and then self-play for more."""

import io
from math import ceil

import msgspec
import numpy as np

from volcano.core import files
from volcano.core.tuning import Tuning
from volcano.tiptoe.solver import book
from volcano.tiptoe.solver.duel import every_duel
from volcano.tiptoe.solver.program import solve
from volcano.tiptoe.strategy import network
from volcano.tiptoe.training import nets, selfplay

STEPS = 20_000
ROUNDS_A_STEP = 256
RATE = 2e-3
# The worth of being hard to predict falls from the first to the second, in shares of a stake.
HEAT = (0.07, 0.012)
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
    kept, steps = run.work / "self-play.npz", ceil(STEPS * run.effort)
    first = nets.untrained(np.random.default_rng([run.seed, 0])).flat
    # The weights, their running mean, which is what ships, and the optimiser's two moments.
    done, state = 0, np.stack([first, first, 0 * first, 0 * first])
    if kept.exists():
        with np.load(kept) as saved:
            done, state = int(saved["done"]), saved["state"]
    for step in range(done + 1, steps + 1):
        share, random = step / steps, np.random.default_rng([run.seed, step])
        heat = HEAT[0] * (HEAT[1] / HEAT[0]) ** min(1, 1.25 * share)
        gradient = selfplay.gradient(nets.Nets(state[0]), random, ROUNDS_A_STEP, heat)
        rate = RATE * min(1, step / _WARM_UP) * (1.02 - share)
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
