"""In Chromium: the bytes of a first load, frames a second, a screen at rest, and memory.

A first load is in English, for one person and bots, in Brotli; plain http over a network gets gzip,
which is about a tenth more. A newcomer's also has the introduction and tips. The island's turns
and scenes come later, and are left out. Frames are the compositor's own count, with the processor
slowed and the most seats that each game allows. Rest is the whole browser's share of a core.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, CDPSession, Page, sync_playwright

from benchmarks.harness import rest
from benchmarks.harness.frames import Meter, main_thread, on_screen
from benchmarks.harness.processes import disk_folder
from benchmarks.harness.report import Row
from benchmarks.harness.scenes import SCENES, TICK_MS, Scene
from tests.browser.conftest import launch
from tests.browser.old_hand import OLD_HAND
from tests.support.client import Client
from tests.support.site import Site
from volcano import VolcanoError
from volcano.registry import GAMES

SIZES = {"seconds": 5, "slowdown": 4, "width": 360, "height": 640, "pixel_ratio": 2}
SETTLE_MS = 2000
TURNING_SQUARE = """<p></p><style>
p { width: 9em; height: 9em; background: red; animation: turn 2s linear infinite }
@keyframes turn { to { rotate: 1turn } }</style>"""
LEAST_FPS = 58
MOST_KB = 110
# Of a core, and frames a second.
MOST_AT_REST = {
    "a paused island": (1, 0),
    "Tip-Toe waiting for traps": (3, None),
    "Tip-Toe waiting for a bid": (3, None),
}
GAMES_AGAIN = 3


class Bench:
    def __init__(self, browser: Browser, site: Site, slowdown: int, screen: dict[str, Any]) -> None:
        self.browser = browser
        self.site = site
        self.slowdown = slowdown
        self.screen = screen

    @contextmanager
    def device(self, newcomer: bool = False) -> Iterator[tuple[Page, CDPSession]]:
        """A page with an empty cache. One that has thrown an error proves nothing."""
        with self.browser.new_context(**self.screen) as context:
            page, errors = context.new_page(), []
            if not newcomer:
                page.add_init_script(OLD_HAND)
            page.on("pageerror", lambda error: errors.append(error.stack))
            tools = context.new_cdp_session(page)
            tools.send("Performance.enable", {"timeDomain": "threadTicks"})
            yield page, tools
            if errors:
                raise VolcanoError(f"{page.url} failed: {errors[0]}")

    def first_load(self, game: str, newcomer: bool) -> dict[str, Any]:
        """From a table's link to a game with its sound on, headers included."""
        with self.device(newcomer) as (page, tools):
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

    def at_rest(self, screen: str, seconds: int) -> dict[str, float]:
        with self.device() as (page, _):
            rest.SCREENS[screen](self.site, page)
            moments = rest.MOMENTS if screen in MOST_AT_REST else {"soon": rest.MOMENTS["soon"]}
            return rest.cost_at_rest(page, seconds, moments)

    def left_behind(self, game: str) -> dict[str, float]:
        with self.device() as (page, tools):
            return rest.left_behind(self.site, page, tools, game, GAMES_AGAIN)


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
            loads = {
                game + (" with its introduction and tips" * newcomer): bench.first_load(
                    game, newcomer
                )
                for game in GAMES
                for newcomer in (False, True)
            }
            frames: dict[str, dict[str, float]] = {}
            for meter in (on_screen, main_thread):
                frames.setdefault("one turning square", {}).update(bench.square(meter, seconds))
                for name, (stage, game, event, least) in SCENES.items():
                    length = max(least, 3 * seconds if "steady" in name else seconds)
                    figures = bench.scene(meter, stage(site, game, event), length)
                    frames.setdefault(name, {}).update(figures)
            resting = {screen: bench.at_rest(screen, 2 * seconds) for screen in rest.SCREENS}
            memory = {game: bench.left_behind(game) for game in GAMES}
        finally:
            site.stop()
    return {"first_load": loads, "frames": frames, "at_rest": resting, "left_behind": memory}


def rows(results: dict[str, Any]) -> Iterator[Row]:
    for game, load in results["first_load"].items():
        yield Row(
            f"{game}: first load in {load['requests']} requests, KB", load["kb"], at_most=MOST_KB
        )
        yield Row("  without headers", load["bodies_kb"])
    for name, scene in results["frames"].items():
        yield Row(
            f"{name}, frames a second on screen", round(scene["shown_fps"]), at_least=LEAST_FPS
        )
        yield Row("  on the main thread", round(scene["fps"]), at_least=LEAST_FPS)
        yield Row("  main thread per frame, ms", scene["main_ms_per_frame"], at_most=16.7)
        yield Row("  main thread's longest frame, ms", scene["longest_frame_ms"])
    for screen, cost in results["at_rest"].items():
        percent, fps = MOST_AT_REST.get(screen, (None, None))
        yield Row(f"At rest, {screen}: % of a core", cost["percent_soon"], at_most=percent)
        if "percent_later" in cost:
            yield Row("  half a minute later", cost["percent_later"], at_most=percent)
        yield Row("  frames a second", cost["fps"], at_most=fps)
    for game, left in results["left_behind"].items():
        yield Row(f"{game}: DOM nodes left by each Play again", left["nodes"], at_most=0)
        yield Row("  listeners", left["listeners"], at_most=0)
