"""Showing a simulation: its progress, its results and its failures."""

import sys
from contextlib import redirect_stdout
from datetime import timedelta
from itertools import count
from pathlib import Path
from typing import Any, Literal

from rich import box, progress
from rich.table import Table

from volcano.core import files, record
from volcano.core.errors import BadFile
from volcano.core.output import command, complain, print_json
from volcano.lab import Interrupted, simulate, summary
from volcano.lab.results import Failure, Simulation
from volcano.terminal.console import new_console

# A bot that fails in every setting of a large sweep must not fill the folder.
MAX_FAILURE_FILES = 5
# Where progress goes to a log, not a terminal: the seconds between its lines.
LOG_SECONDS = 10


def watch(game: str, **arguments: Any) -> Simulation:
    """Simulates with progress on standard error. After Ctrl-C it gives what was done."""
    console = new_console(stderr=True)
    bar = progress.Progress(
        *(progress.BarColumn(), progress.MofNCompleteColumn()),
        *("games,", progress.TimeRemainingColumn(), "left"),
        console=console,
        disable=not console.is_terminal,
        transient=True,
        # No thread and no borrowed streams, which forked workers would inherit.
        auto_refresh=False,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    task = bar.add_task("", total=None)
    began = shown = bar.get_time()

    def advance(done: int, total: int) -> None:
        nonlocal shown
        bar.update(task, completed=done, total=total)
        if bar.get_time() - shown >= (LOG_SECONDS if bar.disable else 0.1):
            shown = bar.get_time()
            bar.refresh()
            if bar.disable:
                left = (shown - began) * (total - done) / done if done else None
                wait = "" if left is None else f", about {timedelta(seconds=round(left))} left"
                complain(f"{done:,} of {total:,} games{wait}")

    try:
        with bar, redirect_stdout(sys.stderr):  # what a bot prints is not part of the results
            return simulate(game, progress=advance, **arguments)
    except Interrupted as interruption:
        return interruption.simulation


def show(simulation: Simulation, form: Literal["table", "json", "csv"]) -> None:
    if form == "table":
        _print_tables(simulation)
        return
    if form == "json":
        print_json(simulation)
    else:
        sys.stdout.buffer.write(summary.as_csv(simulation))
    for warning in summary.warnings(simulation):
        complain(warning)


def _print_tables(simulation: Simulation) -> None:
    console = new_console()
    if not console.is_terminal:
        console.width = 200
    console.print(summary.title(simulation), style="bold")
    console.print(summary.conditions(simulation))
    for table in summary.tables(simulation):
        grid = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, header_style="dim")
        for column, heading in enumerate(table.headings):
            side: Literal["left", "right"] = "left" if column < table.labels else "right"
            grid.add_column(heading, justify=side, overflow="fold")
        for row in table.rows:
            grid.add_row(*row)
        console.print(f"\n{table.title}", style="bold")
        console.print(grid)
    if notes := [*summary.notes(simulation), *summary.warnings(simulation)]:
        console.print("", *notes, sep="\n")


def _save(game: str, failure: Failure) -> Path:
    """Into the current folder, and over no other record."""
    data = record.encode(game, failure.record["options"], failure.record["log"])
    names = (Path(f"{game}-failure-{number}.json") for number in count(1))
    path = next(name for name in names if not name.exists() or name.read_bytes() == data)
    files.write(path, data)
    return path


def save_failures(simulation: Simulation) -> bool:
    """Reports the first failure of each setting, and says whether there were any."""
    failures = [result.first_failure for result in simulation.results if result.first_failure]
    distinct = {(failure.bot, failure.problem): failure for failure in reversed(failures)}
    for failure in list(reversed(distinct.values()))[:MAX_FAILURE_FILES]:
        complain(
            f"In game {failure.game_number}, the bot {failure.bot} in seat {failure.seat}"
            f" (seed {failure.bot_seed}) {failure.problem}"
        )
        try:
            path = _save(simulation.game, failure)
        except (BadFile, OSError) as problem:
            complain(f"Its record was not saved, but --json has it. {problem}")
        else:
            complain("To see what it saw: " + command(f"replay {path} --seat {failure.seat}"))
    return bool(failures)
