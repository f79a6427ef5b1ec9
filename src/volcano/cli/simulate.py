"""`volcano simulate`: many games between bots."""

import os
from pathlib import Path
from typing import Annotated, Any

import typer

from volcano.cli import INTERRUPTED
from volcano.cli.options import ISLAND, TIPTOE, GameName, given, number, words
from volcano.cli.streams import complain
from volcano.core import jsonfile
from volcano.core.errors import BadOption
from volcano.registry import find_game

_OUTPUT = "Output"


def _many(metavar: str, about: str, panel: str | None = None) -> Any:
    return typer.Option(metavar=metavar, help=about, rich_help_panel=panel)


def _split(values: list[str] | None) -> list[str] | None:
    return [word for value in values for word in words(value)] if values else None


def _numbers(name: str, values: list[str] | None) -> list[float | None] | None:
    return [number(name, word) for word in _split(values) or ()] or None


def _boards(values: list[str] | None) -> list[str] | None:
    """A comma separates boards, unless it is part of a file's name."""
    each = ([value] if os.path.lexists(value) else words(value) for value in values or ())
    return [board for boards in each for board in boards] or None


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
    blinks: Annotated[list[str] | None, _many("N,...", "Tiles in the box.", TIPTOE)] = None,
    chaos: Annotated[
        bool, typer.Option("--chaos", help="Lost lives become Chaos tiles.", rich_help_panel=TIPTOE)
    ] = False,
    no_chaos: Annotated[
        bool, typer.Option("--no-chaos", help="With --chaos: both ways.", rich_help_panel=TIPTOE)
    ] = False,
    level: Annotated[
        list[str] | None, _many("LEVEL,...", "easy, tricky, freaky or ultimate.", ISLAND)
    ] = None,
    seconds_per_turn: Annotated[
        list[str] | None, _many("S,...", "The table's pace; 8 by default.", ISLAND)
    ] = None,
    time_scale: Annotated[
        list[str] | None, _many("X,...", "Multiplies the countdowns: 0.25 to 10, or none.", ISLAND)
    ] = None,
    board: Annotated[
        list[str] | None, _many("FILE,...", "A board file, ember-isle or starfish-reef.", ISLAND)
    ] = None,
    die: Annotated[
        list[str] | None,
        _many(
            "FACE,...",
            "A whole die (2,4,6,tiki1,draw), changes to the board's (+tiki1,-6), or 'unchanged'."
            " Repeat the flag to compare dice.",
            ISLAND,
        ),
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
) -> None:
    """Let bots play many games, and measure who wins.

    An option with several values makes a sweep:

    volcano simulate island --players 2,3,4 --level easy,freaky
    """
    from volcano.cli import findings
    from volcano.lab.report import as_html, check_available

    rules = find_game(game)
    flags = {
        "players": _numbers("players", players),
        "blinks": _numbers("blinks", blinks),
        "chaos": [False] * no_chaos + [True] * chaos or None,
        "level": _split(level),
        "seconds_per_turn": _numbers("seconds_per_turn", seconds_per_turn),
        "time_scale": _numbers("time_scale", time_scale),
        "board": _boards(board),
        "die": die or None,
    }
    options = given(rules, flags, also=("seconds_per_turn", "die") if rules.timing else ())
    if as_json and as_csv:
        raise BadOption("Choose one of --json and --csv.")
    if report is not None:
        check_available()
        jsonfile.check_replaceable(report, (".html", ".htm"))
    lineups = [words(lineup) for lineup in bots or ["steady"]]
    simulation = findings.watch(
        game, games=games, bots=lineups, seed=seed, rotate=rotate, workers=workers, **options
    )
    try:
        findings.show(simulation, "json" if as_json else "csv" if as_csv else "table")
    finally:  # a reader that left early, such as `head`, costs no files
        failed = findings.save_failures(simulation)
        if report is not None:
            jsonfile.write(report, as_html(simulation).encode())
            complain(f"The report is in {report}")
    if failed or not simulation.complete:
        raise typer.Exit(1 if simulation.complete else INTERRUPTED)
