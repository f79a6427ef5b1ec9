"""Real touches, pens and keys, sent through Chromium's own input pipeline."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.island_table import TURN_GUARD, IslandTable, record_reaching
from tests.browser.screens import open_more, play_together
from tests.browser.tiptoe_table import GESTURE_GAP, GUARD, TAKE_BACK, TiptoeTable

TABLET = {"size": (600, 800), "has_touch": True, "is_mobile": True, "reduced_motion": "reduce"}
EDGE = (3, 400)
HOLD = 1200


def centre(part):
    box = part.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Hand:
    """Fingers by number. It counts the clicks that get past the guard."""

    def __init__(self, page):
        self.page, self.tools, self.down = page, page.context.new_cdp_session(page), {}
        self.now = time.time()
        page.evaluate("window.clicks = 0; document.addEventListener('click', () => clicks++, true)")

    def send(self, kind, fingers):
        points = [{"id": id, "x": x, "y": y} for id, (x, y) in fingers.items()]
        # A touch carries its own time, so that a busy machine makes no tap a long one.
        self.now += 0.02
        touch = {"type": kind, "touchPoints": points, "timestamp": self.now}
        self.tools.send("Input.dispatchTouchEvent", touch)

    def put(self, finger, place):
        kind = "touchMove" if finger in self.down else "touchStart"
        self.down[finger] = place if isinstance(place, tuple) else centre(place)
        self.send(kind, self.down)

    def slide(self, finger, east, south=0):
        x, y = self.down[finger]
        for part in (0.5, 1):
            self.put(finger, (x + east * part, y + south * part))

    def lift(self, finger):
        self.send("touchEnd", {finger: self.down.pop(finger)})

    def tap(self, place):
        self.put(9, place)
        self.lift(9)

    def clicks(self):
        return self.page.evaluate("clicks")


def key(page, key, code, **more):
    tools = page.context.new_cdp_session(page)
    for kind in ("keyDown", "keyUp"):
        tools.send("Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code, **more})


def test_the_volcano_takes_taps_and_holds_beside_a_resting_finger(new_page, site):
    page = new_page(**TABLET)
    page.clock.install(time=0)
    page.clock.pause_at(60)
    page.goto(f"{site.url}volcano.html")
    tiki, body, sheet = page.locator("#tiki"), page.locator("body"), page.get_by_role("dialog")
    tiki.wait_for()
    hand = Hand(page)
    hand.put(0, page.locator("#die"))
    for phase in ("waiting", "running"):
        hand.tap(tiki)
        expect(body).to_have_attribute("data-phase", phase)
        page.clock.run_for(GUARD)
    hand.lift(0)
    assert hand.clicks() == 2

    # A thumb that drifts starts a scroll, and from then on there are no pointer events.
    hand.put(0, EDGE)
    hand.slide(0, 0, -80)
    hand.tap(page.locator(".shrine").first)
    expect(page.locator(".shrine[data-full]")).to_have_count(1)
    hand.put(1, tiki)
    page.clock.run_for(HOLD)
    expect(sheet).to_be_visible()
    hand.lift(1)
    hand.lift(0)
    page.clock.run_for(GUARD)
    hand.put(0, (3, 3))
    expect(sheet).to_be_visible()
    hand.tap(sheet.get_by_role("button").last)
    expect(body).to_have_attribute("data-phase", "waiting")
    assert hand.clicks() == 4

    page.clock.run_for(GUARD)
    hand.put(1, page.locator("#die"))
    hand.slide(0, 60, 60)  # a pinch round the finger on the die
    hand.lift(1)
    hand.lift(0)
    assert hand.clicks() == 4


def test_the_island_is_played_beside_a_resting_finger_and_a_double_tap_counts_once(new_page, site):
    record = record_reaching(lambda v: (v.turns, v.phase, v.face) == (0, "move", "2"), players=2)
    table = IslandTable(site, new_page(**TABLET), site.open_record(record))
    page, hand = table.page, Hand(table.page)
    table.freeze()
    hand.put(0, table.space("path12"))
    table.do(lambda: hand.tap(table.space("path11")))
    assert table.view()["movers"][0] == "path11"
    page.clock.run_for(TURN_GUARD)
    table.do(lambda: hand.tap(table.control("pause")))
    hand.lift(0)
    hand.put(0, EDGE)  # a new grip, between the halves of a double tap
    hand.tap(table.control("resume"))
    assert hand.clicks() == 2
    page.clock.run_for(TURN_GUARD)
    table.do(lambda: hand.tap(table.control("resume")))
    table.do(lambda: hand.tap(table.control("roll")))
    assert hand.clicks() == 4


@pytest.fixture
def tiptoe(new_page, site):
    ticket = site.create("tiptoe", [None, "steady"], house={"peek": True})
    table = TiptoeTable(site, new_page(**TABLET), ticket)
    table.watch_until("[data-action=hide]")
    table.watch(1000)
    return table


def test_tiles_a_peek_and_a_slider_work_beside_a_resting_finger(tiptoe):
    table, page, hand = tiptoe, tiptoe.page, Hand(tiptoe.page)
    hand.put(0, EDGE)
    hand.tap(table.tile(0, 1))
    table.watch(GESTURE_GAP + GUARD)
    assert table.layout(0) == ".L.."
    for _ in range(2):
        hand.tap(table.tile(0, 2))
    table.do(lambda: table.watch(GESTURE_GAP + TAKE_BACK))
    assert table.view(0)["tiles"] == ["safe", "lava", "safe", "safe"]
    table.bots_play(5000)
    table.watch_until("[data-action=bid]")

    peek = page.locator(".tt-peek")
    hand.put(1, peek)
    hand.lift(0)
    expect(peek).to_have_attribute("aria-pressed", "true")
    hand.tools.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
    hand.down.clear()
    expect(peek).to_have_attribute("aria-pressed", "false")

    hand.put(0, EDGE)
    slider = page.get_by_role("slider")
    hand.tap(slider)
    assert slider.input_value() in ("4", "5")


def test_tiptoe_is_played_with_a_remote_and_with_an_arabic_keyboard(tiptoe):
    table, page = tiptoe, tiptoe.page
    focused = page.locator(":focus")
    page.keyboard.press("ArrowDown")
    expect(focused).to_have_attribute("data-tile", "0")
    page.keyboard.down("Enter")
    page.keyboard.down("Enter")  # held
    page.keyboard.up("Enter")
    assert table.layout(0) == "L..."
    for _ in range(4):
        page.keyboard.press("ArrowDown")
    expect(focused).to_have_attribute("data-action", "hide")
    page.keyboard.press("Enter")
    table.do(lambda: table.watch(TAKE_BACK))
    table.bots_play(5000)
    table.watch_until("[data-action=bid]")
    page.keyboard.press("ArrowUp")
    expect(focused).to_have_attribute("data-action", "bid")
    key(page, "=", "Equal")
    table.do(lambda: key(page, "لا", "KeyB"))
    assert table.view()["bids"] == [[0, 3]]


def test_links_switches_fields_and_a_pen_work_beside_a_resting_finger(new_page, site):
    page = new_page(**TABLET)
    site.open(page, "")
    play_together(page)
    page.locator(".for-game").press("Enter")
    game = page.get_by_role("radio", name="Volcano Island Countdown")
    hand = Hand(page)
    hand.put(0, EDGE)
    hand.tap(page.locator("label", has=game))
    expect(game).to_be_checked()

    page.go_back()
    page.locator("[data-code]").press("Enter")
    page.locator("#code").blur()
    hand.tap(page.locator("#code"))
    expect(page.locator("#code")).to_be_focused()

    page.keyboard.press("Escape")
    link = open_more(page).get_by_role("link", name="Open a saved game")
    link.scroll_into_view_if_needed()
    link.evaluate("(a) => a.addEventListener('click', (e) => e.preventDefault(), { once: true })")
    before, (x, y) = hand.clicks(), centre(link)
    for kind in ("mousePressed", "mouseReleased"):
        pen = {"x": x, "y": y, "button": "left", "clickCount": 1, "pointerType": "pen"}
        hand.tools.send("Input.dispatchMouseEvent", {"type": kind, **pen})
    assert hand.clicks() == before + 1
    hand.tap(link)
    expect(page.get_by_role("heading", name="Watch a game again")).to_be_visible()
