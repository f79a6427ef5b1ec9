"""How a game declares its options. The lobby's form, the flags and the sweeps follow from this."""

import numbers
import os
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from volcano.core.checks import true_or_false, whole_number
from volcano.core.errors import BadOption, brief
from volcano.core.parsing import folded, unknown
from volcano.core.text import phrase, when

T = TypeVar("T")
# The most that a file's value may take at a table, as compact JSON: it has to fit in a message.
TABLE_BYTES = 63 * 1024


def flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def words(typed: str) -> list[str]:
    return [word.strip() for word in typed.split(",")]


def read_number(name: str, word: str) -> int | float | None:
    """A flag's number, or None for "none"."""
    if word.lower() in ("none", "null", "off"):
        return None
    for kind in (int, float):
        try:
            return kind(word)
        except ValueError:
            continue
    raise BadOption(f"{flag(name)} needs a number, not {brief(word)}.")


class Option(Struct, frozen=True):
    """What the kinds below share."""

    name: str
    default: Any
    # The flag's help. The lobby's words are in the game's catalogue.
    about: str = ""
    metavar: ClassVar[str] = "TEXT"

    def check(self, value: Any, earlier: Mapping[str, Any]) -> Any:
        """The value as the rules take it, given the options that are declared before it."""
        return value

    def read(self, typed: str) -> Any:
        """A value from its flag."""
        return typed

    def sweep(self, typed: str) -> list[Any]:
        """The values from a flag that may list several."""
        return [typed]

    def form(self) -> dict[str, Any] | None:
        """How a lobby offers it, if it does."""
        return None

    def shown(self, value: Any) -> Any:
        """A checked value as the lobby's form has it."""
        return value


class _Listable(Option, frozen=True):
    def sweep(self, typed: str) -> list[Any]:
        return [self.read(word) for word in words(typed)]


class Whole(_Listable, frozen=True, kw_only=True):
    # A number, or the name of an earlier option.
    least: int | str
    most: int
    # How far apart a lobby's values are.
    step: int = 1
    metavar = "N"

    def check(self, value: Any, earlier: Mapping[str, Any]) -> int | None:
        """It may be None if that is its default."""
        if value is None and self.default is None:
            return None
        least = earlier[self.least] if isinstance(self.least, str) else self.least
        return whole_number(self.name, value, least, self.most)

    def read(self, typed: str) -> Any:
        return read_number(self.name, typed)

    def form(self) -> dict[str, Any] | None:
        least = 1 if isinstance(self.least, str) else self.least
        values = [*[None] * (self.default is None), *range(least, self.most + 1, self.step)]
        return {"kind": "choice" if len(values) <= 5 else "stepper", "values": values}


class Unlisted(Whole, frozen=True):
    """A number that no lobby offers."""

    def form(self) -> None:
        return None


class Seed(Unlisted, frozen=True):
    """A number that fixes chance."""


class Amount(_Listable, frozen=True, kw_only=True):
    """Any number from the first step to the last."""

    steps: tuple[float, ...]
    # What a value is multiplied by for its label.
    unit: int = 1
    # Whether it may be None, for none at all.
    optional: bool = False
    metavar = "X"

    def check(self, value: Any, earlier: Mapping[str, Any]) -> float | None:
        if value is None and self.optional:
            return None
        least, most = self.steps[0], self.steps[-1]
        real: Any = type(value) is not bool and isinstance(value, numbers.Real)
        if not real or not least <= value <= most:
            values = {"name": self.name, "least": least, "most": most, "found": brief(value)}
            context = when(self.optional, "optional")
            raise BadOption(phrase("faults.option.amount", context=context, **values))
        return int(value) if isinstance(value, numbers.Integral) else float(value)

    def read(self, typed: str) -> Any:
        return read_number(self.name, typed)

    def form(self) -> dict[str, Any]:
        values = [*self.steps, *[None] * self.optional]
        return {"kind": "stepper", "values": values, "unit": self.unit}


