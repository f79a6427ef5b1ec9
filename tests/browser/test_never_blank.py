"""A page shows that it is loading, and then plays or says what is wrong and what to do."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.screens import press
from tests.support.relay import Relay

PAGES = ["", "blinks.html", "guide.html?game=tiptoe", "replay.html", "volcano.html", "t/BBBBB"]
MODULES = "**/page.js"
# The errors are the point here, so they must not fail the test.
HUSH = """for (const kind of ["error", "unhandledrejection"])
  addEventListener(kind, (event) => event.preventDefault());"""
NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new Error("Blocked") } })"""


def each_page_says(page, site, words, paths=PAGES):
    for path in paths:
        page.goto(site.url + path, wait_until="commit")
        expect(page.locator("#boot")).to_be_visible()
        expect(page.locator("#boot")).to_contain_text(words)


def test_with_scripts_off(new_page, site):
    page = new_page(java_script_enabled=False)
    for path in PAGES:
        page.goto(site.url + path)
        expect(page.locator("#boot noscript p")).to_be_visible()


def test_in_a_browser_that_cannot_parse_the_scripts(new_page, site):
    page = new_page()
    page.add_init_script(f"{HUSH}; CSS.supports = () => false")
    page.route(MODULES, lambda route: route.fulfill(body="?!", content_type="text/javascript"))
    each_page_says(page, site, "This browser is too old.")


@pytest.mark.parametrize("lost", [MODULES, "**/common.json", "**/base.css"])
def test_when_a_file_is_lost(new_page, site, lost):
    page = new_page()
    page.add_init_script(HUSH)
    page.route(lost, lambda route: route.abort())
    # Each page has a module of its own, but the one entry asks for the other two.
    each_page_says(page, site, "The game did not load.", PAGES if lost == MODULES else PAGES[-1:])
    page.unroute(lost)
    press(page, "Reload")
    expect(page.get_by_role("heading", name="There is no table with that code.")).to_be_visible()


def test_while_a_file_is_slow(new_page, site):
    page, held = new_page(), []
    page.clock.install()
    page.route("**/common.json", lambda route: held.append(route))
    with page.expect_request("**/common.json"):
        page.goto(site.url, wait_until="commit")
    expect(page.get_by_text("Loading…")).to_be_visible()
    page.clock.run_for(12_000)
    expect(page.get_by_role("button", name="Reload")).to_be_visible()
    held[0].continue_()
    expect(page.locator("#boot")).to_be_hidden()


def test_when_a_menu_is_lost_the_game_can_go_on(used_page, site):
    page = used_page(reduced_motion="reduce")
    page.add_init_script(HUSH)
    page.route("**/menu.js", lambda route: route.abort())
    site.visit(page, site.create("island", [None]))
    press(page, "Menu")
    expect(page.get_by_role("heading", name="That part did not load.")).to_be_visible()
    page.get_by_role("button", name="Not now").press("Enter")
    page.locator("[data-action=start]").click()
    expect(page.locator("[data-action=roll]")).to_be_visible()


def test_behind_a_proxy_that_drops_the_upgrade(new_page, site):
    page = new_page(reduced_motion="reduce")
    with closing(Relay(site.port, upgrades=False)) as proxy:
        site.visit(page, site.create("island", [None]), url=proxy.url)
        expect(page.get_by_role("heading")).to_contain_text("WebSocket Upgrade")
        proxy.upgrades = True
        expect(page.locator("[data-action=start]")).to_be_visible()
        expect(page.locator(".dead-end")).to_have_count(0)


def test_without_storage_the_creator_keeps_a_seat_that_no_other_site_can_read(used_page, site):
    page = used_page(reduced_motion="reduce")
    page.add_init_script(NO_STORAGE)
    page.goto(site.url)
    press(page, "Play Volcano Island Countdown now")
    page.locator("[data-action=start]").last.click()
    expect(page.locator("[data-action=roll]")).to_be_visible()
    page.reload()
    expect(page.locator("[data-action=roll]")).to_be_visible()
    assert page.evaluate("window.name") == "" and "#" not in page.url
    page.go_back()
    page.get_by_role("link", name="Carry on").press("Enter")
    expect(page.locator("[data-action=roll]")).to_be_visible()
