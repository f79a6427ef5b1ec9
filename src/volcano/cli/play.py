"""`volcano play`: a game in the terminal."""

from pathlib import Path
from typing import Any

import click

from volcano import api
from volcano.cli.options import given, with_game_flags
from volcano.core import files
from volcano.core.bot import Bot
from volcano.core.errors import BadOption
from volcano.core.game import Game
from volcano.core.match import Match, game_of, names_of, state_of, steps_of
from volcano.core.options import Option, flag, read_number, words
from volcano.core.output import command
from volcano.core.referee import check_seat
from volcano.registry import find_game

# You and two bots, as on the home page.
PLAYERS = 3


def _offer(game: Game[Any]) -> dict[str, Option]:
    return game.options.by_name


@with_game_flags(_offer, sweeps=False)
@click.command()
@click.argument("game")
@click.option("--players", type=int, metavar="N", help="Seats, yours included; 3 by default.")
@click.option(
    "--bots",
    default="steady",
    metavar="BOT,...",
    help="random, rookie, steady or expert. The last fills the other seats.",
)
@click.option(
    "--seat",
    default="0",
    metavar="N,...",
    help="Yours, from 0, which goes first. In a team you may have several.",
)
@click.option("--name", help="What you are called.")
@click.option("--seed", type=int, metavar="N", help="The same luck again.")
@click.option("--fast", is_flag=True, help="Do not wait for bots. They use the same clock time.")
@click.option("--save", type=Path, metavar="FILE", help="Keep the record in a new file.")
@click.option("--resume", type=Path, metavar="FILE", help="Go on with a saved game.")
def play(
    game: str,
    bots: str,
    seat: str,
    name: str | None,
    seed: int | None,
    fast: bool,
    save: Path | None,
    resume: Path | None,
    **flags: Any,
) -> None:
    """Play against bots, here in the terminal."""
    from volcano.terminal.console import new_console
    from volcano.terminal.keyboard import Keyboard
    from volcano.terminal.names import table_names
    from volcano.terminal.sitting import Sitting

    rules, levels = find_game(game), words(bots)
    typed = given(rules, _offer, flags)
    options = {
        name: _offer(rules)[name].read(value) if isinstance(value, str) else value
        for name, (*_, value) in typed.items()
    }
    yours = list(dict.fromkeys(read_number("seat", word) for word in words(seat)))
    if rules.private_views and len(yours) > 1:
        raise BadOption(f"In {rules.name} you play one seat; to share a device, run volcano.")
    if resume is None:
        usual = min(rules.options.players, key=lambda players: abs(players - PLAYERS))
        usual = len(yours) + len(levels) if len(levels) > 1 else max(usual, len(yours))
        usual = max([usual, *(place + 1 for place in range(rules.max_players) if place in yours)])
        match = api.new(game, seed=seed, **({"players": usual} | options))
    else:
        match = _resumed(resume, rules.name, options, seed)
    seated = _seat_bots(match, yours, levels, seed)
    if resume is not None and (save is None or save.resolve() == resume.resolve()):
        files.check_writable(resume)
    elif save is not None:
        files.check_replaceable(save)
    saved = names_of(match)
    names = table_names(state_of(match).players, saved.last if saved else None, seated, name)
    Sitting(match, seated, names, new_console(), Keyboard(), fast=fast, save=save or resume).play()


def _resumed(path: Path, game: str, options: dict[str, Any], seed: int | None) -> Match:
    if options:
        raise BadOption(f"A saved game keeps its options; leave out {flag(next(iter(options)))}.")
    match = api.load(path)
    if game_of(match).name != game:
        raise BadOption(f"{path} is a game of {game_of(match).name}, not {game}.")
    if match.outcome is not None:
        raise BadOption("That game is over; to see it again, run: " + command(f"replay {path}"))
    return Match(game_of(match), state_of(match).options, seed, steps_of(match), names_of(match))


def _seat_bots(
    match: Match, yours: list[Any], levels: list[str], seed: int | None
) -> dict[int, Bot]:
    state, game = state_of(match), game_of(match).name
    if None in [check_seat(state, seat) for seat in yours]:
        raise BadOption(f"--seat needs a seat for you; to watch bots, see {command('simulate')}.")
    free = [seat for seat in range(state.players) if seat not in yours]
    if len(levels) > max(1, len(free)):
        raise BadOption(f"There are {len(levels)} bots for {len(free)} free seats.")
    api.bot(game, levels[-1])  # a misspelt level is refused even with no seat to fill
    levels += levels[-1:] * len(free)
    return {
        seat: api.bot(game, level, None if seed is None else abs(seed) * 10 + seat + 1)
        for seat, level in zip(free, levels, strict=False)
    }
