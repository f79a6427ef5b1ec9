"""Who plays each seat, given which devices are here."""

from collections.abc import Set

from msgspec import Struct

from volcano.rooms.table.model import Table

AWAY_AFTER = 5000


class Roles(Struct, frozen=True):
    # The people who are here.
    here: Set[int]
    # By seat: the device that plays it, or the bot's level.
    players: tuple[int | str, ...]
    # Seats whose owner is away.
    away: tuple[int, ...]
    # Those of them that nobody else is playing either.
    unattended: tuple[int, ...]
    # Whether anyone is here for the game to go on for.
    attended: bool
    # The one device that makes sound, while it is here to make any.
    speaker: int | None


def assign(table: Table, here: Set[int], watched: bool) -> Roles:
    players: list[int | str] = []
    away, unattended = [], []
    for place, seat in enumerate(table.seats):
        if seat.device is None:
            assert seat.bot is not None
            players.append(seat.bot)
            continue
        covered = seat.device not in here and (type(seat.cover) is str or seat.cover in here)
        players.append(seat.cover if covered and seat.cover is not None else seat.device)
        if seat.device not in here:
            away.append(place)
            if not covered:
                unattended.append(place)
    owners = table.owners
    attended = table.host in here or not here.isdisjoint(owners) or (watched and not owners)
    speaker = table.speaker if table.speaker in here else None
    return Roles(here, tuple(players), tuple(away), tuple(unattended), attended, speaker)
