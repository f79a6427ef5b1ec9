"""Reading a plain command line without Typer's parser, which loads Pydantic.

That slow import would stand between `volcano` and the first page. The command's annotations are
still the one description of its flags. Help, mistakes and anything unusual are left to Typer.
"""

import inspect
import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, get_args

_SWITCH = {"1": True, "true": True, "0": False, "false": False}


class _Unusual(Exception):
    pass


def _value(kind: Any, option: Any, words: list[str]) -> Any:
    if not words:
        raise _Unusual
    word = words[-1]
    if kind in (str, str | None):
        return word
    if kind == list[str] | None:
        return words
    if kind == Path | None and word:
        return Path(word)
    if kind is bool and word in _SWITCH:
        return _SWITCH[word]
    if kind is int and re.fullmatch("[0-9]{1,9}", word):
        least, most = option.min, option.max
        if (least is None or least <= int(word)) and (most is None or int(word) <= most):
            return int(word)
    raise _Unusual


def _arguments(command: Callable[..., None], words: Sequence[str]) -> dict[str, Any]:
    described: dict[str, tuple[Any, ...]] = {}
    for name, parameter in inspect.signature(command).parameters.items():
        flag, parts = f"--{name.replace('_', '-')}", get_args(parameter.annotation)
        # In an annotation, an option's first argument is its flag.
        if len(parts) != 2 or parts[1].default not in (..., flag) or parts[1].callback:
            raise _Unusual
        described[flag] = name, *parts
    given: dict[str, list[str]] = {}
    rest = iter(words)
    for word in rest:
        flag, equals, value = word.partition("=")
        if flag not in described or (equals and described[flag][1] is bool):
            raise _Unusual
        value = "true" if described[flag][1] is bool else value if equals else next(rest, "")
        if not value or value.startswith("-"):
            raise _Unusual
        given.setdefault(flag, []).append(value)
    arguments = {}
    for flag, (name, kind, option) in described.items():
        if flag not in given and (setting := os.environ.get(option.envvar or "")):
            given[flag] = setting.split() if kind == list[str] | None else [setting]
        if flag in given:
            arguments[name] = _value(kind, option, given[flag])
    return arguments


def quick_arguments(command: Callable[..., None], words: Sequence[str]) -> dict[str, Any] | None:
    """The arguments that Typer would pass, less the defaults; or None if Typer must decide."""
    try:
        return _arguments(command, words)
    except _Unusual:
        return None
