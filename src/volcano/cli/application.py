"""The Typer application. Each command has a module, which is loaded only when it is needed."""

from collections.abc import Iterable
from pkgutil import resolve_name
from typing import Annotated

import typer

from volcano.core.output import complain
from volcano.registry import GAMES

# Each is a function or a group, as "module:name".
COMMANDS = {name: f"volcano.cli.{name}:{name}" for name in ("serve", "play", "simulate", "replay")}
COMMANDS |= {name: part for game in GAMES.values() for name, part in game.commands.items()}


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"Volcano Games {version('volcano-games')}")
        raise typer.Exit


def _top_level(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Volcano Games.

    With no command, `volcano` is `volcano serve`: it opens the games in your browser.
    """


def _application(names: Iterable[str]) -> typer.Typer:
    app = typer.Typer(
        add_completion=False, context_settings={"help_option_names": ["--help", "-h"]}
    )
    app.callback()(_top_level)
    for name in names:
        command = resolve_name(COMMANDS[name])
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app


def run(words: list[str]) -> int:
    app = _application(words[:1] if words[0] in COMMANDS else COMMANDS)
    try:
        status = typer.main.get_command(app).main(words, "volcano", standalone_mode=False)
    except typer.TyperException as problem:  # an unknown flag, a missing argument
        complain(problem.format_message())
        return problem.exit_code
    except typer.Exit as ending:
        return ending.exit_code
    except typer.Abort:
        return 1
    return status if isinstance(status, int) else 0
