"""Telling one kind of file from another, and from a later version of itself."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from volcano.core.errors import BadFile, brief
from volcano.core.parsing import plain
from volcano.core.text import phrase


class FileKind(Struct, frozen=True):
    # The catalogue's `faults.file.is_<name>` tells a player where such a file belongs.
    name: str
    # A key that no other kind has.
    key: str
    # What begins the catalogue's keys for a faulty `format`.
    faults: str
    newest: int
    # For programmers: what it is, and what is said of another kind in its place.
    title: str
    lacking: str


RECORD = FileKind(
    "record", "log", "faults.record.format", 1, "a record of a game", "not a record of a game"
)
PROGRESS = FileKind(
    "progress", "players", "faults.progress.format", 3, "a progress file", "which holds no progress"
)


def check_format(data: Any, wanted: FileKind, games_files: Sequence[FileKind]) -> None:
    """Looks at the kind and the version first: another file's keys would only confuse."""
    foreign, faults, newest = phrase("faults.file.foreign"), wanted.faults, wanted.newest
    if not isinstance(data, Mapping):
        plain(data, BadFile)
        raise BadFile(phrase(f"{faults}.no_object", found=brief(data))).put_plainly(foreign)
    kinds = [kind for kind in (RECORD, *games_files, PROGRESS) if kind.key in data]
    if "format" not in data:
        missing = BadFile(phrase(f"{faults}.missing", newest=newest))
        raise missing if wanted in kinds else missing.put_plainly(foreign)
    if kinds and wanted not in kinds:
        other = BadFile(f"This is {kinds[0].title}, {wanted.lacking}.")
        raise other.put_plainly(phrase(f"faults.file.is_{kinds[0].name}"))
    version = data["format"]
    found = "null" if version is None else brief(version)
    if type(version) is not int or version < 1:
        raise BadFile(phrase(f"{faults}.not_whole", newest=newest, found=found))
    if version > newest:
        raise BadFile(phrase(f"{faults}.newer", found=found))
