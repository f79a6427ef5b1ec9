"""What the static edition stores: before it is shown, by one tab at a time, or not at all."""

import base64
import json
import sqlite3
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.screens import press
from tests.browser.static_edition import act, entries, shows, start_solo_island, worker_of

pytestmark = pytest.mark.tooling
SAMPLE = Path(__file__).parents[1] / "samples" / "browser" / "static-store-1.json"
OPEN = """const database = await new Promise((done) => {
  const opening = indexedDB.open("volcano", version);
  opening.onupgradeneeded = () =>
    ["blocks", "facts"].forEach((name) => opening.result.createObjectStore(name));
  opening.onsuccess = () => done(opening.result);
});
const all = database.transaction(["blocks", "facts"], "readwrite");
const finished = new Promise((done) => { all.oncomplete = done; }).then(() => database.close());"""
WRITE = f"""async ([version, blocks]) => {{ {OPEN}
  blocks.forEach((block, n) => all.objectStore("blocks").put(Uint8Array.fromBase64(block), n));
  await finished;
}}"""
READ = f"""async (version) => {{ {OPEN}
  const blocks = all.objectStore("blocks").getAll();
  await finished;
  return blocks.result.map((block) => block.toBase64());
}}"""
HOLD = f"""async (version) => {{ {OPEN}
  window.held = true;
  const keepBusy = () => window.held && (all.objectStore("facts").count().onsuccess = keepBusy);
  keepBusy();
}}"""
# The second block of a commit does not fit, so the first must not count.
FILL = """() => {
  const put = (self.usualPut = IDBObjectStore.prototype.put);
  IDBObjectStore.prototype.put = function (...block) {
    if (this.transaction.begun) throw new DOMException("Full", "QuotaExceededError");
    this.transaction.begun = true;
    return put.apply(this, block);
  };
}"""
DEAF = """const listen = BroadcastChannel.prototype.addEventListener;
BroadcastChannel.prototype.addEventListener = function (type, hear) {
  listen.call(this, type, (event) => window.deaf || hear(event));
};"""


@pytest.fixture
def page(host, new_page):
    (page := new_page(reduced_motion="reduce")).goto(host.url)
    return page


def stored_log(page):
    database = sqlite3.connect(":memory:")
    database.deserialize(b"".join(map(base64.b64decode, page.evaluate(READ, 1))))
    assert database.execute("PRAGMA integrity_check").fetchone() == ("ok",)
    rows = database.execute("SELECT entry FROM entries ORDER BY position").fetchall()
    database.close()
    return [json.loads(entry)["do"] for (entry,) in rows]


def test_an_action_is_stored_before_it_is_shown_and_closing_the_tab_loses_nothing(page):
    page.evaluate("() => { navigator.storage.persist = async () => (window.asked = true); }")
    start_solo_island(page)
    assert page.evaluate("window.asked")
    before = entries(page)
    page.evaluate(HOLD, 1)
    page.locator("[data-action=start]").first.click()
    page.evaluate("async () => (await import('../shell/api.js')).call('health')")
    assert entries(page) == before
    page.evaluate("window.held = false")
    played, url, context = act(page, "roll"), page.url, page.context
    page.close()
    (page := context.new_page()).goto(url)
    shows(page, played)
    assert len(stored_log(page)) == played


def test_a_second_tab_shares_the_game_and_carries_it_on_when_the_first_closes(page):
    start_solo_island(page)
    (second := page.context.new_page()).goto(page.url)
    shows(page, act(second, "start"))
    assert second.workers == []
    with page.context.expect_page() as opened:
        press(page, "Menu")
        press(page, "Invite")
        page.get_by_role("link", name="TV view").click()
    shows(tv := opened.value, entries(page))
    expect(tv.locator("[data-action]")).to_have_count(0)
    page.close()
    played = act(second, "roll")
    shows(tv, played)
    assert len(stored_log(second)) == played


def test_a_tab_that_was_frozen_cannot_fork_the_game(host, new_page):
    (first := new_page(reduced_motion="reduce")).add_init_script(DEAF)
    first.goto(host.url)
    start_solo_island(first)
    first.evaluate("window.deaf = true")
    (second := first.context.new_page()).goto(first.url)
    act(second, "start")
    played = act(second, "roll")
    log = stored_log(second)
    with worker_of(first).expect_event("close"):
        first.locator("[data-action=start]").first.click()
    first.evaluate("window.deaf = false")
    shows(first, played)
    assert stored_log(first) == log
    shows(second, played)


def test_full_storage_refuses_the_action_says_so_and_recovers(page):
    start_solo_island(page)
    before, log = entries(page), stored_log(page)
    worker_of(page).evaluate(FILL)
    page.locator("[data-action=start]").first.click()
    expect(page.get_by_text("Its storage may be full")).to_be_visible()
    assert (entries(page), stored_log(page)) == (before, log)
    worker_of(page).evaluate("() => { IDBObjectStore.prototype.put = usualPut; }")
    assert act(page, "start") == before + 1
    assert stored_log(page) == [*log, "start"]


def test_refused_storage_is_said_and_the_game_is_still_played(host, new_page):
    page = new_page((360, 640), service_workers="block")
    script = (host.folder / "worker.js").read_text("utf-8")
    refuse = "indexedDB.open = () => { throw new DOMException('No', 'SecurityError'); };"
    page.route(
        "**/worker.js", lambda r: r.fulfill(body=refuse + script, content_type="text/javascript")
    )
    page.goto(host.url)
    expect(page.get_by_text("closing or reloading this tab ends the game")).to_be_visible()
    press(page, "OK")
    expect(page.locator(".device")).to_contain_text("will not let games be saved")
    start_solo_island(page)
    act(page, "start")


def put_sample(page, host, version=1, damage=lambda blocks: blocks):
    sample = json.loads(SAMPLE.read_text())
    page.goto(f"{host.url}brand/icon.svg")
    page.evaluate(WRITE, [version, blocks := damage(sample["blocks"])])
    page.evaluate("(kept) => Object.assign(localStorage, kept) && null", sample["localStorage"])
    page.goto(host.url)
    return blocks


def test_the_stored_sample_opens(host, new_page):
    put_sample(page := new_page(), host)
    page.get_by_role("link", name="Carry on").click()
    page.wait_for_selector("[data-action=roll]")
    assert stored_log(page)[-1] == "start"


@pytest.mark.parametrize(
    ("trouble", "words"),
    [({"version": 2}, "a newer version"), ({"damage": lambda blocks: blocks[1:]}, "are damaged")],
    ids=["newer", "damaged"],
)
def test_a_store_that_cannot_be_used_is_named_and_left_alone(host, new_page, trouble, words):
    blocks = put_sample(page := new_page(), host, **trouble)
    expect(page.get_by_text(words)).to_be_visible()
    page.wait_for_selector("[data-copy=kept]")  # so the next version can come
    assert page.evaluate(READ, trouble.get("version", 1)) == blocks
