"""Phones with no server, on loopback alone: a guest's start, reloads in mid-game, and failures.

A host and two guests play both games at random in Chromium, through three real relays. With only
loopback, it shows what the software costs, and nothing of a real network.
"""

import gzip
import statistics
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks.harness.evening import Evening, now
from benchmarks.harness.report import Row
from sitebuild.__main__ import build
from tests.browser.conftest import SHELL, THRIFTY_FLAGS, chromium_path, launch
from tests.browser.peers import sealed
from tests.support.file_server import PREFIX
from tests.support.static_site import LOOPBACK

SIZES = {"reloads": 100, "visits": 5, "seed": 1}
HEADER_BYTES = 300
# With no TURN server to go through, as on a network that keeps phones apart.
KEPT_APART = """window.RTCPeerConnection = class extends RTCPeerConnection {
  constructor(given) { super({ ...given, iceTransportPolicy: "relay" }); }
};"""


def visit(evening: Evening, site: Path) -> tuple[float, float]:
    """A new phone's milliseconds to the table, and its KB once it is quiet."""
    phone = evening.new_phone()
    evening.peers.asked()
    start = now()
    phone.page.goto(evening.link, wait_until="commit")
    phone.page.wait_for_function("() => document.querySelector('[data-join]')", polling=15)
    took = now() - start
    phone.page.wait_for_timeout(500)
    files = [site / path.removeprefix(PREFIX) for path in evening.peers.asked()]
    sent = sum(len(gzip.compress(f.read_bytes(), 6)) + HEADER_BYTES for f in files if f.is_file())
    phone.page.context.close()
    return took, sent / 1000


def starts(evening: Evening, site: Path, visits: int) -> dict[str, float]:
    runs = [visit(evening, site) for _ in range(visits)]
    results = {"guest_ms": max(ms for ms, _ in runs), "guest_kb": max(kb for _, kb in runs)}
    for dead, name in ((1, "one_relay_dead_ms"), (2, "one_relay_left_ms")):
        evening.peers.relays[dead - 1].stop()
        results[name] = visit(evening, site)[0]
    for relay in evening.peers.relays:
        relay.start()
    return results


def time_to_message(evening: Evening, step: str, script: str = "") -> float:
    phone = evening.new_phone()
    phone.page.add_init_script(script or ";")
    start = now()
    phone.page.goto(evening.link, wait_until="commit")
    phone.page.wait_for_selector(f"[data-step={step}]")
    took = now() - start
    phone.page.context.close()
    return took


def failures(evening: Evening) -> dict[str, float]:
    """They end the evening."""
    results = {"direct_ms": time_to_message(evening, "direct", KEPT_APART)}
    for device in evening.devices:
        device.page.context.close()
    results["host_ms"] = time_to_message(evening, "host")
    for relay in evening.peers.relays:
        relay.stop()
    return results | {"relay_ms": time_to_message(evening, "relay")}


def reload_at_random(evening: Evening, reloads: int, random: Random) -> dict[str, Any]:
    """Half of them in each game, and half of them the host's."""
    sides = [0 if n % 2 else random.choice((1, 2)) for n in range(reloads)]
    random.shuffle(sides)
    runs = []
    for game, share in (("tiptoe", sides[: reloads // 2]), ("island", sides[reloads // 2 :])):
        evening.begin(game)
        runs += [evening.reload(evening.devices[side], random) for side in share]
    results: dict[str, Any] = {"reloads": len(runs), "lost": sum(run.lost for run in runs)}
    for name in ("guest_back_ms", "host_back_ms", "guests_follow_ms", "charged_ms"):
        if seen := [value for run in runs if (value := getattr(run, name)) is not None]:
            results[name] = {"median": round(statistics.median(seen)), "most": round(max(seen))}
    return results


def measure(reloads: int, visits: int, seed: int) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build(site := Path(folder, "site"), LOOPBACK)
        chromium = chromium_path(SHELL) or playwright.chromium.executable_path
        with sealed(site, chromium, partial(launch, playwright, *THRIFTY_FLAGS)) as peers:
            evening, random = Evening(peers), Random(seed)
            results: dict[str, Any] = starts(evening, site, visits)
            evening.seat_guests("Bo", "Cy")
            results |= reload_at_random(evening, reloads, random)
            results |= {"frozen": evening.freeze_host(random)}
            results |= {"failures": failures(evening)}
            return results | {"script_errors": [str(error) for error in evening.errors]}


def rows(results: dict[str, Any]) -> Iterator[Row]:
    yield Row("A guest's page, KB", results["guest_kb"], at_most=250)
    yield Row("A guest is at the table, most ms", results["guest_ms"], at_most=3000)
    yield Row("  with one relay of three dead", results["one_relay_dead_ms"], at_most=3000)
    yield Row("  with two dead", results["one_relay_left_ms"], at_most=3000)
    yield Row(f"Of {results['reloads']} reloads, lost anything", results["lost"], at_most=0)
    for label, name, most in (
        ("A guest who reloads is back", "guest_back_ms", 5000),
        ("A host who reloads is back", "host_back_ms", None),
        ("Its guests follow", "guests_follow_ms", 5000),
        ("The clock is charged for that", "charged_ms", 250),
    ):
        yield Row(f"{label}, median ms", results.get(name, {}).get("median"))
        yield Row("  most", results.get(name, {}).get("most"), at_most=most)
    frozen = results["frozen"]
    yield Row("After the host is frozen, all are back, ms", frozen["back_ms"], at_most=5000)
    yield Row("  the clock is charged, ms", frozen["charged_ms"], at_most=1000)
    yield Row("  lost anything", int(frozen["lost"]), at_most=0)
    for label, step in (("No relay", "relay"), ("No host", "host"), ("No way through", "direct")):
        yield Row(f"{label}: told after, ms", results["failures"][f"{step}_ms"], at_most=15_000)
    yield Row("Script errors", len(results["script_errors"]), at_most=0)
