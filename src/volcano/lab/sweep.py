"""From options, any of which may have several values, to the settings that will be played."""

import math
import numbers
import os
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import islice, product
from typing import Any

import msgspec
from msgspec import Struct

from volcano.core.errors import BadFile, BadOption, brief
from volcano.core.game import Game
from volcano.core.parsing import unknown
from volcano.core.playout import SECONDS_PER_TURN, turn_length
from volcano.island.actions import face_name
from volcano.island.board import Board
from volcano.island.boardfile import DEFAULT, find_board, parse_board
from volcano.lab.entrants import Entrant, entrant

MAX_SETTINGS = 10_000
OWN_DIE = "unchanged"


class Setting(Struct, frozen=True):
    # Plain values, for people to read.
    labels: dict[str, Any]
    options: Any
    bots: tuple[Entrant, ...]
    seconds_per_turn: float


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


def _board(given: Any) -> Board:
    if isinstance(given, Board):
        return given
    return find_board(given) if isinstance(given, str | os.PathLike) else parse_board(given)


def _boards(given: list[Any]) -> list[tuple[str, Board]]:
    """Each with a label of its own, since an edited copy often keeps the original's name."""
    boards = [_board(source) for source in given]
    names = Counter(board.name for board in boards)
    labelled = []
    for number, (source, board) in enumerate(zip(given, boards, strict=True), 1):
        origin = os.fspath(source) if isinstance(source, str | os.PathLike) else number
        labelled.append(
            (board.name if names[board.name] == 1 else f"{board.name} ({origin})", board)
        )
    return labelled


def _with_die(board: Board, die: Any) -> Board:
    """From a whole die, "2,4,6,tiki1,draw", or from changes to the board's, "+tiki1,-6"."""
    if not isinstance(die, str):
        raise BadOption(f'A die is text such as "+tiki1" or "2,4,6,tiki1,draw", not {brief(die)}.')
    if die == OWN_DIE:
        return board
    words = [word.strip() for word in die.split(",")]
    changes = [word for word in words if word.startswith(("+", "-"))]
    if changes and changes != words:
        raise BadOption(f"In the die {brief(die)}, give every face a + or - sign, or none.")
    faces = list(board.die) if changes else words
    for change in changes:
        face = face_name(change[1:])
        if change[0] == "+":
            faces.append(face)
        elif face in faces:
            faces.remove(face)
        else:
            raise BadOption(f"The die of {board.name} has no face {brief(face)} to take away.")
    try:
        return parse_board(msgspec.structs.asdict(board) | {"die": faces})
    except BadFile as problem:
        raise BadOption(f"The die {brief(die)} cannot be used. {problem}") from None


def _seconds(value: Any) -> float:
    turn_length(value)
    return int(value) if isinstance(value, numbers.Integral) else float(value)


def _setting(game: Game[Any], chosen: dict[str, Any]) -> Setting:
    lineup = chosen.pop("bots")
    seconds = _seconds(chosen.pop("seconds_per_turn", SECONDS_PER_TURN))
    extra: dict[str, Any] = {}
    if "board" in chosen:
        label, board = chosen["board"]
        die = chosen.pop("die")
        chosen["board"] = _with_die(board, die)
        extra = {"board": label, "die": die, "seconds_per_turn": seconds}
    if len(lineup) > game.max_players:
        raise BadOption(f"There are {len(lineup)} bots for {game.max_players} seats at most.")
    options: Any = game.options(({"players": len(lineup)} if len(lineup) > 1 else {}) | chosen)
    if len(lineup) > options.players:
        raise BadOption(f"There are {len(lineup)} bots for {options.players} seats.")
    lineup += lineup[-1:] * (options.players - len(lineup))
    labels = msgspec.structs.asdict(options) | extra | {"bots": [bot.name for bot in lineup]}
    return Setting(labels, options, lineup, seconds)


def settings(game: Game[Any], bots: Any, options: Mapping[str, Any]) -> list[Setting]:
    """Every combination, checked before any is played."""
    known = list(game.options({}).__struct_fields__)
    known += ["die"] * ("board" in known) + ["seconds_per_turn"] * (game.timing is not None)
    for name in options:
        if name not in known:
            raise BadOption(unknown(f"{game.name} option", name, known))
    axes = {name: _values(name, options[name]) for name in known if name in options}
    if "board" in known:
        axes["board"] = _boards(axes.get("board", [DEFAULT]))
        axes.setdefault("die", [OWN_DIE])
    axes["bots"] = _lineups(game.name, bots)
    if math.prod(map(len, axes.values())) > MAX_SETTINGS:
        raise BadOption(f"A sweep can have {MAX_SETTINGS:,} settings at most.")
    names = [name for name in (*known, "bots") if name in axes]
    combinations = product(*(axes[name] for name in names))
    return [_setting(game, dict(zip(names, values, strict=True))) for values in combinations]
