"""The flags that follow from the games' declared options."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

import click

from volcano.core.errors import BadOption
from volcano.core.game import Game
from volcano.core.options import Option, Switch, flag
from volcano.core.text import title_of
from volcano.registry import GAMES

Offer = Callable[[Game[Any]], Mapping[str, Option]]


def _flags(game: str, option: Option, sweeps: bool) -> Iterator[click.Option]:
    own, about = flag(option.name), f"{title_of(game)}: {option.about}"
    if not isinstance(option, Switch):
        metavar = f"{option.metavar},..." if sweeps else option.metavar
        yield click.Option([own], metavar=metavar, multiple=True, help=about)
        return
    yield click.Option([own], is_flag=True, help=about)
    if sweeps or option.default:
        about = f"With {own}: both ways." if sweeps else f"Without {own}."
        yield click.Option([flag(f"no_{option.name}")], is_flag=True, help=about)


def with_game_flags(offer: Offer, sweeps: bool) -> Callable[[click.Command], click.Command]:
    """Adds every game's flags to a command. Games may share one."""

    def decorate(command: click.Command) -> click.Command:
        command.epilog = f"GAME is one of {', '.join(GAMES)}."
        for game in GAMES.values():
            for option in offer(game).values():
                known = {parameter.name for parameter in command.params}
                command.params += [
                    f for f in _flags(game.name, option, sweeps) if f.name not in known
                ]
        return command

    return decorate


def given(game: Game[Any], offer: Offer, flags: Mapping[str, Any]) -> dict[str, list[Any]]:
    """What was typed for each option, provided that all belong to this game."""
    own, used = offer(game), dict[str, list[Any]]()
    for typed, value in sorted(flags.items(), key=lambda pair: not pair[0].startswith("no_")):
        if value is None or value is False or value == ():
            continue
        name = typed if typed in own else typed.removeprefix("no_")
        if name not in own:
            raise BadOption(f"The game {game.name} has no option {flag(typed)}.")
        values = value if isinstance(value, tuple) else [name == typed if value is True else value]
        used[name] = [*used.get(name, ()), *values]
    return used
