"""Thousands of tables at human speed, a very long game, and a very full store.

The server has one core. People take 2 to 6 seconds an action. One table in five is an island with
a running volcano, and by default one in twenty has an expert. The load's own lateness is reported
too, since it would pass for the server's.
"""

from collections.abc import Iterator
from typing import Any

from benchmarks.harness import archive
from benchmarks.harness.load import apply_load
from benchmarks.harness.processes import disk_folder, running, two_cores, volcano_command
from benchmarks.harness.report import Row
from benchmarks.startup import compare, time_to_play
from volcano.server.disk import DATABASE

# The volcanoes erupt two minutes after their tables open, so a shorter run sees none.
SIZES = {"tables": 5000, "bot_percent": 5, "seconds": 120, "actions": 10_000, "games": 100_000}
START_UPS = 5
WAITS = {
    "action": "from action to every player",
    "own_lag": "of that, the load's own lateness",
    "bot_turn": "a bot's move, with its pause",
    "eruption": "an eruption's lateness",
}


def load(scenario: str, **plan: int) -> dict[str, dict[str, Any]]:
    with disk_folder() as data, running(volcano_command(data), two_cores().server) as server:
        return apply_load(server, scenario, **plan)


def crowd(**plan: int) -> dict[str, Any]:
    seen = load("crowd", **plan)["crowd"]
    kept = ("server_cpu", "load_cpu", "rss_mib", "holds", "refusals", *WAITS)
    rate = round(seen["actions"] / seen["seconds"])
    return {"tables": plan["tables"], "actions_per_s": rate} | {key: seen[key] for key in kept}


def long_game(actions: int) -> dict[str, Any]:
    phases = load("marathon", actions=actions)
    kept = ("from_entry", "cpu_us_per_action", "rss_mib")
    return {name: {key: phase[key] for key in kept} for name, phase in phases.items()}


def full_store(games: int) -> dict[str, Any]:
    with disk_folder() as empty, disk_folder() as full:
        archive.fill(full, games)
        size = {"games": games, "mib": round((full / DATABASE).stat().st_size / 2**20)}
        return size | compare(
            START_UPS, empty=lambda: time_to_play(empty), full=lambda: time_to_play(full)
        )


def measure(actions: int, games: int, **plan: int) -> dict[str, Any]:
    return {"crowd": crowd(**plan), "long_game": long_game(actions), "store": full_store(games)}


def rows(results: dict[str, Any]) -> Iterator[Row]:
    seen, store = results["crowd"], results["store"]
    yield Row(f"{seen['tables']:,} tables: people's actions a second", seen["actions_per_s"])
    for wait, label in WAITS.items():
        yield Row(f"  {label}: median, ms", seen[wait]["p50_ms"])
        most = 200 if wait == "action" else None
        yield Row(
            f"    99th percentile of {seen[wait]['count']:,}", seen[wait]["p99_ms"], at_most=most
        )
    yield Row("  volcanoes put on hold", seen["holds"], at_most=0)
    yield Row("  memory, MiB", seen["rss_mib"])
    yield Row("  share of its core", seen["server_cpu"])
    yield Row("  the load's share of the other", seen["load_cpu"], at_most=0.9)
    for phase in results["long_game"].values():
        yield Row(
            f"CPU per action from entry {phase['from_entry']:,}, µs", phase["cpu_us_per_action"]
        )
    yield Row("Start-up with an empty store, ms", store["empty_ms"])
    yield Row(f"  with {store['games']:,} games in {store['mib']:,} MiB", store["full_ms"])
