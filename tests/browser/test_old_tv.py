"""The TV view in a TV's old Chromium, beside today's. It leaves screenshots in screenshots/tv."""

import json
from importlib.resources import files
from itertools import zip_longest

import pytest

from tests.browser.island_table import SHORT
from tests.browser.old_chromium import SCREENSHOTS, old_chromium
from tests.browser.screens import MISFITS, poll
from tests.support.client import Client
from tests.support.site import Ticket

pytestmark = pytest.mark.tooling
SIZES = [(1920, 1080), (1280, 720)]
# In pixels.
SLACK = 6
LOOKS = """async () => {
  // Or each would round letters' widths its own way, and break a line elsewhere.
  document.body.style.textRendering = "geometricPrecision";
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  for (const animation of document.getAnimations())
    animation[animation.effect.getTiming().iterations === Infinity ? "cancel" : "finish"]();
  const top = document.querySelector("dialog") ?? document.querySelector("[data-result]");
  const parts = (top ?? document.body).querySelectorAll("*");
  const drawn = [...parts].filter((part) => !part.ownerSVGElement && !part.closest(".unseen"));
  return drawn.map((part) => {
    const { left, top, right, bottom, width, height } = part.getBoundingClientRect();
    const { color, backgroundColor, backgroundImage } = getComputedStyle(part);
    return {
      name: [part.parentNode, part].map((each) => each.classList[0] ?? each.localName).join(" "),
      box: width && height ? [left, top, right, bottom].map(Math.round) : [0, 0, 0, 0],
      paint: [color, backgroundColor, backgroundImage === "none"],
    };
  });
}"""
ENTER_CODE = """(code) => {
  document.querySelector("#boot input").value = code;
  document.querySelector("#boot button").click();
}"""


@pytest.fixture(scope="module")
def window(tmp_path_factory):
    with old_chromium(tmp_path_factory.mktemp("tv")) as page:
        yield page


@pytest.fixture
def tv(window, site):
    yield window
    window.goto("about:blank")
    errors, window.errors = window.errors, []
    assert errors == []


def differences(tv, page):
    old, new = tv.evaluate(LOOKS), page.evaluate(LOOKS)

    def alike(was, now):
        near = pytest.approx(now["box"], abs=SLACK) if now else None
        return now and was == now | {"box": near}

    return [pair for pair in zip_longest(old, new) if not alike(*pair)]


def assert_alike(tv, page, ready, name):
    for width, height in SIZES:
        for each in (tv, page):
            each.set_viewport_size({"width": width, "height": height})
            each.wait_for_selector(ready)
        try:
            poll(lambda: not differences(tv, page))
        except AssertionError:
            pytest.fail(f"At {width}, old and new: {differences(tv, page)}")
    tv.screenshot(SCREENSHOTS / f"{name}.png")


def still(new_page, **options):
    return new_page(SIZES[0], reduced_motion="reduce", **options)


def watch(site, ticket, *pages):
    for page in pages:
        site.visit(page, Ticket(ticket.code), tv=True)
    for page in pages:
        page.wait_for_selector("[data-entries], .lobby")


def play_until(tv, site, ticket, scene):
    """Bots play on, no faster than the TV hears of it."""

    tv.set_viewport_size({"width": 640, "height": 360})  # less to paint

    def shows():
        site.advance(500)
        tv.wait_for_selector(f"[data-entries='{site.entries(ticket.code)}']")
        return tv.count(scene)

    poll(shows)
    tv.screenshot(SCREENSHOTS / f"{scene[1:]}.png")


def test_the_lobby_is_found_from_the_home_page(tv, new_page, site):
    ticket, page = site.create("tiptoe", [None] * 6, start=False), still(new_page)
    site.http.post("api/v1/wifi")
    tv.goto(site.url)
    tv.wait_for_selector("#boot[data-trouble=old] input")
    tv.evaluate(ENTER_CODE, ticket.code.lower())
    watch(site, ticket, page)
    assert_alike(tv, page, ".qr", "lobby")
    assert page.evaluate(MISFITS) == []
    tv.evaluate("() => document.querySelector('[aria-label=Rules]').click()")
    tv.wait_for_selector("dialog[open]")
    tv.evaluate("() => document.querySelector('dialog').scrollTo(0, 50)")
    assert tv.evaluate("() => document.querySelector('dialog').scrollTop") == 50


def test_tiptoe_is_watched_through_a_restart_to_its_result(tv, new_page, site):
    ticket, page = site.open_record("tiptoe-three-players.json", 9, ["steady"] * 3), still(new_page)
    watch(site, ticket, tv, page)
    assert_alike(tv, page, ".sound-prompt", "tiptoe")
    page.goto("about:blank")
    tv.evaluate("() => dispatchEvent(new KeyboardEvent('keydown'))", pressed=True)
    poll(lambda: tv.evaluate("() => !document.querySelector('.sound-prompt').offsetWidth"))
    site.restart()
    poll(lambda: ticket.code in site.hub.rooms)
    site.wait_for_sockets(ticket.code, 1)
    play_until(tv, site, ticket, ".ember")
    site.advance(3_600_000)
    watch(site, ticket, page)
    assert_alike(tv, page, "[data-result]", "tiptoe_result")


def test_a_dyed_island_is_watched_in_arabic_until_the_game_ends(tv, new_page, site):
    board = json.loads((files("volcano.island") / "boards/ember-isle.json").read_text())
    board["name"] = "Island of 2026-01-05"
    ticket = site.create("island", ["steady"] * 3, board=board, **SHORT)
    page = still(new_page, locale="ar")
    tv.goto(site.url)
    tv.wait_for_selector("#boot[data-trouble=old]")
    tv.evaluate("""() => localStorage.setItem("volcano.language", '"ar"')""")
    watch(site, ticket, tv, page)
    assert_alike(tv, page, "[dir=rtl] .isle-scenery", "island")
    page.goto("about:blank")
    with Client(site.url, ticket.code, ticket.token) as host:
        host.press("start")
    play_until(tv, site, ticket, ".isle-headline")
    site.advance(3_600_000)
    watch(site, ticket, page)
    assert_alike(tv, page, "[data-result]", "island_result")
