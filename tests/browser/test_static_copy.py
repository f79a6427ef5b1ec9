"""The copy that a device keeps: whole or said not to be, and of one version at a time."""

import shutil
import threading

import pytest
from playwright.sync_api import expect

from sitebuild import workers
from tests.browser.screens import open_more
from tests.browser.static_edition import ASK, FOLLOW, ask, kept

pytest_plugins = ["tests.browser.hollow"]
pytestmark = pytest.mark.tooling
LOOK_AGAIN = "dispatchEvent(new Event('online'))"
NOTE_FAILURE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  window.failed = new Promise((done) => registration.addEventListener("updatefound", () =>
    registration.installing.addEventListener("statechange", ({ target }) => done(target.state))));
}"""
CLEAR = "async () => { for (const name of await caches.keys()) await caches.delete(name); }"
UNREGISTER = "async () => (await navigator.serviceWorker.ready).unregister()"
COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"
HELD = """async () => (await (await caches.open((await caches.keys())[0])).keys()).length"""
TOGETHER = {"role": "button", "name": "Play together", "exact": True}
TOGETHER_ANEW = {"role": "button", "name": "Play together, anew"}


def publish_next_version(host, folder):
    host.folder = shutil.copytree(host.folder, folder)
    for name, old in (("home.json", "Play together"), ("table.json", "Menu")):
        words = host.folder / "text" / "en" / name
        words.write_text(words.read_text("utf-8").replace(f'"{old}"', f'"{old}, anew"'), "utf-8")
    workers.write_service_worker(host.folder)


def update(sheet):
    sheet.get_by_role("button", name="Update").click()


def says(page, copy):
    expect(page.locator("[data-more]")).to_have_attribute("data-copy", copy)


def test_it_is_called_ready_only_while_it_is_whole_and_it_mends_itself(new_host, new_page):
    host, page = new_host(), new_page()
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
    host.online = False
    page.goto(f"{host.url}volcano.html")
    page.wait_for_selector("[data-phase=off] #tiki")


def test_a_new_version_comes_whole_and_never_under_another_tab(new_host, new_page, tmp_path):
    kept(page := new_page(), (host := new_host()).url)
    assert ask(page, "add") == 1
    publish_next_version(host, tmp_path / "next")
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
    expect(page.get_by_role(**TOGETHER)).to_be_visible()

    other.close()
    host.online = False
    update(open_more(page))
    expect(page.get_by_role(**TOGETHER_ANEW)).to_be_visible()
    says(page, "kept")
    assert page.evaluate("async () => (await fetch('text/en/table.json')).text()").count(", anew")
    assert ask(page, "count") == 1


def test_a_cleared_copy_of_an_outdated_version_gives_way(new_host, new_page, tmp_path):
    kept(page := new_page(), (host := new_host()).url)
    page.evaluate(CLEAR)
    publish_next_version(host, tmp_path / "next")
    page.reload()
    expect(page.get_by_role(**TOGETHER_ANEW)).to_be_visible()
    sheet = open_more(page)
    assert "Ready to play" not in sheet.locator(".device").inner_text()
    update(sheet)
    says(page, "kept")
    host.online = False
    page.reload()
    expect(page.get_by_role(**TOGETHER_ANEW)).to_be_visible()


@pytest.mark.whole_chromium
def test_it_can_be_installed_with_its_own_icon(new_host, new_page):
    kept(page := new_page(), (host := new_host()).url)
    page.evaluate(FOLLOW, "t/?table=BCD34")  # the address moves, and the manifest must not
    page.wait_for_selector(".dead-end")
    tools = page.context.new_cdp_session(page)
    manifest = tools.send("Page.getAppManifest")["manifest"]
    assert (manifest["startUrl"], manifest["scope"]) == (host.url, host.url)
    assert f"{host.url}brand/icon-512.png" in [icon["url"] for icon in manifest["icons"]]
    errors = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
