"""Random playouts in decisions a second, each beside its peer.

Ours go through the public `Match`, or PettingZoo. Each figure is the median of the rounds.
"""

import importlib
import os
import statistics
import time
from collections.abc import Callable, Iterator
from random import Random
from typing import Any, NamedTuple

import volcano
from benchmarks.harness.peers import python_packages
from benchmarks.harness.report import Row

SIZES = {"rounds": 15}
SLICE_SECONDS = 0.1
# What leduc_holdem_v4 needs beyond our own extras: a package for each module.
LEDUC_NEEDS = {"rlcard": "rlcard", "termcolor": "termcolor", "pygame": "pygame-ce"}
SECONDS_PER_TURN = 8

# Plays one whole game, set-up included, and counts its decisions. Chance is not a decision.
Playout = Callable[[Random], int]


class Comparison(NamedTuple):
    ours: str
    peer: str
    target: float


COMPARISONS = (
    Comparison("tiptoe", "liars_dice", 1.0),
    Comparison("island", "liars_dice", 0.6),
    Comparison("tiptoe-env", "leduc_holdem_v4", 2.0),
    Comparison("island-env", "leduc_holdem_v4", 2.0),
)


def tiptoe(random: Random) -> int:
    match, decisions = volcano.new("tiptoe", seed=random.getrandbits(32)), 0
    while match.outcome is None:
        seat = match.to_act[0]
        match.play(seat, random.choice(match.legal(seat)))
        decisions += 1
    return decisions


def island(random: Random) -> int:
    """The clock runs: every decision takes half of a turn's time, until the volcano erupts."""
    match, decisions, now = volcano.new("island", seed=random.getrandbits(32)), 0, 0
    match.play(None, {"do": "start"})
    while match.outcome is None:
        now += SECONDS_PER_TURN * 500
        deadline = match.deadline
        if deadline is not None and deadline <= now:
            match.play(None, {"do": "tick"}, now)
            continue
        seat = match.to_act[0]
        match.play(seat, random.choice(match.legal(seat)), now)
        decisions += 1
    return decisions


def openspiel_playout(game: Any) -> Playout:
    def playout(random: Random) -> int:
        state, decisions = game.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():  # a die's faces are equally likely
                state.apply_action(random.choice(state.chance_outcomes())[0])
            else:
                state.apply_action(random.choice(state.legal_actions()))
                decisions += 1
        return decisions

    return playout


def pettingzoo_playout(env: Any) -> Playout:
    def playout(random: Random) -> int:
        decisions = 0
        env.reset()
        for _ in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
            else:
                env.step(random.choice(observation["action_mask"].nonzero()[0].tolist()))
                decisions += 1
        return decisions

    env.reset(seed=0)
    return playout


def playouts() -> dict[str, Playout]:
    from volcano.lab.extras import require
    from volcano.lab.pettingzoo import env

    pyspiel = require("pyspiel", "openspiel")
    python_packages(LEDUC_NEEDS)
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # it would spoil --json
    leduc = importlib.import_module("pettingzoo.classic.rlcard_envs.leduc_holdem")
    return {
        "tiptoe": tiptoe,
        "liars_dice": openspiel_playout(pyspiel.load_game("liars_dice(numdice=5)")),
        "island": island,
        "tiptoe-env": pettingzoo_playout(env("tiptoe")),
        "leduc_holdem_v4": pettingzoo_playout(leduc.env()),
        "island-env": pettingzoo_playout(env("island", seconds_per_turn=SECONDS_PER_TURN)),
    }


def rate(playout: Playout, random: Random, seconds: float) -> float:
    """Decisions for each second of CPU time."""
    decisions, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        for _ in range(10):  # reading the clock costs as much as a decision
            decisions += playout(random)
    return decisions / spent


def measure(rounds: int) -> dict[str, dict[str, Any]]:
    """Everything takes turns in short slices, so that a busy machine slows all alike."""
    entrants, random = playouts(), Random(0)
    samples = [
        {name: rate(playout, random, SLICE_SECONDS) for name, playout in entrants.items()}
        for _ in range(rounds + 1)
    ][1:]  # the first round warms up
    results = {}
    for ours, peer, target in COMPARISONS:
        ratio = statistics.median(sample[ours] / sample[peer] for sample in samples)
        results[ours] = {
            "decisions_per_s": round(statistics.median(sample[ours] for sample in samples)),
            "peer": peer,
            "peer_decisions_per_s": round(statistics.median(sample[peer] for sample in samples)),
            "ratio": round(ratio, 2),
            "target": target,
            "met": ratio >= target,
        }
    return results


def rows(results: dict[str, Any]) -> Iterator[Row]:
    for name, row in results.items():
        yield Row(f"{name}, decisions a second", row["decisions_per_s"])
        yield Row(f"  {row['peer']}", row["peer_decisions_per_s"])
        yield Row("  ratio", row["ratio"], at_least=row["target"])
