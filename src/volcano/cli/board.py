"""`volcano board`: writing and checking island boards."""

from pathlib import Path
from typing import Annotated

import typer

from volcano.cli.options import AsJson
from volcano.cli.streams import complain, print_json
from volcano.core import jsonfile
from volcano.core.errors import BadFile
from volcano.core.printable import printable
from volcano.island import boardfile
from volcano.island.board import Board

board = typer.Typer(help="Write and check boards for the island.")


@board.command()
def new(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The file to create.")],
    source: Annotated[
        str, typer.Option("--from", metavar="BOARD", help="ember-isle or starfish-reef.")
    ] = boardfile.DEFAULT,
) -> None:
    """Start a board file of your own as a copy of a built-in board."""
    name = boardfile.find_board(source).name
    jsonfile.check_replaceable(file)
    jsonfile.write(file, boardfile.board_path(source).read_bytes())
    print(printable(f"Copied {name} to {file}. Edit it, then run: volcano board check {file}"))


@board.command()
def check(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A board file, or a built-in board.")],
    svg: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Draw the board, even a faulty one.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Check a board file, and list everything that is wrong with it."""
    try:
        path = boardfile.board_path(file)
        data = jsonfile.read(path)
        with jsonfile.naming(file):
            shape = boardfile.read_shape(data)
    except BadFile as problem:
        if as_json:
            print_json({"valid": False, "name": None, "problems": [str(problem)]})
        raise
    problems = boardfile.problems(shape)
    if svg is not None:
        _draw(shape, svg, path)
    if as_json:
        print_json({"valid": not problems, "name": shape.name, "problems": problems})
    elif not problems:
        print(printable(f"{file}: {shape.name} is a valid board. {_facts(shape)}"))
    for fault in problems:
        complain(f"{file}: {fault}")
    if problems:
        raise typer.Exit(1)


def _facts(shape: Board) -> str:
    return (
        f"It has {len(shape.spaces)} spaces, {len(shape.circuit)} of them on the Tiki's circuit,"
        f" and its die is {', '.join(shape.die)}."
    )


def _draw(shape: Board, svg: Path, source: Path) -> None:
    from volcano.lab.drawing import board_svg

    if svg.exists() and svg.samefile(source):
        raise BadFile(f"The drawing would replace the board file {svg}; choose another name.")
    jsonfile.check_replaceable(svg, (".svg",))
    jsonfile.write(svg, board_svg(shape).encode())
