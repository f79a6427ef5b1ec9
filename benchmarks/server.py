"""Two-seat tables over real sockets, beside boardgame.io.

The server has one core and the load the other. Ours plays Tip-Toe and commits every action; the
peer plays a small turn-based game, in memory and on FlatFile. Latency is taken at a fixed rate,
from when an action fell due until both players have it. Nothing of ours is shown before it is on
disk, so a disk that stalls shows in our 99th percentile and not in the peer's in memory.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from benchmarks.harness.load import apply_load
from benchmarks.harness.peers import LOAD, node_environment
from benchmarks.harness.processes import disk_folder, running, two_cores, volcano_command
from benchmarks.harness.report import Row
from volcano import VolcanoError
from volcano.server.disk import DATABASE

SIZES = {"tables": 500, "rate": 1000, "seconds": 15}


def race(command: list[Any], protocol: str, plan: dict[str, int]) -> dict[str, Any]:
    with running(command, two_cores().server, **node_environment()) as server:
        phases = apply_load(server, "race", protocol=protocol, **plan)
    metered, flat_out = phases["metered"], phases["flat_out"]
    return {
        "actions_per_s": round(flat_out["actions_per_s"]),
        "p99_ms": metered["latency"]["p99_ms"],
        "rss_mib": max(metered["rss_mib"], flat_out["rss_mib"]),
        "p50_ms": metered["latency"]["p50_ms"],
        "metered_rss_mib": metered["rss_mib"],
        "metered_cpu_us_per_action": metered["cpu_us_per_action"],
        "cpu_us_per_action": flat_out["cpu_us_per_action"],
        "server_cpu": flat_out["server_cpu"],
        "load_cpu": flat_out["load_cpu"],
        "load_lag_p99_ms": metered["own_lag"]["p99_ms"],
        "view_bytes": round(flat_out["view_bytes"]),
        "bytes_per_action": round(flat_out["bytes_per_action"]),
        "actions": metered["actions"] + flat_out["actions"],
    }


def check_saved(data: Path, actions: int) -> None:
    """The server was killed with no warning, and must have stored whatever was counted."""
    with closing(sqlite3.connect(data / DATABASE)) as database:
        (saved,) = database.execute("SELECT count(*) FROM entries").fetchone()
    if saved < actions:
        raise VolcanoError(f"{actions} actions were counted, but only {saved} were stored.")


def measure(**plan: int) -> dict[str, Any]:
    peer = ["node", LOAD / "boardgame-server.cjs"]
    with disk_folder() as folder:
        ours = race(volcano_command(folder / "ours"), "volcano", plan)
        check_saved(folder / "ours", ours["actions"])
        return {
            "volcano": ours,
            "boardgame.io-memory": race(peer, "boardgame", plan),
            "boardgame.io-flatfile": race([*peer, folder / "peer"], "boardgame", plan),
        }


def rows(results: dict[str, Any]) -> Iterator[Row]:
    for name, result in results.items():
        yield Row(f"{name}, actions a second", result["actions_per_s"])
        yield Row("  99th percentile when metered, ms", result["p99_ms"])
        yield Row("  memory, MiB", result["rss_mib"])
        yield Row("  CPU per action, µs", result["cpu_us_per_action"])
        yield Row("  share of its core, flat out", result["server_cpu"])
        yield Row("  the load's share of the other", result["load_cpu"], at_most=0.9)
    ours, peer = results["volcano"], results["boardgame.io-memory"]
    ratio = {key: ours[key] / peer[key] for key in ("actions_per_s", "p99_ms", "rss_mib")}
    yield Row("Ratio to the peer in memory: actions", ratio["actions_per_s"], at_least=2.5)
    yield Row("  99th percentile", ratio["p99_ms"], at_most=1)
    yield Row("  memory", ratio["rss_mib"], at_most=0.6)
