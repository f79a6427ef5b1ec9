"""A whole run: the book for two, self-play for more, and then for other odds of Chaos."""

import io
from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple

import msgspec
import numpy as np

from volcano.core import files
from volcano.core.tuning import Tuning
from volcano.tiptoe.solver import book
from volcano.tiptoe.solver.duel import every_family
from volcano.tiptoe.solver.program import solve_family
from volcano.tiptoe.state import EVEN_ODDS
from volcano.tiptoe.strategy import network
from volcano.tiptoe.training import nets, selfplay
from volcano.tiptoe.training.nets import Array

ROUNDS_A_STEP = 256


class Stage(NamedTuple):
    steps: int
    rate: float
    # The worth of being hard to predict falls from the first to the second, in shares of a stake.
    heat: tuple[float, float]
    homely: float


# First mostly among its equals, and then as often among players like those that it will meet.
# With less heat at the end, a best response gains more.
STAGES = (Stage(17_000, 2e-3, (0.07, 0.016), 0.1), Stage(17_000, 1.2e-3, (0.025, 0.016), 0.45))
# For each end of the odds of Chaos. Safe Chaos changes the bidding more.
TILTING = {
    0: Stage(1_200, 1.5e-3, (0.03, 0.016), 0.45),
    100: Stage(600, 1.5e-3, (0.03, 0.016), 0.45),
}
_WARM_UP = 100
_SAVE_EVERY = 200


def solve_duels(run: Tuning) -> None:
    solutions: dict[str, book.Solution] = {}
    for number, family in enumerate(every_family()):
        kept = run.work / f"duels-{number}.json"
        if not kept.exists():
            files.write(kept, msgspec.json.encode(solve_family(family)))
            run.report(f"Solved {family[0].name}.")
        solutions |= msgspec.json.decode(kept.read_bytes(), type=dict[str, book.Solution])
    files.write(run.target(book.PATH), book.encode(solutions))


def _fit(
    run: Tuning,
    name: str,
    stages: Sequence[Stage],
    first: Array,
    slope: Callable[[Array, np.random.Generator, float, float], Array],
) -> Array:
    """Each step has a seed of its own, so a run that was stopped ends as it would have."""
    lengths = {stage: ceil(stage.steps * run.effort) for stage in stages}
    plan = [(stage, n + 1, length) for stage, length in lengths.items() for n in range(length)]
    kept, steps = run.work / f"{name}.npz", len(plan)
    # The weights, their running mean, which is what ships, and the optimiser's two moments.
    done, state = 0, np.stack([first, first, 0 * first, 0 * first])
    if kept.exists():
        with np.load(kept) as saved:
            done, state = int(saved["done"]), saved["state"]
    for step, (stage, taken, length) in enumerate(plan[done:], done + 1):
        share, random = taken / length, np.random.default_rng([run.seed, step])
        heat = stage.heat[0] * (stage.heat[1] / stage.heat[0]) ** min(1, 1.25 * share)
        rate = stage.rate * min(1, taken / _WARM_UP) * (1.02 - share)
        nets.climb(state[0], slope(state[0], random, heat, stage.homely), state[2:], step, rate)
        state[1] += (state[0] - state[1]) * max(0.005, 3 / (step + 2))
        if step % _SAVE_EVERY == 0 or step == steps:
            np.savez(packed := io.BytesIO(), done=step, state=state)
            files.write(kept, packed.getvalue())
            run.report(f"Step {step:,} of {steps:,}.")
    return np.asarray(state[1])


def learn(run: Tuning) -> None:
    def slope(weights: Array, random: np.random.Generator, heat: float, homely: float) -> Array:
        return selfplay.gradient(nets.Nets(weights), random, ROUNDS_A_STEP, heat, homely)

    first = nets.untrained(np.random.default_rng([run.seed, 0])).flat
    learnt = nets.Nets(_fit(run, "self-play", STAGES, first, slope))
    parts = {name: part.tolist() for name, part in learnt.parts.items()}
    files.write(run.target(network.PATH), network.encode(parts))


def tilt(run: Tuning, end: int) -> Array:
    """How the weights should change as the odds of Chaos go to that end."""
    usual = np.array(network.read(run.target(network.PATH)), np.float32)

    def slope(change: Array, random: np.random.Generator, heat: float, homely: float) -> Array:
        lava = EVEN_ODDS + (end - EVEN_ODDS) * int(random.integers(1, 6)) // 5
        share = abs(lava - EVEN_ODDS) / EVEN_ODDS
        tilted = nets.Nets(usual + share * change, lava)
        return share * selfplay.gradient(tilted, random, ROUNDS_A_STEP, heat, homely)

    return _fit(run, f"tilt-{end}", [TILTING[end]], 0 * usual, slope)


def learn_odds(run: Tuning) -> None:
    tilts = {end: tilt(run, end).tolist() for end in TILTING}
    files.write(run.target(network.TILTS), network.encode_tilts(tilts))


def tune(run: Tuning) -> None:
    solve_duels(run)
    learn(run)
    learn_odds(run)
    book_path, weights, tilts = map(run.target, (book.PATH, network.PATH, network.TILTS))
    run.report(f"Wrote {book_path}, {weights} and {tilts}.")
