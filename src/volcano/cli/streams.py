"""Standard streams that survive any text on any console."""

import codecs
import io
import json
import os
import sys
from typing import Any

import msgspec

from volcano.core.printable import printable

_PLAIN = {
    "×": "x",
    "–": "-",
    "—": "-",
    "’": "'",
    "“": '"',
    "”": '"',
    "…": "...",
    "·": "-",
}


def _nearest(problem: UnicodeError) -> tuple[str, int]:
    assert isinstance(problem, UnicodeEncodeError)
    missing = problem.object[problem.start : problem.end]
    return "".join(_PLAIN.get(character, "?") for character in missing), problem.end


def prepare_streams() -> None:
    """What a console cannot show or send becomes a stand-in, and a closed stream a silent one."""
    codecs.register_error("volcano", _nearest)
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper) and mode == "w":
            stream.reconfigure(errors="volcano")


def complain(message: str) -> None:
    print(printable(message), file=sys.stderr)


def print_json(value: Any) -> None:
    """In ASCII, which means the same in every console's encoding."""
    print(json.dumps(msgspec.to_builtins(value), indent=2))
