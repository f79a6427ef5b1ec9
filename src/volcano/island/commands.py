"""`volcano board`: writing and checking island boards."""

import math
from pathlib import Path

import click
import msgspec

from volcano.core import files, jsonfile
from volcano.core.errors import BadFile
from volcano.core.options import TABLE_BYTES
from volcano.core.output import complain, print_json
from volcano.core.printable import printable
from volcano.island import boardfile
from volcano.island.board import Board
from volcano.island.drawing import board_svg


@click.group(no_args_is_help=False)
def board() -> None:
    """Write and check boards for the island."""


@board.command()
@click.argument("file", type=Path)
@click.option(
    "--from",
    "source",
    default=boardfile.DEFAULT,
    metavar="BOARD",
    help="ember-isle or starfish-reef.",
)
def new(file: Path, source: str) -> None:
    """Start a board file of your own as a copy of a built-in board."""
    name = boardfile.find_board(source).name
    files.check_replaceable(file)
    files.write(file, boardfile.board_path(source).read_bytes())
    print(printable(f"Copied {name} to {file}. Edit it, then run: volcano board check {file}"))


@board.command()
@click.argument("file")
@click.option("--svg", type=Path, metavar="FILE", help="Draw the board, even a faulty one.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def check(file: str, svg: Path | None, as_json: bool) -> None:
    """Check a board file or a built-in board, and list all that is wrong with it."""
    try:
        path = boardfile.board_path(file)
        data = jsonfile.read(path)
        with files.naming(file):
            shape = boardfile.read_shape(data)
    except BadFile as problem:
        if as_json:
            print_json({"valid": False, "name": None, "problems": [str(problem)]})
        raise
    problems = [str(fault) for fault in boardfile.problems(shape)]
    if svg is not None:
        _draw(shape, svg, path)
    if as_json:
        print_json({"valid": not problems, "name": shape.name, "problems": problems})
    elif not problems:
        print(printable(f"{file}: {shape.name} is a valid board. {_facts(shape)}"))
    for fault in problems:
        complain(f"{file}: {fault}")
    if problems:
        click.get_current_context().exit(1)
    if (size := len(msgspec.json.encode(shape))) > TABLE_BYTES:
        complain(
            f"{file}: it is {math.ceil(size / 1024)} KiB, and a table in the browser takes"
            f" {TABLE_BYTES // 1024} KiB at most. Shorter names for its spaces would help."
        )


def _facts(shape: Board) -> str:
    return (
        f"It has {len(shape.spaces)} spaces, {len(shape.circuit)} of them on the Tiki's circuit,"
        f" and its die is {', '.join(shape.die)}."
    )


def _draw(shape: Board, svg: Path, source: Path) -> None:
    if svg.exists() and svg.samefile(source):
        raise BadFile(f"The drawing would replace the board file {svg}; choose another name.")
    files.check_replaceable(svg, (".svg",))
    files.write(svg, board_svg(shape).encode())
