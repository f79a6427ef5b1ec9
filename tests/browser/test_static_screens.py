"""Moving about the static edition, which keeps one document and one Python for all its screens."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import axe_script, open_more, press
from tests.browser.static_edition import FOLLOW, act, go_home, start_solo_island
from tests.support.site import RECORDS

pytest_plugins = ["tests.browser.hollow"]
pytestmark = pytest.mark.tooling
LOOKS = """() => Object.fromEntries([...document.querySelectorAll("html, body, main, main *")]
  .filter((part) => part.checkVisibility())
  .filter((part) => !part.closest("svg, [aria-hidden]"))
  .map((part, n) => {
    const style = getComputedStyle(part);
    const names = ["display", "position", "color", "background-color", "font-size", "padding",
      "gap", "border-radius", "overflow", "z-index", "grid-auto-flow", "text-align"];
    const values = names.map((name) => style.getPropertyValue(name));
    return [`${n} ${part.localName}.${part.className}`, values];
  }))"""
# A host may have no page for a folder.
FOLDERS = r"() => [...document.links].map(String).filter((to) => /\/($|\?)/.test(to))"
PAGES = {
    "volcano.html": "[data-phase=off] #tiki",
    "journey.html?game=island": ".isle-voyage",
    "player.html": ".climb",
    "blinks.html": ".blink",
    "replay.html": "#choose",
    "guide.html?game=island": "[data-action=start]",
    "guide.html?game=tiptoe": ".tt [data-owner]",
    "": ".home[data-whole]:has([data-copy])",
}


def what_needs_a_server_says_so_and_leads_to_one(page):
    expect(page.locator("[data-code]")).to_have_count(0)
    assert page.evaluate(axe_script()) == []
    page.get_by_role("button", name="Play together").first.click()
    expect(page.locator("[data-invite]")).to_have_attribute("data-invite", "")
    for name in ("Lock the table", "another device", "Wi-Fi"):
        expect(page.get_by_text(name).locator("visible=true")).to_have_count(0)
    assert page.evaluate(axe_script()) == []
    assert page.evaluate(FOLDERS) == []
    page.get_by_role("link", name="Home").click()


def test_no_screen_starts_python_again_or_leaves_anything_to_the_next(host, new_page):
    page, started = new_page((360, 640), reduced_motion="reduce", service_workers="block"), []
    page.on("worker", started.append)
    page.goto(host.url)
    page.wait_for_selector(PAGES[""])
    what_needs_a_server_says_so_and_leads_to_one(page)
    start_solo_island(page)
    act(page, "start")
    go_home(page)
    page.locator("[data-play=tiptoe]").click()
    press(page, "Menu")
    for name in ("island-won.json", "tiptoe-chaos.json"):
        page.go_back()
        open_more(page).get_by_role("link", name="Open a saved game").press("Enter")
        page.set_input_files("[type=file]", RECORDS / name)
        expect(page.locator("#title")).to_contain_text("Tip-Toe" if "tiptoe" in name else "Island")
    page.click("#overview")
    page.get_by_role("button", name="Play", exact=True).click()

    looks = {}
    for path, ready in [*PAGES.items()] * 2:
        page.evaluate(FOLLOW, host.url + path)
        page.wait_for_url(host.url + path)
        page.wait_for_selector(ready)
        looks[path] = page.evaluate(LOOKS)
        assert page.evaluate(FOLDERS) == [], path
    assert len(started) == 1
    fresh = page.context.new_page()
    fresh.set_viewport_size(page.viewport_size)
    for path, ready in PAGES.items():
        fresh.goto(host.url + path)
        fresh.wait_for_selector(ready)
        if path:  # the home page now has a game to carry on
            assert looks[path] == fresh.evaluate(LOOKS), path
    fresh.get_by_role("link", name="Carry on").wait_for()
    page.get_by_role("link", name="Carry on").wait_for()
    assert page.evaluate(LOOKS) == fresh.evaluate(LOOKS)


def test_a_gadget_that_is_left_falls_silent_and_keeps_its_game(new_host, new_page):
    (page := new_page(service_workers="block")).goto(f"{new_host().url}volcano.html")
    for name in ("switch on", "start"):
        page.locator("#headline").click()
        press(page, name)
    page.wait_for_selector("[data-phase=running] #tiki")
    page.get_by_role("link", name="Home").click()
    page.wait_for_selector("[data-play]")
    page.keyboard.press("Tab")  # which would have the volcano draw itself again
    assert page.locator("body").get_attribute("data-phase") is None
    page.go_back()
    page.wait_for_selector("[data-phase=running] #tiki")
