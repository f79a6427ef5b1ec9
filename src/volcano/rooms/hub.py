"""All the rooms: making them, loading them on demand, and letting idle and old ones go."""

import asyncio
import logging
from collections.abc import Sequence
from functools import partial
from random import Random

import msgspec

from volcano.core.errors import VolcanoError
from volcano.core.game import Step
from volcano.registry import find_game
from volcano.rooms import codes, practice
from volcano.rooms.clock import Timer
from volcano.rooms.marking import Marker
from volcano.rooms.play.session import Session
from volcano.rooms.receipts import RECALLED_ON_LOAD, Receipts
from volcano.rooms.refusal import Refusal
from volcano.rooms.room import Room
from volcano.rooms.services import Services
from volcano.rooms.store import writes
from volcano.rooms.store.database import damaged_table
from volcano.rooms.table import challenges, choosing, seating, table_settings
from volcano.rooms.table.model import Person, Table
from volcano.rooms.wire.messages import NewPractice, NewSeat, NewTable

log = logging.getLogger("volcano")

SWEEP = 500
# A sweep is spread over its period, this many rooms at a time, so that no action waits for it.
SLICE = 100
# After a crash, at most this much table time is given back.
HEARTBEAT = 2000
IDLE = 30_000
CLEAR_OUT = 3_600_000
DAY = 86_400
CODE_TRIES = 100


