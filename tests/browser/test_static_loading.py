"""How the static edition arrives: at once, whole, for good, and one version at a time."""

import shutil
import threading

import pytest
from playwright.sync_api import expect

from sitebuild import workers
from tests.browser.conftest import HOME_HOST
from tests.browser.screens import press
from tests.browser.static_edition import act, go_home, kept, shows, start_solo_island

pytestmark = pytest.mark.tooling
LOOK_AGAIN = "dispatchEvent(new Event('online'))"
NOTE_FAILURE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  window.failed = new Promise((done) => registration.addEventListener("updatefound", () =>
    registration.installing.addEventListener("statechange", ({ target }) => done(target.state))));
}"""


def test_the_pages_do_not_wait_for_python_and_its_progress_is_true(host, new_page):
    host.flaws[".wasm"] = rest = threading.Event()
    page, elsewhere = new_page((360, 640)), []
    page.context.on("request", lambda r: r.url.startswith(host.url) or elsewhere.append(r.url))
    page.goto(host.url)
    sizes = {
        file.suffix + file.name[0]: file.stat().st_size for file in host.folder.glob("python/*")
    }
    share = 1 - sizes[".wasmp"] / 2 / sum(sizes.values())
    expect(page.get_by_text(f"Loading the games… {int(100 * share)}%")).to_be_visible()
    for gadget, sign in (
        ("A box of Blinks", ".blink"),
        ("The volcano alone", "[data-phase=off] #tiki"),
    ):
        page.get_by_role("link", name=gadget).click()
        page.wait_for_selector(sign)
        expect(page.get_by_role("progressbar")).to_be_visible()
        page.get_by_role("link", name="Home").click()
    page.locator("[data-play=tiptoe]").dblclick()
    expect(page.get_by_text("Setting up your table")).to_be_visible()
    rest.set()
    page.wait_for_selector("[data-action=hide]")
    expect(page.locator(".toast, .engine:visible")).to_have_count(0)
    go_home(page)
    expect(page.locator(".unfinished li")).to_have_count(1)
    assert elsewhere == []


def test_a_download_that_is_cut_short_recovers(host, new_page):
    host.flaws[".wasm"] = "cut"
    (page := new_page()).goto(host.url)
    page.locator("[data-play=island]").click()
    expect(page.get_by_role("alert").filter(has_text="not finished downloading")).to_be_visible()
    host.flaws.clear()
    page.wait_for_selector("[data-action=start]")


def test_a_copy_that_is_cut_short_is_not_called_ready_until_it_is_whole(host, new_page):
    host.flaws["volcano/toy.js"] = "cut"
    (page := new_page()).goto(host.url)
    page.wait_for_selector("[data-copy=fetching]")
    page.evaluate("""async () => { for (;;) {
      const registration = await navigator.serviceWorker.getRegistration();
      if (!registration?.installing) return;
      await new Promise((done) => registration.installing.addEventListener("statechange", done));
    } }""")
    expect(page.locator(".device")).to_have_attribute("data-copy", "fetching")
    host.flaws.clear()
    page.evaluate(LOOK_AGAIN)
    page.wait_for_selector("[data-copy=kept]")
    host.online = False
    page.goto(f"{host.url}volcano.html")
    page.wait_for_selector("[data-phase=off] #tiki")


def test_a_new_version_comes_whole_and_never_during_a_game(host, new_page, tmp_path):
    kept(page := new_page(), host.url)
    start_solo_island(page)
    played = act(page, "start")

    host.folder = shutil.copytree(host.folder, tmp_path / "next")
    for name, old in (("home.json", "Join a table"), ("table.json", "Menu")):
        words = host.folder / "text" / "en" / name
        words.write_text(words.read_text("utf-8").replace(f'"{old}"', f'"{old}, anew"'), "utf-8")
    workers.write_service_worker(host.folder)
    host.flaws["table.json"], host.asked = "garbled", []
    page.evaluate(NOTE_FAILURE)
    page.evaluate(LOOK_AGAIN)
    assert page.evaluate("failed") == "redundant"
    host.flaws.clear()

    (other := page.context.new_page()).goto(host.url)
    other.wait_for_selector("[data-copy=update]")
    assert {path.rpartition("/")[2] for path in host.asked} == {
        *("service-worker.js", "home.json", "table.json")
    }
    press(other, "Update")
    expect(other.get_by_text("open in another tab")).to_be_visible()
    page.reload()
    shows(page, played)
    expect(page.get_by_role("button", name="Menu", exact=True)).to_be_visible()

    other.close()
    host.online = False
    go_home(page)
    expect(page.get_by_role("button", name="Join a table", exact=True)).to_be_visible()
    press(page, "Update")
    expect(page.get_by_role("button", name="Join a table, anew")).to_be_visible()
    page.get_by_role("link", name="Carry on").click()
    expect(page.get_by_role("button", name="Menu, anew")).to_be_visible()
    shows(page, played)


def test_it_can_be_installed_with_its_own_icon(host, new_page):
    kept(page := new_page(), host.url)
    start_solo_island(page)  # the address has moved, and the manifest must not
    tools = page.context.new_cdp_session(page)
    manifest = tools.send("Page.getAppManifest")["manifest"]
    assert (manifest["startUrl"], manifest["scope"]) == (host.url, host.url)
    assert f"{host.url}brand/icon-512.png" in [icon["url"] for icon in manifest["icons"]]
    errors = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}


def test_on_plain_http_it_plays_and_says_that_it_keeps_no_copy(host, new_page):
    (page := new_page()).goto(host.url.replace("127.0.0.1", HOME_HOST))
    expect(page.get_by_text("need a connection to start")).to_be_visible()
    start_solo_island(page)
    played = act(page, "start")
    page.reload()
    shows(page, played)
