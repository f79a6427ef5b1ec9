"""In Chromium, on the real clock: how long a person waits at Tip-Toe, alone with two bots.

The games are seeded, and the bots are `steady`. The person takes a fixed time over each choice,
and never skips before they are out. Waiting is the time in which they have nothing to press.
"""

from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import msgspec
from playwright.sync_api import Browser, sync_playwright

import volcano
from benchmarks.harness.processes import disk_folder
from benchmarks.harness.report import Row
from tests.browser.conftest import THRIFTY_FLAGS, launch
from tests.support.site import Site
from volcano.rooms.clock import Clock

SIZES = {"games": 6, "at_once": 3, "hide_ms": 4000, "decision_ms": 2000}
PLAYER = Path(__file__).parent / "harness" / "player.js"
MOST_PERCENT = 33.3


class _RealClock(Clock):
    def forget_timers(self) -> None:
        """They end with the server's loop."""


class _LiveSite(Site):
    def start(self) -> None:
        self.clock = _RealClock()
        super().start()


class _Game:
    """A server and a phone of its own, so that a seed always gives the same game."""

    def __init__(self, stack: ExitStack, browser: Browser, seed: int) -> None:
        self._site = site = _LiveSite(stack.enter_context(disk_folder()), seed)
        stack.callback(site.stop)
        phone = stack.enter_context(browser.new_context(viewport={"width": 390, "height": 844}))
        self._bot = volcano.bot("tiptoe", "steady", seed)
        self._ticket = site.create("tiptoe", [None, "steady", "steady"])
        self._rounds = 0
        self.page = phone.new_page()
        self.page.add_init_script(path=PLAYER)
        self.page.expose_function("choose", self._choose)
        site.visit(self.page, self._ticket)
        self.page.wait_for_selector("[data-action=hide]", timeout=60_000)

    def _choose(self) -> Any:
        session = self._site.hub.rooms[self._ticket.code].session
        view = session.game.view(session.state, 0)
        self._rounds = view.round
        return msgspec.to_builtins(self._bot.choose(view))

    def outcome(self) -> dict[str, Any]:
        if (spent := self.page.evaluate("played")) is None:
            raise volcano.VolcanoError("A game did not end in a quarter of an hour.")
        return {**spent, "rounds": self._rounds}


def measure(games: int, at_once: int, **thinking: int) -> dict[str, Any]:
    played = []
    with sync_playwright() as playwright:
        browser = launch(playwright, *THRIFTY_FLAGS, whole=False)
        for first in range(0, games, at_once):
            with ExitStack() as stack:
                batch = [_Game(stack, browser, seed) for seed in range(games)[first:][:at_once]]
                for game in batch:
                    game.page.evaluate("(thinking) => playSeat(thinking)", thinking)
                played += [game.outcome() for game in batch]
    return {"games": played}


def rows(results: dict[str, Any]) -> Iterator[Row]:
    games = results["games"]
    choosing, taking_back, waiting, rounds = (
        sum(game[part] for game in games)
        for part in ("choosing", "taking_back", "waiting", "rounds")
    )

    def percent(ms: float) -> float:
        return round(100 * ms / (choosing + taking_back + waiting), 1)

    skips = [game["to_result"] for game in games if game["to_result"] is not None]
    yield Row("Nothing to press, % of the time", percent(waiting), at_most=MOST_PERCENT)
    yield Row("  with the time to take back a hide", percent(waiting + taking_back))
    yield Row(f"Waiting in each of {rounds} rounds, s", round(waiting / rounds / 1000, 1))
    yield Row("The longest wait, s", round(max(g["longest_wait"] for g in games) / 1000, 1))
    yield Row(
        "Once out, from the tap to the result, s", round(max(skips) / 1000, 1) if skips else None
    )
