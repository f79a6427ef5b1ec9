"""Python's type hints, spelt in TypeScript as msgspec puts their values into JSON."""

import json
import sys
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from operator import or_
from types import NoneType, UnionType
from typing import Any, Literal, NamedTuple, TypeVar, Union, get_args, get_origin, get_type_hints

import msgspec

WIDTH = 100
HEADER = "// Written by scripts/types from the Python structs. Change those, and run it again.\n"
_PLAIN = {
    Any: "unknown",
    NoneType: "null",
    bool: "boolean",
    int: "number",
    float: "number",
    str: "string",
}


class Field(NamedTuple):
    name: str
    hint: Any
    optional: bool = False


def members_of(hint: Any) -> tuple[Any, ...]:
    return get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)


def fields_of(kind: Any, read: bool = False) -> list[Field]:
    """Of a struct, a TypedDict or a protocol. In what Python is to `read`, defaults may be left
    out. In what it sends they are only if the struct says so, and then None is never sent."""
    hints = get_type_hints(kind)
    if not issubclass(kind, msgspec.Struct):
        optional = getattr(kind, "__optional_keys__", ())
        return [Field(name, hint, name in optional) for name, hint in hints.items()]
    config = kind.__struct_config__
    fields = [Field(config.tag_field, Literal[config.tag])] if config.tag_field else []
    for field in msgspec.structs.fields(kind):
        never: set[type] = {msgspec.UnsetType}
        if config.omit_defaults and not read and field.default is None:
            never.add(NoneType)
        hint = reduce(or_, (each for each in members_of(hints[field.name]) if each not in never))
        is_omitted = config.omit_defaults or field.default is msgspec.UNSET
        may_be_left_out = not field.required and (read or is_omitted)
        fields.append(Field(field.encode_name, hint, may_be_left_out))
    return fields


def _comment(about: str | None) -> str:
    lines = textwrap.wrap(" ".join((about or "").split()), WIDTH - 7)
    return "/** " + "\n *  ".join(lines) + " */\n" if lines else ""


def _fitted(opening: str, members: Sequence[str]) -> str:
    """An object type, on one line if it fits."""
    line = f"{opening}{{ {'; '.join(members)} }}" if members else f"{opening}Record<string, never>"
    if len(line) < WIDTH:
        return line
    indent = "    " if opening.startswith(" ") else ""
    return f"{opening}{{\n" + "".join(f"{indent}  {each};\n" for each in members) + f"{indent}}}"


class Module:
    """One file of declarations. Spelling a type declares whatever it needs."""

    def __init__(self, shared: "tuple[str, Module] | None" = None) -> None:
        """`shared` is another file, with its address from this one."""
        self._shared = shared
        self._imports: set[str] = set()
        self._declarations: list[str] = []
        # By Python's type.
        self.names: dict[Any, str] = {}

    def text(self) -> str:
        head = HEADER
        if self._shared and self._imports:
            names = ", ".join(sorted(self._imports))
            head += f'import type {{ {names} }} from "{self._shared[0]}";\n'
        return "\n".join([head, *self._declarations])

    def alias(self, name: str, meaning: str, about: str | None = None) -> None:
        self._add(f"export type {name} = {meaning}", about)

    def record(self, name: str, members: Sequence[str], about: str | None = None) -> None:
        self._add(_fitted(f"export type {name} = ", members), about)

    def union(self, name: str, choices: Sequence[str | list[str]], about: str = "") -> None:
        """Each choice is a type, or the members of an object."""
        line = f"export type {name} = {' | '.join(map(str, choices))}"
        if len(line) >= WIDTH or not all(isinstance(each, str) for each in choices):
            line = f"export type {name} ="
            for each in choices:
                line += f"\n  | {each}" if isinstance(each, str) else "\n" + _fitted("  | ", each)
        self._add(line, about)

    def _add(self, declaration: str, about: str | None) -> None:
        self._declarations.append(f"{_comment(about)}{declaration};\n")

    def members(self, fields: Iterable[Field], home: type, read: bool = False) -> list[str]:
        return [f"{f.name}{'?' * f.optional}: {self.spell(f.hint, home, read)}" for f in fields]

    def declare(self, kind: Any, read: bool = False, more: Sequence[str] = ()) -> str:
        """Gives its name. `more` are members that Python's type does not list."""
        if (name := self._known(kind)) is None:
            name = self._claim(kind, kind.__name__)
            parameters = [
                f"{each.__name__} = {self.spell(each.__bound__ or Any, kind)}"
                for each in getattr(kind, "__parameters__", ())
            ]
            members = [*self.members(fields_of(kind, read), kind, read), *more]
            head = f"{name}<{', '.join(parameters)}>" if parameters else name
            self.record(head, members, vars(kind).get("__doc__"))
        return name

    def spell(self, hint: Any, home: type | None = None, read: bool = False) -> str:
        """`home` is the class that it was met in, whose module may have a name for it."""
        origin, arguments = get_origin(hint), get_args(hint)
        if name := _PLAIN.get(hint) or self._known(hint):
            return name
        if isinstance(hint, TypeVar):
            return hint.__name__
        if origin is None:
            return self.declare(hint, read)
        if origin is Literal:
            return self._literal(hint, home)
        parts = [self.spell(each, home, read) for each in arguments if each is not ...]
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(parts))
        if issubclass(origin, Mapping):
            return f"Record<{parts[0]}, {parts[1]}>"
        if origin is tuple and ... not in arguments:
            return f"[{', '.join(parts)}]"
        if issubclass(origin, Sequence):
            return f"({parts[0]})[]" if " | " in parts[0] else f"{parts[0]}[]"
        return f"{self.declare(origin, read)}<{', '.join(parts)}>"

    def _literal(self, hint: Any, home: type | None) -> str:
        values = [json.dumps(value) for value in get_args(hint)]
        for name, value in vars(sys.modules[home.__module__]).items() if home else ():
            if get_origin(value) is Literal and value == hint:
                self.union(self._claim(hint, name), values)
                return name
        return " | ".join(values)

    def _known(self, kind: Any) -> str | None:
        if kind in self.names or self._shared is None:
            return self.names.get(kind)
        if (name := self._shared[1].names.get(kind)) is not None:
            self._imports.add(name)
        return name

    def _claim(self, kind: Any, name: str) -> str:
        if name in self.names.values() or name in self._imports:
            raise TypeError(f"Two types that the client gets are called {name}. Rename {kind}.")
        self.names[kind] = name
        return name
