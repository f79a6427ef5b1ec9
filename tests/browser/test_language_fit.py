"""On the smallest phone, no text is left out of the catalogue, and none is cut in any language."""

import pytest

from tests.browser import screens
from tests.browser.island_table import IslandTable
from tests.browser.languages import CUT, EVERY_SCREEN, LEFT_OUT, in_pseudo_language
from tests.browser.screens import IN_PLAY, MISFITS
from tests.browser.test_tiptoe_games import play_to_the_end
from tests.browser.tiptoe_table import TiptoeTable
from tests.support.catalogue import TRANSLATIONS

# Each with what shows that it is back after a reload.
CROWDED = {
    screens.home: "main:has(.standing li):has(.tables)",
    screens.box_of_blinks: ".blink",
    screens.tiptoe_bidding: "[data-action=challenge]",
    screens.tiptoe_result: "[data-result]",
    screens.island_moving: "[data-action=move]",
    screens.island_result: "[data-result]",
}


@pytest.fixture(autouse=True)
def widest_code(monkeypatch):
    monkeypatch.setattr("volcano.rooms.codes.new_code", lambda *_: "WWWWW")


def misfits(page, in_play):
    return page.evaluate(CUT) + (page.evaluate(MISFITS) if in_play else [])


def test_the_checks_find_english_and_cut_words(new_page, site):
    page = in_pseudo_language(new_page)
    page.goto(f"{site.url}blinks.html")
    page.wait_for_selector(".blink")
    page.locator(".box-tools span").first.evaluate(
        "(label) => { label.textContent = 'Unbreakableword' }"
    )
    assert page.evaluate(LEFT_OUT) == page.evaluate(CUT) == ["Unbreakableword"]


@pytest.mark.parametrize("screen", EVERY_SCREEN)
def test_a_screen_is_whole_in_the_stretched_language(new_page, site, screen):
    page = in_pseudo_language(new_page)
    screen(page, site)
    assert page.evaluate(LEFT_OUT) + misfits(page, screen in IN_PLAY) == []


def test_tiptoe_is_played_in_the_stretched_language(new_page, site):
    ticket = site.create("tiptoe", [None, "steady", "steady"], blinks=6, chaos=True)
    table, faults = TiptoeTable(site, in_pseudo_language(new_page), ticket), set()

    def click(view):
        faults.update(table.page.evaluate(LEFT_OUT), misfits(table.page, in_play=True))
        if view["phase"] == "hide":
            table.send_hide()
        else:
            table.do(table.control().last.click)

    play_to_the_end(table, [0], click)
    assert [*faults, *table.page.evaluate(LEFT_OUT), *misfits(table.page, in_play=True)] == []


def test_the_island_is_played_in_the_stretched_language(new_page, site):
    ticket = site.create("island", [None, "expert", "expert"], time_scale=10)
    table, faults = IslandTable(site, in_pseudo_language(new_page), ticket), set()

    def click(control):
        control.wait_for()
        faults.update(table.page.evaluate(LEFT_OUT), misfits(table.page, in_play=True))
        control.press("Enter")

    table.press("start")
    table.play_to_the_end(click)
    table.result()
    assert [*faults, *table.page.evaluate(LEFT_OUT), *misfits(table.page, in_play=True)] == []


@pytest.mark.parametrize("screen", CROWDED)
def test_a_crowded_screen_is_whole_in_every_language(new_page, site, screen):
    page, faults = new_page((360, 640), reduced_motion="reduce"), {}
    screen(page, site)
    for code in TRANSLATIONS:
        page.evaluate(
            "(code) => localStorage.setItem('volcano.language', JSON.stringify(code))", code
        )
        page.reload()
        page.wait_for_selector(CROWDED[screen])
        faults[code] = misfits(page, screen in IN_PLAY)
    assert faults == {code: [] for code in TRANSLATIONS}
