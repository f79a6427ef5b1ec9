"""What a simulation finds. Every interval is a 95% confidence interval."""

import math
from collections.abc import Mapping
from itertools import accumulate
from typing import Any

from msgspec import Struct

from volcano.core.intervals import Rate, Z


class Spread(Struct, frozen=True):
    """A whole number measured in every game. The interval is the mean's, and needs two games."""

    mean: float
    low: float | None
    high: float | None
    p10: int
    median: int
    p90: int
    # (value, games), ascending.
    histogram: list[tuple[int, int]]


class SeatResult(Struct, frozen=True):
    seat: int
    wins: Rate
    # The win rate less an even share. The interval of `wins` shifts by as much.
    advantage: float


class BotResult(Struct, frozen=True):
    bot: str
    # How many seats it plays; `wins` counts the games won from any of them.
    seats: int
    wins: Rate


class Difference(Struct, frozen=True):
    """A setting's figure less its baseline's, over the games that both played on the same seeds."""

    measure: str
    of: int | str | None
    games: int
    difference: float
    low: float | None
    high: float | None


class Failure(Struct, frozen=True):
    """A game in which a bot raised an exception or chose an illegal action."""

    game_number: int
    seat: int
    bot: str
    bot_seed: int
    problem: str
    traceback: str | None
    # The game up to the decision that failed.
    record: dict[str, Any]


class Result(Struct, frozen=True):
    """One setting of a sweep. Games that failed or never ended are in none of its rates."""

    setting: dict[str, Any]
    games: int
    failed: int
    unfinished: int
    first_failure: Failure | None
    # For a game played as a team.
    team: Rate | None
    # Games lost, by the stage that the team reached.
    lost_at: list[Rate]
    # For a game played as rivals.
    seats: list[SeatResult]
    bots: list[BotResult]
    # By unit, such as "rounds" or "seconds".
    length: dict[str, Spread]
    # What else the game counts in each game, by name.
    statistics: dict[str, Spread] = {}
    # The setting that it is compared with, by its place in the results. None if it is a baseline.
    baseline: int | None = None
    differences: list[Difference] = []
    # The first earlier setting that is the same game between the same bots.
    same_as: int | None = None


class Simulation(Struct, frozen=True):
    format: int
    game: str
    seed: int
    games_per_setting: int
    rotate: bool
    complete: bool
    results: list[Result]


def rate_difference(measure: str, of: int | str | None, gains: Mapping[int, int]) -> Difference:
    """From the games by how each changed: -1, 0 or 1.

    The interval is Bonett and Price's, which still holds when few games differ, or none.
    """
    games, better, worse = sum(gains.values()), gains.get(1, 0), gains.get(-1, 0)
    up, down = (better + 1) / (games + 2), (worse + 1) / (games + 2)
    margin = Z * math.sqrt((up + down - (up - down) ** 2) / (games + 2))
    low, high = max(-1.0, up - down - margin), min(1.0, up - down + margin)
    return Difference(measure, of, games, (better - worse) / games, low, high)


def mean_difference(measure: str, gains: Mapping[int, int]) -> Difference:
    found = spread(gains)
    return Difference(measure, "mean", sum(gains.values()), found.mean, found.low, found.high)


def spread(counts: Mapping[int, int]) -> Spread:
    histogram = sorted(counts.items())
    games = sum(counts.values())
    mean = sum(value * times for value, times in histogram) / games
    low = high = None
    if games > 1:
        variance = math.fsum((value - mean) ** 2 * times for value, times in histogram)
        margin = Z * math.sqrt(variance / (games - 1) / games)
        low, high = mean - margin, mean + margin

    def percentile(percent: int) -> int:
        passed = zip(histogram, accumulate(times for _, times in histogram), strict=True)
        return next(value for (value, _), seen in passed if 100 * seen >= percent * games)

    return Spread(mean, low, high, percentile(10), percentile(50), percentile(90), histogram)
