"""In Chromium: the bytes of a first load, frames a second, and an idle lobby's CPU."""

import json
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
TURNING_SQUARE = """<p></p><style>
p { width: 9em; height: 9em; background: red; animation: turn 2s linear infinite }
@keyframes turn { to { rotate: 1turn } }</style>"""
REFRESHES_A_SECOND = 60
LEAST_FPS = 58

# Plays a scene on a page and gives its figures.
Meter = Callable[[Page, CDPSession, Callable[[], None]], dict[str, float]]


def main_thread(page: Page, tools: CDPSession, play: Callable[[], None]) -> dict[str, float]:
    """Asks the main thread for every frame, which the games never do, to find its pauses."""
    busy = _main_thread_seconds(tools)
    page.evaluate(NOTE_FRAMES)
    play()
    *times, end = page.evaluate("[...frameTimes, performance.now()]")
    busy = _main_thread_seconds(tools) - busy
    drawn = len(times) - 1
    return {
        "fps": round(1000 * drawn / (end - times[0]), 1),
        "longest_frame_ms": round(max(b - a for a, b in pairwise([*times, end]))),
        "main_ms_per_frame": round(1000 * busy / max(1, drawn), 1),
    }


def on_screen(page: Page, tools: CDPSession, play: Callable[[], None]) -> dict[str, float]:
    """What a player sees, by the compositor's own account, with nothing added to the page."""
    browser = page.context.browser
    assert browser is not None
    browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline.frame"])
    play()
    return {"shown_fps": shown_fps(json.loads(browser.stop_tracing())["traceEvents"])}


def shown_fps(trace: list[dict[str, Any]]) -> float:
    """Of the refreshes during which something was animating, the rate of those that kept up."""
    refreshes: dict[tuple[int, int], list[dict[str, Any]]] = {}
    for event in trace:
        if event["name"] == "PipelineReporter" and event["ph"] == "b":
            report = event["args"].get("frame_reporter") or event["args"]["chrome_frame_reporter"]
            refreshes.setdefault((event["pid"], report["frame_sequence"]), []).append(report)
    due = kept = 0
    last = None
    for (process, number), reports in sorted(refreshes.items()):
        if not any(r["has_compositor_animation"] or r["has_main_animation"] for r in reports):
            last = None
            continue
        # A refresh that goes unreported in the middle of an animation was lost too.
        due += number - last[1] if last and last[0] == process else 1
        last = process, number
        spoilt = any(r["affects_smoothness"] or r["has_missing_content"] for r in reports)
        kept += not spoilt and any(r["state"] != "STATE_DROPPED" for r in reports)
    if not due:
        raise VolcanoError("Chromium's trace tells of no animation.")
    return round(REFRESHES_A_SECOND * kept / due, 1)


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

    def slowed(
        self, meter: Meter, page: Page, tools: CDPSession, seconds: int, tick: Callable[[int], None]
    ) -> dict[str, float]:
        def play() -> None:
            start = time.monotonic()
            for ticks in range(seconds * 1000 // TICK_MS):
                tick(ticks)
                time.sleep(max(0, start + (ticks + 1) * TICK_MS / 1000 - time.monotonic()))

        tools.send("Emulation.setCPUThrottlingRate", {"rate": self.slowdown})
        return meter(page, tools, play)

    def square(self, meter: Meter, seconds: int) -> dict[str, float]:
        """The best that this machine can do."""
        with self.device() as (page, tools):
            page.set_content(TURNING_SQUARE)
            page.wait_for_timeout(SETTLE_MS)
            return self.slowed(meter, page, tools, seconds, lambda _: None)

    def scene(self, meter: Meter, scene: Scene, seconds: int) -> dict[str, float]:
        site, ticket = self.site, scene.ticket
        with self.device() as (page, tools), Client(site.url, ticket.code, ticket.token) as player:
            site.visit(page, ticket)
            _settle_in(page)
            player.sync().frames.clear()
            result = self.slowed(meter, page, tools, seconds, lambda n: scene.tick(player, n))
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
    page.locator(".bar").tap(force=True)  # a touch lets the sound start
    page.wait_for_timeout(SETTLE_MS)


def measure(seconds: int, slowdown: int, pixel_ratio: int, **viewport: int) -> dict[str, Any]:
    screen = {"viewport": viewport, "device_scale_factor": pixel_ratio, "has_touch": True}
    with disk_folder() as data, sync_playwright() as playwright:
        site = Site(data)
        try:
            bench = Bench(launch(playwright), site, slowdown, screen)
            loads = {game: bench.first_load(game) for game in GAMES}
            frames: dict[str, dict[str, float]] = {}
            for meter in (on_screen, main_thread):
                frames.setdefault("one turning square", {}).update(bench.square(meter, seconds))
                for name, (stage, game, event, least) in SCENES.items():
                    length = max(least, 3 * seconds if "steady" in name else seconds)
                    figures = bench.scene(meter, stage(site, game, event), length)
                    frames.setdefault(name, {}).update(figures)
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
        yield Row(
            f"{name}, frames a second on screen", round(scene["shown_fps"]), at_least=LEAST_FPS
        )
        yield Row("  on the main thread", round(scene["fps"]), at_least=LEAST_FPS)
        yield Row("  main thread per frame, ms", scene["main_ms_per_frame"], at_most=16.7)
        yield Row("  main thread's longest frame, ms", scene["longest_frame_ms"])
    for name, idle in results["idle"].items():
        yield Row(f"Idle {name}: main thread, % of a core", idle["main_percent"])
        yield Row("  the whole browser", idle["browser_percent"])
