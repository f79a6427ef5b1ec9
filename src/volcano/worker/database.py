"""The database, held in memory. A commit counts once the browser has stored the changed blocks."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import closing
from typing import TypeVar

from volcano.rooms.store import schema

T = TypeVar("T")
# SQLite's page. It is part of the stored format.
BLOCK = 4096
# Stores each block under its number: all of them, or none.
Keep = Callable[[list[tuple[int, bytes]]], Awaitable[object]]


class BrowserDatabase:
    """A worker for the store."""

    def __init__(self, image: bytes, keep: Keep) -> None:
        """`image` is the stored blocks, joined. It is empty the first time."""
        self.database = sqlite3.connect(":memory:", isolation_level=None)
        if image:
            self.database.deserialize(image)
        else:
            self.database.execute(f"PRAGMA page_size = {BLOCK}")
        self._keep = keep
        self._stored = {n: image[n * BLOCK : (n + 1) * BLOCK] for n in range(len(image) // BLOCK)}
        schema.prepare(self.database)  # what this changes is stored with the next commit
        self._committed = self.database.serialize()
        self._turn = asyncio.Lock()

    async def __call__(self, work: Callable[[], T], /) -> T:
        async with self._turn:
            changes = self.database.total_changes
            result = work()
            if self.database.total_changes != changes:
                await self._store()
            return result

    async def _store(self) -> None:
        image, stored = self.database.serialize(), self._stored
        changed = [
            (n, image[n * BLOCK : (n + 1) * BLOCK])
            for n in range(len(image) // BLOCK)
            if n not in stored or not image.startswith(stored[n], n * BLOCK)
        ]
        try:
            await self._keep(changed)
        except Exception:
            # Deserializing over a connection that has been used leaves SQLite pointers to freed
            # memory, such as from json_each to the old schema.
            with closing(sqlite3.connect(":memory:")) as committed:
                committed.deserialize(self._committed)
                committed.backup(self.database)
            for n, _ in changed:  # a write that reported a failure may still have been made
                stored.pop(n, None)
            raise
        stored.update(changed)
        self._committed = image
