"""Print and play, judged by the PDF that Chromium makes of it."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser import fonts
from tests.browser.printed import POINT, darkness, printed, unlikeness
from tests.browser.screens import use
from tests.browser.static_edition import FOLLOW
from tests.support.catalogue import LANGUAGES, flat
from volcano.island.cards import CARD_COUNTS, OBSTACLES
from volcano.island.state import MAX_MOVERS, HouseRules
from volcano.tiptoe.state import MAX_PLAYERS, MAX_TILES

ENGLISH = flat("en")
KINDS = ("Safe", "Lava", "Chaos")
A4, LETTER = (210, 297), (215.9, 279.4)
MARGIN, DRIFT = 11.5, 3
# The drawing and the foot under it are in the middle of the sheet.
DRAWING, FOOT = 238, 14
OVERFLOWING = """() => [...document.querySelectorAll(".rule-page, .foot")].filter((part) => {
  const [own, words] = [part, part.firstChild].map((each) => each.getBoundingClientRect());
  return part.scrollHeight > part.clientHeight + 1 || words.top < own.top - 1;
}).map((part) => part.textContent.slice(0, 60))"""


def has_size_and_margins(sheets, size):
    for sheet in sheets:
        assert (sheet.width, sheet.height) == pytest.approx(size, abs=0.4)
        if box := sheet.inked():
            left, top, right, bottom = box
            assert min(left, top, sheet.width - right, sheet.height - bottom) >= MARGIN


def top_of(sheet):
    return (sheet.height - DRAWING - FOOT) / 2


def test_the_island_has_every_piece_to_scale_and_its_backs_fold_onto_them(site, used_page):
    page = used_page()
    page.goto(f"{site.url}print.html?game=island")
    expect(page.get_by_role("status")).to_have_text("7 sheets")
    rules, board, movers, *pieces = sheets = printed(page)
    assert len(sheets) == 7
    has_size_and_margins(sheets, LETTER)
    assert rules.count("Bring the totems home") == board.count("Ember Isle") == 1

    wanted = {f"island.card.{card}": count for card, count in CARD_COUNTS.items()}
    wanted |= {f"island.obstacle.{name}": 1 for name in OBSTACLES}
    wanted |= Counter(f"island_print.mystery.{name}" for name in HouseRules().mysteries)
    assert {key: sum(sheet.count(ENGLISH[key]) for sheet in pieces) for key in wanted} == wanted
    assert (movers.count(r"Player \d"), movers.count("Tiki")) == (MAX_MOVERS, 1)

    # The ruler is the only line that is drawn in the foot.
    shapes = [each.get_bounds() for each in rules.page.get_objects(filter=[2])]
    in_foot = [box for box in shapes if box[3] * POINT < top_of(rules) + FOOT]
    assert [(right - left) * POINT for left, _, right, _ in in_foot] == [pytest.approx(51, abs=0.4)]

    for sheet in pieces:
        top = top_of(sheet)
        fold = top + DRAWING / 2
        left, upper, right, lower = sheet.inked(bottom=fold - 1)
        behind = [left - 4, 2 * fold - lower - 4, right + 4, 2 * fold - upper + 4]
        assert sheet.inked(fold + 1, top + DRAWING) == pytest.approx(behind, abs=0.7)


def test_tiptoe_has_any_mix_for_six_and_one_back_behind_each_tile_from_right_to_left(
    site, used_page
):
    page = used_page()
    page.goto(f"{site.url}print.html")
    page.get_by_role("radio", name="A4").press("Space")
    page.get_by_role("switch", name="both sides").press("Space")
    page.evaluate("document.dir = 'rtl'")  # with English words, which a PDF keeps whole
    sheets = printed(page)
    has_size_and_margins(sheets, A4)
    assert sheets[1].inked() is None

    tiles, backs = Counter(), []
    for front, back in zip(sheets[2::2], sheets[3::2], strict=True):
        end = top_of(front) + DRAWING
        left, top, right, bottom = front.inked(bottom=end)
        behind = back.inked(bottom=end)
        spare = [back.width - right - behind[0], top - behind[1]]
        spare += [behind[2] - back.width + left, behind[3] - bottom]
        assert min(spare) >= DRIFT
        for kind in KINDS:
            for x, y in front.places(kind):
                tiles[kind] += 1
                backs.append(back.around(back.width - x, y - 13, 12))
    assert tiles == dict.fromkeys(KINDS, MAX_PLAYERS * MAX_TILES)
    elsewhere = unlikeness(backs[0], backs[0].rotate(90))
    assert max(unlikeness(backs[0], each) for each in backs) < elsewhere / 2
    assert min(map(darkness, backs)) > 0.4


def test_the_rules_fit_their_page_in_every_language_and_the_widest_font(site, used_page):
    page = used_page()
    page.goto(f"{site.url}print.html?players=2")
    page.wait_for_selector(".paper")
    page.evaluate(f"document.documentElement.style.setProperty('--font', '{fonts.WIDEST}')")
    games = page.get_by_role("radiogroup").first.get_by_role("radio")
    for turn, code in enumerate(LANGUAGES):
        page.locator(".for-language").press("Enter")
        page.locator(f"[data-language={code}]").press("Enter")
        expect(page.locator("h1")).to_have_text(flat(code)["print.title"])
        assert page.evaluate(OVERFLOWING) == []
        games.nth(1 - turn % 2).evaluate("(radio) => radio.click()")
        assert page.evaluate(OVERFLOWING) == []


@pytest.mark.editions("offline", served=False)
def test_the_editor_prints_its_board_if_it_can_be_played(site, used_page):
    page = used_page(reduced_motion="reduce")
    site.open(page, "editor.html")
    page.get_by_role("button", name="Starfish Reef").press("Enter")
    page.get_by_role("textbox").fill("<b>Ours")
    use(page, "island_editor.print")
    page.get_by_role("radio", name="4 sheets").check()
    expect(page.get_by_role("group", name="<b>Ours")).to_have_count(4)

    page.evaluate("""() => {
      const draft = JSON.parse(localStorage["volcano.editor"]);
      draft.steps[draft.at].board.shrines = [];
      localStorage["volcano.editor"] = JSON.stringify(draft);
    }""")
    page.evaluate(FOLLOW, page.url)
    expect(page.get_by_text("is not finished")).to_be_visible()
    expect(page.get_by_role("group", name="Ember Isle")).to_have_count(4)
