"""What `volcano simulate` cannot tell of the island's bots: thinking time, and uneven tables."""

import argparse
import json
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from random import Random
from typing import Any

from rich.console import Console
from rich.table import Table

import volcano
from benchmarks.island_boards import random_board
from volcano.core.bot import Companion
from volcano.core.intervals import rate
from volcano.core.match import steps_of
from volcano.core.playout import pass_time
from volcano.island.actions import Move
from volcano.island.boardfile import MAX_SPACES
from volcano.island.cards import HAND_SIZES

TARGET_MS = 50
BOT_TURN_MS = 4000
# A stand-in for a person: `rookie`'s choices, in turns of 12 s at the median, one in ten over 29 s.
PERSON_TURN_MS = 12_000
PERSON_SPREAD = 0.7


def play(
    match: volcano.Match, team: Sequence[volcano.Bot], turn_ms: Callable[[int], int]
) -> list[float]:
    """Plays to the end, and gives the CPU milliseconds of each decision that offered a choice."""
    times: list[float] = []
    while True:
        now = pass_time(match, turn_ms(match.view().active))
        if match.outcome is not None:
            return times
        seat = match.to_act[0]
        view, start = match.view(seat), time.thread_time()
        bot = team[seat]
        action = bot.choose(view)
        if isinstance(bot, Companion):
            bot.remark(view, action)
        if len(view.legal) > 1:
            times.append(1000 * (time.thread_time() - start))
        match.play(seat, action, now)


def timed_game(seed: int, board: Any) -> list[float]:
    level = list(HAND_SIZES)[seed // 2 % len(HAND_SIZES)]
    match = volcano.new("island", seed=seed, level=level, board=board)
    return play(match, [volcano.bot("island", "expert") for _ in range(4)], lambda _: 8000)


def thinking(games: int) -> Iterator[dict[str, Any]]:
    """Each game has a new process, so that it starts with every cache cold."""
    boards: dict[str, Callable[[int], Any]] = {
        "ember-isle": lambda _: "ember-isle",
        "starfish-reef": lambda _: "starfish-reef",
        f"{MAX_SPACES} spaces": lambda n: random_board(n, MAX_SPACES, shortcuts=(4, 300)[n % 2]),
    }
    for name, board in boards.items():
        with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
            by_game = [pool.submit(timed_game, n, board(n)).result() for n in range(games)]
        times = sorted(ms for each in by_game for ms in each)
        yield {
            "board": name,
            "decisions": len(times),
            "median_ms": round(times[len(times) // 2], 1),
            "p99_ms": round(times[len(times) * 99 // 100], 1),
            "slowest_ms": round(times[-1], 1),
        }


def game_with_a_person(level: str, mates: str, seed: int) -> volcano.Match:
    random, match = Random(seed), volcano.new("island", seed=seed, players=3, level=level)
    team = [volcano.bot("island", name, seed) for name in ("rookie", mates, mates)]

    def turn_ms(seat: int) -> int:
        return (
            BOT_TURN_MS if seat else int(PERSON_TURN_MS * random.lognormvariate(0, PERSON_SPREAD))
        )

    play(match, team, turn_ms)
    return match


def passed_up_a_shrine(match: volcano.Match) -> bool:
    """Whether one of the person's teammates could have placed a totem in the last countdown."""
    end = match.view()
    chances = {Move(shrine) for shrine in end.board.shrines if shrine not in end.filled}
    return any(
        step.seat and step.before.carrying[step.seat] and chances.intersection(step.before.choices)
        for step in steps_of(match)
        if len(step.before.filled) == end.placed and isinstance(step.action, Move)
    )


def uneven_tables(games: int, seed: int) -> Iterator[dict[str, Any]]:
    for level, mates in product(("easy", "tricky"), ("rookie", "steady", "expert")):
        matches = [game_with_a_person(level, mates, seed + n) for n in range(games)]
        lost = [match for match in matches if match.view().result == "lost"]
        wins = rate(games - len(lost), games)
        yield {
            "level": level,
            "teammates": mates,
            "wins": f"{wins.rate:.1%} ({wins.low:.1%} to {wins.high:.1%})",
            "lost_after_holding": f"{sum(map(passed_up_a_shrine, lost))} of {games}",
        }


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.island_strength", description=__doc__
    )
    parser.add_argument("--games", type=int, default=200, help="a cell; a tenth as many are timed")
    parser.add_argument("--seed", type=int, default=50_000, help="of the first uneven game")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    given = parser.parse_args()
    if given.games < 1:
        parser.error("--games must be at least 1")
    results = {
        "thinking": list(thinking(max(1, given.games // 10))),
        "uneven_tables": list(uneven_tables(given.games, given.seed)),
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
