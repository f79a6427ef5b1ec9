"""Default names. A table stores them in no language, and each reader's page spells them."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import overload

from volcano.core.text import Phrase, keys_under, phrase
from volcano.registry import GAMES

# No name that a person types can hold it.
_MARK = "\x1f"
# More than a table's seats, queue and removed seats can use up.
_NUMBERS = range(1, 50)


def for_people() -> Iterator[str]:
    return (f"{_MARK}player {number}" for number in _NUMBERS)


def for_bots() -> Iterator[str]:
    return (f"{_MARK}bot {number}" for number in _NUMBERS)


def for_character(game: str, character: str) -> str:
    return f"{_MARK}{game} {character}"


@cache
def _phrases() -> dict[str, Phrase]:
    known = {}
    for number, person, bot in zip(_NUMBERS, for_people(), for_bots(), strict=True):
        known[person] = phrase("common.player", number=number)
        known[bot] = phrase("common.bot_name", number=number, context=number)
    # A page asks for one of these by the mark and its English, since a person may be called Bee.
    for key in keys_under("common.face"):
        known[_MARK + key.rpartition(".")[2].capitalize()] = phrase(key)
    for game in GAMES.values():
        for character in game.characters:
            known[for_character(game.name, character)] = phrase(f"{game.name}_rivals.{character}")
    return known


@cache
def _english() -> dict[str, str]:
    return {name: str(words) for name, words in _phrases().items()}


@cache
def _by_english() -> dict[str, str]:
    return {english: name for name, english in _english().items()}


@overload
def spelt(name: str) -> str: ...
@overload
def spelt(name: None) -> None: ...
def spelt(name: str | None) -> str | None:
    """As programs, records and the log get it: in English."""
    return _english().get(name, name) if name and name[0] == _MARK else name


def recognised(name: str, bots: bool = False) -> str | None:
    """The default name that this is, stored or in English. A person may well be called Ash, so
    a bot's or a face's is looked for only when asked."""
    stock = name if name in _phrases() else _by_english().get(name)
    is_plain = stock is None or stock == name or stock.startswith(f"{_MARK}player")
    return stock if bots or is_plain else None


def stock_among(names: Iterable[str | None], bots: bool = False) -> dict[str, Phrase]:
    """What a page needs to spell the default ones among these, by their English."""
    found = (recognised(name, bots) for name in names if name)
    return {spelt(stock): _phrases()[stock] for stock in found if stock}
