"""The end of a game: its result arrives whole, and playing again leaves nothing behind."""

from contextlib import suppress
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.screens import at_table, poll, use
from tests.browser.test_never_blank import HUSH
from tests.support.client import Client

PHONE = (360, 640)
# Every element of the screen, so that a part which is held without its parent shows too.
REMEMBER_SCREEN = """() => {
  const parts = document.querySelectorAll("main, main *, dialog, dialog *");
  window.remembered = [...parts].map((part) => new WeakRef(part));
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
    expect(page.locator("[data-action]").first).to_be_visible()
    listeners = page_listeners(browser := page.context.new_cdp_session(page))
    play_out(site, page, game)
    expect(page.locator("[data-result]")).to_be_visible()
    page.evaluate(REMEMBER_SCREEN)
    page.get_by_role("button", name="Play again").click()
    expect(page.locator("[data-result]")).to_have_count(0)

    def held():
        browser.send("HeapProfiler.collectGarbage")
        return page.evaluate(STILL_HELD)

    with suppress(AssertionError):  # the next line says what is held
        poll(lambda: not held(), seconds=5)
    assert held() == []
    assert page_listeners(browser) == listeners


def test_a_result_whose_files_were_lost_on_the_way_still_comes(site, new_page):
    page = new_page(reduced_motion="reduce")
    page.add_init_script(HUSH)
    page.route("**/table/result/result.js", lambda route: route.abort(), times=1)
    site.visit(page, short_game(site, "island"))
    play_out(site, page, "island")
    expect(page.locator("[data-result]")).to_be_visible()
    expect(page.locator("#boot")).to_be_hidden()


def test_a_result_waits_for_a_server_lost_at_the_end_and_chat_leaves_its_title(site, new_page):
    ticket, page = short_game(site, "island"), new_page(PHONE, reduced_motion="reduce")
    server = SimpleNamespace(down=False, back=False)

    def relay(near):
        def pass_on(frame):
            if server.down:
                return
            server.down = '"winners"' in frame and not server.back
            if server.down:
                page.route("**/*", lambda route: route.abort())
            near.send(frame)

        far = near.connect_to_server()
        far.on_message(pass_on)
        near.on_message(lambda message: server.down or far.send(message))

    page.route_web_socket("**/socket", relay)
    site.visit(page, ticket)
    play_out(site, page, "island")
    expect(page.locator(".play.over .notice")).to_contain_text("Reconnecting")
    page.unroute("**/*")
    server.down, server.back = False, True
    title = page.locator("[data-result] h2")
    expect(title).to_be_visible()
    expect(page.locator("#boot")).to_be_hidden()
    with Client(site.url, ticket.code, ticket.token) as host:
        host.ask("chat", text="So close! " * 10)
    toast = page.locator(".toast")
    expect(toast).to_be_in_viewport()
    box = title.bounding_box()
    assert toast.bounding_box()["y"] + toast.bounding_box()["height"] <= box["y"]


def test_a_result_has_three_ways_on_at_most_and_the_menu_has_the_rest(site, used_page):
    page = used_page(PHONE, reduced_motion="reduce")
    ticket = site.open_record("tiptoe-chaos.json", seats=[None, "steady", "steady", "steady"])
    at_table(page, site, ticket, ".glum[data-result=won]")
    result = page.locator("[data-result]")
    expect(result.locator("a:not(.finisher), button")).to_have_text(
        ["Play again", "Gentler bots", "Replay and tips"]
    )
    [own_face] = result.locator("a.finisher").all()
    assert "player.html" in own_face.get_attribute("href")
    expect(result.locator("[data-again]")).to_be_focused()
    expect(page.get_by_role("link", name="Home")).to_be_visible()
    for key, shown in (("table.see_board", 0), ("setup.result", 1)):
        use(page, "table.menu")
        expect(page.get_by_role("button", name="Change players or game")).to_be_visible()
        use(page, key)
        expect(result).to_have_count(shown)
    result.get_by_role("button", name="Gentler bots").press("Enter")
    page.wait_for_selector("[data-action=hide]")
    assert [seat.bot for seat in site.hub.rooms[ticket.code].table.seats[1:]] == ["rookie"] * 3
