"""A table from its making to each game's end, and the upkeep that follows every change."""

from collections.abc import Container, Sequence

from msgspec.structs import replace

from volcano.rooms.table import account, handover, hosting, latecomers, people, seating
from volcano.rooms.table.model import NOBODY, Table


def upkeep(table: Table, here: Container[int], away: Container[int], secrets: bool) -> Table:
    """Draws the consequences of a change, or of who is here. `away` holds seats' places."""
    if table.requests:
        seat_ids = {None, *(seat.id for seat in table.seats)}
        for request in table.requests:
            if request.seat not in seat_ids:
                table = handover.decline(table, request.device)
    if table.status == "lobby":
        table = latecomers.seat_them(table)
    if table.host == NOBODY and not table.owners:
        table = handover.grant_what_is_free(table, secrets)
    table = hosting.elect(seating.end_covers(table, but=away), here)
    return people.forget_strangers(table)


def note_arrivals(before: Table, table: Table, entries: int) -> Table:
    owners = {seat.id: seat.device for seat in before.seats}
    seats = (s if s.device == owners.get(s.id) else replace(s, since=entries) for s in table.seats)
    return replace(table, seats=tuple(seats))


def leave(table: Table, device: int) -> Table:
    table = handover.drop_request(latecomers.unqueue(table, device), device)
    if table.host == device:
        table = replace(table, host=NOBODY)
    for seat in table.seats_of(device):
        table = seating.remove_seat(table, seat.id, by_owner=True)
    # Nobody can be put back in a seat once they have chosen to go.
    removed = (replace(r, number=None) if r.seat.device == device else r for r in table.removed)
    speaker = None if table.speaker == device else table.speaker
    return people.change_person(
        replace(table, removed=tuple(removed), speaker=speaker), device, news=None
    )


def lock(table: Table, away: Container[int]) -> Table:
    """Nobody else sits down, so the queue goes. Whoever has lost their phone may still ask."""
    lost = {None, *(seat.id for place, seat in enumerate(table.seats) if place in away)}
    for late in table.waiting:
        if late.device != table.host:
            table = latecomers.turn_away(table, late.device)
    for request in table.requests:
        if request.seat not in lost and request.device not in (table.host, *table.owners):
            table = handover.decline(table, request.device)
    return replace(table, locked=True)


def next_game(table: Table) -> Table:
    table = latecomers.seat_them(table, to_start=True)
    seats = tuple(replace(seat, held_by=(), since=0) for seat in table.seats)
    return account.begin(replace(table, seats=seats, number=table.number + 1, status="playing"))


def finish(table: Table, winners: Sequence[int], date: int) -> tuple[Table, account.Ended]:
    seats = tuple(replace(s, wins=s.wins + (n in winners)) for n, s in enumerate(table.seats))
    players = tuple(replace(p, wins=p.wins + (n in winners)) for n, p in enumerate(table.players))
    table = replace(table, seats=seats, players=players, finished=table.finished + 1)
    return replace(table, status="over"), account.close(table, winners, date)


def to_lobby(table: Table) -> Table:
    """Covers end here: the teammate who had one may be an opponent in the next game."""
    return replace(seating.end_covers(table), status="lobby", practice=None)
