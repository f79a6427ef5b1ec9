"""Both games and both gadgets in WebKit. It leaves its screenshots in screenshots/webkit."""

import pytest

from tests.browser import editing, screens
from tests.browser.island_table import record_reaching
from tests.browser.languages import CUT
from tests.browser.screens import poll
from tests.browser.webkit import PHONE_DENSITY, webkit
from tests.support.static_site import GO

pytestmark = pytest.mark.tooling
IN_SIGHT = """(wanted) => [...document.querySelectorAll(wanted)].every((part) => {
  const { x, y, width, height } = part.getBoundingClientRect();
  return part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
})"""
FILLS = """() => [...document.querySelectorAll(".isle-scenery [fill]")]
  .map((part) => getComputedStyle(part).fill)"""
TIPTOE_CONTROLS = ["[data-action=challenge]", "[data-action]", "[data-curtain]"]
# What has nothing to do with a screen's size is played once.
on_a_phone = pytest.mark.parametrize("window", ["phone"], indirect=True)
# On a phone, these are part of the static edition's visit.
on_wider_screens = pytest.mark.parametrize("window", ["wider"], indirect=True)
at_every_size = pytest.mark.parametrize("window", ["phone", "wider"], indirect=True)


@pytest.fixture(scope="module")
def window(tmp_path_factory, request):
    """Painting what moves is much of the cost, so only the phone does."""
    phone, folder = request.param == "phone", tmp_path_factory.mktemp("webkit")
    with webkit(folder, PHONE_DENSITY if phone else 1, reduced_motion=not phone) as page:
        assert page.evaluate("() => matchMedia('(prefers-reduced-motion)').matches") != phone
        page.sizes = screens.SIZES[:1] if phone else screens.SIZES[1:3]
        yield page


@pytest.fixture
def page(window, site):
    window.resize(*window.sizes[0])
    site.meet(window)
    yield window
    errors = window.errors()
    window.driver.get("about:blank")
    assert errors == []


def fits_at_each_size(page, name, check=lambda: True):
    for size in page.sizes:
        page.resize(*size)
        poll(lambda: page.evaluate(screens.MISFITS) == [] and check())
        page.screenshot(f"{name}-{size[0]}")


def tap_until(page, selectors, done):
    """Pages ignore taps for a moment after a change, so it keeps trying."""

    def tap():
        if not done() and (found := next(filter(page.count, selectors), None)):
            page.click(found)
        return done()

    poll(tap, seconds=90)


@pytest.mark.parametrize("screen", [screens.tiptoe_hiding, screens.tiptoe_bidding, screens.guide])
@at_every_size
def test_a_screen_fits(page, site, screen):
    screen(page, site)
    fits_at_each_size(page, screen.__name__)


def a_menu_that_is_asked_for_twice_at_once_opens_once(page):
    page.evaluate("""() => ["Menu", "Menu"].forEach((name) =>
      document.querySelector(`[aria-label=${name}]`).click())""")
    page.wait_for_selector("dialog[open] .game-menu")
    assert page.count("dialog[open]") == 1


@at_every_size
def test_arabic_is_chosen_in_mid_game_from_a_menu_that_opens_once(page, site):
    screens.island_moving(page, site)
    a_menu_that_is_asked_for_twice_at_once_opens_once(page)
    page.evaluate("() => document.querySelector('.game-menu > button:last-child').click()")
    page.wait_for_selector("[data-language=ar]")
    page.evaluate("() => document.querySelector('[data-language=ar]').click()")
    page.wait_for_selector("[dir=rtl] body:not(:has(dialog)) [data-action=move]")
    fits_at_each_size(page, "arabic", lambda: page.evaluate(CUT) == [])


@pytest.mark.parametrize("phase", ["move", "card", "clear"])
@at_every_size
def test_the_islands_countdown_is_in_sight(page, site, phase):
    record = record_reaching(lambda view: view.phase == phase and view.turns > 8, players=4)
    screens.at_table(page, site, site.open_record(record), "[data-action]")
    in_sight = ".isle-clock, .isle-progress, .isle-pile"
    fits_at_each_size(page, f"island_{phase}", lambda: page.evaluate(IN_SIGHT, in_sight))


@on_wider_screens
def test_tiptoes_result_fits(page, site):
    screens.tiptoe_result(page, site)
    fits_at_each_size(page, "tiptoe_result")


def tiptoe_is_played_to_a_result(page, site):
    screens.at_table(page, site, site.create("tiptoe", [None, None], blinks=2), "[data-curtain]")
    tap_until(page, TIPTOE_CONTROLS, lambda: page.count("[data-result]"))
    fits_at_each_size(page, "tiptoe_result")


@on_wider_screens
def test_the_island_is_won(page, site):
    ticket = site.open_record("island-won.json", -1)
    screens.at_table(page, site, ticket, "[data-action=move]")
    view = site.view(ticket.code)
    (shrine,) = set(view["board"]["shrines"]) - set(view["filled"])
    way = [f'[data-action][data-space="{shrine}"]', "[data-action=shortcut]"]
    tap_until(page, way, lambda: page.count("[data-result]"))
    fits_at_each_size(page, "island_result")
    assert site.view(ticket.code)["result"] == "won"


