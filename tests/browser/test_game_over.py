"""The end of a game: its result arrives whole, and playing again leaves nothing behind."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.client import Client
from tests.support.relay import Relay

PHONE = (360, 640)
# Every element of the screen, so that a part which is held without its parent shows too.
REMEMBER_SCREEN = """() => {
  const parts = document.querySelectorAll("main, main *, dialog, dialog *");
  window.remembered = [...window.remembered ?? [], ...[...parts].map((part) => new WeakRef(part))];
}"""
STILL_HELD = """() => window.remembered
  .map((held) => held.deref())
  .filter((part) => part && !part.isConnected && !part.parentNode)
  .map((part) => part.outerHTML.slice(0, 80))"""


def short_game(site, game):
    """One that ends by itself, given time."""
    if game == "island":
        return site.create(game, [None])
    return site.create(game, [None, "steady"], house={"turn_seconds": 5}, tiles_each=1)


def play_out(site, page, game):
    expect(page.locator("[data-action]").first).to_be_visible()
    if game == "island":
        page.locator("[data-action=start]").click()
        expect(page.locator("[data-action=roll]")).to_be_visible()
    site.advance(480_000)


def page_listeners(browser):
    """How many the window and the document have, which no screen's removal takes away."""
    count = "[window, document].flatMap((each) => Object.values(getEventListeners(each))).flat()"
    asked = {"expression": f"{count}.length", "includeCommandLineAPI": True}
    return browser.send("Runtime.evaluate", asked)["result"]["value"]


@pytest.mark.parametrize("game", ["tiptoe", "island"])
def test_playing_again_leaves_nothing_in_memory(site, new_page, game):
    page = new_page(reduced_motion="reduce")
    site.visit(page, short_game(site, game))
    browser, listeners = page.context.new_cdp_session(page), []
    for _ in range(2):
        play_out(site, page, game)
        expect(page.locator("[data-result]")).to_be_visible()
        page.evaluate(REMEMBER_SCREEN)
        page.get_by_role("button", name="Play again").click()
        expect(page.locator("[data-result]")).to_have_count(0)
        listeners.append(page_listeners(browser))

    def held():
        browser.send("HeapProfiler.collectGarbage")
        return page.evaluate(STILL_HELD)

    page.wait_for_timeout(1000)
    print(browser.send("Memory.getDOMCounters"), listeners)
    assert held() == []
    assert listeners[0] == listeners[1]


def test_a_result_outlasts_a_lost_server_and_the_chat_leaves_its_title_clear(site, new_page):
    ticket, page = short_game(site, "island"), new_page(PHONE)
    with closing(Relay(site.port)) as relay:
        site.visit(page, ticket, url=relay.url)
        with page.expect_request_finished(lambda asked: "island/result/story.js" in asked.url):
            play_out(site, page, "island")
        page.wait_for_timeout(500)
        page.route("**/*", lambda route: route.abort())
        title = page.locator("[data-result] h2")
        expect(title).to_be_visible()
        with Client(site.url, ticket.code, ticket.token) as host:
            host.ask("chat", text="So close! " * 10)
        toast = page.locator(".toast")
        expect(toast).to_be_in_viewport()
        page.wait_for_timeout(500)
        page.screenshot(path="/tmp/table_result.png")
        print(toast.bounding_box(), title.bounding_box())
        assert 0
