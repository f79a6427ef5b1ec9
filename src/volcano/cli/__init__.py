"""The `volcano` command. Each command has a module, which is loaded only when it is needed."""

import errno
import os
import sys
from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import Annotated, Any

import typer

from volcano.cli.quick import quick_arguments
from volcano.cli.streams import complain, prepare_streams
from volcano.core.errors import VolcanoError

# Each is a function or a group, with the name of its module.
COMMANDS = ("serve", "play", "simulate", "replay", "board")
_TOP_LEVEL_FLAGS = ("--help", "-h", "--version")
INTERRUPTED = 130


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
    """Tip-Toe Volcano and Volcano Island Countdown.

    With no command, `volcano` is `volcano serve`: it opens the games in your browser.
    """


def _command(name: str) -> Any:
    return getattr(import_module(f"volcano.cli.{name}"), name)


def _application(names: Iterable[str]) -> typer.Typer:
    app = typer.Typer(
        add_completion=False, context_settings={"help_option_names": ["--help", "-h"]}
    )
    app.callback()(_top_level)
    for name in names:
        command = _command(name)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app


def _dispatch(words: list[str]) -> object:
    if not words or (words[0].startswith("-") and words[0] not in _TOP_LEVEL_FLAGS):
        words = ["serve", *words]
    if words[0] == "serve":
        serve = _command("serve")
        if (arguments := quick_arguments(serve, words[1:])) is not None:
            return serve(**arguments)
    app = _application(words[:1] if words[0] in COMMANDS else COMMANDS)
    return typer.main.get_command(app).main(words, "volcano", standalone_mode=False)


def _run(words: list[str]) -> int:
    try:
        status = _dispatch(words)
    except VolcanoError as problem:
        complain(str(problem))
        return 1
    except typer.TyperException as problem:  # an unknown flag, a missing argument
        complain(problem.format_message())
        return problem.exit_code
    except typer.Exit as ending:
        return ending.exit_code
    except typer.Abort:
        return 1
    return status if isinstance(status, int) else 0


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs one command line, and gives its exit status."""
    prepare_streams()
    try:
        status = _run(list(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as problem:
        try:
            sys.stdout.flush()
        except OSError:  # Python would complain again when it flushes at exit
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if not _reader_has_gone(problem):
            place = f" ({problem.filename})" if problem.filename else ""
            complain(f"The system reports: {problem.strerror or problem}{place}.")
        return 1
    return status


def _reader_has_gone(problem: OSError) -> bool:
    on_windows = os.name == "nt" and problem.errno == errno.EINVAL and not problem.filename
    return isinstance(problem, BrokenPipeError) or on_windows
