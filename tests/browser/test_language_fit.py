"""On the smallest phone, no text is left out of the catalogue, and none is cut in any language."""

from functools import partial

import pytest

from tests.browser import fonts, screens
from tests.browser.island_table import SHORT, IslandTable
from tests.browser.languages import CUT, EVERY_SCREEN, LEFT_OUT, SET_FONT, phone, stretch_german
from tests.browser.screens import IN_PLAY, MISFITS
from tests.browser.test_tiptoe_games import play_to_the_end
from tests.browser.tiptoe_table import TiptoeTable
from tests.support.catalogue import TRANSLATIONS

# Each with what shows that it is back after a reload.
CROWDED = {
    screens.home: screens.WHOLE_HOME,
    screens.box_of_blinks: ".blink",
    screens.tiptoe_bidding: "[data-action=challenge]",
    screens.tiptoe_result: "[data-result]",
    screens.island_moving: "[data-action=move]",
    screens.island_result: "[data-result]",
}


@pytest.fixture(autouse=True)
def widest_code(monkeypatch):
    monkeypatch.setattr("volcano.rooms.codes.new_code", lambda *_: "WWWWW")


@pytest.fixture
def stretched(used_page, monkeypatch):
    stretch_german(monkeypatch)
    return partial(phone, used_page, "de")


def misfits(page, in_play):
    return page.evaluate(CUT) + (page.evaluate(MISFITS) if in_play else [])


def test_the_checks_find_english_and_cut_words(stretched, site):
    page = stretched()
    page.goto(f"{site.url}blinks.html")
    page.wait_for_selector(".blink")
    page.locator(".box-tools span").first.evaluate(
        "(label) => { label.textContent = 'Unbreakableword' }"
    )
    assert page.evaluate(LEFT_OUT) == page.evaluate(CUT) == ["Unbreakableword"]


@pytest.mark.parametrize("screen", EVERY_SCREEN)
def test_a_screen_is_whole_in_the_stretched_language(stretched, site, screen):
    page = stretched()
    screen(page, site)
    assert page.evaluate(LEFT_OUT) + misfits(page, screen in IN_PLAY) == []
    page.evaluate(SET_FONT, fonts.WIDEST)
    assert misfits(page, screen in IN_PLAY) == []


def test_tiptoe_is_played_in_the_stretched_language(stretched, site):
    ticket = site.create("tiptoe", [None, "steady", "steady"], blinks=6, chaos=True)
    table, faults = TiptoeTable(site, stretched(), ticket), set()

    def click(view):
        faults.update(table.page.evaluate(LEFT_OUT), misfits(table.page, in_play=True))
        if view["phase"] == "hide":
            table.send_hide()
        else:
            table.do(table.control().last.click)

    play_to_the_end(table, [0], click)
    assert [*faults, *table.page.evaluate(LEFT_OUT), *misfits(table.page, in_play=True)] == []


def test_the_island_is_played_in_the_stretched_language(stretched, site):
    ticket = site.create("island", [None, "expert", "expert"], time_scale=10, **SHORT)
    table, faults = IslandTable(site, stretched(), ticket), set()

    def click(control):
        control.wait_for()
        faults.update(table.page.evaluate(LEFT_OUT), misfits(table.page, in_play=True))
        control.press("Enter")

    table.press("start")
    table.play_to_the_end(click)
    table.result()
    assert [*faults, *table.page.evaluate(LEFT_OUT), *misfits(table.page, in_play=True)] == []


@pytest.mark.parametrize("screen", CROWDED)
def test_a_crowded_screen_is_whole_in_every_language(used_page, site, screen):
    page, faults = phone(used_page, "en"), {}
    screen(page, site)
    for code in TRANSLATIONS:
        page.evaluate(
            "(code) => localStorage.setItem('volcano.language', JSON.stringify(code))", code
        )
        page.reload()
        page.wait_for_selector(CROWDED[screen])
        faults[code] = misfits(page, screen in IN_PLAY)
        page.evaluate(SET_FONT, fonts.WIDEST)
        faults[code] += misfits(page, screen in IN_PLAY)
    assert faults == {code: [] for code in TRANSLATIONS}
