"""Finding the bots that a simulation names: ours by level, a user's own as `module:Class`."""

import inspect
import os
import pickle
import sys
import traceback
import zlib
from collections.abc import Callable, Iterable
from functools import reduce
from importlib import import_module, invalidate_caches
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Any

import msgspec

from volcano.core.bot import Bot
from volcano.core.errors import BadOption, brief
from volcano.core.parsing import folded, unknown
from volcano.registry import find_game

_NOT_THEIRS = (str(Path(__file__).parent.parent) + os.sep, str(Path(os.__file__).parent) + os.sep)


class Entrant(msgspec.Struct, frozen=True):
    """A bot in a form that can be sent to another process, which loads it for itself."""

    name: str
    source: str | type
    # Where a module is looked for first.
    folder: str


def entrant(game: str, given: Any) -> Entrant:
    """Loads the bot once here, so that a mistake is reported before any game is played."""
    if isinstance(given, type):
        found = Entrant(given.__name__, given, "")
    elif not isinstance(given, str):
        raise BadOption(f"A bot is a level, 'module:Class' or a class, not {brief(given)}.")
    elif ":" in given:
        name = given.strip()
        module, _, kind = name.rpartition(":")
        folder = Path.cwd()
        if module.endswith(".py"):
            folder, module = Path(module).resolve().parent, str(Path(module).resolve())
        found = Entrant(name, f"{module}:{kind}", str(folder))
    else:
        found = Entrant(folded(given), folded(given), "")
    maker(game, found)
    return found


def check_portable(bots: Iterable[Entrant]) -> None:
    for bot in set(bots):
        try:
            pickle.dumps(bot)
        except (pickle.PicklingError, AttributeError):
            raise BadOption(
                f"The bot {bot.name} cannot be sent to another process; "
                "define it at the top of a module, or use workers=1."
            ) from None


def maker(game: str, bot: Entrant) -> Callable[[int], Any]:
    """A function that makes the bot from a seed."""
    kind = _class_of(game, bot)
    if inspect.isabstract(kind):
        missing = ", ".join(sorted(kind.__abstractmethods__))
        raise BadOption(f"The bot {bot.name} must define {missing}.")
    if not isinstance(kind, type) or not callable(getattr(kind, "choose", None)):
        raise BadOption(f"{bot.name} is not a bot; it should be a subclass of volcano.Bot.")
    parameters = inspect.signature(kind).parameters
    if "seed" in parameters and parameters["seed"].kind is not inspect.Parameter.POSITIONAL_ONLY:
        return lambda seed: kind(seed=seed)
    kinds = {parameter.kind for parameter in parameters.values()}
    if inspect.Parameter.VAR_KEYWORD in kinds and inspect.Parameter.VAR_POSITIONAL not in kinds:
        return lambda seed: kind(seed=seed)
    if kinds & {inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.POSITIONAL_ONLY}:
        return kind

    def unseeded(seed: int) -> Any:
        made = kind()
        if isinstance(made, Bot):  # its own __init__ had no seed to pass on
            made.random = Random(seed)
        return made

    return unseeded


def _class_of(game: str, bot: Entrant) -> Any:
    if isinstance(bot.source, type):
        return bot.source
    name, colon, attribute = bot.source.rpartition(":")
    if not colon:
        levels = find_game(game).bots()
        if attribute not in levels:
            raise BadOption(unknown("faults.unknown.bot", attribute, [*levels, "module:Class"]))
        return levels[attribute]
    module = _import(name, bot)
    try:
        return reduce(getattr, attribute.split("."), module)
    except AttributeError:
        place = getattr(module, "__file__", None) or name
        raise BadOption(f"There is no class {brief(attribute)} in {place}.") from None


def _load_file(path: str) -> ModuleType:
    """Under a name of its own, since two versions of a bot often have the same file name."""
    name = f"_volcano_bot_{zlib.crc32(os.fsencode(path)):08x}"
    if name not in sys.modules:
        spec = spec_from_file_location(name, path)
        assert spec is not None and spec.loader is not None
        sys.modules[name] = module_from_spec(spec)
        try:
            spec.loader.exec_module(sys.modules[name])
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]


def _import(name: str, bot: Entrant) -> ModuleType:
    is_file = name.endswith(".py")
    if is_file and not Path(name).is_file():
        raise BadOption(f"Cannot load the bot {bot.name}: there is no such file.")
    if not is_file and not all(name.split(".")):
        raise BadOption(f"Name your own bot as module:Class, not {brief(bot.name)}.")
    if name not in sys.modules:
        invalidate_caches()
    # First while it loads, as for a script; last afterwards, for what it imports later.
    if bot.folder not in sys.path:
        sys.path.append(bot.folder)
    sys.path.insert(0, bot.folder)
    try:
        return _load_file(name) if is_file else import_module(name)
    except (Exception, SystemExit) as problem:
        if isinstance(problem, ModuleNotFoundError) and f"{name}.".startswith(f"{problem.name}."):
            cause = f"there is no module {brief(name)} in {bot.folder} or installed"
        else:
            cause = f"it raised {describe(problem)}"
        raise BadOption(f"Cannot load the bot {bot.name}: {cause}.") from problem
    finally:
        sys.path.remove(bot.folder)


def describe(problem: BaseException) -> str:
    """An exception on one line, with the last place in the user's own code that it passed."""
    words = f"{type(problem).__name__}: {str(problem)[:300]}".removesuffix(": ").rstrip(".")
    theirs = [
        frame
        for frame in traceback.extract_tb(problem.__traceback__)
        if not frame.filename.startswith(("<frozen", *_NOT_THEIRS))
    ]
    return (
        f"{words} ({Path(theirs[-1].filename).name}, line {theirs[-1].lineno})" if theirs else words
    )
