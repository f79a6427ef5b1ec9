"""The box of Blinks: loose tiles, by finger, by plain controls and by keyboard."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.editing import Fingers, press
from tests.browser.tiptoe_table import GESTURE_GAP, stop_clock

SPREAD = 600
HOLD = 450
KEPT = Path(__file__).parents[1] / "samples" / "browser" / "blinks-table-1.json"
CENTRE = """(number) => {
  const box = document.querySelector(`[data-blink="${number}"]`).getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}"""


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
        return self.page.evaluate(CENTRE, number)

    def tap(self, number, clicks=1):
        self.page.mouse.click(*self.centre(number), click_count=clicks)
        self.page.clock.run_for(GESTURE_GAP + SPREAD)

    def drag(self, number, to, hold=0):
        self.page.mouse.move(*self.centre(number))
        self.page.mouse.down()
        self.page.clock.run_for(hold)
        self.page.mouse.move(*to, steps=2)
        self.page.mouse.up()
        self.page.clock.run_for(GESTURE_GAP)

    def press(self, name):
        press(self.page, f"{name}$")

    def advises(self, words):
        expect(self.page.locator("#advice")).to_contain_text(words)

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        self.page.clock.run_for(SPREAD)


@pytest.fixture
def open_box(new_page, site):
    def open_with(size=(800, 600), **stored):
        return Box(new_page(size, reduced_motion="reduce", has_touch=True), site, stored)

    return open_with


@pytest.mark.usefixtures("files_kept")
def test_the_rulebook_can_be_followed_with_the_real_gestures(open_box):
    box = open_box(blinks=6, players=2)
    assert (box.clusters(), box.looks()) == ([[1, 2, 3], [4, 5, 6]], ["safe"] * 6)

    box.tap(2)
    box.tap(1, clicks=2)
    assert box.looks() == ["hidden"] * 3 + ["safe"] * 3
    box.tap(6)
    box.tap(4, clicks=2)

    box.advises("Join the clusters")
    (left, y), (right, _) = box.centre(1), box.centre(2)
    box.drag(4, (right + (right - left) * 1.3, y + 9))
    assert (box.clusters(), box.looks()) == ([[1, 2, 3, 4, 5, 6]], ["hidden"] * 6)
    assert box.centre(4) == pytest.approx((2 * right - left, y), abs=1)
    marks = box.page.locator("[data-blink]:has(.box-owner svg)")
    assert marks.evaluate_all("all => all.map((tile) => tile.dataset.owner).join('')") == "000111"

    box.tap(4)
    assert box.looks()[3] == "stepped on, safe"
    before = box.read(), [box.centre(number) for number in range(1, 7)]
    box.page.reload()
    box.advises("Step on")
    assert (box.read(), [box.centre(number) for number in range(1, 7)]) == before
    box.tap(2)
    assert box.looks() == ["erupting", "lava trap, erupting"] + ["erupting"] * 4
    box.advises("pulls one of their tiles off")

    box.drag(5, (760, 480), hold=HOLD)
    box.advises("Split, so that")
    box.press("Split")
    assert box.clusters() == [[1, 2, 3], [4, 6], [5]]
    box.tap(1, clicks=2)
    box.tap(3, clicks=3)
    box.tap(5, clicks=2)
    box.page.clock.run_for(10_000)  # the lava creeps meanwhile
    box.advises("That tile is out")
    assert box.looks() == ["safe", "trap", "Chaos", "erupting", "out of the game", "erupting"]


def test_a_stored_table_opens_and_plain_controls_and_keys_do_all_that_gestures_do(new_page, site):
    page = new_page((800, 600), reduced_motion="reduce")
    page.add_init_script(f"localStorage['volcano.blinks.table'] = {KEPT.read_text('utf-8')!r}")
    box = Box(page, site, {"blinks": 9, "players": 2})
    assert box.looks() == ["stepped on, safe", "hidden", "Chaos"]
    box.tile(1).focus()
    box.keys("p", "ArrowLeft", "ArrowLeft", "Escape")
    assert box.looks()[0] == "out of the game"
    box.keys("x")
    assert box.looks()[0] == "stepped on, safe"

    box.press("Share out the Blinks")
    box.press("Share them out")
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
    page.mouse.click(40, 500)
    assert box.clusters() == [[1, 2, 3, 4], [5, 6, 7, 8], [9]]
    assert box.looks()[:8] == ["hidden"] * 8

    before = [box.centre(number) for number in (1, 4, 5)]
    box.tile(1).focus()
    box.keys("m", "ArrowRight", "Escape")
    moves = [round(box.centre(n)[0] - x) for n, (x, _) in zip((1, 4, 5), before, strict=True)]
    assert moves[0] == moves[1] > moves[2] == 0
    box.keys("p", "ArrowLeft", "ArrowLeft", "Escape")
    assert [2, 3, 4] in box.clusters()
    for deed, look in ("Out", "out of the game"), ("Back in", "hidden"):
        box.press("Pull off")
        box.tap(8)
        box.press(deed)
        assert box.read()[7] == (look, set())


def test_a_full_box_on_a_phone_heeds_no_resting_finger_and_fits_either_way_up(open_box):
    box = open_box((360, 640), blinks=999, players="many")
    box.press("Share out the Blinks")
    for _ in range(3):
        box.press("More players")
    box.press("Share them out")
    hands = [list(range(first, first + 4)) for first in range(1, 25, 4)]
    assert box.clusters() == hands

    fingers = Fingers(box.page)
    # A thumb that rests on a tile, and one that has slid a little along the title.
    for tapped, thumb in (1, [box.centre(24)]), (2, [(100, 10), (100, 30), (100, 45)]):
        fingers.put(0, *thumb)
        box.page.clock.run_for(2 * HOLD)
        fingers.now += 1
        fingers.stroke(box.centre(tapped))
        box.page.clock.run_for(GESTURE_GAP)
        (x, y), (beyond, _) = box.centre(3), box.centre(4)
        way = (beyond - x) * (1 if tapped == 1 else -1)
        fingers.stroke((x, y), (x + way / 2, y), (x + way, y))
        fingers.lift(0)
        box.page.clock.run_for(GESTURE_GAP)
        assert box.centre(3) == pytest.approx((x + way, y), abs=1)
    assert (box.clusters(), box.looks()) == (hands, ["trap"] * 2 + ["safe"] * 22)

    box.press("Join")
    assert len(box.clusters()) == 1
    for width, height in [(360, 640), (844, 390)]:
        box.page.set_viewport_size({"width": width, "height": height})
        box.page.wait_for_function(
            """() => [...document.querySelectorAll("[data-blink], #tools > *")].every((tile) => {
              const { left, right, top, bottom, width } = tile.getBoundingClientRect();
              const inside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
              return inside && width >= 44;
            })"""
        )
    box.press("Split")
    assert box.clusters() == hands
