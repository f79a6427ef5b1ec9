"""Two ways to count a page's frames a second while a scene plays."""

import json
from collections.abc import Callable
from itertools import pairwise
from typing import Any

from playwright.sync_api import CDPSession, Page

from volcano import VolcanoError

NOTE_FRAMES = """() => {
  window.frameTimes = [performance.now()];
  const note = () => { frameTimes.push(performance.now()); requestAnimationFrame(note); };
  requestAnimationFrame(note);
}"""
REFRESHES_A_SECOND = 60

# Plays a scene on a page and gives its figures.
Meter = Callable[[Page, CDPSession, Callable[[], None]], dict[str, float]]


def main_thread(page: Page, tools: CDPSession, play: Callable[[], None]) -> dict[str, float]:
    """Asks the main thread for every frame, which the games never do, to find its pauses."""
    busy = main_thread_seconds(tools)
    page.evaluate(NOTE_FRAMES)
    play()
    *times, end = page.evaluate("[...frameTimes, performance.now()]")
    busy = main_thread_seconds(tools) - busy
    drawn = len(times) - 1
    return {
        "fps": round(1000 * drawn / (end - times[0]), 1),
        "longest_frame_ms": round(max(b - a for a, b in pairwise([*times, end]))),
        "main_ms_per_frame": round(1000 * busy / max(1, drawn), 1),
    }


def on_screen(page: Page, tools: CDPSession, play: Callable[[], None]) -> dict[str, float]:
    """What a player sees, by the compositor's own account, with nothing added to the page."""
    return {"shown_fps": shown_fps(traced(page, play))}


def traced(page: Page, play: Callable[[], None]) -> list[dict[str, Any]]:
    browser = page.context.browser
    assert browser is not None
    browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline.frame"])
    play()
    events: list[dict[str, Any]] = json.loads(browser.stop_tracing())["traceEvents"]
    return events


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
        # A refresh that goes unreported in the middle of an animation was lost too, unless there
        # was nothing to draw on either side: the flags above outlast the last animation.
        idle = all(r["state"] == "STATE_NO_UPDATE_DESIRED" for r in reports)
        due += number - last[1] if last and last[0] == process and not (idle and last[2]) else 1
        last = process, number, idle
        spoilt = any(r["affects_smoothness"] or r["has_missing_content"] for r in reports)
        kept += not spoilt and any(r["state"] != "STATE_DROPPED" for r in reports)
    if not due:
        raise VolcanoError("Chromium's trace tells of no animation.")
    return round(REFRESHES_A_SECOND * kept / due, 1)


def main_thread_seconds(tools: CDPSession) -> float:
    metrics = tools.send("Performance.getMetrics")["metrics"]
    return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")
