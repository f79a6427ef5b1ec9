"""In Chromium: the bytes of a first load, frames a second, and an idle lobby's CPU."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import pairwise
from typing import Any

from playwright.sync_api import Browser, CDPSession, Page, sync_playwright

from benchmarks.harness.processes import disk_folder
from benchmarks.harness.report import Row
from benchmarks.harness.scenes import SCENES, TICK_MS, Scene
from tests.browser.conftest import launch
from tests.support.client import Client
from tests.support.site import Site
from volcano import VolcanoError
from volcano.registry import GAMES

SIZES = {"seconds": 5, "slowdown": 4, "width": 360, "height": 640, "pixel_ratio": 2}
SETTLE_MS = 2000
NOTE_FRAMES = """() => {
  window.frameTimes = [performance.now()];
  const note = () => { frameTimes.push(performance.now()); requestAnimationFrame(note); };
  requestAnimationFrame(note);
}"""


class Bench:
    def __init__(self, browser: Browser, site: Site, slowdown: int, screen: dict[str, Any]) -> None:
        self.browser = browser
        self.site = site
        self.slowdown = slowdown
        self.screen = screen

    @contextmanager
    def device(self) -> Iterator[tuple[Page, CDPSession]]:
        """A page with an empty cache. One that has thrown an error proves nothing."""
        with self.browser.new_context(**self.screen) as context:
            page, errors = context.new_page(), []
            page.on("pageerror", lambda error: errors.append(error.stack))
            tools = context.new_cdp_session(page)
            tools.send("Performance.enable", {"timeDomain": "threadTicks"})
            yield page, tools
            if errors:
                raise VolcanoError(f"{page.url} failed: {errors[0]}")

    def first_load(self, game: str) -> dict[str, Any]:
        """From a table's link to a game with its sound on, headers included."""
        with self.device() as (page, tools):
            sizes: list[int] = []
            tools.on(
                "Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"])
            )
            tools.send("Network.enable")
            self.site.visit(page, self.site.create(game, [None, "steady", "steady"]))
            _settle_in(page)
            page.wait_for_load_state("networkidle")
            bodies = page.evaluate(
                "performance.getEntries().reduce((sum, e) => sum + (e.encodedBodySize ?? 0), 0)"
            )
        kb = {"kb": round(sum(sizes) / 1000, 1), "bodies_kb": round(bodies / 1000, 1)}
        return kb | {"requests": len(sizes)}

    def frames(
        self, page: Page, tools: CDPSession, seconds: int, tick: Callable[[int], None]
    ) -> dict[str, float]:
        tools.send("Emulation.setCPUThrottlingRate", {"rate": self.slowdown})
        page.evaluate(NOTE_FRAMES)
        busy, start = _main_thread_seconds(tools), time.monotonic()
        for ticks in range(seconds * 1000 // TICK_MS):
            tick(ticks)
            time.sleep(max(0, start + (ticks + 1) * TICK_MS / 1000 - time.monotonic()))
        busy = _main_thread_seconds(tools) - busy
        *times, end = page.evaluate("[...frameTimes, performance.now()]")
        drawn = len(times) - 1
        return {
            "fps": round(1000 * drawn / (end - times[0]), 1),
            "longest_frame_ms": round(max(b - a for a, b in pairwise([*times, end]))),
            "main_ms_per_frame": round(1000 * busy / max(1, drawn), 1),
        }

    def blank(self, seconds: int) -> dict[str, float]:
        with self.device() as (page, tools):
            return self.frames(page, tools, seconds, lambda _: None)

    def scene(self, scene: Scene, seconds: int) -> dict[str, float]:
        site, ticket = self.site, scene.ticket
        with self.device() as (page, tools), Client(site.url, ticket.code, ticket.token) as player:
            site.visit(page, ticket)
            _settle_in(page)
            player.sync().frames.clear()
            result = self.frames(page, tools, seconds, lambda ticks: scene.tick(player, ticks))
            told = [e["event"] for frame in player.sync().frames for e in frame.get("events", ())]
            if scene.event not in told:
                raise VolcanoError(f"The scene ended before its event {scene.event}.")
            page.wait_for_selector(f'[data-entries="{site.entries(ticket.code)}"]')
            return result

    def idle(self, seconds: int, lobby: bool) -> dict[str, float]:
        """Percentages of one core, with no slowdown."""
        whole = self.browser.new_browser_cdp_session()

        def browser_seconds() -> dict[int, float]:
            return {
                p["id"]: p["cpuTime"]
                for p in whole.send("SystemInfo.getProcessInfo")["processInfo"]
            }

        with self.device() as (page, tools):
            if lobby:
                self.site.visit(page, self.site.create("tiptoe", [None, "steady"], start=False))
                page.wait_for_selector("main")
            page.wait_for_timeout(2 * SETTLE_MS)
            main, before = _main_thread_seconds(tools), browser_seconds()
            time.sleep(seconds)
            used = sum(cpu - before.get(pid, 0) for pid, cpu in browser_seconds().items())
            main = _main_thread_seconds(tools) - main
        return {
            "main_percent": round(100 * main / seconds, 2),
            "browser_percent": round(100 * used / seconds, 2),
        }


def _main_thread_seconds(tools: CDPSession) -> float:
    metrics = tools.send("Performance.getMetrics")["metrics"]
    return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")


def _settle_in(page: Page) -> None:
    page.wait_for_selector("[data-entries]")
    page.locator(".bar").click(force=True)  # a touch lets the sound start
    page.wait_for_timeout(SETTLE_MS)


def measure(seconds: int, slowdown: int, pixel_ratio: int, **viewport: int) -> dict[str, Any]:
    screen = {"viewport": viewport, "device_scale_factor": pixel_ratio}
    with disk_folder() as data, sync_playwright() as playwright:
        site = Site(data)
        try:
            bench = Bench(launch(playwright), site, slowdown, screen)
            loads = {game: bench.first_load(game) for game in GAMES}
            frames = {"blank page": bench.blank(seconds)}
            for name, (stage, game, event) in SCENES.items():
                length = max(12, 3 * seconds) if "steady" in name else max(2, seconds)
                frames[name] = bench.scene(stage(site, game, event), length)
            idle = {
                "blank page": bench.idle(2 * seconds, False),
                "lobby": bench.idle(2 * seconds, True),
            }
        finally:
            site.stop()
    return {"first_load": loads, "frames": frames, "idle": idle}


def rows(results: dict[str, Any]) -> Iterator[Row]:
    for game, load in results["first_load"].items():
        yield Row(f"{game}: first load in {load['requests']} requests, KB", load["kb"], at_most=150)
        yield Row("  without headers", load["bodies_kb"])
    for name, scene in results["frames"].items():
        yield Row(f"{name}, frames a second", round(scene["fps"]), at_least=60)
        yield Row("  main thread per frame, ms", scene["main_ms_per_frame"], at_most=16.7)
        yield Row("  longest frame, ms", scene["longest_frame_ms"])
    for name, idle in results["idle"].items():
        yield Row(f"Idle {name}: main thread, % of a core", idle["main_percent"])
        yield Row("  the whole browser", idle["browser_percent"])
