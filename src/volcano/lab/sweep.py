"""From options, any of which may have several values, to the settings that will be played."""

import math
import numbers
import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice, product
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from volcano.core.errors import BadOption, brief
from volcano.core.game import Game
from volcano.core.options import Amount, File, Option
from volcano.core.parsing import unknown
from volcano.core.playout import SECONDS_PER_TURN, turn_length
from volcano.lab.entrants import Entrant, entrant

MAX_SETTINGS = 10_000
TURN_LENGTH = Amount(
    "seconds_per_turn", SECONDS_PER_TURN, "A turn's length; 8 by default.", steps=()
)


class Setting(Struct, frozen=True):
    # Plain values, for people to read.
    labels: dict[str, Any]
    options: Any
    bots: tuple[Entrant, ...]
    seconds_per_turn: float
    # Other settings, by their places in the sweep.
    baseline: int | None = None
    same_as: int | None = None


def _is_several(value: Any) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping)


def _values(name: str, value: Any) -> list[Any]:
    values = list(islice(value, MAX_SETTINGS + 1)) if _is_several(value) else [value]
    if not values:
        raise BadOption(f"The option {name} needs at least one value.")
    return values


def _lineups(game: str, bots: Any) -> list[tuple[Entrant, ...]]:
    given = _values("bots", bots)
    lineups = given if any(map(_is_several, given)) else [given]
    return [tuple(entrant(game, bot) for bot in _values("bots", lineup)) for lineup in lineups]


def _files(option: File, given: list[Any]) -> list[tuple[str, Any]]:
    """Each with a label of its own, since an edited copy often keeps the original's name."""
    found = [
        option.find(source) if isinstance(source, str | os.PathLike) else option.parse(source)
        for source in given
    ]
    names = Counter(value.name for value in found)
    labelled = []
    for number, (source, value) in enumerate(zip(given, found, strict=True), 1):
        origin = os.fspath(source) if isinstance(source, str | os.PathLike) else number
        labelled.append(
            (value.name if names[value.name] == 1 else f"{value.name} ({origin})", value)
        )
    return labelled


def _seconds(value: Any) -> float:
    turn_length(value)
    return int(value) if isinstance(value, numbers.Integral) else float(value)


def sweepable(game: Game[Any]) -> dict[str, Option]:
    """What a simulation of this game can vary, apart from its bots."""
    return game.options.by_name | ({TURN_LENGTH.name: TURN_LENGTH} if game.timing else {})


def _setting(game: Game[Any], chosen: dict[str, Any]) -> Setting:
    lineup, declared = chosen.pop("bots"), game.options
    seconds = _seconds(chosen.pop(TURN_LENGTH.name, TURN_LENGTH.default))
    extra: dict[str, Any] = {TURN_LENGTH.name: seconds} if game.timing else {}
    for name, option in declared.by_name.items():
        if isinstance(option, File):
            extra[name], chosen[name] = chosen[name]
    if len(lineup) > game.max_players:
        raise BadOption(f"There are {len(lineup)} bots for {game.max_players} seats at most.")
    seats = {"players": len(lineup)} if len(lineup) > 1 else {}
    options = declared(seats | chosen)
    if len(lineup) > options.players:
        raise BadOption(f"There are {len(lineup)} bots for {options.players} seats.")
    lineup += lineup[-1:] * (options.players - len(lineup))
    labels = {name: declared.value_of(name, options, chosen) for name in declared.by_name}
    labels |= extra | {"bots": [bot.name for bot in lineup]}
    return Setting(labels, options, lineup, seconds)


def _baseline(place: int, axes: Mapping[str, list[Any]], compare: str | None) -> int | None:
    """The last axis changes fastest."""
    if compare is None:
        return 0 if place else None
    later = list(axes.values())[list(axes).index(compare) + 1 :]
    stride = math.prod(map(len, later))
    back = stride * (place // stride % len(axes[compare]))
    return place - back if back else None


def _related(
    game: Game[Any], sweep: list[Setting], axes: Mapping[str, list[Any]], compare: str | None
) -> Iterator[Setting]:
    firsts: dict[bytes, int] = {}
    for place, setting in enumerate(sweep):
        bots = [(repr(bot.source), bot.folder) for bot in setting.bots]
        essence = game.options.essence(setting.options), bots, float(setting.seconds_per_turn)
        first = firsts.setdefault(msgspec.json.encode(essence), place)
        same_as = first if first < place else None
        yield replace(setting, baseline=_baseline(place, axes, compare), same_as=same_as)


def settings(
    game: Game[Any], bots: Any, options: Mapping[str, Any], compare: Any = None
) -> list[Setting]:
    """Every combination, checked before any is played."""
    known = sweepable(game)
    for name in options:
        if name not in known:
            raise BadOption(unknown("faults.unknown.option_of", name, known, game.name))
    axes: dict[str, list[Any]] = {}
    for name, option in known.items():
        if isinstance(option, File):
            axes[name] = _files(option, _values(name, options.get(name, option.default)))
        elif name in options:
            axes[name] = _values(name, options[name])
    axes["bots"] = _lineups(game.name, bots)
    if math.prod(map(len, axes.values())) > MAX_SETTINGS:
        raise BadOption(f"A sweep can have {MAX_SETTINGS:,} settings at most.")
    if compare is not None:
        varied = [name for name, values in axes.items() if len(values) > 1]
        if (compare := str(compare).strip().lstrip("-").replace("-", "_")) not in varied:
            have = f"Those that have are {', '.join(varied)}." if varied else "None has."
            raise BadOption(f"To compare {brief(compare)}, it needs several values. {have}")
    combinations = product(*axes.values())
    sweep = [_setting(game, dict(zip(axes, values, strict=True))) for values in combinations]
    return list(_related(game, sweep, axes, compare))
