"""The processes under measurement, and the cores and folders that they get."""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO, NamedTuple

import psutil

from benchmarks.harness.peers import PEERS
from volcano import VolcanoError

# All the load comes from one address, and far faster than people play.
_LIFTED = ("messages_per_second", "new_tables_per_hour", "sockets_per_address", "open_tables")

# Without cached bytecode, a checkout would be compiled at every start and its libraries would not.
_UNUSUAL = ("VOLCANO_", "PYTHONDONTWRITEBYTECODE")


class Cores(NamedTuple):
    server: int | None
    load: int | None


def two_cores() -> Cores:
    """None where a process cannot be pinned, as on macOS."""
    if not hasattr(os, "sched_getaffinity"):
        return Cores(None, None)
    allowed = sorted(os.sched_getaffinity(0))
    # With hyper-threading, the first and the last are different cores in either numbering.
    return Cores(allowed[-1], allowed[0])


@contextmanager
def disk_folder() -> Iterator[Path]:
    """In the checkout, because /tmp is often memory, where a commit costs nothing."""
    PEERS.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="data-", dir=PEERS) as folder:
        yield Path(folder)


class Child:
    def __init__(self, process: psutil.Popen, errors: IO[str]) -> None:
        self.process = process
        self._errors = errors

    def cpu_seconds(self) -> float:
        times = self.process.cpu_times()
        return times.user + times.system

    def rss_mib(self) -> float:
        return self.process.memory_info().rss / 2**20

    def failure(self, what: str) -> VolcanoError:
        self._errors.seek(0)
        return VolcanoError(f"{what} Its last words:\n{self._errors.read()[-1500:]}")

    def port(self) -> int:
        """Waits for a server to say that it is ready."""
        for line in self.process.stdout:
            if found := re.search(r"http://127\.0\.0\.1:(\d+)/", line):
                return int(found[1])
        raise self.failure("A server did not start.")


@contextmanager
def running(
    command: Sequence[str | Path], core: int | None = None, **variables: str
) -> Iterator[Child]:
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(_UNUSUAL)}
    with (
        tempfile.TemporaryFile("a+") as errors,
        psutil.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=errors,
            env=inherited | variables,
            text=True,
            # Before it starts, so that all of its threads are pinned too.
            preexec_fn=None if core is None else lambda: os.sched_setaffinity(0, {core}),
        ) as process,
    ):
        try:
            yield Child(process, errors)
        finally:
            if process.poll() is None:
                process.kill()


def volcano_command(data: Path) -> list[str | Path]:
    limits = [f"--limit={name}=1000000" for name in _LIFTED]
    program = Path(sys.executable).with_name("volcano")
    return [program, "--no-browser", "--port=0", "--data", data, *limits]
