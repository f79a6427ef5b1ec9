"""The store. Writes that arrive together share one commit, and nothing damaged is read as whole."""

import asyncio
import logging
import sqlite3
from collections.abc import Sequence
from functools import partial
from typing import Any

from volcano.rooms.ports import Worker, inline
from volcano.rooms.refusal import Refusal
from volcano.rooms.store import writes
from volcano.rooms.store.writes import EntryRow, Statement

log = logging.getLogger("volcano")

# A commit costs more than all else in an action, so a busy store lets writes gather this long.
GATHER_SECONDS = 0.005
_PASSING = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_CANTOPEN,
)


def _code_of(problem: Exception) -> int:
    return getattr(problem, "sqlite_errorcode", 0) & 0xFF


def is_damage(problem: Exception) -> bool:
    return _code_of(problem) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def damaged_table(code: str, why: object) -> Refusal:
    log.error("Table %s is damaged: %s", code, why)
    return Refusal("damaged")


class Store:
    """`database` has been through `schema.prepare`, and only `worker` touches it from now on."""

    def __init__(self, database: sqlite3.Connection, worker: Worker = inline) -> None:
        self.database = database
        self._worker = worker
        self._statements: list[Statement] = []
        self._entries: list[EntryRow] = []
        self._waiters: list[asyncio.Future[None]] = []
        self._flusher: asyncio.Task[None] | None = None
        # Whether the last write failed.
        self.failing = False
        # Whether the file's own structure is broken. It does not mend.
        self.damaged = False

    def note_damage(self, why: object) -> Refusal:
        if not self.damaged:
            log.error("The database is damaged, so restore a backup: %s", why)
        self.damaged = True
        return Refusal("damaged", context="database")

    def write(
        self, statements: Sequence[Statement] = (), entries: Sequence[EntryRow] = ()
    ) -> asyncio.Future[None]:
        """Queues the writes at once. They reach the disk together, or the future is refused."""
        loop = asyncio.get_running_loop()
        self._statements += statements
        self._entries += entries
        self._waiters.append(loop.create_future())
        if self._flusher is None:
            self._flusher = loop.create_task(self._flush())
        return self._waiters[-1]

    async def _flush(self) -> None:
        while self._waiters:
            statements, entries, waiters = self._statements, self._entries, self._waiters
            self._statements, self._entries, self._waiters = [], [], []
            refusal = None
            try:
                statements += writes.put_entries(entries) if entries else ()
                await self._worker(partial(self._commit, statements))
            except Exception as problem:
                refusal = self.note_damage(problem) if is_damage(problem) else Refusal("disk")
                if not self.failing:
                    log.error("Cannot save, so actions are being refused: %s", problem)
            if self.failing and refusal is None:
                log.info("Saving works again.")
            self.failing = refusal is not None
            for waiter in waiters:
                if waiter.cancelled():
                    continue
                if refusal is None:
                    waiter.set_result(None)
                else:
                    waiter.set_exception(refusal.afresh())
            if self._waiters or len(waiters) > 1:
                await asyncio.sleep(GATHER_SECONDS)
        self._flusher = None

    def _commit(self, statements: Sequence[Statement]) -> None:
        with self.database:
            self.database.execute("BEGIN IMMEDIATE")
            for statement in statements:
                self.database.execute(*statement)

    async def _read(self, sql: str, *values: object) -> list[Any]:
        if self._waiters:  # a read must not overtake a write that was queued before it
            await asyncio.wait(self._waiters[-1:])
        try:
            return await self._worker(lambda: self.database.execute(sql, values).fetchall())
        except (sqlite3.Error, UnicodeError) as problem:
            if is_damage(problem):
                raise self.note_damage(problem) from None
            log.error("Cannot read from the store: %s", problem)
            raise Refusal("unreadable" if _code_of(problem) in _PASSING else "damaged") from None

    async def is_unused(self, code: str) -> bool:
        sql = "SELECT 1 FROM tables WHERE code = ? UNION ALL SELECT 1 FROM seals WHERE code = ?"
        return not await self._read(f"{sql} LIMIT 1", code, code)

    async def table(self, code: str) -> tuple[str, int]:
        """A table's document and its table time."""
        sql = "SELECT document, checksum, time, time_again FROM tables WHERE code = ?"
        if not (rows := await self._read(sql, code)):
            if self.damaged:
                raise Refusal("damaged", context="database")
            if await self.is_unused(code):
                raise Refusal("no_table")
            raise damaged_table(code, "only its games are left")
        document, checksum, time, time_again = rows[0]
        if checksum != writes.opening_checksum(code, 0, document) or time != time_again:
            raise damaged_table(code, "it does not match its checksum")
        return document, time

    async def game(self, code: str, number: int) -> tuple[str, list[str]]:
        """A game's header and its log."""
        sql = """SELECT header, entries, checksum FROM games JOIN seals USING (code, number)
            WHERE code = ? AND number = ?"""
        if not (rows := await self._read(sql, code, number)):
            raise damaged_table(code, f"game {number} is missing")
        header, count, checksum = rows[0]
        sql = """SELECT entry FROM entries
            WHERE code = ? AND number = ? AND position < ? ORDER BY position"""
        entries = [str(entry) for (entry,) in await self._read(sql, code, number, count)]
        opening = writes.opening_checksum(code, number, header)
        if len(entries) != count or checksum != writes.checksum("".join(entries), opening):
            raise damaged_table(code, f"game {number} does not match its checksum")
        return header, entries

    async def _results(self, code: str, condition: str, *values: object) -> list[str]:
        sql = f"SELECT number, result, checksum FROM results WHERE code = ? AND {condition}"
        rows = await self._read(sql, code, *values)
        if any(check != writes.opening_checksum(code, n, text) for n, text, check in rows):
            raise damaged_table(code, "a result does not match its checksum")
        return [text for _, text, _ in rows]

    async def result(self, code: str, number: int) -> str | None:
        return next(iter(await self._results(code, "number = ?", number)), None)

    async def results_with(self, code: str, key: str, most: int) -> list[str]:
        """Of the finished games that a device played, latest first. With "", that any did."""
        wanted = """instr(result, '"key":"' || ?) AND NOT instr(result, '"abandoned":true')
            AND NOT instr(result, '"practice":true')"""
        return await self._results(code, f"{wanted} ORDER BY number DESC LIMIT ?", key, most)

    async def games_up_to(self, code: str, number: int, most: int) -> list[tuple[int, str]]:
        """Each game's number and name, latest first."""
        sql = """SELECT number, json_extract(header, '$.game') FROM games
            WHERE code = ? AND number <= ? AND json_valid(header) ORDER BY number DESC LIMIT ?"""
        return await self._read(sql, code, number, most) if number else []

    async def latest_receipts(self, code: str, most: int) -> list[str]:
        """Oldest first, and from earlier games too: a resend can cross with a rematch."""
        sql = """SELECT receipt FROM entries WHERE code = ? AND receipt IS NOT NULL
            ORDER BY number DESC, position DESC LIMIT ?"""
        return [receipt for (receipt,) in reversed(await self._read(sql, code, most))]

    async def receipts(self, code: str, number: int) -> list[str | None]:
        """One for each entry of a game."""
        sql = "SELECT receipt FROM entries WHERE code = ? AND number = ? ORDER BY position"
        return [receipt for (receipt,) in await self._read(sql, code, number)]

    async def untouched_since(self, date: int, most: int) -> list[str]:
        rows = await self._read("SELECT code FROM tables WHERE touched < ? LIMIT ?", date, most)
        return [code for (code,) in rows]

    async def fact(self, name: str) -> int | None:
        rows = await self._read("SELECT value FROM facts WHERE name = ?", name)
        return rows[0][0] if rows else None

    async def finish(self) -> None:
        if self._flusher is not None:
            await self._flusher
