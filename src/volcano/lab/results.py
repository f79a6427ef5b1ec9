"""What a simulation finds. Every interval is a 95% confidence interval."""

import math
from collections.abc import Mapping
from itertools import accumulate
from statistics import NormalDist
from typing import Any

from msgspec import Struct

_Z = NormalDist().inv_cdf(0.975)


class Rate(Struct, frozen=True):
    """`count` games out of all, with Wilson's interval, which holds near 0 and 1 too."""

    count: int
    rate: float
    low: float
    high: float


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


class Simulation(Struct, frozen=True):
    format: int
    game: str
    seed: int
    games_per_setting: int
    rotate: bool
    complete: bool
    results: list[Result]


def rate(count: int, games: int) -> Rate:
    scale = games + _Z**2
    middle = (count + _Z**2 / 2) / scale
    margin = _Z * math.sqrt(count * (games - count) / games + _Z**2 / 4) / scale
    low = middle - margin if count else 0.0
    high = middle + margin if count < games else 1.0
    return Rate(count, count / games, low, high)


def spread(counts: Mapping[int, int]) -> Spread:
    histogram = sorted(counts.items())
    games = sum(counts.values())
    mean = sum(value * times for value, times in histogram) / games
    low = high = None
    if games > 1:
        variance = math.fsum((value - mean) ** 2 * times for value, times in histogram)
        margin = _Z * math.sqrt(variance / (games - 1) / games)
        low, high = mean - margin, mean + margin

    def percentile(percent: int) -> int:
        passed = zip(histogram, accumulate(times for _, times in histogram), strict=True)
        return next(value for (value, _), seen in passed if 100 * seen >= percent * games)

    return Spread(mean, low, high, percentile(10), percentile(50), percentile(90), histogram)
