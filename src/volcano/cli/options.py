"""The flags that follow from the games' declared options."""

import inspect
from collections.abc import Callable, Mapping
from typing import Annotated, Any, TypeVar

import typer

from volcano.core.errors import BadOption
from volcano.core.game import Game
from volcano.core.options import Option, Switch, flag
from volcano.core.text import title_of
from volcano.registry import GAMES

Command = TypeVar("Command", bound=Callable[..., None])
Offer = Callable[[Game[Any]], Mapping[str, Option]]
GameName = Annotated[str, typer.Argument(metavar="GAME", help=f"One of {', '.join(GAMES)}.")]


def _flags(option: Option, panel: str, sweeps: bool) -> dict[str, Any]:
    """Annotations, by parameter."""
    name, shown = option.name, {"help": option.about, "rich_help_panel": panel}
    if not isinstance(option, Switch):
        metavar = f"{option.metavar},..." if sweeps else option.metavar
        kind: Any = list[str] if sweeps else str
        return {name: Annotated[kind | None, _flag(name, metavar=metavar, **shown)]}
    flags = {name: Annotated[bool, _flag(name, **shown)]}
    if sweeps or option.default:
        about = f"With {flag(name)}: both ways." if sweeps else f"Without {flag(name)}."
        flags[f"no_{name}"] = Annotated[bool, _flag(f"no_{name}", **shown | {"help": about})]
    return flags


def _flag(name: str, **details: Any) -> Any:
    return typer.Option(flag(name), **details)


def with_game_flags(offer: Offer, sweeps: bool) -> Callable[[Command], Command]:
    """Puts every game's flags in the place of a command's `**flags`. Games may share one."""

    def decorate(command: Command) -> Command:
        signature = inspect.signature(command)
        parameters = dict(list(signature.parameters.items())[:-1])
        for game in GAMES.values():
            for option in offer(game).values():
                for name, annotation in _flags(option, title_of(game.name), sweeps).items():
                    keyword = inspect.Parameter.KEYWORD_ONLY
                    added = inspect.Parameter(name, keyword, default=None, annotation=annotation)
                    parameters.setdefault(name, added)
        vars(command)["__signature__"] = signature.replace(parameters=list(parameters.values()))
        return command

    return decorate


def given(game: Game[Any], offer: Offer, flags: Mapping[str, Any]) -> dict[str, list[Any]]:
    """What was typed for each option, provided that all belong to this game."""
    own, used = offer(game), dict[str, list[Any]]()
    for typed, value in sorted(flags.items(), key=lambda pair: not pair[0].startswith("no_")):
        if value is None or value is False:
            continue
        name = typed if typed in own else typed.removeprefix("no_")
        if name not in own:
            raise BadOption(f"The game {game.name} has no option {flag(typed)}.")
        values = value if isinstance(value, list) else [name == typed if value is True else value]
        used[name] = [*used.get(name, ()), *values]
    return used
