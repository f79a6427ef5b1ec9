"""People who arrive during a game, and sit down for the next."""

from contextlib import suppress

from msgspec.structs import replace

from volcano.core.errors import VolcanoError
from volcano.registry import find_game
from volcano.server import seating
from volcano.server.refusal import Refusal
from volcano.server.table import Latecomer, Table


def queue(table: Table, key: str, name: str | None) -> Table:
    table, device = seating.admit(table, key)
    table = seating.without_latecomer(table, device)
    people = sum(seat.bot is None for seat in table.seats) + len(table.waiting)
    if people >= (most := find_game(table.game).max_players):
        raise Refusal("table_full", most=most)
    latecomer = Latecomer(device, seating.free_name(table, name))
    return replace(table, waiting=(*table.waiting, latecomer))


def seat_them(table: Table, to_start: bool = False) -> Table:
    """Anyone who does not fit, or would keep a game from starting, goes on waiting."""
    keys = {device.id: device.key for device in table.devices}
    for latecomer in table.waiting:
        with suppress(VolcanoError):
            rest = seating.without_latecomer(table, latecomer.device)
            seated = seating.join(
                replace(rest, status="lobby"), keys[latecomer.device], latecomer.name
            )
            if to_start:
                seating.game_options(seated)
            table = replace(seated, status=table.status)
    return table
