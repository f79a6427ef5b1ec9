"""Every screen at the four sizes."""

import pytest

from tests.browser.screens import (
    AROUND_PLAY,
    IN_PLAY,
    MISFITS,
    SIDE_PAGES,
    at_each_size,
    axe_script,
)

TOO_WIDE_OR_SMALL = """() => [
  ...(document.documentElement.scrollWidth > innerWidth ? ["the page is too wide"] : []),
  ...[...document.querySelectorAll("a, button, select, input:not(.switch)")]
    .filter((part) => part.checkVisibility() && !part.closest(".stage"))
    .filter((part) => Math.min(part.offsetWidth, part.offsetHeight) < 44)
    .map((part) => part.outerHTML.slice(0, 90)),
]"""
CUT_OFF_OR_SMALL = """() => [...document.querySelectorAll("a, button, input, h2, p")]
  .filter((part) => part.checkVisibility() && !part.closest("aside, .unseen, #stage"))
  .filter((part) => {
    const { left, top, right, bottom, width, height } = part.getBoundingClientRect();
    const small = part.matches("a, button, input") && Math.min(width, height) < 44;
    return small || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
  })
  .map((part) => part.outerHTML.slice(0, 80))"""


@pytest.mark.parametrize("screen", IN_PLAY)
def test_nothing_scrolls_in_play(new_page, site, screen):
    assert at_each_size(new_page, site, screen, MISFITS) == {}


@pytest.mark.parametrize("screen", AROUND_PLAY)
def test_forms_fit_the_width_and_suit_a_finger(new_page, site, screen):
    assert at_each_size(new_page, site, screen, TOO_WIDE_OR_SMALL) == {}


@pytest.mark.parametrize("screen", SIDE_PAGES)
def test_side_pages_fit_and_suit_a_finger(new_page, site, screen):
    assert at_each_size(new_page, site, screen, CUT_OFF_OR_SMALL) == {}


@pytest.mark.tooling
@pytest.mark.parametrize("screen", IN_PLAY + AROUND_PLAY + SIDE_PAGES)
def test_axe_finds_nothing(new_page, site, screen):
    assert at_each_size(new_page, site, screen, axe_script()) == {}


@pytest.mark.parametrize("game", ["tiptoe", "island"])
def test_a_games_first_load_is_at_most_150_kb(new_page, site, game):
    page = new_page()
    site.visit(page, site.create(game, [None, "steady", "steady"]))
    page.wait_for_selector("[data-action]")
    page.wait_for_load_state("networkidle")
    sizes = page.evaluate("performance.getEntries().map((entry) => entry.encodedBodySize ?? 0)")
    assert 50_000 < sum(sizes) <= 150_000
