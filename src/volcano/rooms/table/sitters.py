"""Each player of an ended game, and the entries for which the seat was theirs."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from volcano.core.game import Game
from volcano.core.names import Names
from volcano.rooms.receipts import GUIDED, HINTED
from volcano.rooms.table import names as stock
from volcano.rooms.table.account import Ended
from volcano.rooms.table.seating import STAND_IN
from volcano.rooms.wire.answers import Sitter


def _in_turn(sitters: Iterable[Sitter]) -> list[Sitter]:
    """Each begins where the seat's last one ended. A change of phones is no change of player."""
    joined: list[Sitter] = []
    for each in sorted(sitters, key=lambda each: (each.seat, each.until is None, each.until)):
        last = joined[-1] if joined and joined[-1].seat == each.seat else None
        if last is None:
            joined.append(each)
        elif (last.name, last.bot) == (each.name, each.bot):
            joined[-1] = replace(last, until=each.until, you=last.you or each.you)
        else:
            joined.append(replace(each, since=last.until or 0))
    return joined


def known(fact: Ended, key: str) -> list[Sitter]:
    """For the device with that key."""
    held = [(stint.seat, stint.player, stint.until) for stint in fact.earlier or ()]
    last = [(seat, player, None) for seat, player in enumerate(fact.players)]
    return _in_turn(
        Sitter(seat, stock.spelt(player.name), player.bot, player.key == key, 0, until)
        for seat, player, until in (
            *held,
            *last,
        )
    )


def with_help(sitter: Sitter, seats: Sequence[int | None], sent: Sequence[str | None]) -> Sitter:
    """By entry: whose it was, and its receipt, which only what was sent with an id has."""
    own = [n for n in range(len(seats))[sitter.since : sitter.until] if seats[n] == sitter.seat]
    if not any(sent[entry] for entry in own):  # a program need not give ids
        return sitter
    hinted, guided = (
        [entry for entry in own if (sent[entry] or "").startswith(mark)]
        for mark in (HINTED, GUIDED)
    )
    covered = [entry for entry in own if not sent[entry]]
    return replace(sitter, covered=covered, hinted=hinted, guided=guided)


def guessed(names: Names, game: Game[Any]) -> list[Sitter]:
    """A record does not say which of its players were bots, but their names suggest it."""
    bots = dict.fromkeys(map(stock.spelt, stock.for_bots()), STAND_IN)
    bots |= {stock.spelt(stock.for_character(game.name, each)): each for each in game.characters}
    held = [(each.seat, each.name, each.until) for each in names.earlier]
    last = [(seat, name, None) for seat, name in enumerate(names.last)]
    return _in_turn(
        Sitter(seat, name, bots.get(name), False, 0, until) for seat, name, until in (*held, *last)
    )
