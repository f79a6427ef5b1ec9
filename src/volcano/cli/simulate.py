"""`volcano simulate`: many games between bots."""

from pathlib import Path
from typing import Annotated, Any

import typer

from volcano.cli import INTERRUPTED
from volcano.cli.options import GameName, given, with_game_flags
from volcano.core import files
from volcano.core.errors import BadOption
from volcano.core.options import words
from volcano.core.output import complain
from volcano.lab.sweep import sweepable
from volcano.registry import find_game

_OUTPUT = "Output"


def _many(metavar: str, about: str, panel: str | None = None) -> Any:
    return typer.Option(metavar=metavar, help=about, rich_help_panel=panel)


@with_game_flags(sweepable, sweeps=True)
def simulate(
    game: GameName,
    games: Annotated[int, typer.Option(metavar="N", help="Games for each setting.")] = 1000,
    players: Annotated[list[str] | None, _many("N,...", "How many seats.")] = None,
    bots: Annotated[
        list[str] | None,
        _many(
            "BOT,...",
            "By seat: random, rookie, steady (the default), expert or module:Class. The last"
            " fills the other seats. Repeat the flag to compare line-ups.",
        ),
    ] = None,
    rotate: Annotated[
        bool, typer.Option("--rotate", help="Move the bots one seat on after each game.")
    ] = False,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Repeat an earlier run.")] = None,
    workers: Annotated[
        int | None, typer.Option(metavar="N", help="Processes; by default one for each core.")
    ] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print JSON.", rich_help_panel=_OUTPUT)
    ] = False,
    as_csv: Annotated[
        bool, typer.Option("--csv", help="Print CSV.", rich_help_panel=_OUTPUT)
    ] = False,
    report: Annotated[
        Path | None, _many("FILE.html", "Also write a page of plots.", _OUTPUT)
    ] = None,
    **flags: Any,
) -> None:
    """Let bots play many games, and measure who wins.

    An option with several values makes a sweep:

    volcano simulate GAME --players 2,3,4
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
        for name, typed in given(rules, sweepable, flags | {"players": players}).items()
    }
    if as_json and as_csv:
        raise BadOption("Choose one of --json and --csv.")
    if report is not None:
        check_available()
        files.check_replaceable(report, (".html", ".htm"))
    lineups = [words(lineup) for lineup in bots or ["steady"]]
    simulation = findings.watch(
        game, games=games, bots=lineups, seed=seed, rotate=rotate, workers=workers, **options
    )
    try:
        findings.show(simulation, "json" if as_json else "csv" if as_csv else "table")
    finally:  # a reader that left early, such as `head`, costs no files
        failed = findings.save_failures(simulation)
        if report is not None:
            files.write(report, as_html(simulation).encode())
            complain(f"The report is in {report}")
    if failed or not simulation.complete:
        raise typer.Exit(1 if simulation.complete else INTERRUPTED)
