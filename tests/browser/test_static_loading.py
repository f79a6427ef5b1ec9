"""A first visit to the static edition: it shows at once, and plays on when the signal goes."""

import json
import threading

import pytest
from playwright.sync_api import expect

from tests.browser.island_table import SHORT
from tests.browser.screens import open_more, press
from tests.browser.static_edition import act, go_home

pytestmark = pytest.mark.tooling
NOTE_ASKING = "navigator.storage.persist = async () => (window.asked = true)"


def a_download_that_is_cut_short_is_said(host, page):
    host.flaws[".wasm"] = "cut"
    page.goto(host.url)
    expect(page.get_by_role("alert").filter(has_text="not finished downloading")).to_be_visible()


def the_pages_do_not_wait_for_python_and_its_progress_is_true(host, page):
    host.flaws[".wasm"] = rest = threading.Event()
    sizes = {
        file.suffix + file.name[0]: file.stat().st_size for file in host.folder.glob("python/*")
    }
    share = 1 - sizes[".wasmp"] / 2 / sum(sizes.values())
    expect(page.get_by_text(f"Loading the games… {int(100 * share)}%")).to_be_visible()
    # By key, since a second click so soon and so near would count as a slip.
    for gadget, sign in (
        ("A box of Blinks", ".blink"),
        ("The volcano alone", "[data-phase=off] #tiki"),
    ):
        open_more(page).get_by_role("link", name=gadget).press("Enter")
        page.wait_for_selector(sign)
        expect(page.get_by_role("progressbar")).to_be_visible()
        page.get_by_role("link", name="Home").press("Enter")
    page.locator("[data-play=tiptoe]").dblclick()
    expect(page.get_by_text("Setting up your table")).to_be_visible()
    rest.set()
    page.wait_for_selector("[data-action=hide]")
    host.online = False
    expect(page.locator(".toast, .engine:visible")).to_have_count(0)
    assert page.evaluate("window.asked")
    press(page, "Hint")
    expect(page.locator(".hint p")).to_contain_text(".")
    go_home(page)
    expect(open_more(page).locator(".unfinished li")).to_have_count(1)
    page.keyboard.press("Escape")


def every_bot_plays_to_a_result(site, page, game, **options):
    ticket = site.create(game, ["expert", "steady", "rookie", "random"], **options)
    site.follow(page, f"table.html?table={ticket.code}", ticket)
    page.wait_for_url(f"**={ticket.code}")
    page.wait_for_selector("[data-entries]")
    if game == "island":
        act(page, "start")
    complaints = []
    page.on("console", lambda message: complaints.append(message.text))
    site.advance(2_000_000)
    assert (site.view(ticket.code)["to_act"], complaints) == ([], [])
    page.get_by_role("link", name="Replay and tips").click()
    page.wait_for_selector("#scrubber")


def records_cross_between_the_editions(static, served, page):
    ticket = static.open_record("island-won.json")
    static.follow(page, f"t/?table={ticket.code}", ticket)
    page.get_by_role("link", name="Replay and tips").click()
    with page.expect_download() as saving:
        page.get_by_role("link", name="Save this game").click()
    saved = saving.value.path().read_bytes()
    from_server = served.http.get(
        f"api/v1/tables/{served.open_record('island-won.json').code}/games/1/record"
    )
    assert json.loads(saved) == from_server.json()
    replay = served.http.post("api/v1/replay", content=saved).json()
    here = page.evaluate(
        "async ([url, record]) => (await import(`${url}net/api.js`)).call('replay', record)",
        [static.url, from_server.text],
    )
    assert here["frames"] == replay["frames"] and replay["frames"][-1]["view"]["result"] == "won"


@pytest.mark.parametrize("site", ["static"], indirect=True)
def test_the_signal_may_go_the_moment_that_a_game_has_begun(site, new_site, new_page):
    """As one story, since each start of Python costs seconds."""
    host, page, elsewhere = site.host, new_page((360, 640), reduced_motion="reduce"), []
    page.context.on("request", lambda r: r.url.startswith(host.url) or elsewhere.append(r.url))
    page.add_init_script(NOTE_ASKING)
    a_download_that_is_cut_short_is_said(host, page)
    the_pages_do_not_wait_for_python_and_its_progress_is_true(host, page)
    site.follow(page, "replay.html")
    page.wait_for_selector("#choose")
    every_bot_plays_to_a_result(site, page, "tiptoe", blinks=8)
    every_bot_plays_to_a_result(site, page, "island", **SHORT)
    records_cross_between_the_editions(site, new_site(), page)
    assert [url for url in elsewhere if not url.startswith("blob:")] == []