class Text(Option, frozen=True, kw_only=True):
    """Free text, of which a lobby offers a few examples."""

    examples: Sequence[str]

    def form(self) -> dict[str, Any]:
        return {"kind": "choice", "values": [self.default, *self.examples]}


class Switch(Option, frozen=True):
    def check(self, value: Any, earlier: Mapping[str, Any]) -> bool:
        return true_or_false(self.name, value)

    def form(self) -> dict[str, Any]:
        return {"kind": "switch", "values": [False, True]}


class Choice(_Listable, frozen=True, kw_only=True):
    values: Sequence[str]
    metavar = "NAME"

    def check(self, value: Any, earlier: Mapping[str, Any]) -> str:
        if not isinstance(name := folded(value), str) or name not in self.values:
            raise BadOption(unknown("faults.unknown.choice", name, self.values, self.name))
        return self.values[self.values.index(name)]  # only that very string is seen as the default

    def form(self) -> dict[str, Any]:
        return {"kind": "choice", "values": list(self.values)}


class File(Option, frozen=True, kw_only=True):
    """Something with a `name` that is read from a JSON file, or is built in."""

    built_in: Sequence[str]
    # From parsed JSON or a built-in name. It lets its own results through.
    parse: Callable[[Any], Any]
    # From a path or a built-in name.
    find: Callable[[str | os.PathLike[str]], Any]
    metavar = "FILE"

    def check(self, value: Any, earlier: Mapping[str, Any]) -> Any:
        return self.parse(value)

    def read(self, typed: str) -> Any:
        return self.find(typed)

    def sweep(self, typed: str) -> list[Any]:
        """A comma separates files, unless it is part of one's name."""
        return [typed] if os.path.lexists(typed) else [*words(typed)]

    def form(self) -> dict[str, Any]:
        names = [self.parse(name).name for name in self.built_in]
        usual = self.parse(self.default).name
        return {"kind": "choice", "values": names, "usual": usual, "file": True}

    def shown(self, value: Any) -> Any:
        """A file may call itself by a built-in name."""
        return value.name if value in map(self.parse, self.built_in) else {"file": value.name}


class Shorthand(Struct, frozen=True):
    """Another way to ask for an option. A table keeps it so, and a record what it came to."""

    option: Option
    sets: str
    # The value of `sets`, from the shorthand's value and the other options.
    expand: Callable[[Any, Mapping[str, Any]], Any]
    # If it takes the place of `sets`, and does not only alter it: its value for those options.
    describe: Callable[[Any], Any] | None = None


class Declared(Generic[T]):
    """A game's options. Calling it checks them and fills in their defaults."""

    def __init__(
        self,
        make: Callable[..., T],
        players: Whole,
        *options: Option | Shorthand,
        essence: Callable[[T], object] = lambda options: options,
    ) -> None:
        self._make = make
        self.players = range(int(players.least), players.most + 1)
        self.shorthands = {o.option.name: o for o in options if isinstance(o, Shorthand)}
        every = (o.option if isinstance(o, Shorthand) else o for o in (players, *options))
        self.by_name = {option.name: option for option in every}
        # What is left of options once those that make no difference to play are set aside.
        self.essence = essence

    def __call__(self, given: Mapping[str, Any]) -> T:
        for name in given:
            if name not in self.by_name:
                raise BadOption(unknown("faults.unknown.option", name, self.by_name))
        checked: dict[str, Any] = {}
        for name, option in self.by_name.items():
            checked[name] = option.check(given.get(name, option.default), checked)
        asked = {name: checked.pop(name) for name in self.shorthands}
        for name, short in self.shorthands.items():
            if name in given:
                if short.describe and short.sets in given:
                    raise BadOption(phrase("faults.option.both", one=name, other=short.sets))
                checked[short.sets] = short.expand(asked[name], checked)
        return self._make(**checked)

    def value_of(self, name: str, options: T, given: Mapping[str, Any]) -> Any:
        """One option's value in those options, which were made from `given`."""
        if (short := self.shorthands.get(name)) is None:
            return getattr(options, name)
        return short.describe(options) if short.describe else given.get(name, short.option.default)
