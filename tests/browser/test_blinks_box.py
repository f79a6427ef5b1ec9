"""The box of Blinks: loose tiles, by finger, by plain controls and by keyboard."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.tiptoe_table import GESTURE_GAP, stop_clock

SPREAD = 600
HOLD = 450
KEPT = Path(__file__).parents[1] / "samples" / "browser" / "blinks-table-1.json"


class Box:
    def __init__(self, page, site, stored):
        self.page = page
        stop_clock(page)
        page.add_init_script(f"localStorage['volcano.blinks.box'] ??= {json.dumps(stored)!r}")
        page.goto(f"{site.url}blinks.html")
        expect(self.tile(1)).to_be_visible()

    def tile(self, number):
        return self.page.locator(f'[data-blink="{number}"]')

    def read(self):
        """What a screen reader hears of each tile: its look, and the tiles that it touches."""
        labels = self.page.locator("[data-blink]").evaluate_all(
            "tiles => tiles.map((tile) => tile.getAttribute('aria-label'))"
        )
        parts = [label.partition(": ")[2].split(", touching ") for label in labels]
        return [(look, {int(n) for n in re.findall(r"\d+", near)}) for look, near in parts]

    def looks(self):
        return [look for look, _ in self.read()]

    def clusters(self):
        found = []
        for number, (_, touching) in enumerate(self.read(), 1):
            reach = touching | {number}
            joined = [cluster for cluster in found if cluster & reach]
            found = [c for c in found if c not in joined] + [reach.union(*joined)]
        return sorted(sorted(cluster) for cluster in found)

    def centre(self, number):
        box = self.tile(number).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, number, clicks=1):
        self.tile(number).click(click_count=clicks)
        self.page.clock.run_for(GESTURE_GAP + SPREAD)

    def drag(self, number, to, hold=0):
        self.page.mouse.move(*self.centre(number))
        self.page.mouse.down()
        self.page.clock.run_for(hold)
        self.page.mouse.move(*to, steps=2)
        self.page.mouse.up()
        self.page.clock.run_for(GESTURE_GAP)

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def advises(self, words):
        expect(self.page.locator("#advice")).to_contain_text(words)

    def pull_aside(self, number):
        table = self.page.locator("#table").bounding_box()
        corner = table["x"] + table["width"] - 30, table["y"] + table["height"] - 30
        self.drag(number, corner, hold=HOLD)

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        self.page.clock.run_for(SPREAD)


@pytest.fixture
def open_box(new_page, site):
    def open_with(size=(1024, 768), **stored):
        return Box(new_page(size, reduced_motion="reduce"), site, stored)

    return open_with


@pytest.mark.editions("static")
def test_the_rulebook_can_be_followed_with_the_real_gestures(open_box):
    box = open_box(blinks=6, players=2)
    assert (box.clusters(), box.looks()) == ([[1, 2, 3], [4, 5, 6]], ["safe"] * 6)

    box.tap(2)
    box.tap(1, clicks=2)
    assert box.looks() == ["hidden"] * 3 + ["safe"] * 3
    box.tap(6)
    box.tap(4, clicks=2)

    (left, y), (right, _) = box.centre(1), box.centre(2)
    box.drag(4, (right + (right - left) * 1.3, y + 9))
    assert (box.clusters(), box.looks()) == ([[1, 2, 3, 4, 5, 6]], ["hidden"] * 6)
    assert box.centre(4) == pytest.approx((2 * right - left, y), abs=1)

    box.tap(4)
    assert box.looks()[3] == "stepped on, safe"
    box.tap(2)
    assert box.looks() == ["erupting", "lava trap, erupting"] + ["erupting"] * 4

    box.drag(5, (950, 640), hold=HOLD)
    assert box.clusters() == [[1, 2, 3, 4, 6], [5]]
    box.press("Split")
    assert box.clusters() == [[1, 2, 3], [4, 6], [5]]
    box.tap(1, clicks=2)
    box.tap(3, clicks=3)
    assert box.looks() == ["safe", "trap", "Chaos"] + ["erupting"] * 3


def test_clicks_are_one_gesture_only_when_under_330_ms_apart(open_box):
    box = open_box(blinks=2, players=2)
    for number, gap in [(1, GESTURE_GAP - 1), (2, GESTURE_GAP)]:
        for pause in (gap, gap, GESTURE_GAP):
            box.tile(number).click()
            box.page.clock.run_for(pause)
    assert box.looks() == ["Chaos", "trap"]


def test_plain_controls_and_keys_do_all_that_gestures_do(open_box):
    box = open_box(blinks=9, players=2)
    assert box.clusters() == [[1, 2, 3, 4], [5, 6, 7, 8], [9]]
    box.press("Chaos")
    box.tap(5)
    assert box.looks()[4] == "Chaos"
    box.press("Hide")
    box.tap(5)
    box.tile(1).focus()
    box.keys("Enter", "ArrowRight", "3")
    assert box.looks()[:5] == ["trap", "Chaos", "safe", "safe", "hidden"]
    box.keys("2")
    box.press("Join")
    assert box.clusters() == [[1, 2, 3, 4, 5, 6, 7, 8], [9]]

    box.press("Pull off")
    for number in (5, 6, 7, 8):
        box.tap(number)
    box.page.mouse.click(40, 660)
    assert box.clusters() == [[1, 2, 3, 4], [5, 6, 7, 8], [9]]
    assert box.looks()[:8] == ["hidden"] * 8

    before = [box.centre(number) for number in (1, 4, 5)]
    box.tile(1).focus()
    box.keys("m", "ArrowRight", "Escape")
    moves = [round(box.centre(n)[0] - x) for n, (x, _) in zip((1, 4, 5), before, strict=True)]
    assert moves[0] == moves[1] > moves[2] == 0
    box.keys("p", "ArrowLeft", "ArrowLeft", "Escape")
    assert [2, 3, 4] in box.clusters()


def test_a_full_box_fits_a_phone_either_way_up_and_a_bad_memory_is_forgiven(open_box):
    box = open_box((360, 640), blinks=999, players="many")
    box.press("Share out the Blinks")
    for _ in range(3):
        box.press("More players")
    box.press("Share them out")
    hands = [list(range(first, first + 4)) for first in range(1, 25, 4)]
    assert box.clusters() == hands
    box.press("Join")
    assert len(box.clusters()) == 1

    for width, height in [(360, 640), (844, 390)]:
        box.page.set_viewport_size({"width": width, "height": height})
        box.page.wait_for_function(
            """() => [...document.querySelectorAll("[data-blink]")].every((tile) => {
              const { left, right, top, bottom, width } = tile.getBoundingClientRect();
              const inside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
              return inside && width >= 44;
            })"""
        )
    box.press("Split")
    assert box.clusters() == hands


@pytest.mark.parametrize("ending", ["stepped on, safe", "lava trap, erupting"])
def test_the_losers_tile_stays_aside_and_the_advice_follows_the_rounds(open_box, ending):
    box = open_box(blinks=12, players=3)
    box.tap(2)
    for number in (1, 5, 9):
        box.tap(number, clicks=2)
    box.advises("Join the clusters")
    box.press("Join")
    box.advises("Bid out loud")
    marks = box.page.locator("[data-blink]").evaluate_all("all => all.map((t) => t.dataset.owner)")
    assert "".join(marks) == "000011112222"
    expect(box.page.locator(".box-owner svg")).to_have_count(12)

    box.tap(2 if "lava" in ending else 1)
    assert ending in box.looks()
    box.advises("pulls one of their tiles off")
    box.pull_aside(8)
    box.press("Split")
    box.advises("for a new round")
    for number in (1, 5, 9):
        box.tap(number, clicks=2)
    box.advises("Tap for a trap")
    for number in (1, 5, 9):
        box.tap(number, clicks=2)
    box.press("Join")
    assert box.clusters() == [[1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 12], [8]]
    box.advises("Bid out loud")


def test_the_smallest_hands_never_merge_and_a_last_tile_can_leave(open_box):
    box = open_box(blinks=3, players=3)
    box.press("Join")
    box.tap(1, clicks=2)
    box.tap(1)
    box.pull_aside(3)
    box.press("Split")
    assert box.clusters() == [[1], [2], [3]]
    for number in (1, 2, 1, 2):
        box.tap(number, clicks=2)
    box.press("Join")
    assert box.clusters() == [[1, 2], [3]]


def test_each_tile_counts_its_own_clicks_and_four_do_nothing(open_box):
    box = open_box(blinks=3, players=3)
    for number in (1, 2, 1, 2):
        box.tile(number).click()
    box.tap(3, clicks=4)
    assert box.looks() == ["hidden", "hidden", "safe"]


def test_a_reload_keeps_the_game_and_its_secrets(open_box):
    box = open_box(blinks=5, players=2)
    box.tap(3)
    for number in (1, 3):
        box.tap(number, clicks=2)
    box.press("Join")
    box.tap(1)
    before = box.read(), [box.centre(number) for number in range(1, 6)]
    box.page.reload()
    box.advises("Step on")
    assert (box.read(), [box.centre(number) for number in range(1, 6)]) == before
    box.tap(3)
    assert box.looks()[2] == "lava trap, erupting"


@pytest.mark.parametrize("damage", [{}, {"format": 2}, {"tiles": [None]}, {"span": "wide"}])
def test_a_stored_table_opens_and_a_damaged_one_is_dealt_anew(new_page, site, damage):
    page, kept = new_page(), json.dumps(json.loads(KEPT.read_text()) | damage)
    page.add_init_script(f"localStorage['volcano.blinks.table'] = {kept!r}")
    looks = Box(page, site, {"blinks": 2}).looks()
    assert looks == (["safe"] * 2 if damage else ["stepped on, safe", "hidden", "Chaos"])
