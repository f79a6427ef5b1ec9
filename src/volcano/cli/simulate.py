"""`volcano simulate`: many games between bots."""

from pathlib import Path
from typing import Any

import click

from volcano.cli import INTERRUPTED
from volcano.cli.options import given, with_game_flags
from volcano.core import files
from volcano.core.errors import BadOption
from volcano.core.options import words
from volcano.core.output import complain
from volcano.lab.sweep import sweepable
from volcano.registry import find_game


@with_game_flags(sweepable, sweeps=True)
@click.command()
@click.argument("game")
@click.option("--games", default=1000, metavar="N", help="Games for each setting; 1000 by default.")
@click.option("--players", multiple=True, metavar="N,...", help="How many seats.")
@click.option(
    "--bots",
    multiple=True,
    metavar="BOT,...",
    help="By seat: random, rookie, steady (the default), expert or module:Class. The last"
    " fills the other seats. Repeat the flag to compare line-ups.",
)
@click.option("--rotate", is_flag=True, help="Move the bots one seat on after each game.")
@click.option(
    "--compare",
    metavar="OPTION",
    help="Compare that option's values with its first, all else being equal. Without this, each"
    " setting is compared with the very first.",
)
@click.option("--seed", type=int, metavar="N", help="Repeat an earlier run.")
@click.option("--workers", type=int, metavar="N", help="Processes; by default one for each core.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV.")
@click.option("--report", type=Path, metavar="FILE.html", help="Also write a page of plots.")
def simulate(
    game: str,
    games: int,
    bots: tuple[str, ...],
    rotate: bool,
    compare: str | None,
    seed: int | None,
    workers: int | None,
    as_json: bool,
    as_csv: bool,
    report: Path | None,
    **flags: Any,
) -> None:
    """Let bots play many games, and measure who wins.

    An option with several values makes a sweep:

    volcano simulate GAME --players 2,3,4

    Where one value has commas of its own, repeat the flag.
    """
    from volcano.cli import findings
    from volcano.lab.report import as_html, check_available

    rules = find_game(game)
    known = sweepable(rules)
    options: dict[str, Any] = {
        name: [
            value
            for word in typed
            for value in (known[name].sweep(word) if isinstance(word, str) else [word])
        ]
        for name, typed in given(rules, sweepable, flags).items()
    }
    if as_json and as_csv:
        raise BadOption("Choose one of --json and --csv.")
    if report is not None:
        check_available()
        files.check_replaceable(report, (".html", ".htm"))
    lineups = [words(lineup) for lineup in bots or ["steady"]]
    simulation = findings.watch(
        game,
        games=games,
        bots=lineups,
        seed=seed,
        rotate=rotate,
        compare=compare,
        workers=workers,
        **options,
    )
    try:
        findings.show(simulation, "json" if as_json else "csv" if as_csv else "table")
    finally:  # a reader that left early, such as `head`, costs no files
        failed = findings.save_failures(simulation)
        if report is not None:
            files.write(report, as_html(simulation).encode())
            complain(f"The report is in {report}")
    if failed or not simulation.complete:
        click.get_current_context().exit(1 if simulation.complete else INTERRUPTED)