@on_wider_screens
def test_the_lobby_opens(page, site):
    screens.lobby(page, site)
    page.screenshot(f"lobby-{page.sizes[0][0]}")
    assert page.evaluate("() => document.body.scrollWidth <= document.body.clientWidth")


@on_wider_screens
def test_the_expedition_sets_sail_for_an_island_in_its_own_colours(page, site):
    screens.expedition(page, site)
    page.screenshot(f"expedition-{page.sizes[0][0]}")
    sail = ["dialog .primary", ".isle-voyage [aria-current]"]
    tap_until(page, sail, lambda: page.count(".isle") or not page.count(".isle-voyage"))
    page.wait_for_selector("[data-action=start]")
    fits_at_each_size(page, "turtle_cove")
    poll(lambda: page.evaluate(FILLS))
    assert "rgb(236, 214, 169)" in page.evaluate(FILLS)  # the usual sand, dyed pale


@on_wider_screens
def test_the_box_of_blinks_plays_a_round(page, site):
    screens.box_of_blinks(page, site)
    page.evaluate("""() => {
      const press = (number, key) => document.querySelector(`[data-blink="${number}"]`)
        .dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      document.querySelector('[data-blink="1"]').click();
      for (const number of [1, 5, 9]) press(number, "2");
    }""")
    poll(lambda: page.count('[data-phase="hidden"]') == 12)
    page.click("#tools button:nth-child(5)")
    poll(lambda: page.evaluate("() => !document.getAnimations().length"))
    page.click('[data-blink="1"]')
    poll(lambda: page.count('[data-phase="erupting"]') == 12)
    fits_at_each_size(page, "box_of_blinks")


@on_wider_screens
def test_the_volcano_alone_takes_a_totem(page, site):
    page.goto(f"{site.url}volcano.html")
    page.wait_for_selector("[data-phase=off]")
    for phase in ("waiting", "running"):
        page.click("#headline")  # or the two presses would be a double click
        page.click("#tiki")
        page.wait_for_selector(f"[data-phase={phase}]")
    tap_until(page, [".shrine"], lambda: page.count("[data-full]"))
    fits_at_each_size(page, "volcano_alone", lambda: page.evaluate(IN_SIGHT, "#time"))


@on_wider_screens
def test_the_home_page_has_its_logo(page, site):
    page.goto(site.url)
    page.wait_for_selector("[data-play]")
    assert page.box("h1 img")["height"] > 50
    page.screenshot(f"home-{page.sizes[0][0]}")


def a_guide_leads_to_a_game(page, site):
    """Gives its address, once it has one entry."""
    page.goto(site.url)
    page.wait_for_selector("[data-play]")
    way_in = ['[href="guide.html?game=tiptoe"]', "[data-more]"]
    tap_until(page, way_in, lambda: page.count(".tt [data-owner]"))
    page.click("#skip")
    page.wait_for_selector(".play [data-action=hide]")
    tap_until(page, ["[data-action=hide]"], lambda: page.count("[data-entries='1']"))
    return page.driver.current_url


def a_photo_is_traced_the_right_way_up_and_outlasts_a_reload(page, site, tmp_path):
    screens.editor(page, site)
    page.evaluate("() => document.querySelector('.ed > header > :last-child').click()")
    page.wait_for_selector(".ed-start")
    photo = list(editing.phone_photo(tmp_path).read_bytes())
    page.evaluate(editing.CHOOSE_PHOTO, photo)
    page.wait_for_selector(".tracing")
    tap_until(page, [".ed-map"], lambda: page.count("[data-space]"))
    page.goto(page.driver.current_url)
    page.wait_for_selector(".tracing [data-space]")
    poll(lambda: page.evaluate(editing.TOP_AND_BOTTOM) == ["red", "blue"])
    page.screenshot(f"editor-{page.sizes[0][0]}")


@on_a_phone
@pytest.mark.parametrize("site", ["offline"], indirect=True)
def test_the_static_edition_does_it_all_offline_in_one_visit(page, site, tmp_path, monkeypatch):
    load = page.goto

    def follow_link(url):
        """As a person would go, which spares Python a new start. Only a reload is a load,
        and leaving the first visit, which had no Python."""
        if page.driver.current_url in (url, f"{site.url}?meeting"):
            load(url)
        else:
            page.evaluate(GO, [site.url, url.removeprefix(site.url)])
            poll(lambda: page.driver.current_url == url and page.count("#boot[hidden]"))

    monkeypatch.setattr(page, "goto", follow_link)
    game = a_guide_leads_to_a_game(page, site)
    a_photo_is_traced_the_right_way_up_and_outlasts_a_reload(page, site, tmp_path)
    page.goto(game)  # which has outlasted that reload too
    page.wait_for_selector("[data-entries='1']")
    test_the_home_page_has_its_logo(page, site)
    test_the_box_of_blinks_plays_a_round(page, site)
    tiptoe_is_played_to_a_result(page, site)
    test_the_island_is_won(page, site)
    test_the_lobby_opens(page, site)
    test_the_expedition_sets_sail_for_an_island_in_its_own_colours(page, site)
    test_the_volcano_alone_takes_a_totem(page, site)
    page.evaluate("() => localStorage.clear()")
