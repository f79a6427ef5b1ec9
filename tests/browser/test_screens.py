"""Every screen at the four sizes, and in the stretched language on the smallest."""

import pytest

from tests.browser.languages import (
    LEFT_OUT,
    can_switch,
    misfits_in_either_font,
    phone,
    stretch_german,
    switch,
)
from tests.browser.screens import (
    AROUND_PLAY,
    AXE,
    IN_PLAY,
    MISFITS,
    RUN_AXE,
    SIDE_PAGES,
    SIZES,
    box_of_blinks,
    doubled_font,
    found_at_each_size,
    guide,
    island_moving,
    island_tv,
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
SMALL_TEXT = """() => {
  const text = document.querySelector("dialog") ?? document.body;
  return parseFloat(getComputedStyle(text).fontSize) >= 24 ? [] : ["the text is small"];
}"""
STILL = "Promise.all(document.getAnimations().map((each) => each.finished)).then(() => [])"
PROMPT_COVERED = """() => {
  const box = (selector) => document.querySelector(selector).getBoundingClientRect();
  return box(".strip").bottom > box(".sound-prompt").top ? ["a notice covers the prompt"] : [];
}"""
# axe is slow, so it skips a size that shows the same parts in the same colours as one it has seen.
AXE_IF_DIFFERENT = f"""() => {{
  const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const looks = [top, ...top.querySelectorAll(":not(svg *), text")].map((part) => {{
    if (!part.checkVisibility({{ visibilityProperty: true }})) return null;
    const {{ color, background, opacity, fontSize, fontWeight, overflow }} = getComputedStyle(part);
    const large = parseFloat(fontSize) >= (fontWeight >= 700 ? 18.67 : 24);
    const overflows = part.scrollHeight > part.clientHeight || part.scrollWidth > part.clientWidth;
    const scrolls = /auto|scroll/.test(overflow) && overflows;
    return [part.localName, color, background, opacity, large, scrolls];
  }}).join(";");
  if ((window.seenByAxe ??= new Set()).has(looks)) return [];
  seenByAxe.add(looks);
  return {RUN_AXE};
}}"""
FIT = {
    **dict.fromkeys(IN_PLAY, MISFITS),
    **dict.fromkeys(AROUND_PLAY, TOO_WIDE_OR_SMALL),
    **dict.fromkeys(SIDE_PAGES, CUT_OFF_OR_SMALL),
}
BOARDS = [box_of_blinks, tiptoe_hiding, tiptoe_stepping, island_moving, volcano_alone, guide]


@pytest.fixture(autouse=True)
def widest_code(monkeypatch):
    monkeypatch.setattr("volcano.rooms.codes.new_code", lambda *_: "WWWWW")


@pytest.mark.parametrize("screen", FIT)
def test_a_screen_fits_suits_a_finger_a_large_font_and_long_words_and_passes_axe(
    used_page, site, screen, pytestconfig, monkeypatch
):
    if can_switch(screen):
        stretch_german(monkeypatch)
        screen(page := phone(used_page, "de"), site)
        assert page.evaluate(LEFT_OUT) + misfits_in_either_font(page, screen) == []
        switch(page, screen, "en")
    else:
        screen(page := used_page(SIZES[0], "reduce"), site)
    checks = [FIT[screen]]
    if screen is island_tv:
        checks.append(PROMPT_COVERED)
    if "not tooling" not in pytestconfig.getoption("markexpr"):  # axe comes from npm
        page.evaluate(f"{AXE.read_text()}; null")
        checks.append(AXE_IF_DIFFERENT)
    assert found_at_each_size(page, *checks) == {}
    if screen in AROUND_PLAY:
        with doubled_font(page):
            assert found_at_each_size(page, TOO_WIDE_OR_SMALL, SMALL_TEXT, sizes=SIZES[::-1]) == {}
    if screen in BOARDS:
        with doubled_font(page):
            assert found_at_each_size(page, STILL, MISFITS, COVERED, sizes=SIZES[::-1]) == {}


@pytest.mark.parametrize("game", ["tiptoe", "island"])
def test_a_games_first_load_is_at_most_110_kb(new_page, site, game):
    page = new_page(locale="ar")  # the largest
    site.visit(page, site.create(game, [None, "steady", "steady"]))
    page.wait_for_selector("[data-action]")
    page.wait_for_load_state("networkidle")
    sizes = page.evaluate("performance.getEntries().map((entry) => entry.encodedBodySize ?? 0)")
    assert 50_000 < sum(sizes) <= 110_000
