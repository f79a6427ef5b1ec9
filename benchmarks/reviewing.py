"""How soon a review opens in the static edition, from the tap on a result, on a slow phone."""

import json
import statistics
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser

import volcano
from benchmarks.harness.report import Row
from tests.support.static_site import StaticSite, await_copy, with_strings
from volcano.core.match import encoded
from volcano.core.playout import play_out
from volcano.registry import GAMES

SLOWDOWN = 4
SEATS = [None, "steady", "steady", "steady"]
MARKS = {"opens": ".moments", "first": ".moment, [data-done]", "done": "[data-done]"}
# Chromium slows only a page's own thread, so each of the worker's answers is held back to match.
SLOW_WORKER = """window.slowdown = 1;
window.Worker = class extends Worker {
  #asked = new Map();
  postMessage(message) {
    if (message.call?.kind === "request") this.#asked.set(message.call.id, performance.now());
    super.postMessage(message);
  }
  set onmessage(hear) {
    this.addEventListener("message", (event) => {
      const asked = this.#asked.get(event.data.answer?.id);
      if (asked) setTimeout(hear, (performance.now() - asked) * (slowdown - 1), event);
      else hear(event);
    });
  }
};"""
TAP = """async (marks) => {
  const began = performance.now();
  const reached = (wanted) => new Promise((done) => {
    const watcher = new MutationObserver(() => {
      if (!document.querySelector(wanted)) return;
      watcher.disconnect();
      requestAnimationFrame(() => done(performance.now() - began));
    });
    watcher.observe(document, { subtree: true, childList: true, attributes: true });
  });
  const times = marks.map(reached);
  document.querySelector("[data-result] a[href*=replay]").click();
  return Promise.all(times);
}"""


def rookies_game(game: str, seed: int) -> Any:
    match = volcano.new(game, players=len(SEATS), seed=seed)
    levels = [level or "rookie" for level in SEATS]
    play_out(match, [volcano.bot(game, level, seed + n) for n, level in enumerate(levels)])
    return json.loads(encoded(match))


def measure(browser: Browser, built: Path, rounds: int) -> dict[str, int]:
    """The slowest is the first review after a start of Python, so each has a start of its own."""
    site = StaticSite(with_strings(built, built.with_name("with-strings")))
    device, results = browser.new_context(), {}
    device.add_init_script(SLOW_WORKER)

    def times(game: str, seed: int) -> list[float]:
        with device.new_page() as page:
            site.open(page, "index.html")
            await_copy(page, site.host)
            ticket = site.open_record(rookies_game(game, seed), seats=SEATS)
            site.follow(page, f"table.html?table={ticket.code}", ticket)
            page.wait_for_selector("[data-result]")
            page.evaluate(f"slowdown = {SLOWDOWN}")
            device.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
            return list(page.evaluate(TAP, list(MARKS.values())))

    try:
        for game in (name for name, each in GAMES.items() if each.coach):
            runs = zip(*(times(game, seed) for seed in range(rounds)), strict=True)
            for mark, run in zip(MARKS, runs, strict=True):
                results[f"{game}_review_{mark}_ms"] = round(statistics.median(run))
    finally:
        device.close()
        site.stop()
    return results


def rows(results: dict[str, Any]) -> Iterator[Row]:
    for game in (name for name, each in GAMES.items() if each.coach):
        opens, first, done = (results[f"{game}_review_{mark}_ms"] for mark in MARKS)
        yield Row(f"A review of {game} opens, slowed {SLOWDOWN} times, ms", opens, at_most=2000)
        yield Row("  shows its first moment", first)
        yield Row("  has seen the whole game", done)
