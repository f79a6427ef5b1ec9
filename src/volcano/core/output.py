"""What a command prints."""

import json
import os
import shutil
import sys
from typing import Any

import msgspec

from volcano.core.printable import printable


def complain(message: str) -> None:
    print(printable(message), file=sys.stderr)


def command(words: str) -> str:
    """A command line to suggest, which works where `volcano` is not on the PATH."""
    if script := os.environ.get("VOLCANO_SCRIPT"):  # set by scripts/run
        return f"{_quoted(script)} {words}"
    program = "volcano" if shutil.which("volcano") else f"{_quoted(sys.executable)} -m volcano"
    return f"{program} {words}"


def _quoted(path: str) -> str:
    return f'"{path}"' if " " in path else path


def print_json(value: Any) -> None:
    """In ASCII, which means the same in every console's encoding."""
    print(json.dumps(msgspec.to_builtins(value), indent=2))
