"""On the smallest phone, no text is left out of the catalogue, and none is cut in any language.

test_screens.py stretches the screens that it has open anyway, if they can change language in place.
"""

from functools import partial

import pytest

from tests.browser import screens
from tests.browser.island_table import SHORT, IslandTable
from tests.browser.languages import (
    CUT,
    EVERY_SCREEN,
    LEFT_OUT,
    can_switch,
    misfits,
    misfits_in_either_font,
    phone,
    stretch_german,
    switch,
)
from tests.browser.test_tiptoe_games import play_to_the_end
from tests.browser.tiptoe_table import TiptoeTable
from tests.support.catalogue import TRANSLATIONS

CROWDED = [
    *(screens.home, screens.box_of_blinks, screens.tiptoe_bidding, screens.tiptoe_result),
    *(screens.island_moving, screens.island_result),
]


@pytest.fixture(autouse=True)
def widest_code(monkeypatch):
    monkeypatch.setattr("volcano.rooms.codes.new_code", lambda *_: "WWWWW")


@pytest.fixture
def stretched(used_page, monkeypatch):
    stretch_german(monkeypatch)
    return partial(phone, used_page, "de")


def test_the_checks_find_english_and_cut_words(stretched, site):
    page = stretched()
    page.goto(f"{site.url}blinks.html")
    page.wait_for_selector(".blink")
    page.locator(".box-tools span").first.evaluate(
        "(label) => { label.textContent = 'Unbreakableword' }"
    )
    assert page.evaluate(LEFT_OUT) == page.evaluate(CUT) == ["Unbreakableword"]


@pytest.mark.parametrize("screen", [each for each in EVERY_SCREEN if not can_switch(each)])
def test_a_screen_is_whole_in_the_stretched_language(stretched, site, screen):
    page = stretched()
    screen(page, site)
    assert page.evaluate(LEFT_OUT) + misfits_in_either_font(page, screen) == []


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
        switch(page, screen, code)
        assert page.get_attribute("html", "lang") == code
        faults[code] = misfits_in_either_font(page, screen)
    assert faults == {code: [] for code in TRANSLATIONS}
