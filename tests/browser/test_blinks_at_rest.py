"""Tiles that are left alone draw no frames, apart from a turn of their lights now and then."""

import pytest

from tests.browser.tiptoe_table import TiptoeTable, bid, challenge, hide, record, stop_clock

TURN, REST = 1200, 9000
ENDLESS = """() => document.getAnimations().filter((each) =>
  each.playState === "running" && each.effect.getTiming().iterations === Infinity).length"""
COUNT_CHANGES = """() => {
  window.changes = 0;
  const count = (records) => { changes += records.length; };
  const all = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(count).observe(document.querySelector(".box"), all);
}"""


def test_a_game_that_waits_for_a_player_rests(site, used_page):
    ticket = site.open_record(record(hide(1, "....")), seats=[None, "steady"])
    table = TiptoeTable(site, used_page(), ticket)
    table.watch_until("[data-action=hide]")
    table.tile(0, 0).press("Enter")
    assert table.page.evaluate(ENDLESS) == 4
    table.watch_until(".tt[data-resting]")
    assert table.page.evaluate(ENDLESS) == 0


def test_an_eruption_burns_out(site, used_page):
    game = record(hide(0, "L"), hide(1, "."), bid(0, 1), challenge(1), blinks=2)
    table = TiptoeTable(site, used_page(), site.open_record(game, seats=[None, "steady"]))
    table.watch_until("[data-action=step]")
    table.do(table.tile(0, 0).click)
    table.watch_until(".blink-flicker")
    assert table.page.evaluate(ENDLESS) == 0


def test_the_box_rests(site, used_page):
    stop_clock(page := used_page())
    page.goto(f"{site.url}blinks.html")
    page.locator('[data-blink="1"]').press("Enter")

    def after(ms):
        page.clock.run_for(ms)
        return page.evaluate(ENDLESS)

    assert (after(3 * TURN - 1), after(1)) == (12, 0)
    page.evaluate(COUNT_CHANGES)
    lights = page.locator("button .blink-lights").first
    turned = "lights => lights.getAnimations()[0].ready.then((spin) => spin.currentTime)"
    at_rest = lights.evaluate(turned)
    assert (after(REST - 1), lights.evaluate(turned)) == (0, at_rest)
    assert (after(1), after(TURN)) == (0, 0)
    assert lights.evaluate(turned) == pytest.approx(at_rest + TURN, abs=1)
    assert page.evaluate("changes") == 0
