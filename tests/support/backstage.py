"""What tests do behind the protocol's back. It runs beside the rooms, in either host."""

import asyncio
import json

import msgspec

import volcano
from volcano.rooms.store import writes
from volcano.rooms.table import lifecycle


async def advance(hub, ms, silent=()):
    clock = hub.services.clock
    until = clock.ms + ms

    def keep_alive():
        for room in hub.rooms.values():
            for connection in room.presence.connections:
                if connection.key not in silent:
                    connection.heard = connection.told = clock.ms

    while True:
        while hub.services.tasks:
            await asyncio.wait(hub.services.tasks)
        if (callback := clock.next_due(until)) is None:
            break
        keep_alive()
        callback()
    clock.ms = until
    keep_alive()


async def rewrite(hub, code, log, winners):
    """Gives a table's first game this log, and its result if there are `winners`."""
    room, date = hub.rooms.pop(code), hub.services.clock.date()
    room.close()
    store = hub.services.store
    header, _ = await store.game(code, 1)
    table, statements = room.table, writes.put_game(code, 1, header)
    if winners is not None:
        table, fact = lifecycle.finish(table, tuple(winners), date)
        statements.append(writes.put_result(code, 1, fact))
    statements += [writes.put_table(code, table, date), writes.put_time(code, 0, None, date)]
    rows, checksum = [], writes.opening_checksum(code, 1, header)
    for position, entry in enumerate(map(writes.as_json, log)):
        checksum = writes.checksum(entry, checksum)
        rows.append((code, 1, position, entry, None, checksum))
    await store.write(statements, rows)


def _plain(value):
    return json.loads(msgspec.json.encode(value))


async def view(hub, code, seat):
    session = hub.rooms[code].session
    return _plain(session.game.view(session.state, seat))


async def entries(hub, code):
    return hub.rooms[code].session.entries


async def steady_choice(hub, code, seat):
    session = hub.rooms[code].session
    bot = volcano.bot(session.game.name, "steady", seed=1)
    return _plain(bot.choose(session.game.view(session.state, seat)))
