"""When a table runs on a player's phone, whatever stops that phone cuts everyone off with it."""

from volcano.rooms.table.model import Table
from volcano.rooms.table.roles import Roles

# From when the first of them is back. Whoever is missing after that is away like anyone else.
PATIENCE = 30_000


class Regrouping:
    """While it lasts, no clock or turn timer runs. A room that was just loaded starts with one."""

    __slots__ = ("_is_cut_off", "_until", "is_on")

    def __init__(self) -> None:
        self._is_cut_off = False
        self.begin()

    def begin(self) -> None:
        self.is_on = True
        self._until: int | None = None

    def follow(self, table: Table, roles: Roles, now: int) -> None:
        # If several guests go at once, it is the host who has lost the network.
        guests, was_cut_off = set(table.owners) - {table.host}, self._is_cut_off
        self._is_cut_off = len(guests) > 1 and guests.isdisjoint(roles.here)
        if not roles.attended or (self._is_cut_off and not was_cut_off):
            self.begin()
        if roles.attended and self.is_on:
            self._until = self._until or now + PATIENCE
            self.is_on = bool(roles.unattended) and now < self._until

    def is_overdue(self, now: int) -> bool:
        return self.is_on and self._until is not None and now >= self._until
