"""Bringing a database up to the current schema."""

import logging
import sqlite3
from collections.abc import Callable

from volcano.core.errors import BadFile
from volcano.rooms.store import version_1, version_2
from volcano.rooms.store.writes import PARTS

_TO_1 = """
    CREATE TABLE tables (
        code TEXT PRIMARY KEY,
        document TEXT NOT NULL,
        touched INTEGER NOT NULL,           -- seconds since 1970
        time INTEGER NOT NULL DEFAULT 0,    -- table time, as of the anchor
        anchor INTEGER                      -- server time since which it flows; null if it stands
    );
    CREATE INDEX tables_by_age ON tables (touched);
    CREATE INDEX tables_flowing ON tables (anchor) WHERE anchor IS NOT NULL;
    CREATE TABLE games (
        code TEXT NOT NULL,
        number INTEGER NOT NULL,
        header TEXT NOT NULL,               -- the record without its log
        PRIMARY KEY (code, number)
    );
    CREATE TABLE entries (
        code TEXT NOT NULL,
        number INTEGER NOT NULL,
        position INTEGER NOT NULL,
        entry TEXT NOT NULL,
        receipt TEXT,                       -- who sent it, under which id
        PRIMARY KEY (code, number, position)
    ) WITHOUT ROWID;
    CREATE TABLE facts (name TEXT PRIMARY KEY, value INTEGER NOT NULL);
"""
_TO_2 = """
    ALTER TABLE tables ADD checksum INTEGER;
    ALTER TABLE tables ADD time_again INTEGER NOT NULL DEFAULT 0;
    UPDATE tables SET time_again = time;
    CREATE TABLE seals (                    -- apart from the games, so that few pages change
        code TEXT NOT NULL,
        number INTEGER NOT NULL,
        entries INTEGER NOT NULL,           -- how many the game has
        checksum INTEGER NOT NULL,          -- of its header and those entries
        UNIQUE (code, number)
    );
    CREATE TABLE results (
        code TEXT NOT NULL,
        number INTEGER NOT NULL,
        result TEXT NOT NULL,
        checksum INTEGER NOT NULL,
        PRIMARY KEY (code, number)
    );
"""
# Step n takes version n to n + 1: a script, and what then rewrites the rows. A released step
# never changes: add another.
MIGRATIONS: list[tuple[str, Callable[[sqlite3.Connection], None] | None]] = [
    (_TO_1, None),
    (_TO_2, version_1.upgrade),
    ("", version_2.upgrade),
    # Practice, par, marks and the help behind a move, which an earlier reader would misread.
    ("", None),
]


def check_version(database: sqlite3.Connection) -> int:
    version: int = database.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise BadFile(
            f"a newer Volcano Games wrote it (schema {version}, and this release knows "
            f"{len(MIGRATIONS)}), so upgrade or choose another --data"
        )
    return version


def prepare(database: sqlite3.Connection) -> None:
    """Makes a connection ready for a store. It must have no transactions of its own making."""
    version = check_version(database)
    if 0 < version < len(MIGRATIONS):
        logging.getLogger("volcano").info("Upgrading the database. A large one takes a while.")
    for number, (script, rewrite) in enumerate(MIGRATIONS[version:], version + 1):
        with database:
            database.executescript(f"BEGIN; {script}; PRAGMA user_version = {number};")
            if rewrite is not None:
                rewrite(database)
    for part in PARTS:  # a broken root page would make every later request fail
        database.execute(f"SELECT length(code) FROM {part} NOT INDEXED LIMIT 1").fetchall()
    _stop_table_time(database)


def _stop_table_time(database: sqlite3.Connection) -> None:
    """Table time that was flowing when the last host died ran until its last heartbeat."""
    lost = "max(0, coalesce((SELECT value FROM facts WHERE name = 'heartbeat'), anchor) - anchor)"
    with database:
        database.executescript(
            f"""
            BEGIN;
            UPDATE tables SET anchor = NULL, time = time + {lost}, time_again = time_again + {lost}
            WHERE anchor IS NOT NULL;
            DELETE FROM facts WHERE name = 'heartbeat';
            """
        )
