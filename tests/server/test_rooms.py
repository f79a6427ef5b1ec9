"""Rooms come and go: memory, loading on demand, old age, and clients that stop reading."""

import asyncio
import gc
import json
import socket
import sys
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.client import Client, Refused
from tests.support.party import wait_until
from volcano.rooms import codes, hub
from volcano.rooms.connection import Connection
from volcano.rooms.limits import SOCKETS_PER_DEVICE
from volcano.rooms.room import Room
from volcano.rooms.wire import messages
from volcano.server import pages

DAY = 86_400_000


class Nowhere:
    is_open = True

    def post(self, text):
        pass


async def abandon(site, count):
    """Tables of both games, entered and left with bots to act and clocks running."""
    for number in range(count):
        game = ("tiptoe", "island")[number % 2]
        seats = [messages.NewSeat(bot="rookie"), messages.NewSeat()]
        room, token = await site.hub.create(messages.NewTable(game, seats=seats, start=True))
        visitor = Connection(Nowhere(), codes.key_of(token), "", site.clock.ms)
        await room.enter(visitor, b"")
        if game == "island":
            async with room.lock:
                await room.play(room.attempt(None, {"do": "start"}))
        room.presence.remove(visitor, site.clock.ms)


def test_after_a_thousand_abandoned_rooms_tasks_and_memory_are_back_at_their_baseline(site):
    async def measure():
        rooms = sum(type(thing) is Room for thing in gc.get_objects())
        return len(asyncio.all_tasks()), rooms, sys.getallocatedblocks()

    async def abandon_many(each):
        await asyncio.gather(*(abandon(site, each) for _ in range(50)))

    def come_and_go(each):
        site.run(abandon_many(each))
        peak = site.run(measure())
        site.advance(hub.IDLE + 1000)
        site.advance(600_000)  # past every cancelled timer
        return peak

    come_and_go(2)  # fills the caches
    gc.collect()
    gc.disable()  # an idle server may never run a full collection
    try:
        tasks, rooms, blocks = site.run(measure())
        _, most_rooms, most_blocks = come_and_go(20)
        assert most_rooms == rooms + 1000
        assert site.run(measure())[:2] == (tasks, rooms)
    finally:
        gc.enable()
    gc.collect()
    assert site.run(measure())[2] - blocks < (most_blocks - blocks) / 20


def test_an_idle_room_leaves_memory_and_is_loaded_once_for_all_who_return(gather):
    party = gather("tiptoe", 2)
    host, guest = party.people
    guest.act(1)
    view = guest.view(1)
    party.drop(host, guest)
    party.wait(hub.IDLE + 500)
    assert party.site.hub.rooms == {}

    async def many_ask():
        return await asyncio.gather(*(party.site.hub.room(party.code) for _ in range(5)))

    assert set(party.site.run(many_ask())) == {party.room}
    assert party.bring_back(guest).view(1) == view


def test_old_tables_are_deleted_after_the_set_time_unless_they_are_used(new_site):
    site = new_site(keep_days=3)
    old, visited, open_all_along = (site.create("island", [None]) for _ in range(3))

    def days_pass(days):
        site.advance(hub.IDLE + 500)
        site.clock.ms += int(days * DAY)
        site.advance(0)

    def exists(ticket):
        return site.http.get(f"api/v1/tables/{ticket.code}").status_code == 200

    with Client(site.url, open_all_along.code):
        days_pass(2.9)
        Client(site.url, visited.code).close()
        assert exists(old)
        days_pass(0.2)
        assert [exists(t) for t in (old, visited, open_all_along)] == [False, True, True]
    database = site.hub.services.store.database
    for part in ("tables", "games", "entries"):
        assert (old.code,) not in database.execute(f"SELECT code FROM {part}").fetchall()
    with pytest.raises(Refused, match="no_table"):
        Client(site.url, old.code, old.token)


def test_tables_can_be_kept_for_ever(new_site):
    site = new_site(keep_days=0)
    ticket = site.create("island", [None])
    site.advance(hub.IDLE + 500)
    site.clock.ms += 9999 * DAY
    site.advance(0)
    assert site.http.get(f"api/v1/tables/{ticket.code}").status_code == 200


def deaf_client(party):
    """It has small buffers, and reads nothing more."""
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    line.connect(("127.0.0.1", party.site.port))
    client = Client(party.site.url, party.code, sock=line, max_queue=1, close_timeout=0)
    transport = party.room.presence.connections[-1].outlet.transport
    transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    return client


def test_a_client_that_stops_reading_is_dropped_while_its_table_plays_on(gather):
    party = gather("island", 1)
    (host,), deaf = party.people, deaf_client(party)
    host.press("start")
    for presses in range(1, 1000):
        host.press("pause" if presses % 2 else "resume")
        party.site.advance(50)
        if len(party.room.presence.connections) == 1:
            break
    assert (len(party.room.presence.connections), host.game["entries"]) == (1, 2 + presses)
    deaf.cut()


def test_a_client_that_sends_pings_and_never_reads_the_pongs_is_dropped(gather):
    party = gather("island", 1)
    deaf = deaf_client(party)
    for _ in range(3):
        party.people[0].ask("chat", text="These fill its queue")
    ping = b"\x89\xfd" + bytes(4 + 125)
    with suppress(OSError):
        deaf.socket.socket.sendall(ping * 20_000)
    wait_until(lambda: len(party.room.presence.connections) == 1)
    deaf.cut()


def test_half_open_sockets_are_cleared_away(gather):
    party = gather("tiptoe", 2)
    guest = party.people[1]
    for _ in range(SOCKETS_PER_DEVICE):
        party.connect(guest.token)
    wait_until(lambda: len(party.room.presence.connections) == 1 + SOCKETS_PER_DEVICE)
    with pytest.raises(ConnectionClosed):
        guest.until(lambda: False)
    party.site.advance(60_000, silent=[codes.key_of(guest.token)])
    wait_until(lambda: len(party.room.presence.connections) == 1)


def test_a_page_can_tell_that_it_is_from_before_an_upgrade(gather, monkeypatch, tmp_path):
    party = gather("island", 1)
    build = party.people[0].frames[0]["build"]
    assert json.dumps(build) in party.site.http.get(f"t/{party.code}").text
    monkeypatch.setattr(pages, "WEB", tmp_path / "web")
    pages.WEB.mkdir()
    builds = {build}
    for release in ("one", "two", "two"):
        (pages.WEB / "page.js").write_text(release)
        builds.add(pages.current_build())
    assert len(builds) == 3
