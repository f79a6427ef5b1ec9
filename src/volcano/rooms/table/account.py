"""Who held each seat in a game, and when. Whatever names a game's players reads this."""

from collections.abc import Container, Sequence

from msgspec import Struct
from msgspec.structs import replace

from volcano.core.coaching import Marks
from volcano.core.names import Earlier, Names
from volcano.registry import find_game
from volcano.rooms.table.model import Player, Stint, Table
from volcano.rooms.table.names import spelt

STINTS_KEPT = 100


class Ended(Struct, frozen=True, omit_defaults=True):
    """A game that is no longer in play. It does not follow the table's seats."""

    number: int
    game: str
    # Seconds since 1970. Version 1 of the database kept neither this nor the winners.
    date: int | None
    players: tuple[Player, ...]
    winners: tuple[int, ...] | None
    # None before version 3, when only the game's header said who began it.
    earlier: tuple[Stint, ...] | None = None
    abandoned: bool = False
    practice: bool = False
    challenge: str | None = None
    # Those that its winners earned, once somebody has asked. Empty if it does not count.
    stars: tuple[bool, ...] | None = None
    # The challenge's own measures of it, worked out with the stars.
    figures: tuple[int, ...] = ()
    # By seat. Empty while they are due, or with no coach. None if it is in nobody's history.
    marks: tuple[Marks | None, ...] | None = None
    marks_due: bool = False

    @property
    def everyone(self) -> list[Player]:
        return [*self.players, *(stint.player for stint in self.earlier or ())]


def _seated(table: Table) -> list[Player]:
    keys: dict[int | None, str] = {person.id: person.key for person in table.people}
    return [Player(seat.name, seat.bot, keys.get(seat.device), seat.wins) for seat in table.seats]


def begin(table: Table) -> Table:
    return replace(table, players=tuple(_seated(table)), earlier=())


def bring_up_to_date(table: Table, entries: int, still_in: Container[int]) -> Table:
    """A seat whose play is over stays its player's, whoever has it now."""
    players, earlier = list(table.players), list(table.earlier)
    for seat, (was, now) in enumerate(zip(table.players, _seated(table), strict=True)):
        if (was.key, was.bot) != (now.key, now.bot):
            if seat not in still_in:
                continue
            if entries > max((each.until for each in earlier if each.seat == seat), default=0):
                earlier.append(Stint(seat, was, entries))
        players[seat] = now
    return replace(table, players=tuple(players), earlier=tuple(earlier[-STINTS_KEPT:]))


def close(table: Table, winners: Sequence[int] | None, date: int) -> Ended:
    """With no `winners`, the game was abandoned."""
    fact = Ended(table.number, table.game, date, table.players, tuple(winners or ()), table.earlier)
    fact = replace(fact, practice=table.practice is not None)
    if winners is None:
        return replace(fact, abandoned=True)
    if table.practice is not None:
        return fact
    is_coached = find_game(table.game).coach is not None
    return replace(fact, marks=(), marks_due=is_coached, challenge=table.challenge)


def without(fact: Ended, key: str) -> Ended:
    """The same game, but no longer one of that device's."""

    def forgotten(player: Player) -> Player:
        return replace(player, key=None) if player.key == key else player

    earlier = fact.earlier and tuple(replace(s, player=forgotten(s.player)) for s in fact.earlier)
    return replace(fact, players=tuple(map(forgotten, fact.players)), earlier=earlier)


def names_in(account: Table | Ended) -> Names:
    """In English. A change of phones is no change of player."""
    last = [spelt(player.name) for player in account.players]
    following, earlier = list(last), list[Earlier]()
    for stint in reversed(account.earlier or ()):
        if (name := spelt(stint.player.name)) != following[stint.seat]:
            earlier.insert(0, Earlier(stint.seat, name, stint.until))
            following[stint.seat] = name
    return Names(last, earlier)
