"""Each device in its own language."""

import pytest
from playwright.sync_api import expect

from tests.browser.languages import choose
from tests.browser.screens import WHOLE_HOME, at_table, replay, said, use, volcano_alone
from tests.browser.test_never_blank import HUSH, MODULES, NO_STORAGE
from tests.support.catalogue import flat
from tests.support.site import Ticket


def speaks(page, code):
    expect(page.locator("html")).to_have_attribute("lang", code)
    expect(page.locator("html")).to_have_attribute("dir", "rtl" if code == "ar" else "ltr")


def test_a_device_follows_the_browsers_languages_and_loads_only_its_own(new_page, site):
    page, fetched = new_page(), []
    page.add_init_script("Object.defineProperty(navigator, 'languages', {value: ['nl', 'AR-eg']})")
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(site.url)
    page.wait_for_selector(WHOLE_HOME)
    speaks(page, "ar")
    expect(page.locator(".ways")).to_contain_text(flat("ar")["home.together"])
    assert {url.split("/")[-2] for url in fetched if "/text/" in url} == {"ar"}
    choose(page, "de")
    expect(page.locator(".ways")).to_contain_text(flat("de")["home.together"])


def test_two_phones_share_a_table_each_in_its_own_language(used_page, new_page, site):
    ticket = site.create("tiptoe", [None, "steady"], start=False)
    child, grandma = used_page((360, 640)), new_page((360, 640), locale="es-MX")
    at_table(child, site, ticket, ".lobby")
    at_table(grandma, site, Ticket(ticket.code), ".lobby")
    expect(grandma.get_by_role("button", name="Panda")).to_be_visible()  # the host is the fox
    use(grandma, "setup.join")
    for page, wanted in (
        (grandma, ["Jugador 1", flat("es")["common.bot_name_1"], "Panda"]),
        (child, ["Player 1", "Ember", "Panda"]),
    ):
        expect(page.locator(".seats .name")).to_have_text(wanted)

    use(grandma, "table.chat")
    use(grandma, "table.phrase.thanks")
    expect(child.locator(".toast")).to_have_text("\u2068Panda\u2069: \u2068Thank you!\u2069")
    use(grandma, "table.chat")
    expect(grandma.locator(".chat-log")).to_have_text("Panda¡Gracias!")
    grandma.keyboard.press("Escape")
    own = grandma.locator(".for-players input")
    own.fill("Jugador 1")
    own.press("Enter")
    expect(grandma.locator(".toast.problem")).to_have_text(
        said(grandma, "errors.name_taken", name="Jugador 1")
    )


@pytest.mark.editions("offline", served=False)
def test_another_language_is_chosen_in_mid_game_and_the_board_stays_as_it_is(used_page, site):
    page = used_page((360, 640), reduced_motion="reduce")
    ticket = site.open_record("island-won.json", -1)
    at_table(page, site, ticket, "[data-action=move]")
    places = "(spaces) => spaces.map((space) => Math.round(space.getBoundingClientRect().x))"
    before, workers = page.locator("[data-space]").evaluate_all(places), page.workers
    choose(page, "ar")
    speaks(page, "ar")
    expect(page.locator(".isle-crew")).to_contain_text(flat("ar")["island.no_cards"])
    page.wait_for_selector("[data-action=move]")
    assert page.locator("[data-space]").evaluate_all(places) == pytest.approx(before, abs=2)
    assert page.workers == workers
    choose(page, "")
    speaks(page, "en")
    page.locator("[data-action=move]").first.press("Enter")
    page.wait_for_selector("[data-action=move]", state="detached")


def test_a_replay_and_a_lesson_keep_their_place(used_page, site):
    page = used_page(reduced_motion="reduce")
    replay(page, site)
    choose(page, "fr")
    expect(page.locator("#coach h2").first).to_have_text(flat("fr")["tiptoe_coach.chances"])
    expect(page.locator("#scrubber")).to_have_value("12")
    page.goto(f"{site.url}guide.html?game=island")
    page.locator("[data-action=start]").press("Enter")
    expect(page.locator("#line")).to_have_text(flat("fr")["island_guide.roll"])
    choose(page, "zh")
    expect(page.locator("#line")).to_have_text(flat("zh")["island_guide.roll"])


def test_a_choice_lasts_where_storage_is_refused_and_is_not_made_without_a_network(new_page, site):
    page = new_page()
    page.add_init_script(NO_STORAGE)
    volcano_alone(page, site)
    choose(page, "de")
    expect(page.locator("#headline")).to_have_text(flat("de")["volcano.headline_paused"])
    page.context.set_offline(True)
    choose(page, "es")
    expect(page.get_by_role("alert")).to_have_text(flat("de")["common.language.failed"])
    speaks(page, "de")


def test_a_page_that_cannot_load_says_so_in_the_readers_language(new_page, site):
    page = new_page(locale="de-AT")
    page.add_init_script(HUSH)
    page.route(MODULES, lambda route: route.abort())
    page.goto(site.url)
    expect(page.locator("#boot button")).to_have_text("Neu laden")


def test_the_saved_volcano_speaks_the_language_of_whoever_opens_it(new_page, site, tmp_path):
    page, other = new_page(locale="fr"), new_page(locale="pt-BR")
    page.goto(f"{site.url}volcano.html")
    with page.expect_download() as download:
        use(page, "volcano.save")
    download.value.save_as(saved := tmp_path / "volcano.html")
    other.goto(saved.as_uri())
    expect(other.locator("#headline")).to_have_text(flat("pt")["volcano.headline_off"])
    other.locator(".for-language").click()
    other.locator("[data-language=ar]").press("Enter")
    expect(other.locator("#headline")).to_have_text(flat("ar")["volcano.headline_off"])
