"""A host's phone and two guests', playing at random and reloading in mid-game."""

import time
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import psutil

from tests.browser.conftest import open_device
from tests.browser.overheard import ASK, Device
from tests.browser.peers import PERMISSIONS, Peers

# Long enough that no game ends by the clock.
OPTIONS = {"tiptoe": {}, "island": {"pace": "young"}}
LONGEST_WAIT_MS = 300
FROZEN_MS = 10_000
# A slow return is a figure to report, not a reason to stop.
PATIENCE_MS = 120_000
AT = "(game.number - number || game.entries - entries) >= 0"
SEATED = "document.querySelector('[data-entries]') && heard.enteredAt > since"


def now() -> int:
    """As pages' `Date.now()`."""
    return time.time_ns() // 10**6


class Reload(NamedTuple):
    lost: bool
    guest_back_ms: int | None = None
    host_back_ms: int | None = None
    guests_follow_ms: int | None = None
    # Table time that passed between the reload and everyone's return. Less than 0 was given back.
    charged_ms: int | None = None


class Evening:
    def __init__(self, peers: Peers) -> None:
        self.peers, self.errors = peers, list[object]()
        self.host = self.new_phone()
        self.host.page.goto(peers.url)
        self.host.page.wait_for_selector("[data-copy=kept]", state="attached")
        self.host.page.locator("[data-together]").press("Enter")
        self.devices, self.link = [self.host], self.host.invite()
        self._number = 0

    def new_phone(self) -> Device:
        options = {"permissions": PERMISSIONS, "reduced_motion": "reduce"}
        page = open_device(self.peers.browser, self.errors, (360, 640), **options)
        page.set_default_timeout(PATIENCE_MS)
        return Device(page)

    def seat_guests(self, *names: str) -> None:
        for name in names:
            self.devices.append(guest := self.new_phone())
            guest.page.goto(self.link)
            guest.sit_down(name)
            self.host.page.locator(".seats").get_by_text(name).wait_for()

    def begin(self, game: str) -> None:
        self.host.ask("lobby", after=self._number)
        self.host.ask("choose", game=game, options=OPTIONS[game])
        self._start()

    def _start(self) -> None:
        self.host.ask("start", after=self._number)
        self._number += 1
        frame = self.host.frame_when(AT, number=self._number, entries=0)
        if "clock_decision" in frame:
            press = {"seat": None, "decision": frame["clock_decision"], "action": {"do": "start"}}
            self.host.ask("act", **press)

    def _in_step(self) -> list[dict[str, Any]]:
        """Each device's frame, once all have the latest."""
        latest = max((frame["number"], frame["entries"]) for frame in self._frames() if frame)
        return [d.frame_when(AT, number=latest[0], entries=latest[1]) for d in self.devices]

    def _frames(self) -> list[dict[str, Any]]:
        return [device.frame for device in self.devices]

    def _next_move(self, random: Random) -> tuple[Device, dict[str, Any]]:
        while "winners" in (frames := self._in_step())[0]:
            self._start()
        seat = random.choice(frames[0]["view"]["to_act"])
        own = frames[seat]["own"][str(seat)]
        action = random.choice(own["view"]["legal"])
        return self.devices[seat], {"seat": seat, "decision": own["decision"], "action": action}

    def _play(self, random: Random) -> list[dict[str, Any]]:
        """One move at least, which also ends any countdown, and never up to a game's end."""
        while True:
            mover, move = self._next_move(random)
            mover.ask("act", **move)
            if "winners" not in (frames := self._in_step())[0]:
                return frames

    def reload(self, device: Device, random: Random) -> Reload:
        """One time in three, another phone's move is on its way at that moment."""
        before = self._play(random)
        device.page.wait_for_timeout(random.randrange(LONGEST_WAIT_MS))
        mover, move = self._next_move(random)
        is_racing = random.randrange(3) == 0 and mover is not device
        if is_racing:
            start = f"(asked) => void (window.racing = ({ASK})(asked))"
            mover.page.evaluate(start, {"type": "act", **move})
        told_at, told = self.host.page.evaluate("[heard.at, heard.game.elapsed_ms]")
        since = now()
        device.page.reload(wait_until="commit")
        device.frame_when(SEATED, since=since)
        back = now()
        times: dict[str, int] = {"guest_back_ms": back - since}
        if device is self.host:
            for guest in self.devices[1:]:
                guest.frame_when(SEATED, since=since)
            entered = [each.page.evaluate("heard.enteredAt") for each in self.devices]
            times = {"host_back_ms": back - since, "guests_follow_ms": max(entered) - entered[0]}
            # A move ends the countdown, so after one the clock has every right to run.
            if told is not None and not is_racing:
                resumed = self.host.frame_when("game.hold !== 'away'")["elapsed_ms"]
                times["charged_ms"] = resumed - (told + since - told_at)
        if is_racing:
            mover.page.evaluate("racing")
        return Reload(not self._is_whole(before, is_racing), **times)

    def _is_whole(self, before: list[dict[str, Any]], was_racing: bool) -> bool:
        """Whether each has its own seat, and sees all as it was or else with the move made."""
        after = self._in_step()
        for seat, frame in enumerate(after):
            told = set(map(int, frame["own"]))
            if told - {seat} or (seat in frame["view"]["to_act"] and not told):
                return False
        if was_racing:
            return bool(after[0]["entries"] > before[0]["entries"])
        return list(map(_standing, after)) == list(map(_standing, before))

    def freeze_host(self, random: Random) -> dict[str, int]:
        """As a phone does to a page when its screen is locked, in a game with a clock."""
        before = self._play(random)
        told_at, told = self.host.page.evaluate("[heard.at, heard.game.elapsed_ms]")
        process = self._hosts_process()
        since = now()
        process.suspend()
        try:
            self.devices[1].page.wait_for_timeout(FROZEN_MS)
        finally:
            process.resume()
        woke = now()
        back = [
            each.frame_when("heard.at > woke && game.hold === 'countdown'", woke=woke)
            for each in self.devices
        ]
        took, charged = now() - woke, back[0]["elapsed_ms"] - (told + since - told_at)
        return {"back_ms": took, "charged_ms": charged, "lost": not self._is_whole(before, False)}

    def _hosts_process(self) -> psutil.Process:
        """Of this run's own renderers, the one that has a worker."""
        tools = self.peers.browser.new_browser_cdp_session()
        listed = tools.send("SystemInfo.getProcessInfo")["processInfo"]
        own = [psutil.Process(each["id"]) for each in listed if each["type"] == "renderer"]
        assert set(own) <= set(psutil.Process().children(recursive=True))
        return next(each for each in own if _has_worker(each))


def _has_worker(process: psutil.Process) -> bool:
    threads = Path(f"/proc/{process.pid}/task").glob("*/comm")
    return any(thread.read_text("utf-8").startswith("DedicatedWorker") for thread in threads)


def _standing(frame: dict[str, Any]) -> object:
    own = [(each["decision"], each["view"]) for each in frame["own"].values()]
    return frame["number"], frame["entries"], frame["view"], own
