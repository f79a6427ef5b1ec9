"""Reading JSON as ordinary editors save it, and writing files without risking the old copy."""

import json
import os
import re
import secrets
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate
from pathlib import Path
from typing import Any

from volcano.core.errors import BadFile, VolcanoError, brief
from volcano.core.parsing import MAX_DEPTH

MAX_BYTES = 4 * 1024 * 1024
_TEXT = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_TOKEN = re.compile(
    rf"(?P<text>{_TEXT.pattern})(?P<colon>\s*+:)?|[{{}}]|NaN|Infinity|(?<!\d)\d{{640,}}", re.DOTALL
)
# What people type that JSON forbids, by how it starts.
_HINTS = (
    (("//", "/*", "#"), "JSON has no comments"),
    (tuple("'“”„\u2018’"), 'text needs straight double quotes (")'),
    (("True", "False", "None", "TRUE", "FALSE"), "write true, false and null in lower case"),
    (("```",), "take away the lines of backticks around it"),
    (("\xa0",), "replace the no-break space with an ordinary one"),
)


def nesting(text: str) -> int:
    """How deep JSON text nests, found without recursion."""
    brackets = re.sub(r"[^\[\]{}]+", "", _TEXT.sub("", text))
    return max(accumulate(1 if bracket in "[{" else -1 for bracket in brackets), default=0)


class _Unplaced(Exception):
    """A fault that the JSON parser meets without saying where."""


def _without_duplicates(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    result = dict(pairs)
    if len(result) < len(pairs):
        raise _Unplaced
    return result


def _refuse_constant(name: str) -> None:
    raise _Unplaced


def _line(text: str, offset: int) -> int:
    return len(re.findall(r"\r\n?|\n", text[:offset])) + 1


def _locate(text: str) -> str:
    """Finds the first repeated key or impossible number, in text that is sound up to it."""
    keys: list[dict[str, int]] = []
    for token in _TOKEN.finditer(text):
        word, here = token[0], token.start()
        if word == "{":
            keys.append({})
        elif word == "}":
            keys.pop()
        elif token["colon"]:
            key = json.loads(token["text"])
            if (first := keys[-1].setdefault(key, here)) != here:
                return (
                    f"The key {brief(key)} on line {_line(text, here)} is already"
                    f" on line {_line(text, first)}; keep one."
                )
        elif word in ("NaN", "Infinity"):
            return f"{word} on line {_line(text, here)} is not a number that JSON allows."
        elif word.isdigit():
            return f"The number on line {_line(text, here)} has too many digits."
    return "The file holds something that JSON does not allow."


def _syntax_fault(text: str, problem: json.JSONDecodeError) -> str:
    before, rest = text[: problem.pos], text[problem.pos : problem.pos + 20]
    cause = problem.msg.removesuffix(" at").removesuffix(" starting")
    cause = cause[0].lower() + cause[1:]
    if not rest:
        cause = "the file ends too soon"
    elif "trailing comma" in cause or (rest[0] in "]}" and before.rstrip().endswith(",")):
        cause = "remove the comma after the last item"
    elif cause.startswith(("expecting", "extra")):
        cause = next((hint for signs, hint in _HINTS if rest.startswith(signs)), cause)
    column = problem.pos - max(before.rfind("\n"), before.rfind("\r"))
    return f"The JSON is broken at line {_line(text, problem.pos)}, column {column}: {cause}."


def _decoded(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        text = data.decode(encoding, "replace")
        line = _line(text, text.index("\ufffd"))
        raise BadFile(f"Line {line} is not UTF-8 or UTF-16 text; save the file as UTF-8.") from None


def parse(data: bytes) -> Any:
    """JSON in UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
    if len(data) > MAX_BYTES:
        raise BadFile(f"The file is larger than the limit of {MAX_BYTES // 2**20} MiB.")
    text = _decoded(data).lstrip("\ufeff")  # some tools add a second byte-order mark
    if not text.strip():
        raise BadFile("The file is empty.")
    if nesting(text) > MAX_DEPTH:
        raise BadFile(f"The file is nested more than {MAX_DEPTH} levels deep.")
    try:
        return json.loads(
            text, object_pairs_hook=_without_duplicates, parse_constant=_refuse_constant
        )
    except json.JSONDecodeError as problem:
        raise BadFile(_syntax_fault(text, problem)) from None
    except (_Unplaced, ValueError):
        raise BadFile(_locate(text)) from None


def _as_path(path: Any) -> Path:
    try:
        return Path(path)
    except TypeError:
        raise BadFile(f"A file's path is needed, not {brief(path)}.") from None


def _shown(path: str | os.PathLike[str]) -> str:
    name = str(path)
    return name if name.isprintable() and 0 < len(name) < 300 else brief(name)


def _reason(problem: OSError | ValueError) -> str:
    return str(getattr(problem, "strerror", None) or problem).lower()


@contextmanager
def naming(path: str | os.PathLike[str]) -> Iterator[None]:
    """Puts a file's name in front of whatever is found wrong with its contents."""
    try:
        yield
    except VolcanoError as problem:
        raise BadFile(f"{_shown(path)}: {problem}") from None


def read(path: str | os.PathLike[str]) -> Any:
    try:
        with _as_path(path).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as problem:
        raise BadFile(f"Cannot read {_shown(path)}: {_reason(problem)}.") from None
    with naming(path):
        return parse(data)


def check_writable(path: str | os.PathLike[str]) -> None:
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


def write(path: str | os.PathLike[str], data: bytes) -> None:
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
