"""The copy that a device keeps: whole or said not to be, and of one version at a time."""

import re
import shutil
import threading

import pytest
from playwright.sync_api import expect

from sitebuild import workers
from tests.browser.screens import open_more
from tests.browser.static_edition import ASK, FOLLOW, UNREGISTER, ask, at_the_table, kept

pytest_plugins = ["tests.browser.hollow"]
pytestmark = pytest.mark.tooling
LOOK_AGAIN = "dispatchEvent(new Event('online'))"
NOTE_FAILURE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  window.failed = new Promise((done) => registration.addEventListener("updatefound", () =>
    registration.installing.addEventListener("statechange", ({ target }) => done(target.state))));
}"""
CLEAR = "async () => { for (const name of await caches.keys()) await caches.delete(name); }"
COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"
HELD = """async () => (await (await caches.open((await caches.keys())[0])).keys()).length"""


def publish(host, folder, word):
    """The next version, in which two files have that word."""
    host.folder = shutil.copytree(host.folder, folder / word)
    for name, old in (("home.json", "Play together"), ("table.json", "Menu")):
        words = host.folder / "text" / "en" / name
        changed = re.sub(rf'"{old}(, anew)?"', f'"{old}, {word}"', words.read_text("utf-8"))
        words.write_text(changed, "utf-8")
    workers.write_service_worker(host.folder)


def offers(page, name):
    expect(page.get_by_role("button", name=name, exact=True)).to_be_visible()


def update(sheet):
    sheet.get_by_role("button", name="Update").click()


def says(page, copy):
    expect(page.locator("[data-more]")).to_have_attribute("data-copy", copy)


def it_is_called_ready_only_while_it_is_whole_and_it_mends_itself(host, page):
    host.flaws = {
        "pages/table/result/result.js": (rest := threading.Event()),
        "toys/volcano/toy.js": "cut",
    }
    page.goto(host.url)
    page.evaluate(f"() => {{ ({ASK})('count').then(() => (window.began = true)); }}")
    expect(open_more(page)).to_contain_text("games are saved in this browser")
    says(page, "fetching")
    assert not page.evaluate("window.began")  # a game could not yet be finished with no signal
    rest.set()
    says(page, "partial")
    assert ask(page, "count") == 0
    host.flaws.clear()
    page.evaluate(LOOK_AGAIN)
    says(page, "kept")
    whole = page.evaluate(HELD)

    host.online = False
    page.evaluate(CLEAR)
    page.evaluate(COME_BACK)
    expect(page.get_by_text("Not ready to play with no signal")).to_be_visible()
    page.evaluate(UNREGISTER)
    host.online = True
    page.evaluate(LOOK_AGAIN)
    says(page, "kept")
    assert page.evaluate(HELD) == whole


def pages_that_were_redirected_open_from_it(host, page):
    host.online = False
    page.goto(f"{host.url}volcano.html")
    page.wait_for_selector("[data-phase=off] #tiki")
    page.goto(f"{host.url}table?table=BCD34")
    at_the_table(page)


def a_new_version_comes_whole_and_never_under_another_tab(host, page, tmp_path):
    host.online = True
    kept(page, host.url)
    assert ask(page, "add") == 1
    publish(host, tmp_path, "anew")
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
    expect(other.locator("[data-more]")).to_contain_text("Update")
    update(open_more(other))
    expect(other.get_by_text("open in another tab")).to_be_visible()
    page.reload()
    offers(page, "Play together")

    other.close()
    host.online = False
    update(open_more(page))
    offers(page, "Play together, anew")
    says(page, "kept")
    assert page.evaluate("async () => (await fetch('text/en/table.json')).text()").count(", anew")
    assert ask(page, "count") == 1


def a_cleared_copy_of_an_outdated_version_gives_way(host, page, tmp_path):
    host.online = True
    page.evaluate(CLEAR)
    publish(host, tmp_path, "again")
    page.reload()
    offers(page, "Play together, again")
    sheet = open_more(page)
    assert "Ready to play" not in sheet.locator(".device").inner_text()
    update(sheet)
    says(page, "kept")
    host.online = False
    page.reload()
    offers(page, "Play together, again")


def test_the_copy_is_kept_whole_through_three_versions(new_host, new_page, tmp_path):
    """As one story, since each copy costs seconds. This host redirects every page's address."""
    host, page = new_host(like="cloudflare"), new_page(reduced_motion="reduce")
    it_is_called_ready_only_while_it_is_whole_and_it_mends_itself(host, page)
    pages_that_were_redirected_open_from_it(host, page)
    a_new_version_comes_whole_and_never_under_another_tab(host, page, tmp_path)
    a_cleared_copy_of_an_outdated_version_gives_way(host, page, tmp_path)


@pytest.mark.whole_chromium
def test_it_can_be_installed_with_its_own_icon(new_host, new_page):
    page = new_page(service_workers="block", reduced_motion="reduce")
    page.goto((host := new_host()).url)
    page.wait_for_selector("[data-play]")
    page.evaluate(FOLLOW, "t/?table=BCD34")  # the address moves, and the manifest must not
    page.wait_for_selector(".dead-end")
    tools = page.context.new_cdp_session(page)
    manifest = tools.send("Page.getAppManifest")["manifest"]
    assert (manifest["startUrl"], manifest["scope"]) == (host.url, host.url)
    assert f"{host.url}brand/icon-512.png" in [icon["url"] for icon in manifest["icons"]]
    errors = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
