"""The `volcano` command: which part gets a command line, and how it ends."""

import errno
import os
import sys
from collections.abc import Sequence

from volcano.cli import serve
from volcano.cli.streams import complain, prepare_streams
from volcano.core.errors import VolcanoError

_TOP_LEVEL_FLAGS = ("--help", "-h", "--version")
INTERRUPTED = 130


def _run(words: list[str]) -> int:
    if not words or (words[0].startswith("-") and words[0] not in _TOP_LEVEL_FLAGS):
        words = ["serve", *words]
    try:
        if words[0] == "serve":
            serve.serve(words[1:])
            return 0
        from volcano.cli import application

        return application.run(words)
    except VolcanoError as problem:
        complain(str(problem))
        return 2 if isinstance(problem, serve.BadCommandLine) else 1


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs one command line, and gives its exit status."""
    prepare_streams()
    try:
        status = _run(list(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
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
