"""Whether the island's score tells the bots apart within five games, and how far luck moves it.

The bot that is marked has the first seat, and each kind of table comes up once in five games.
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import pairwise, product
from statistics import correlation, mean, stdev
from typing import Any

from msgspec import Struct

import volcano
from benchmarks.marks import marks_by
from volcano.core.coaching import Marks
from volcano.core.match import steps_of
from volcano.core.playout import play_out
from volcano.island import ISLAND
from volcano.island.challenges.daily import daily, play_alone
from volcano.island.coach import COACH

LEVELS = ("rookie", "steady", "expert")
TABLES: list[dict[str, Any]] = [
    {"players": 4},
    {"players": 2},
    {"players": 3, "level": "tricky"},
    {"players": 1, "pace": "family"},
    {"players": 3, "time_scale": None, "board": "starfish-reef"},
]
# Whoever is marked, the others are these, so that only their own play differs.
TEAMMATES = "steady"
RUN = 5
FIRST_DAY = date(2027, 2, 1)


class Marked(Struct):
    marks: Marks
    won: bool
    # The turns that it took for each totem placed. For one bot at one table, that is luck.
    slowness: float
    seconds: float


def marked_game(level: str, seed: int, options: dict[str, Any]) -> Marked | None:
    match = volcano.new("island", seed=seed, **options)
    names = [level, *[TEAMMATES] * (options["players"] - 1)]
    outcome = play_out(match, [volcano.bot("island", name, seed) for name in names])
    start, end = time.process_time(), match.view()
    marks = marks_by(COACH, steps_of(match))[0]
    seconds = time.process_time() - start
    slowness = end.turns / max(1, end.placed)
    return marks and Marked(marks, bool(outcome.winners), slowness, seconds)


def marked_day(level: str, days: int) -> Marked | None:
    """Most people's scores come from the daily island, where no footprints show the way."""
    day = daily(str(FIRST_DAY + timedelta(days)))
    options = ISLAND.options({**day.options, "players": 1})
    steps = list(play_alone(options, volcano.bot("island", level, days).choose))
    marks, end = marks_by(COACH, steps)[0], steps[-1].after
    return marks and Marked(marks, bool(end.outcome and end.outcome.winners), end.turns, 0)


def average(games: Sequence[Marked | None]) -> float:
    marks = [game.marks for game in games if game]
    return sum(each.score * each.weight for each in marks) / sum(each.weight for each in marks)


def _luck(games: Sequence[Marked | None]) -> str:
    """Each game is compared with the others at its own kind of table."""
    lucky, unlucky, points = [], [], []
    for table in range(len(TABLES)):
        alike = sorted(filter(None, games[table :: len(TABLES)]), key=lambda game: game.slowness)
        half, usual = len(alike) // 2, mean(game.marks.score for game in alike)
        lucky += alike[:half]
        unlucky += alike[-half:]
        points += [(rank, game.marks.score - usual) for rank, game in enumerate(alike)]
    ranks, scores = zip(*points, strict=True)
    explained = correlation(ranks, scores) ** 2 if any(scores) else 0
    halves = (
        f"the quicker half of its games {average(lucky):.0f}, the slower {average(unlucky):.0f}"
    )
    return f"{halves}; that explains {explained:.0%} of a game's variance"


def _habits(games: Sequence[Marked | None]) -> str:
    times, chances = Counter[str](), Counter[str]()
    for game in filter(None, games):
        for name, habit in game.marks.habits.items():
            times[name] += habit.times
            chances[name] += habit.chances
    return ", ".join(f"{name} {times[name] / n:.0%} of {n}" for name, n in sorted(chances.items()))


def report(runs: int, seed: int) -> Iterator[str]:
    scores, seconds = {}, []
    for level in LEVELS:
        games = [marked_game(level, seed + n, TABLES[n % len(TABLES)]) for n in range(RUN * runs)]
        scores[level] = own = [average(games[n : n + RUN]) for n in range(0, len(games), RUN)]
        seconds += [game.seconds for game in games if game]
        spread = f"{mean(own):.0f} ± {stdev(own):.1f}, from {min(own):.0f} to {max(own):.0f}"
        yield f"{level}, over {RUN} games: {spread}"
        yield f"  luck: {_luck(games)}"
        yield f"  habits: {_habits(games)}"
        days = [marked_day(level, n) for n in range(RUN * runs)]
        weeks = [average(days[n : n + RUN]) for n in range(0, len(days), RUN)]
        spread = f"{mean(weeks):.0f}, from {min(weeks):.0f} to {max(weeks):.0f}"
        yield f"  over {RUN} daily islands: {spread}"
    for weaker, stronger in pairwise(LEVELS):
        right = mean(low < high for low, high in product(scores[weaker], scores[stronger]))
        yield f"Five games put {stronger} above {weaker} in {right:.1%} of pairs"
    yield f"Processor seconds to mark every seat: {mean(seconds):.2f}, {max(seconds):.2f} at most"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.island_marks", description=__doc__)
    parser.add_argument("--runs", type=int, default=24, help="of five games, for each bot")
    parser.add_argument("--seed", type=int, default=4000, help="of the first game")
    given = parser.parse_args()
    if given.runs < 4:
        parser.error("--runs must be at least 4")
    for line in report(given.runs, given.seed):
        print(line, flush=True)


if __name__ == "__main__":
    main()
