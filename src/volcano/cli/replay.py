"""`volcano replay`: a record as a story, or as a view."""

from pathlib import Path

import click

from volcano.api import from_record
from volcano.core import files, jsonfile, referee
from volcano.core.errors import BadOption
from volcano.core.match import game_of, names_of, state_of, steps_of
from volcano.core.output import print_json


@click.command()
@click.argument("file", type=Path)
@click.option("--seat", type=int, metavar="N", help="Only what this seat knew. Seats count from 0.")
@click.option("--upto", type=int, metavar="N", help="Stop after the log's first N entries.")
@click.option("--json", "as_json", is_flag=True, help="Print the view as JSON.")
def replay(file: Path, seat: int | None, upto: int | None, as_json: bool) -> None:
    """Tell a saved game, or show how it stood."""
    data = jsonfile.read(file)
    with files.naming(file):
        match = from_record(data)
    game, entries = game_of(match), len(data["log"])
    referee.check_seat(state_of(match), seat)
    if upto is not None and not 0 <= upto <= entries:
        raise BadOption(f"--upto must be 0 to {entries}, the entries in {file}, not {upto}.")
    # Loading draws any chance that is still due, but that never happened in this game.
    steps = steps_of(match)[: entries if upto is None else upto]
    state = steps[-1].after if steps else game.begin(state_of(match).options)
    if as_json:
        print_json(game.view(state, seat))
        return
    from volcano.terminal.story import tell_story

    tell_story(game, steps, state, seat, names_of(match))
