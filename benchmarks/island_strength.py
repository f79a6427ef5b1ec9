"""What `volcano simulate` cannot tell of the island's bots: thinking time, and uneven tables."""

import argparse
import json
import time
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any

from rich.console import Console
from rich.table import Table

import volcano
from benchmarks.island_boards import random_board
from volcano.core.playout import pass_time
from volcano.island.boardfile import MAX_SPACES
from volcano.island.cards import HAND_SIZES
from volcano.lab.results import rate

TARGET_MS = 50
BOT_TURN_MS = 4000
# A stand-in for a person: `rookie`'s choices, in turns of 12 s at the median, one in ten over 29 s.
PERSON_TURN_MS = 12_000
PERSON_SPREAD = 0.7


def play(
    match: volcano.Match, team: Sequence[volcano.Bot], turn_ms: Callable[[int], int]
) -> list[float]:
    """Plays to the end, and gives the CPU milliseconds of each decision that offered a choice."""
    times = []
    while True:
        now = pass_time(match, turn_ms(match.view().active))
        if match.outcome is not None:
            return times
        seat = match.to_act[0]
        view, start = match.view(seat), time.thread_time()
        action = team[seat].choose(view)
        if len(view.legal) > 1:
            times.append(1000 * (time.thread_time() - start))
        match.play(seat, action, now)


def thinking(games: int) -> Iterator[dict[str, Any]]:
    """Each large board is new to the process, so its first decision pays for every table."""
    boards: dict[str, Callable[[int], Any]] = {
        "ember-isle": lambda _: "ember-isle",
        "starfish-reef": lambda _: "starfish-reef",
        f"{MAX_SPACES} spaces": lambda n: random_board(n, MAX_SPACES, shortcuts=(4, 300)[n % 2]),
    }
    levels = list(HAND_SIZES)
    for name, board in boards.items():
        games_times = [
            play(
                volcano.new("island", seed=n, level=levels[n // 2 % len(levels)], board=board(n)),
                [volcano.bot("island", "expert") for _ in range(4)],
                lambda _: 8000,
            )
            for n in range(games)
        ]
        times = sorted(ms for each in games_times for ms in each)
        yield {
            "board": name,
            "decisions": len(times),
            "median_ms": round(times[len(times) // 2], 1),
            "p99_ms": round(times[len(times) * 99 // 100], 1),
            "slowest_first_ms": round(max(each[0] for each in games_times), 1),
        }


def wins_with_a_person(level: str, mates: str, seed: int) -> bool:
    random, match = Random(seed), volcano.new("island", seed=seed, players=3, level=level)
    team = [volcano.bot("island", name, seed) for name in ("rookie", mates, mates)]

    def turn_ms(seat: int) -> int:
        return (
            BOT_TURN_MS if seat else int(PERSON_TURN_MS * random.lognormvariate(0, PERSON_SPREAD))
        )

    play(match, team, turn_ms)
    return match.outcome is not None and bool(match.outcome.winners)


def uneven_tables(games: int) -> Iterator[dict[str, Any]]:
    for mates in ("rookie", "steady", "expert"):
        row: dict[str, Any] = {"teammates": mates}
        for level in ("easy", "tricky"):
            wins = sum(wins_with_a_person(level, mates, 50_000 + n) for n in range(games))
            share = rate(wins, games)
            row[level] = f"{share.rate:.1%} ({share.low:.1%} to {share.high:.1%})"
        yield row


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.island_strength", description=__doc__
    )
    parser.add_argument("--games", type=int, default=200, help="a cell; a fifth as many are timed")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    given = parser.parse_args()
    if given.games < 1:
        parser.error("--games must be at least 1")
    results = {
        "thinking": list(thinking(max(1, given.games // 5))),
        "uneven_tables": list(uneven_tables(given.games)),
    }
    if given.json:
        print(json.dumps(results, indent=2))
        return
    titles = (f"Expert's CPU time (target: p99 under {TARGET_MS} ms)", "Wins beside a slow rookie")
    for title, rows in zip(titles, results.values(), strict=True):
        table = Table(*rows[0], title=title)
        for row in rows:
            table.add_row(*map(str, row.values()))
        Console().print(table)


if __name__ == "__main__":
    main()
