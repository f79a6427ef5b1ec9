"""The island is drawn round any valid board, and takes the screen's shape."""

import json
from pathlib import Path

import pytest

from tests.browser.island_table import IslandTable

SNAKE = [[x * 75, y * 75] for y in range(14) for x in range(14)[:: -1 if y % 2 else 1]]
CORNER = [SNAKE[0], SNAKE[1], SNAKE[26], SNAKE[27]]
LAYOUTS = {
    "no clearing": CORNER + [place for place in SNAKE if place not in CORNER],
    "a cramped spit": [[0, 0], [30, 0], [30, 30], [0, 30]] + [[n * 62] * 2 for n in range(1, 16)],
}
COVERED = """controls => controls.filter((control) => {
  const box = control.getBoundingClientRect();
  const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  return !control.contains(hit);
}).map((control) => control.ariaLabel)"""
# The room that each screen gives the map, for which tests/client/island-layout.test.js lays out.
SCREENS = json.loads((Path(__file__).parents[1] / "client/screens.json").read_text("utf-8"))
FIGURES = """(spaces) => {
  const boxes = spaces.map((space) => space.getBoundingClientRect());
  const extent = (from, to) => Math.max(...boxes.map((box) => box[to]))
    - Math.min(...boxes.map((box) => box[from]));
  const gaps = boxes.flatMap((one, index) =>
    boxes.slice(0, index).map((other) => Math.hypot(
      one.left + one.right - other.left - other.right,
      one.top + one.bottom - other.top - other.bottom) / 2));
  const sea = document.querySelector(".isle-sea");
  return {
    span: extent("left", "right") * extent("top", "bottom") / innerWidth / innerHeight,
    nearest: Math.min(...gaps),
    sea: [sea.clientWidth, sea.clientHeight],
  };
}"""
A_FRAME = "new Promise((done) => new ResizeObserver(done).observe(document.body))"
OVER_A_HAND = """(bubble) => {
  const { left, right, top, bottom } = bubble.getBoundingClientRect();
  return [...document.querySelectorAll(".isle-member, .isle-gauges, .isle-roll")]
    .map((part) => part.getBoundingClientRect())
    .some((box) => box.left < right && left < box.right && box.top < bottom && top < box.bottom);
}"""


def board_of(places):
    """A circuit of four with an obstacle and a shrine on it, and one long trail."""
    names = ["__proto__", "<b>", *(f"space {n}" for n in range(len(places) - 2))]
    return {
        "format": 1,
        "name": "<i>Odd</i>",
        "die": ["2", "tiki1", "draw"],
        "start": names[5],
        "temple": names[-1],
        "circuit": names[:4],
        "tiki_spaces": names[:4:2],
        "trails": [[names[0], *names[4:-1]]],
        "obstacle_spaces": [names[1], *names[6:13]],
        "shrines": [names[2], *names[13:16]],
        "spaces": dict(zip(names, places, strict=True)),
    }


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_space_and_the_volcano_can_be_tapped(site, used_page, layout):
    ticket = site.create("island", [None], board=board_of(LAYOUTS[layout]))
    table = IslandTable(site, used_page((844, 390), reduced_motion="reduce"), ticket)
    controls = table.page.locator(".isle-map button")
    assert controls.count() == len(LAYOUTS[layout]) + 1
    assert controls.evaluate_all(COVERED) == []


def test_the_island_fills_each_screen_as_it_turns_and_talk_covers_no_hand(site, used_page):
    page = used_page((390, 844), reduced_motion="reduce")
    table = IslandTable(site, page, site.create("island", [None] * 4))
    table.press("start")
    table.freeze()
    page.locator(".isle-hand [role=img]").last.click()
    for each in SCREENS:
        page.set_viewport_size(dict(zip(("width", "height"), each["screen"], strict=True)))
        page.evaluate(A_FRAME)
        figures = page.locator("[data-space]").evaluate_all(FIGURES)
        assert figures["sea"] == pytest.approx(each["sea"], abs=2)
        assert figures["span"] >= each["span"]
        assert figures["nearest"] >= 44
        assert not page.locator(".isle-bubble").evaluate(OVER_A_HAND)
