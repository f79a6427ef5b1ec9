"""Checks a year of puzzles, or chooses one."""

import calendar
import datetime
import json
import time
from collections import Counter, defaultdict
from statistics import mean

import click

from benchmarks import tiptoe_panel as panel
from benchmarks.tiptoe_puzzles import choosing, judging
from volcano.tiptoe.bots.rookie import Rookie
from volcano.tiptoe.bots.steady import Steady
from volcano.tiptoe.puzzles import daily

PLAYERS = {
    "rookie": [Rookie],
    "steady": [Steady],
    "panel": [*panel.TUNED_ON.values(), *panel.HELD_OUT.values()],
}


@click.group()
def main() -> None:
    """Tip-Toe's daily puzzles."""


@main.command()
def choose() -> None:
    """Rewrites every day, which must not be done to those that are released."""
    days = [" ".join(map(str, day)) for day in choosing.year()]
    daily.BOOK.write_text(json.dumps(days, indent=0) + "\n")


def _right(puzzle: daily.Puzzle, player: str) -> float:
    """How often they choose the best. None of them reads a clue."""
    best = [choice.action for choice in puzzle.choices if not choice.cost]
    policies = (make(0).policy(puzzle.seat_view) for make in PLAYERS[player])
    return mean(sum(share for action, share in each if action in best) for each in policies)


@main.command()
def check() -> None:
    """Judges each puzzle of 2027 afresh, and has the bots and the panel's styles answer them."""
    days = [datetime.date(2027, 1, 1) + datetime.timedelta(n) for n in range(365)]
    began = time.process_time()
    laid_out = [daily.puzzles_of(day) for day in days]
    print(f"a day is laid out in {1000 * (time.process_time() - began) / len(days):.1f} ms")
    positions, figures = [], defaultdict[tuple[str, int], list[float]](list)
    for day, puzzles in zip(days, laid_out, strict=True):
        for position, puzzle in zip(daily.positions_of(day), puzzles, strict=True):
            positions.append(position)
            figures["hardness", day.weekday()].append(judging.hardness(position))
            for button in ("challenge", "bid", "step"):
                is_it = puzzle.choices[0].action.__struct_config__.tag == button
                figures[f"answer, {button}", day.weekday()].append(is_it)
            for player in PLAYERS:
                figures[player, day.weekday()].append(_right(puzzle, player))
    leads = [first - second for first, second, *_ in map(judging.options, positions)]
    print(f"{len(positions)} puzzles, {sum(map(judging.is_clear, positions))} of them clear")
    print(f"lead: least {min(leads):.2f}, mean {mean(leads):.2f}")
    print(f"{len(set(positions))} differ, {len(set(map(choosing.gist, positions)))} in their gist")
    print(dict(Counter(map(choosing.kind_of, positions))))
    print(f"{sum(each.has_chaos for each in positions)} have Chaos")
    print(" " * 18, *(f"{name:>4}" for name in calendar.day_abbr))
    for row in sorted({row for row, _ in figures}, key=lambda row: ("," in row, row)):
        print(f"{row:18}", *(f"{mean(figures[row, weekday]):4.0%}" for weekday in range(7)))


main()
