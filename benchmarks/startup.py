"""From `volcano` to a playable page, beside importing Starlette and uvicorn alone."""

import statistics
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.harness.processes import disk_folder, running, volcano_command
from benchmarks.harness.report import Row
from benchmarks.harness.visitor import new_game, next_game_frame, request

SIZES = {"rounds": 15}
BASELINE = "import starlette.applications, uvicorn"
# What "Play now" asks for.
SEATS = [{}, {"bot": "steady"}, {"bot": "steady"}]


class Took(NamedTuple):
    seconds: float
    cpu_seconds: float


def time_imports() -> Took:
    start = time.perf_counter()
    with running([sys.executable, "-c", f"{BASELINE}; print(flush=True); input()"]) as python:
        if not python.process.stdout.readline():
            raise python.failure("The imports failed.")
        return Took(time.perf_counter() - start, python.cpu_seconds())


def time_to_play(data: Path) -> Took:
    """Until the home page has been served, and a new table has sent its game's first frame."""
    start = time.perf_counter()
    with running(volcano_command(data)) as server:
        port = server.port()
        request(port, "/")
        with new_game(port, SEATS) as socket:
            next_game_frame(socket)
            return Took(time.perf_counter() - start, server.cpu_seconds())


def compare(rounds: int, **entrants: Callable[[], Took]) -> dict[str, float]:
    """Two take turns, after a round that warms the caches. Ratios are second to first."""
    pairs = [[run() for run in entrants.values()] for _ in range(rounds + 1)][1:]
    results = {
        f"{name}_ms": round(1000 * statistics.median(pair[n].seconds for pair in pairs))
        for n, name in enumerate(entrants)
    }
    return results | {
        "ratio": round(statistics.median(b.seconds / a.seconds for a, b in pairs), 2),
        "cpu_ratio": round(statistics.median(b.cpu_seconds / a.cpu_seconds for a, b in pairs), 2),
    }


def measure(rounds: int) -> dict[str, Any]:
    def first_run() -> Took:
        with disk_folder() as data:
            return time_to_play(data)

    return compare(rounds, imports=time_imports, volcano=first_run)


def rows(results: dict[str, Any]) -> Iterator[Row]:
    yield Row("To a playable page, ms", results["volcano_ms"])
    yield Row(f"{BASELINE}, ms", results["imports_ms"])
    yield Row("Ratio", results["ratio"], at_most=2)
    yield Row("Ratio of CPU time", results["cpu_ratio"])
