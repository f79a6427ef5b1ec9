"""Fitting the expert's weights by an evolution strategy, mostly on slow, small teams."""

from collections.abc import Sequence
from math import ceil
from statistics import fmean

import msgspec
import numpy as np
from cmaes import SepCMA

from volcano.core import files
from volcano.core.match import Match
from volcano.core.playout import play_out
from volcano.core.tuning import Tuning
from volcano.island import ISLAND
from volcano.island.bots.planner import Planner
from volcano.island.bots.style import FITTED, Style
from volcano.island.cards import TOTEMS

GENERATIONS = 24
CANDIDATES = 64
# Movers, level and seconds a turn. A candidate plays each once, on the generation's luck.
TEAMS = (
    *((2, "easy", seconds) for seconds in (10, 12, 12, 13, 15, 15, 17, 20)),
    *((3, "easy", seconds) for seconds in (12, 15, 18)),
    *((4, "easy", seconds) for seconds in (15, 20)),
    (1, "easy", 10),
    (2, "tricky", 10),
    (3, "tricky", 12),
    (4, "freaky", 8),
    (4, "ultimate", 7),
)
# What a lost game counts for with every totem but one placed.
_NEARLY = 0.3
# The search starts in the middle of each range, and keeps within it.
RANGES = {
    "rush_turns": (4, 36),
    "half_worth_walks": (0.3, 1.9),
    "blocked_turns": (0, 6),
    "shortcut_turns": (0, 4),
    "capture_cost": (0, 1.4),
    "tool_elsewhere": (0.01, 0.3),
    "tool_in_pile": (0.05, 0.95),
    "draws_ahead": (0.05, 1.5),
    "empty_handed": (0, 0.1),
    "member_cost": (0, 0.2),
    "exploring": (0.01, 0.5),
    "exploring_rush": (-8, 2),
    "lucky_find": (0, 2.4),
    "side_interest": (0, 0.2),
    "backpack": (-2, 4),
    "backpack_rush": (0, 16),
    "backpack_tool_held": (-3, 1),
    "backpack_sites_left": (-8, 0),
    "backpack_thrift": (0, 0.5),
    "draw": (0.02, 1.5),
    "draw_full_pile": (-1, 4),
    "draw_rush": (-6, 1),
    "eruption": (0.5, 7),
    "eruption_behind": (-3, 0),
    "second_carrier": (0, 1),
    "turn_thrown_away": (0.01, 0.19),
    "late_with_totem": (0, 1.5),
    "late_without_totem": (0, 2),
    "carrier_card": (0, 0.6),
    "second_totem": (0, 2),
}


def _style(point: Sequence[float]) -> Style:
    shares = zip(RANGES.items(), point, strict=True)
    return Style(**{name: round(a + (b - a) * float(share), 3) for (name, (a, b)), share in shares})


def score(weights: Style, seed: int, generation: int) -> float:
    class Candidate(Planner):
        style = weights

    scores = []
    for number, (players, level, seconds) in enumerate(TEAMS):
        luck = (seed * 1_000_003 + generation * len(TEAMS) + number) % 10**9
        match = Match(ISLAND, ISLAND.options({"players": players, "level": level, "luck": luck}))
        won = play_out(match, [Candidate(0) for _ in range(players)], seconds).winners
        scores.append(1 if won else _NEARLY * match.view().placed / (TOTEMS - 1))
    return fmean(scores)


def tune(run: Tuning) -> None:
    """Only the scores are kept. The search is seeded, so it can be told them again."""
    kept, generations = run.work / "scores.json", ceil(GENERATIONS * run.effort)
    scores: list[list[float]] = msgspec.json.decode(kept.read_bytes()) if kept.exists() else []
    bounds = np.array([(0.0, 1.0)] * len(RANGES))
    search = SepCMA(bounds.mean(1), 0.2, bounds, seed=run.seed, population_size=CANDIDATES)
    points = []
    for generation in range(generations):
        candidates = [search.ask() for _ in range(CANDIDATES)]
        if generation == len(scores):
            scores.append([score(_style(each), run.seed, generation) for each in candidates])
            files.write(kept, msgspec.json.encode(scores))
            run.report(f"Generation {generation + 1} of {generations}: {fmean(scores[-1]):.3f}")
        search.tell(
            [(each, -worth) for each, worth in zip(candidates, scores[generation], strict=True)]
        )
        points += candidates
    # Scores are noisy, so the middle of the last candidates is better than the best of them.
    middle = np.mean(points[len(points) * 3 // 4 :], axis=0)
    files.write(
        run.target(FITTED), msgspec.json.format(msgspec.json.encode(_style(middle))) + b"\n"
    )
    run.report(f"Wrote {run.target(FITTED)}.")
