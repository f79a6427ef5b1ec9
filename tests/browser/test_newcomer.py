"""A device's first game: the introduction, and tips that come once."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import press


@pytest.mark.usefixtures("files_kept")
def test_each_game_introduces_itself_once_and_is_never_in_the_way(new_page, site):
    page = new_page((360, 640), newcomer=True, has_touch=True)
    film, tip = page.locator(".film"), page.locator("[data-tip]")
    page.clock.install()
    site.open(page, "")
    page.locator("[data-play=island]").tap()
    expect(film).to_be_visible()
    expect(page.locator("[data-action=start]")).to_have_count(3)
    page.locator("[data-action=start]").first.hover()  # which fails if it is covered
    expect(film).to_be_visible()
    page.clock.run_for(500)
    film.tap()  # which must not reach the island beneath
    expect(film).to_have_count(0)
    page.locator("[data-pace=family]").press("Enter")
    expect(tip).to_have_attribute("data-tip", "roll")
    page.reload()
    page.wait_for_selector("[data-action=roll]")
    press(page, "Menu")
    press(page, "Rules")
    expect(tip.or_(film)).to_have_count(0)
    press(page, "The game in ten seconds")
    expect(film).to_be_visible()
    page.clock.run_for(500)
    page.keyboard.press("Shift")
    expect(film).to_have_count(0)

    # Left alone it ends by itself, and the first rule is taught.
    site.open(page, "")
    page.locator("[data-play=tiptoe]").tap()
    expect(film).to_be_visible()
    page.locator("[data-action=hide]").first.hover()  # which fails if it is covered
    expect(film).to_be_visible()
    expect(tip).to_have_count(1)
    expect(tip).to_be_hidden()
    page.clock.run_for(10_000)
    expect(film).to_have_count(0)
    expect(tip).to_be_visible()
    expect(tip).to_have_attribute("data-tip", "traps")