class Hub:
    def __init__(
        self, services: Services, keep_days: int = 0, code_initials: str = codes.CODE_ALPHABET
    ) -> None:
        """With `keep_days` 0, tables are kept for ever."""
        self.services = services
        self.rooms: dict[str, Room] = {}
        self.marker = Marker(services)
        self._keep_days, self._code_initials = keep_days, code_initials
        self._loading: dict[str, asyncio.Task[Room]] = {}
        self._timer: Timer | None = None
        self._next_beat = self._next_clear_out = services.clock.now()
        self._sleeps = services.clock.sleeps

    def open(self) -> None:
        self._sweep()

    async def close(self) -> None:
        self.marker.stop()
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None
        await asyncio.gather(*self._loading.values(), return_exceptions=True)
        last_times = [room.close() for room in self.rooms.values()]
        self.rooms.clear()
        self._write_soon(last_times)  # if it fails, the heartbeat stands in
        await self.services.finish()
        await self.services.store.finish()

    async def create(self, asked: NewTable) -> tuple[Room, str]:
        """A new table, and its host's token."""
        self._check_space()
        token = codes.new_token()
        key = codes.key_of(token)
        room = await self._set_out(await self._lay(asked, key), asked.start)
        room.presence.expect(key, self.services.clock.now())
        return room, token

    async def create_practice(self, asked: NewPractice) -> tuple[Room, str]:
        """Its player is not counted as here until they are, so that its clock waits for them."""
        self._check_space()
        token, random = codes.new_token(), Random(self.services.random.getrandbits(64))
        key = codes.key_of(token)
        table, so_far = await self.services.load(lambda: practice.lay(asked, key, random))
        room = await self._set_out(table, True, so_far)
        room.first_move = asked.action
        return room, token

    async def _set_out(self, table: Table, start: bool, so_far: Sequence[Step] = ()) -> Room:
        self._check_space()
        code = await self._unused_code()
        room = self.rooms[code] = Room(self.services, code, table, None, 0)
        try:
            async with room.lock:
                await (room.start_game(table, None, so_far) if start else room.save_new())
        except Exception:
            self.rooms.pop(code).close()
            raise
        return room

    async def _lay(self, asked: NewTable, key: str) -> Table:
        name, seats = asked.challenge, asked.seats
        game = find_game(asked.game) if name is None else challenges.game_of(name, asked.game)
        table, settings = Table(game.name, host=0, people=(Person(0, key),)), asked.house
        if name is None:
            table = choosing.choose_game(table, game.name, asked.options)
        else:
            challenge = challenges.find(name)
            own = await self.services.think(challenge.lay_out)
            table = challenges.take_up(table, name, own, asked.options)
            settings = {**challenge.table_settings, **settings}
            seats = seats or [NewSeat(asked.name), *(NewSeat(None, bot) for bot in challenge.bots)]
        for seat in seats:
            table = seating.add_seat(table, seat.name, table.host, seat.bot)
        for other in asked.others:
            table = seating.join(table, table.host, other)
        return table_settings.change(table, settings)

    async def table(self, code: str) -> Table:
        """A table's document, without loading its game."""
        if (room := self.rooms.get(code)) is not None:
            return room.table
        return (await self._read_table(code))[0]

    async def room(self, code: str) -> Room:
        if (room := self.rooms.get(code)) is not None:
            return room
        if code not in self._loading:
            self._check_space()
            self._loading[code] = asyncio.create_task(self._load(code))
        return await asyncio.shield(self._loading[code])

    async def delete(self, room: Room) -> None:
        """Whoever is watching finds, on reconnecting, that there is no such table."""
        self.rooms.pop(room.code, None)
        room.close()
        for connection in list(room.presence.connections):
            connection.outlet.hang_up()
        await self.services.store.write(writes.delete_table(room.code))

    async def _unused_code(self) -> str:
        for _ in range(CODE_TRIES):
            code = codes.new_code(self._code_initials)
            if await self.services.store.is_unused(code) and code not in self.rooms:
                return code
        raise Refusal("server_full")

    def _check_space(self) -> None:
        if len(self.rooms) + len(self._loading) >= self.services.limits.open_tables:
            raise Refusal("server_full")

    async def _read_table(self, code: str) -> tuple[Table, int]:
        if not codes.is_code(code):
            raise Refusal("no_table")
        document, time = await self.services.store.table(code)
        try:
            return msgspec.json.decode(document, type=Table), time
        except msgspec.DecodeError as problem:
            raise damaged_table(code, problem) from None

    async def _load(self, code: str) -> Room:
        try:
            table, time = await self._read_table(code)
            receipts = await self.services.store.latest_receipts(code, RECALLED_ON_LOAD)
            room = await self._restore(code, table, time)
            room.receipts = Receipts(receipts)
        except Refusal:
            raise
        except Exception as problem:
            raise damaged_table(code, problem) from None
        finally:
            del self._loading[code]
        # Marks it as used, or a crash could leave a game in play looking old enough to delete.
        self._write_soon([room.time.statement()])
        return self.rooms.setdefault(code, room)

    async def _restore(self, code: str, table: Table, time: int) -> Room:
        find_game(table.game)
        if table.status == "lobby":
            return Room(self.services, code, table, None, 0)
        stored = await self.services.store.game(code, table.number)
        session = await self.services.load(lambda: Session.restore(code, table.number, *stored))
        if session.state.chance_due or session.state.players != len(table.seats):
            raise VolcanoError("its log does not fit its table")
        return Room(self.services, code, table, session, max(time, session.at))

    def _sweep(self) -> None:
        clock, rooms = self.services.clock, list(self.rooms.values())
        now = clock.now()
        self._timer = clock.call_at(now + SWEEP, self._sweep)
        if self._sleeps != clock.sleeps and self.services.on_hosts_device:
            self._sleeps = clock.sleeps
            for room in rooms:
                room.regroup()
        self._check(rooms[:SLICE])
        for first in range(SLICE, len(rooms), SLICE):
            due = now + SWEEP * first // len(rooms)
            clock.call_at(due, partial(self._check, rooms[first : first + SLICE]))
        if now >= self._next_beat and any(room.time.flowing for room in rooms):
            self._next_beat = now + HEARTBEAT
            # The store may think that these still flow, and the beat would then cost them time.
            held = [room.time.statement() for room in rooms if room.time.unsaved]
            beat = self.services.store.write([*held, writes.put_fact("heartbeat", now)])
            self.services.spawn(self._hold_if_refused(beat))
        if now >= self._next_clear_out and self._keep_days:
            self._next_clear_out = now + CLEAR_OUT
            self.services.spawn(self._clear_out())

    def _check(self, rooms: list[Room]) -> None:
        now, last_times = self.services.clock.now(), []
        for room in rooms:
            if self.rooms.get(room.code) is room:
                room.presence.check_pulses(now)
                room.check_presence()
                if room.is_idle(since=now - IDLE):
                    last_times.append(self.rooms.pop(room.code).close())
        if last_times and not self.rooms:
            self.rooms = {}  # a dict keeps its largest size
        self._write_soon(last_times)

    async def _hold_if_refused(self, beat: asyncio.Future[None]) -> None:
        """So a table at which nobody is acting learns of a full disk too."""
        try:
            await beat
        except Refusal:
            for room in self.rooms.values():
                room.hold_for_disk()

    def _write_soon(self, statements: list[writes.Statement]) -> None:
        """Queues them at once, ahead of any later read."""
        if statements:
            self.services.spawn(self.services.store.write(statements))

    async def _clear_out(self) -> None:
        """Deletes old tables a few at a time, so that games in play never wait long."""
        cutoff = self.services.clock.date() - self._keep_days * DAY
        while self._timer is not None:
            old = await self.services.store.untouched_since(cutoff, most=50)
            old = [code for code in old if code not in self.rooms and code not in self._loading]
            if not old:
                return
            await self.services.store.write([w for code in old for w in writes.delete_table(code)])
            log.info("Deleted %d tables unused for %d days.", len(old), self._keep_days)
