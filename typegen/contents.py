"""What each generated file holds."""

import sys
from collections.abc import Callable
from pathlib import Path
from pkgutil import resolve_name
from types import ModuleType, NoneType
from typing import Any, get_type_hints

from msgspec import Struct

from typegen import boxes, expedition, pars
from typegen.typescript import Field, Module, fields_of, members_of
from volcano.core.game import Action, Details, Event, Game, GameEvent, View
from volcano.core.record import Entry
from volcano.core.story import Moment
from volcano.core.text import WEB
from volcano.registry import GAMES
from volcano.rooms import commands, progress
from volcano.rooms.wire import answers, frames, messages, notes
from volcano.rooms.wire.game_frame import GameFrame
from volcano.rooms.wire.table_frame import TableFrame
from volcano.server import invites

# General code knows only a few fields of these. The rest are each game's own.
_ANY_MORE = ["[field: string]: unknown"]


def declarations() -> dict[Path, str]:
    general = _general()
    files = {WEB / "net" / "frames.d.ts": general.text()}
    for name, game in GAMES.items():
        files[WEB / "games" / name / "types.d.ts"] = _of_game(game, general).text()
    files[WEB / "games" / "island" / "art" / "expedition.js"] = expedition.script()
    files[WEB / "games" / "island" / "daily" / "pars.js"] = pars.script()
    files[WEB / "games" / "island" / "print" / "box.json"] = boxes.island()
    files[WEB / "games" / "tiptoe" / "print" / "box.json"] = boxes.tiptoe()
    return files


def _structs_in(module: ModuleType, base: type = Struct) -> list[Any]:
    """Those that it defines, in that order."""
    kinds = (each for each in vars(module).values() if isinstance(each, type) and each is not base)
    return [k for k in kinds if issubclass(k, base) and k.__module__ == module.__name__]


def _home_of(function: Callable[..., Any]) -> ModuleType:
    return sys.modules[function.__module__]


def _result(function: Callable[..., Any]) -> Any:
    """What it gives when it gives anything."""
    hint = get_type_hints(function).get("return", Any)
    return next(each for each in members_of(hint) if each is not NoneType)


def _general() -> Module:
    file = Module()
    file.names[Action] = "Action"
    file.record("Action", ["do: string", *_ANY_MORE], Action.__doc__)
    file.names[Event] = file.declare(GameEvent, more=_ANY_MORE)
    file.declare(Details, more=_ANY_MORE)
    file.declare(Entry, more=_ANY_MORE)
    file.declare(View)

    sent = (*_structs_in(frames, frames.Frame), TableFrame, GameFrame)
    names = [file.declare(kind) for kind in sent]
    file.union("Note", [file.declare(kind) for kind in _structs_in(notes, notes.Note)])
    file.union("Frame", [*names, "Note"], "Whatever a room sends.")

    read = _structs_in(messages, messages.Message)
    choices = [file.members(fields_of(kind, read=True), kind, read=True) for kind in read]
    file.union("Message", choices, "Whatever a page sends to a room.")
    file.alias('MessageOf<Type extends Message["type"]>', "Extract<Message, { type: Type }>")
    results = [
        f"{kind.__name__.lower()}: {file.spell(_result(answer))}"
        for kind, answer in commands.QUESTIONS.items()
    ]
    file.record("Results", results, "By the type of a message, the `result` of its `ok`.")

    file.declare(messages.NewTable, read=True)
    file.declare(messages.NewPractice, read=True)
    for kind in (*_structs_in(answers), progress.Progress, *_structs_in(invites)):
        file.declare(kind)
    return file


def _event_fields(kind: type[Event]) -> list[Field]:
    """Its details are optional, since the events that a page gets on connecting have none."""
    details = fields_of(_result(kind.details)) if kind.details is not Event.details else []
    return [*fields_of(kind), *(field._replace(optional=True) for field in details)]


def _of_game(game: Game[Any], general: Module) -> Module:
    file = Module(("../../net/frames.js", general))
    file.names[Action] = "Action"
    for name, kinds in {"Action": game.actions, "Chance": game.chances}.items():
        file.union(name, [file.members(fields_of(kind), kind) for kind in kinds])
    file.alias('ActionOf<Name extends Action["do"]>', "Extract<Action, { do: Name }>")
    events = _structs_in(_home_of(game.events), Event)
    choices = [file.members(_event_fields(kind), kind) for kind in events]
    file.union("GameEvent", choices, "An event merged with its details.")
    file.alias('EventOf<Name extends GameEvent["event"]>', "Extract<GameEvent, { event: Name }>")
    parts = {
        "View": game.view_type,
        "Aids": game.aids and _result(resolve_name(game.aids)),
        "Secrets": _result(game.secrets),
        "Review": game.review and _result(resolve_name(game.review)),
    }
    for name, hint in parts.items():
        if hint and (spelt := file.spell(hint)) != name:
            file.alias(name, spelt)
    if game.story is not None:
        moments = _structs_in(_home_of(resolve_name(game.story)), Moment)
        choices = [[f'name: "{kind.name()}"', f"values: {file.declare(kind)}"] for kind in moments]
        file.union("Moment", choices, "What its story can tell of.")
    # A highlight's `picture` has the type of that name beside the game's coach.
    if picture := game.coach and getattr(resolve_name(game.coach.split(":")[0]), "Picture", None):
        file.declare(picture)
    for tool in game.tools.values():
        for kind in _structs_in(_home_of(resolve_name(tool))):
            file.declare(kind)
    return file
