"""The static edition in Chromium: its size, a warm start beside bare Pyodide's, and a review.

Each start is in a new tab, and is timed from opening it. Each figure is the median of the rounds.
"""

import shutil
import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserContext, sync_playwright

from benchmarks import reviewing
from benchmarks.harness.report import Row
from sitebuild import workers
from sitebuild.__main__ import MOST_BYTES, build
from sitebuild.tools import PYODIDE, compressed_size
from tests.browser.conftest import launch
from tests.support.file_server import FileServer
from tests.support.static_site import LOOPBACK

SIZES = {"rounds": 9}
BARE_FILES = {
    "index.html": '<script src="page.js"></script>',
    "page.js": """new Worker("worker.js", { type: "module" }).onmessage = () =>
      document.documentElement.setAttribute("data-started", "");""",
    "worker.js": """import { loadPyodide } from "./pyodide.mjs";
      loadPyodide().then(() => postMessage("started"));""",
}
# Times are the page's own, from the start of its navigation.
NOTE_WHEN = """(wanted) => {
  window.reached = new Promise((done) => new MutationObserver(() => {
    if (document.querySelector(wanted)) requestAnimationFrame(() => done(performance.now()));
  }).observe(document, { subtree: true, childList: true, attributes: true }));
}"""
PRESS_PLAY = """new MutationObserver((_, watcher) => {
  const play = document.querySelector("[data-play]");
  if (play) [watcher.disconnect(), play.click()];
}).observe(document, { subtree: true, childList: true })"""


def add_bare_pyodide(site: Path) -> None:
    """As it is published, and kept by the same service worker, so that neither waits for a host."""
    bare = site / "bare"
    shutil.copytree(PYODIDE, bare, ignore=shutil.ignore_patterns("*.map", "*.ts", "*.html"))
    for name, content in BARE_FILES.items():
        (bare / name).write_text(content, "utf-8")
    workers.write_service_worker(site)


def time_until(device: BrowserContext, url: str, selector: str, script: str = "") -> float:
    with device.new_page() as page:
        page.add_init_script(f"({NOTE_WHEN})({selector!r}); {script}")
        page.goto(url)
        return float(page.evaluate("reached"))


def warm_starts(device: BrowserContext, url: str, rounds: int) -> dict[str, float]:
    with device.new_page() as page:
        page.goto(url)
        page.wait_for_selector("[data-copy=kept]", timeout=120_000)
        page.click("[data-play=island]")
        page.wait_for_selector("[data-action]")
        table = page.url
    entrants = {
        "bare": (f"{url}bare/", "[data-started]"),
        "home": (url, "[data-play]"),
        "new_game": (url, "[data-action]", PRESS_PLAY),
        "saved_game": (table, "[data-action]"),
    }
    runs = [
        {name: time_until(device, *entrant) for name, entrant in entrants.items()}
        for _ in range(rounds + 1)
    ][1:]
    times = {f"{name}_ms": round(statistics.median(r[name] for r in runs)) for name in entrants}
    return times | {
        f"{name}_ratio": round(statistics.median(r[name] / r["bare"] for r in runs), 2)
        for name in ("new_game", "saved_game")
    }


def measure(rounds: int) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build(site := Path(folder, "site"), LOOPBACK)
        size = {"compressed_mb": round(compressed_size(site) / 1e6, 2)}
        with launch(playwright) as browser:
            size |= reviewing.measure(browser, site, min(rounds, 3))
        add_bare_pyodide(site)
        host = FileServer(site, {".mjs": "text/javascript", ".wasm": "application/wasm"})
        try:
            with launch(playwright) as browser:
                return size | warm_starts(browser.new_context(), host.url, rounds)
        finally:
            host.stop()


def rows(results: dict[str, Any]) -> Iterator[Row]:
    yield Row("Compressed, MB", results["compressed_mb"], at_most=MOST_BYTES / 1e6)
    yield Row("Bare Pyodide starts, ms", results["bare_ms"])
    yield Row("To the home page, ms", results["home_ms"])
    for name in ("new_game", "saved_game"):
        yield Row(f"To a playable {name.replace('_', ' ')}, ms", results[f"{name}_ms"])
        yield Row("  ratio to bare Pyodide", results[f"{name}_ratio"], at_most=1.5)
    yield from reviewing.rows(results)
