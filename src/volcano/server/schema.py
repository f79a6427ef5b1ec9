"""Opening the database: one server at a time, brought up to the current schema."""

import sqlite3
from pathlib import Path

from volcano.server.refusal import CannotServe

DATABASE = "volcano.db"

# Step n takes version n to n + 1. A released step never changes: add another.
MIGRATIONS = [
    """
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
    """,
]


def _connect(path: Path, timeout: float) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=timeout, isolation_level=None, check_same_thread=False)


def lock_folder(folder: Path) -> sqlite3.Connection:
    """Holds the folder until closed. SQLite's lock works everywhere and dies with the process."""
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        lock = _connect(folder / "server.lock", timeout=0)
    except (OSError, sqlite3.Error) as problem:
        raise CannotServe(f"Cannot keep games in {folder}: {problem}.") from None
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as problem:
        lock.close()
        if problem.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise CannotServe(
                f"Another server is already using {folder}; stop it or choose another --data."
            ) from None
        raise CannotServe(f"Cannot keep games in {folder}: {problem}.") from None
    return lock


def open_database(folder: Path) -> sqlite3.Connection:
    path, database = folder / DATABASE, None
    try:
        database = _connect(path, timeout=2)
        _migrate(database)
        _stop_table_time(database)
    except (sqlite3.Error, CannotServe) as problem:
        if database is not None:
            database.close()
        raise CannotServe(f"Cannot use {path}: {problem}.") from None
    return database


def _migrate(database: sqlite3.Connection) -> None:
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > len(MIGRATIONS):
        raise CannotServe(
            f"a newer Volcano Games wrote it (schema {version}, and this release knows "
            f"{len(MIGRATIONS)}), so upgrade or choose another --data"
        )
    database.execute("PRAGMA journal_mode = WAL")
    database.execute("PRAGMA synchronous = FULL")
    database.execute("PRAGMA fullfsync = ON")  # macOS's plain fsync stops at the drive's cache
    for number, script in enumerate(MIGRATIONS[version:], version + 1):
        database.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")


def _stop_table_time(database: sqlite3.Connection) -> None:
    """Table time that was flowing when the last server died ran until its last heartbeat."""
    database.executescript(
        """
        BEGIN;
        UPDATE tables SET anchor = NULL, time = time + max(
            0, coalesce((SELECT value FROM facts WHERE name = 'heartbeat'), anchor) - anchor
        ) WHERE anchor IS NOT NULL;
        DELETE FROM facts WHERE name = 'heartbeat';
        COMMIT;
        """
    )
