"""The data folder: one server at a time, and a database whose every commit reaches the drive."""

import sqlite3
import stat
from contextlib import closing, suppress
from pathlib import Path

from volcano.core.errors import BadFile
from volcano.rooms.store import schema
from volcano.rooms.store.database import is_damage
from volcano.server.settings import CannotServe

DATABASE = "volcano.db"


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


def _check_writable(path: Path) -> None:
    """Before SQLite makes its side files, which would inherit a read-only database's mode."""
    for file in (path, Path(f"{path}-wal"), Path(f"{path}-shm")):
        if not file.exists():
            continue
        if file != path:
            with suppress(OSError):  # an earlier start may have left it so
                file.chmod(file.stat().st_mode | stat.S_IWUSR)
        try:
            file.open("r+b").close()
        except OSError as problem:
            raise CannotServe(f"Cannot write to {file}: {problem.strerror}.") from None


def open_database(folder: Path) -> sqlite3.Connection:
    path, database = folder / DATABASE, None
    _check_writable(path)
    try:
        database = _connect(path, timeout=2)
        schema.check_version(database)
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = FULL")
        database.execute("PRAGMA fullfsync = ON")  # macOS's plain fsync stops at the drive's cache
        schema.prepare(database)
    except (sqlite3.Error, UnicodeError, BadFile) as problem:
        if database is not None:
            database.close()
        broken = is_damage(problem) or isinstance(problem, UnicodeError)
        advice = " It is damaged: restore a backup, or choose another --data." if broken else ""
        raise CannotServe(f"Cannot use {path}: {problem}.{advice}") from None
    return database


class Inspection:
    """A look at the whole file's structure. It takes long, so it has a connection of its own."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / DATABASE
        self.cancelled = False

    def find_fault(self) -> str | None:
        try:
            with closing(_connect(self._path, timeout=2)) as database:
                database.set_progress_handler(lambda: self.cancelled, 100_000)
                (verdict,) = database.execute("PRAGMA integrity_check(1)").fetchone()
        except sqlite3.Error as problem:
            return str(problem) if is_damage(problem) else None
        return None if verdict == "ok" else " ".join(verdict.split())
