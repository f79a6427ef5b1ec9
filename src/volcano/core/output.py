"""What a command prints."""

import json
import sys
from typing import Any

import msgspec

from volcano.core.printable import printable


def complain(message: str) -> None:
    print(printable(message), file=sys.stderr)


def print_json(value: Any) -> None:
    """In ASCII, which means the same in every console's encoding."""
    print(json.dumps(msgspec.to_builtins(value), indent=2))
