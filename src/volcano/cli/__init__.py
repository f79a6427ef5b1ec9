"""The `volcano` command: which part gets a command line, and how it ends."""

import errno
import io
import os
import sys
from collections.abc import Sequence

from volcano.cli import application
from volcano.core.errors import VolcanoError
from volcano.core.output import complain

_TOP_LEVEL_FLAGS = ("--help", "-h", "--version")
INTERRUPTED = 130


def _run(words: list[str]) -> int:
    if not words or (words[0].startswith("-") and words[0] not in _TOP_LEVEL_FLAGS):
        words = ["serve", *words]
    try:
        return application.run(words)
    except VolcanoError as problem:
        complain(str(problem))
        return 1


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs one command line, and gives its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name that this console cannot show
    try:
        status = _run(list(sys.argv[1:] if arguments is None else arguments))
        print(end="", flush=True)
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as problem:
        try:
            sys.stdout.flush()
        except OSError:  # Python would complain again when it flushes at exit
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if not _reader_has_gone(problem):
            place = f" ({problem.filename})" if problem.filename else ""
            complain(f"The system reports: {problem.strerror or problem}{place}.")
        return 1
    return status


def _reader_has_gone(problem: OSError) -> bool:
    on_windows = os.name == "nt" and problem.errno == errno.EINVAL and not problem.filename
    return isinstance(problem, BrokenPipeError) or on_windows
