"""People who arrive during a game, and sit down for the next."""

from contextlib import suppress

from msgspec.structs import replace

from volcano.core.errors import VolcanoError
from volcano.registry import find_game
from volcano.rooms.refusal import Refusal
from volcano.rooms.table import choosing, seating
from volcano.rooms.table.model import Latecomer, Table
from volcano.rooms.table.people import change_person, free_name


def queue(table: Table, device: int, name: str | None) -> Table:
    """Whoever is in the queue already keeps their place, under this name."""
    rest = unqueue(table, device)
    if len(rest.owners) + len(rest.waiting) >= (most := find_game(table.game).max_players):
        raise Refusal("table_full", most=most)
    latecomer = Latecomer(device, free_name(rest, name))
    waiting = {each.device: each for each in (*table.waiting, latecomer)}
    table = change_person(table, device, name=latecomer.name, news=None)
    return replace(table, waiting=tuple(waiting.values()))


def unqueue(table: Table, device: int) -> Table:
    return replace(table, waiting=tuple(each for each in table.waiting if each.device != device))


def turn_away(table: Table, device: int) -> Table:
    return change_person(unqueue(table, device), device, news="declined")


def seat_them(table: Table, to_start: bool = False) -> Table:
    """Anyone who does not fit, or would keep a game from starting, goes on waiting."""
    for latecomer in table.waiting:
        with suppress(VolcanoError):
            device = latecomer.device
            seated = seating.join(unqueue(table, device), device, latecomer.name)
            if to_start and len(seated.seats) >= find_game(table.game).options.players.start:
                choosing.game_options(seated)
            table = seated
    return table
