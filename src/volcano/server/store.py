"""The store. One thread owns SQLite, and writes that arrive together share one commit."""

import asyncio
import logging
import sqlite3
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import msgspec

from volcano.server import schema
from volcano.server.refusal import CannotServe, Refusal

log = logging.getLogger("volcano")

Statement = tuple[str, tuple[Any, ...]]
# code, game number, position, entry, receipt
EntryRow = tuple[str, int, int, dict[str, Any], str | None]

# One statement for a whole batch: each call into SQLite has to win the interpreter back.
# It replaces, because a commit that reported a failure may still have reached the disk.
_ADD_ENTRIES = """
    INSERT OR REPLACE INTO entries SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]'),
    json_extract(value, '$[2]'), json_extract(value, '$[3]'), json_extract(value, '$[4]')
    FROM json_each(?)
"""
_PASSING = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_CANTOPEN,
)


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def put_table(code: str, table: object, date: int) -> Statement:
    return (
        "INSERT INTO tables (code, document, touched) VALUES (?, ?, ?) ON CONFLICT (code)"
        " DO UPDATE SET document = excluded.document, touched = excluded.touched",
        (code, _json(table), date),
    )


def put_time(code: str, time: int, anchor: int | None, date: int) -> Statement:
    sql = "UPDATE tables SET time = ?, anchor = ?, touched = ? WHERE code = ?"
    return sql, (time, anchor, date, code)


def put_game(code: str, number: int, header: object) -> Statement:
    return "INSERT OR REPLACE INTO games VALUES (?, ?, ?)", (code, number, _json(header))


def put_fact(name: str, value: int) -> Statement:
    return "INSERT OR REPLACE INTO facts VALUES (?, ?)", (name, value)


def delete_table(code: str) -> list[Statement]:
    parts = ("entries", "games", "tables")
    return [(f"DELETE FROM {part} WHERE code = ?", (code,)) for part in parts]


class Store:
    def __init__(self, folder: Path) -> None:
        self._lock = schema.lock_folder(folder)
        try:
            self.database = schema.open_database(folder)
        except CannotServe:
            self._lock.close()
            raise
        self._thread = ThreadPoolExecutor(1, "store")
        self._statements: list[Statement] = []
        self._entries: list[EntryRow] = []
        self._waiters: list[asyncio.Future[None]] = []
        self._flusher: asyncio.Task[None] | None = None
        self.failing = False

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
        loop = asyncio.get_running_loop()
        while self._waiters:
            statements, entries, waiters = self._statements, self._entries, self._waiters
            self._statements, self._entries, self._waiters = [], [], []
            try:
                if entries:
                    statements.append((_ADD_ENTRIES, (_json(entries),)))
                await loop.run_in_executor(self._thread, self._commit, statements)
            except Exception as problem:
                if not self.failing:
                    log.error("Cannot save, so actions are being refused: %s", problem)
                self.failing = True
            else:
                if self.failing:
                    log.info("Saving works again.")
                self.failing = False
            for waiter in waiters:
                if waiter.cancelled():
                    continue
                if self.failing:
                    waiter.set_exception(Refusal("disk"))
                else:
                    waiter.set_result(None)
        self._flusher = None

    def _commit(self, statements: Sequence[Statement]) -> None:
        if len(statements) == 1:
            self.database.execute(*statements[0])
            return
        with self.database:
            self.database.execute("BEGIN IMMEDIATE")
            for statement in statements:
                self.database.execute(*statement)

    async def _read(self, sql: str, *values: object) -> list[Any]:
        def fetch() -> list[Any]:
            return self.database.execute(sql, values).fetchall()

        if self._waiters:  # a read must not overtake a write that was queued before it
            await asyncio.wait(self._waiters[-1:])
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, fetch)
        except sqlite3.Error as problem:
            log.error("Cannot read from the store: %s", problem)
            passing = (getattr(problem, "sqlite_errorcode", 0) & 0xFF) in _PASSING
            raise Refusal("unreadable" if passing else "damaged") from None

    async def table(self, code: str) -> tuple[str, int] | None:
        """A table's document and its table time."""
        rows = await self._read("SELECT document, time FROM tables WHERE code = ?", code)
        return rows[0] if rows else None

    async def header(self, code: str, number: int) -> str | None:
        sql = "SELECT header FROM games WHERE code = ? AND number = ?"
        rows = await self._read(sql, code, number)
        return rows[0][0] if rows else None

    async def games_up_to(self, code: str, number: int, most: int) -> list[tuple[int, str]]:
        """Each game's number and name, latest first."""
        sql = """SELECT number, json_extract(header, '$.game') FROM games
            WHERE code = ? AND number <= ? AND json_valid(header) ORDER BY number DESC LIMIT ?"""
        return await self._read(sql, code, number, most) if number else []

    async def entries(self, code: str, number: int) -> list[str]:
        sql = "SELECT entry FROM entries WHERE code = ? AND number = ? ORDER BY position"
        return [entry for (entry,) in await self._read(sql, code, number)]

    async def latest_receipts(self, code: str, most: int) -> list[str]:
        """Oldest first, and from earlier games too: a resend can cross with a rematch."""
        sql = """SELECT receipt FROM entries WHERE code = ? AND receipt IS NOT NULL
            ORDER BY number DESC, position DESC LIMIT ?"""
        return [receipt for (receipt,) in reversed(await self._read(sql, code, most))]

    async def untouched_since(self, date: int, most: int) -> list[str]:
        rows = await self._read("SELECT code FROM tables WHERE touched < ? LIMIT ?", date, most)
        return [code for (code,) in rows]

    async def fact(self, name: str) -> int | None:
        rows = await self._read("SELECT value FROM facts WHERE name = ?", name)
        return rows[0][0] if rows else None

    async def close(self) -> None:
        if self._flusher is not None:
            await self._flusher
        self._thread.shutdown()
        self.database.close()
        self._lock.close()
