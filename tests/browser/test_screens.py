"""Every screen at the four sizes."""

import pytest

from tests.browser.screens import (
    AROUND_PLAY,
    IN_PLAY,
    MISFITS,
    SIDE_PAGES,
    at_each_size,
    axe_script,
    box_of_blinks,
    found_at_each_size,
    guide,
    island_moving,
    island_tv,
    set_font,
    tiptoe_hiding,
    tiptoe_stepping,
    volcano_alone,
)

TOO_WIDE_OR_SMALL = """() => [
  ...(document.documentElement.scrollWidth > innerWidth ? ["the page is too wide"] : []),
  ...[...document.querySelectorAll("a, button, select, input:not(.switch)")]
    .filter((part) => part.checkVisibility() && !part.closest(".stage"))
    .filter((part) => Math.min(part.offsetWidth, part.offsetHeight) < 44)
    .map((part) => part.outerHTML.slice(0, 90)),
  // Safari zooms in on these.
  ...[...document.querySelectorAll("select, input.field")]
    .filter((part) => parseFloat(getComputedStyle(part).fontSize) < 16)
    .map((part) => part.outerHTML.slice(0, 90)),
]"""
COVERED = """() => [...document.querySelectorAll("button.blink, [data-action]")]
  .filter((part) => part.checkVisibility() && !part.closest("[inert]"))
  .filter((part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    return width < 12 || !part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  })
  .map((part) => part.outerHTML.slice(0, 90))"""
CUT_OFF_OR_SMALL = """() => [...document.querySelectorAll("a, button, input, h2, p")]
  .filter((part) => part.checkVisibility() && !part.closest("aside, .unseen, #stage"))
  .filter((part) => {
    const { left, top, right, bottom, width, height } = part.getBoundingClientRect();
    const small = part.matches("a, button, input") && Math.min(width, height) < 44;
    return small || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
  })
  .map((part) => part.outerHTML.slice(0, 80))"""


@pytest.fixture(autouse=True)
def widest_code(monkeypatch):
    monkeypatch.setattr("volcano.rooms.codes.new_code", lambda *_: "WWWWW")


@pytest.mark.parametrize("screen", IN_PLAY)
def test_nothing_scrolls_in_play(new_page, site, screen):
    assert at_each_size(new_page, site, screen, MISFITS) == {}


@pytest.mark.parametrize("screen", AROUND_PLAY)
def test_forms_fit_and_suit_a_finger_and_grow_with_a_font_twice_the_size(new_page, site, screen):
    grown = f"""() => {{
      const text = document.querySelector("dialog") ?? document.body;
      const grown = parseFloat(getComputedStyle(text).fontSize) >= 24;
      return [...({TOO_WIDE_OR_SMALL})(), ...(grown ? [] : ["the text is small"])];
    }}"""
    screen(page := new_page(reduced_motion="reduce"), site)
    assert found_at_each_size(page, TOO_WIDE_OR_SMALL) == {}
    set_font(page, 32)
    assert found_at_each_size(page, grown) == {}


@pytest.mark.parametrize("screen", SIDE_PAGES)
def test_side_pages_fit_and_suit_a_finger(new_page, site, screen):
    assert at_each_size(new_page, site, screen, CUT_OFF_OR_SMALL) == {}


@pytest.mark.tooling
@pytest.mark.parametrize("screen", IN_PLAY + AROUND_PLAY + SIDE_PAGES)
def test_axe_finds_nothing(new_page, site, screen):
    assert at_each_size(new_page, site, screen, axe_script()) == {}


@pytest.mark.parametrize("game", ["tiptoe", "island"])
def test_a_games_first_load_is_at_most_150_kb(new_page, site, game):
    page = new_page(locale="ar")  # the largest
    site.visit(page, site.create(game, [None, "steady", "steady"]))
    page.wait_for_selector("[data-action]")
    page.wait_for_load_state("networkidle")
    sizes = page.evaluate("performance.getEntries().map((entry) => entry.encodedBodySize ?? 0)")
    assert 50_000 < sum(sizes) <= 150_000


@pytest.mark.parametrize(
    "screen", [box_of_blinks, tiptoe_hiding, tiptoe_stepping, island_moving, volcano_alone, guide]
)
def test_with_a_font_twice_the_size_nothing_covers_the_board(new_page, site, screen):
    script = f"""async () => {{
      await Promise.all(document.getAnimations().map((each) => each.finished));
      return [...({MISFITS})(), ...({COVERED})()];
    }}"""
    assert at_each_size(new_page, site, screen, script, font=32) == {}


def test_a_notice_does_not_cover_the_prompt_for_sound(new_page, site):
    overlap = """() => {
      const box = (selector) => document.querySelector(selector).getBoundingClientRect();
      return Math.max(0, box(".strip").bottom - box(".sound-prompt").top);
    }"""
    assert at_each_size(new_page, site, island_tv, overlap) == {}
