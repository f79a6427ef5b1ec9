"""Reading JSON as ordinary editors save it, and writing files without risking the old copy."""

import json
import os
import re
import secrets
from itertools import accumulate
from pathlib import Path
from typing import Any

from volcano.core.errors import BadFile, brief
from volcano.core.parsing import MAX_DEPTH

MAX_BYTES = 4 * 1024 * 1024
_TEXT = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)


def nesting(text: str) -> int:
    """How deep JSON text nests, found without recursion."""
    brackets = re.sub(r"[^\[\]{}]+", "", _TEXT.sub("", text))
    return max(accumulate(1 if bracket in "[{" else -1 for bracket in brackets), default=0)


def _without_duplicates(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    result: dict[str, Any] = {}
    for key, value in pairs:
        if key in result:
            neighbour = f" (in the object that starts with {brief(pairs[0][0])})"
            raise BadFile(f"The key {brief(key)} appears twice{neighbour}; keep one.")
        result[key] = value
    return result


def _refuse_constant(name: str) -> None:
    raise BadFile(f"{name} is not a number that JSON allows.")


def parse(data: bytes) -> Any:
    """JSON in UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
    if len(data) > MAX_BYTES:
        raise BadFile(f"The file is larger than the limit of {MAX_BYTES // 2**20} MiB.")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as problem:
        line = data.count(b"\n", 0, problem.start) + 1
        raise BadFile(f"Line {line} is not UTF-8 or UTF-16 text; save the file as UTF-8.") from None
    if not text.strip():
        raise BadFile("The file is empty.")
    if nesting(text) > MAX_DEPTH:
        raise BadFile(f"The file is nested more than {MAX_DEPTH} levels deep.")
    try:
        return json.loads(
            text, object_pairs_hook=_without_duplicates, parse_constant=_refuse_constant
        )
    except json.JSONDecodeError as problem:
        cause = problem.msg.removesuffix(" at").removesuffix(" starting")
        place = f"line {problem.lineno}, column {problem.colno}"
        raise BadFile(f"The JSON is broken at {place}: {cause[0].lower()}{cause[1:]}.") from None
    except ValueError:
        raise BadFile("The file holds a number with too many digits.") from None


def _as_path(path: Any) -> Path:
    try:
        return Path(path)
    except TypeError:
        raise BadFile(f"A file's path is needed, not {brief(path)}.") from None


def _reason(problem: OSError | ValueError) -> str:
    return str(getattr(problem, "strerror", None) or problem).lower()


def read(path: str | os.PathLike[str]) -> Any:
    try:
        with _as_path(path).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as problem:
        raise BadFile(f"Cannot read {path}: {_reason(problem)}.") from None
    return parse(data)


def write(path: str | os.PathLike[str], data: bytes) -> None:
    """Replaces the file in one move, so that a full disk leaves the old one whole."""
    target = _as_path(path)
    try:
        if target.exists() and not target.is_file():  # a pipe or a device
            target.write_bytes(data)
            return
        target = target.resolve()
        draft = target.with_name(f".volcano-{secrets.token_hex(4)}")
        try:
            draft.write_bytes(data)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except (OSError, ValueError) as problem:
        raise BadFile(f"Cannot write {path}: {_reason(problem)}.") from None
