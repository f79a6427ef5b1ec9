"""What a page costs while nothing happens, and what each game leaves behind it."""

import time
from collections.abc import Callable
from functools import partial
from random import Random

from playwright.sync_api import CDPSession, Page

from benchmarks.harness.frames import traced
from tests.support.client import Client
from tests.support.site import Site

# Seconds after the last tap. By the second, the music has come to rest.
MOMENTS = {"soon": 4, "later": 35}
NODES_ON_THE_PAGE = """() => {
  const walker = document.createTreeWalker(document);
  let count = 1;
  while (walker.nextNode()) count++;
  return count;
}"""


def home(site: Site, page: Page) -> None:
    site.open(page, "")
    page.wait_for_selector("[data-play]")


def lobby(site: Site, page: Page) -> None:
    site.visit(page, site.create("tiptoe", [None, "steady"], start=False))
    page.wait_for_selector("main")


def paused_island(site: Site, page: Page) -> None:
    site.visit(page, site.create("island", [None, "steady", "steady"]))
    for button in ("start", "pause"):
        page.wait_for_timeout(4000)
        page.locator(f"[data-action={button}]").first.tap(force=True)
    page.wait_for_selector("[data-action=resume]")


def waiting_tiptoe(site: Site, page: Page, hidden: bool) -> None:
    ticket = site.create("tiptoe", [None, "steady", "steady"])
    with Client(site.url, ticket.code, ticket.token) as player:
        if hidden:
            player.act(0)
        site.advance(10_000)
    site.visit(page, ticket)
    page.wait_for_selector("[data-action]")
    page.locator(".status").tap(force=True)  # a touch lets the sound start


SCREENS: dict[str, Callable[[Site, Page], None]] = {
    "a blank page": lambda site, page: None,
    "the home page": home,
    "a lobby": lobby,
    "a paused island": paused_island,
    "Tip-Toe waiting for traps": partial(waiting_tiptoe, hidden=False),
    "Tip-Toe waiting for a bid": partial(waiting_tiptoe, hidden=True),
}


def cost_at_rest(page: Page, seconds: int, moments: dict[str, int]) -> dict[str, float]:
    """The whole browser's share of one core, with no slowdown, and the frames that it draws."""
    assert page.context.browser is not None
    whole = page.context.browser.new_browser_cdp_session()

    def used() -> dict[int, float]:
        processes = whole.send("SystemInfo.getProcessInfo")["processInfo"]
        return {process["id"]: process["cpuTime"] for process in processes}

    start, figures = time.monotonic(), {}
    for name, after in moments.items():
        time.sleep(max(0, start + after - time.monotonic()))
        before = used()
        time.sleep(seconds)
        spent = sum(cpu - before.get(process, 0) for process, cpu in used().items())
        figures[f"percent_{name}"] = round(100 * spent / seconds, 1)
    drawn = [e for e in traced(page, lambda: time.sleep(seconds / 2)) if e["name"] == "DrawFrame"]
    return figures | {"fps": round(2 * len(drawn) / seconds, 1)}


def _play_out(site: Site, player: Client, random: Random) -> None:
    if "clock_decision" in player.sync().game:
        player.press("start")
    while "winners" not in player.sync().game:
        if player.asked and "clock_decision" not in player.game:
            player.act(0, random.choice(player.view(0)["legal"]))
        site.advance(60_000)


def _listeners_on_the_page(tools: CDPSession) -> int:
    """They vary with the deal, since each kind of card in a hand has one."""
    body = tools.send("Runtime.evaluate", {"expression": "document.body"})["result"]["objectId"]
    found = tools.send("DOMDebugger.getEventListeners", {"objectId": body, "depth": -1})
    return len(found["listeners"])


def left_behind(
    site: Site, page: Page, tools: CDPSession, game: str, games: int
) -> dict[str, float]:
    """For each "Play again", once the first two have fetched and made all that is kept."""
    ticket, random, counts = site.create(game, [None, "steady", "steady"]), Random(0), []
    site.visit(page, ticket)
    with Client(site.url, ticket.code, ticket.token) as player:
        for _ in range(2 + games):
            page.locator("[data-action]").first.wait_for()
            _play_out(site, player, random)
            page.locator("[data-result]").wait_for(timeout=60_000)
            page.wait_for_timeout(500)  # or the tap would be taken for a slip
            page.get_by_role("button", name="Play again").tap()
            page.locator("[data-result]").wait_for(state="detached")
            page.wait_for_timeout(4000)
            for _ in range(3):  # a node is freed only after its wrapper
                tools.send("HeapProfiler.collectGarbage")
            held = tools.send("Memory.getDOMCounters")
            unseen = held["nodes"] - page.evaluate(NODES_ON_THE_PAGE)
            counts.append((unseen, held["jsEventListeners"] - _listeners_on_the_page(tools)))
    nodes, listeners = (
        round((last - first) / games, 1) for first, last in zip(counts[1], counts[-1], strict=True)
    )
    return {"nodes": nodes, "listeners": listeners}
