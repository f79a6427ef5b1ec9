"""All the rooms: making them, loading them on demand, and letting idle and old ones go."""

import asyncio
import logging

import msgspec

from volcano.core import record
from volcano.core.errors import VolcanoError
from volcano.registry import find_game
from volcano.server import codes, seating, store
from volcano.server.clock import Timer
from volcano.server.messages import NewTable
from volcano.server.receipts import RECALLED_ON_LOAD, Receipts
from volcano.server.refusal import Refusal
from volcano.server.room import Room
from volcano.server.services import Services
from volcano.server.session import Header, Session
from volcano.server.settings import Settings
from volcano.server.table import Table

log = logging.getLogger("volcano")

SWEEP = 500
# After a crash, at most this much table time is given back.
HEARTBEAT = 2000
IDLE = 30_000
CLEAR_OUT = 3_600_000
DAY = 86_400
CODE_TRIES = 100


class Hub:
    def __init__(self, services: Services, settings: Settings) -> None:
        self.services = services
        self.rooms: dict[str, Room] = {}
        self._settings = settings
        self._loading: dict[str, asyncio.Task[Room]] = {}
        self._timer: Timer | None = None
        self._next_beat = self._next_clear_out = services.clock.now()

    def open(self) -> None:
        self._sweep()

    async def close(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None
        await asyncio.gather(*self._loading.values(), return_exceptions=True)
        writes = [room.close() for room in self.rooms.values()]
        self.rooms.clear()
        self._write_soon(writes)  # if it fails, the heartbeat stands in
        await self.services.close()

    async def create(self, wish: NewTable) -> tuple[Room, str]:
        """A new table, and its host's token."""
        self._check_space()
        token = codes.new_token()
        key = codes.key_of(token)
        table = seating.new_table(wish.game, wish.options, wish.house, key)
        for seat in wish.seats:
            table = seating.add_seat(table, seat.name, table.host, seat.bot)
        code = await self._unused_code()
        room = self.rooms[code] = Room(self.services, code, table, None, 0)
        try:
            async with room.lock:
                await (room.start_game() if wish.start else room.save_new())
        except Exception:
            self.rooms.pop(code).close()
            raise
        room.presence.expect(key, self.services.clock.now())
        return room, token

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

    async def record(self, code: str, number: int) -> bytes:
        table, saved = await self.table(code), self.services.store
        if not 1 <= number <= table.number:
            raise Refusal("no_game")
        if number == table.number and table.status == "playing":
            raise Refusal("not_over")
        try:
            header = msgspec.json.decode(await saved.header(code, number) or "", type=Header)
        except msgspec.DecodeError:
            raise Refusal("damaged") from None
        entries = (msgspec.Raw(entry) for entry in await saved.entries(code, number))
        return record.encode(header.game, header.options, entries, header.names)

    async def _unused_code(self) -> str:
        for _ in range(CODE_TRIES):
            code = codes.new_code(self._settings.code_initials)
            if await self.services.store.table(code) is None and code not in self.rooms:
                return code
        raise Refusal("server_full")

    def _check_space(self) -> None:
        if len(self.rooms) + len(self._loading) >= self._settings.limits.open_tables:
            raise Refusal("server_full")

    async def _read_table(self, code: str) -> tuple[Table, int]:
        if not codes.is_code(code) or (row := await self.services.store.table(code)) is None:
            raise Refusal("no_table")
        try:
            return msgspec.json.decode(row[0], type=Table), row[1]
        except (msgspec.DecodeError, TypeError) as problem:
            log.error("Table %s is damaged: %s", code, problem)
            raise Refusal("damaged") from None

    async def _load(self, code: str) -> Room:
        try:
            table, time = await self._read_table(code)
            receipts = await self.services.store.latest_receipts(code, RECALLED_ON_LOAD)
            room = await self._restore(code, table, time)
            room.receipts = Receipts(receipts)
        except Refusal:
            raise
        except Exception as problem:
            log.error("Table %s is damaged: %s", code, problem)
            raise Refusal("damaged") from None
        finally:
            del self._loading[code]
        # Marks it as used, or a crash could leave a game in play looking old enough to delete.
        self._write_soon([room.time.statement()])
        return self.rooms.setdefault(code, room)

    async def _restore(self, code: str, table: Table, time: int) -> Room:
        find_game(table.game)
        if table.status == "lobby":
            return Room(self.services, code, table, None, 0)
        header = await self.services.store.header(code, table.number) or ""
        entries = await self.services.store.entries(code, table.number)
        session = await self.services.load(lambda: Session.restore(header, table.number, entries))
        if session.state.chance_due or session.state.players != len(table.seats):
            raise VolcanoError("its log does not fit its table")
        return Room(self.services, code, table, session, max(time, session.at))

    def _sweep(self) -> None:
        clock = self.services.clock
        now, flowing, writes, unsaved = clock.now(), False, [], []
        self._timer = clock.call_at(now + SWEEP, self._sweep)
        for room in list(self.rooms.values()):
            room.presence.check_pulses(now)
            room.check_presence()
            flowing = flowing or room.time.flowing
            if room.time.unsaved:
                unsaved.append(room)
            elif room.is_idle(since=now - IDLE):
                writes.append(self.rooms.pop(room.code).close())
        if writes and not self.rooms:
            self.rooms = {}  # a dict keeps its largest size
        if flowing and now >= self._next_beat:
            self._next_beat = now + HEARTBEAT
            # The store may think that these still flow, and the beat would then cost them time.
            writes += [room.time.statement() for room in unsaved]
            writes.append(store.put_fact("heartbeat", now))
        self._write_soon(writes)
        if now >= self._next_clear_out and self._settings.keep_days:
            self._next_clear_out = now + CLEAR_OUT
            self.services.spawn(self._clear_out())

    def _write_soon(self, writes: list[store.Statement]) -> None:
        """Queues the writes at once, ahead of any later read."""
        if writes:
            self.services.spawn(self.services.store.write(writes))

    async def _clear_out(self) -> None:
        """Deletes old tables a few at a time, so that games in play never wait long."""
        cutoff = self.services.clock.date() - self._settings.keep_days * DAY
        while self._timer is not None:
            old = await self.services.store.untouched_since(cutoff, most=50)
            old = [code for code in old if code not in self.rooms and code not in self._loading]
            if not old:
                return
            await self.services.store.write([w for code in old for w in store.delete_table(code)])
            log.info("Deleted %d tables unused for %d days.", len(old), self._settings.keep_days)
