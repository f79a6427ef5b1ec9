"""Users' files: errors that name them, and writing without risking the old copy."""

import os
import secrets
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from volcano.core.errors import BadFile, VolcanoError, brief

AnyPath = str | os.PathLike[str]


def _as_path(path: Any) -> Path:
    try:
        return Path(path)
    except TypeError:
        raise BadFile(f"A file's path is needed, not {brief(path)}.") from None


def _shown(path: AnyPath) -> str:
    name = str(path)
    return name if name.isprintable() and 0 < len(name) < 300 else brief(name)


def _reason(problem: OSError | ValueError) -> str:
    return str(getattr(problem, "strerror", None) or problem).lower()


@contextmanager
def naming(path: AnyPath) -> Iterator[None]:
    """Puts a file's name in front of whatever is found wrong with its contents."""
    try:
        yield
    except VolcanoError as problem:
        raise BadFile(f"{_shown(path)}: {problem}") from None


def read(path: AnyPath, most: int) -> bytes:
    try:
        with _as_path(path).open("rb") as file:
            return file.read(most)
    except (OSError, ValueError) as problem:
        raise BadFile(f"Cannot read {_shown(path)}: {_reason(problem)}.") from None


def check_writable(path: AnyPath) -> None:
    """Refuses now, before long work, what `write` would plainly refuse after it."""
    target = _as_path(path)
    try:
        if target.is_dir():
            raise BadFile(f"Cannot write {_shown(path)}: it is a folder.")
        if target.is_file() or not target.exists():
            draft = _draft_for(target.resolve())
            draft.touch()
            draft.unlink()
    except (OSError, ValueError) as problem:
        raise BadFile(f"Cannot write {_shown(path)}: {_reason(problem)}.") from None


def check_replaceable(path: Path, suffixes: tuple[str, ...] = ()) -> None:
    """As `check_writable`, but an existing file may be replaced only if it is of that kind."""
    check_writable(path)
    if path.is_file() and path.suffix.lower() not in suffixes:
        raise BadFile(f"{_shown(path)} exists already; choose another name.")


def _draft_for(target: Path) -> Path:
    return target.with_name(f".volcano-{secrets.token_hex(4)}")


def write(path: AnyPath, data: bytes) -> None:
    """Replaces the file in one move, so that a full disk leaves the old one whole."""
    target = _as_path(path)
    try:
        if target.exists() and not target.is_file():  # a pipe or a device
            target.write_bytes(data)
            return
        target = target.resolve()
        draft = _draft_for(target)
        try:
            with draft.open("wb") as file:
                if target.exists():
                    draft.chmod(stat.S_IMODE(target.stat().st_mode))
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except (OSError, ValueError) as problem:
        raise BadFile(f"Cannot write {_shown(path)}: {_reason(problem)}.") from None
