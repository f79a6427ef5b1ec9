"""Running the load generator against a server, and reading both sides' CPU time."""

import json
import threading
import time
from typing import Any

from benchmarks.harness.peers import LOAD, node_environment
from benchmarks.harness.processes import Child, running, two_cores

# A server that drops an action would otherwise be waited for without end.
PATIENCE = 600


def apply_load(server: Child, scenario: str, **plan: Any) -> dict[str, dict[str, Any]]:
    """The result of each phase of a scenario in load/main.js."""
    plan |= {"scenario": scenario, "port": server.port()}
    command, phases = ["node", LOAD / "main.js", json.dumps(plan)], {}
    with running(command, two_cores().load, **node_environment()) as load:
        watchdog = threading.Timer(PATIENCE + 3 * plan.get("seconds", 0), load.process.kill)
        watchdog.daemon = True
        watchdog.start()
        for line in load.process.stdout:
            said, now = json.loads(line), (time.monotonic(), server.cpu_seconds())
            if "begin" in said:
                began = now
                continue
            seconds, cpu = now[0] - began[0], now[1] - began[1]
            phases[said["end"]] = said | {
                "seconds": seconds,
                "server_cpu": round(cpu / seconds, 2),
                "load_cpu": round(said["own_cpu_s"] / seconds, 2),
                "cpu_us_per_action": round(cpu * 1e6 / max(1, said["actions"])),
                "rss_mib": round(server.rss_mib(), 1),
            }
        watchdog.cancel()
        if load.process.wait():
            raise load.failure("The load generator failed.")
    return phases
