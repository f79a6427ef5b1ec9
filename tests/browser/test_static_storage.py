"""What the static edition stores: before it is shown, by one tab at a time, or not at all."""

import base64
import json
import sqlite3
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import HOME_HOST
from tests.browser.screens import open_more, poll, press
from tests.browser.static_edition import (
    ASK,
    UNREGISTER,
    act,
    ask,
    entries,
    set_quota,
    shows,
    worker_of,
)

pytest_plugins = ["tests.browser.hollow"]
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
ERASE = """() => new Promise((done) => { indexedDB.deleteDatabase("volcano").onsuccess = done; })
  .then(() => null)"""
QUOTA = 10_000_000
OVERFLOW = f"""async (version) => {{ {OPEN}
  all.objectStore("facts").put(new Uint8Array({QUOTA}), "ballast");
  await new Promise((done) => {{ all.onabort = all.oncomplete = done; }});
  database.close();
  return all.error?.name;
}}"""
DEAF = """const listen = BroadcastChannel.prototype.addEventListener;
BroadcastChannel.prototype.addEventListener = function (type, hear) {
  listen.call(this, type, (event) => window.deaf || hear(event));
};"""


# Safari's, once the process that holds its databases has gone.
LOSE = """const usualOpen = indexedDB.open.bind(indexedDB);
self.losses = %s;
indexedDB.open = (...which) => {
  if (self.losses-- <= 0) return usualOpen(...which);
  throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
};"""
REFUSE = "indexedDB.open = () => { throw new DOMException('No', 'SecurityError'); };"
LOST, UNSAVED = "cannot reach your saved games", "closing or reloading this tab ends the game"


def stored_log(page):
    database = sqlite3.connect(":memory:")
    database.deserialize(b"".join(map(base64.b64decode, page.evaluate(READ, 1))))
    assert database.execute("PRAGMA integrity_check").fetchone() == ("ok",)
    rows = database.execute("SELECT entry FROM entries ORDER BY position").fetchall()
    database.close()
    return [json.loads(entry)["do"] for (entry,) in rows]


def put_sample(page, url, version=1):
    sample = json.loads(SAMPLE.read_text())
    page.goto(f"{url}brand/icon.svg")
    set_quota(page, QUOTA)
    page.evaluate(ERASE)
    page.evaluate(WRITE, [version, sample["blocks"]])
    page.evaluate("(kept) => Object.assign(localStorage, kept) && null", sample["localStorage"])
    page.goto(url)
    return sample["blocks"]


def fill(page):
    """Chromium goes by the room that it last saw, until a write is larger than that."""
    set_quota(page, 1)
    assert page.evaluate(OVERFLOW, 1) == "QuotaExceededError"


def next_action(page):
    return page.locator("[data-action]").first


def play_on(page):
    return act(page, next_action(page).get_attribute("data-action"))


def an_action_is_stored_before_it_is_shown(page):
    before = entries(page)
    page.evaluate(HOLD, 1)
    next_action(page).click()
    ask(page, "health")
    assert entries(page) == before
    page.evaluate("window.held = false")
    page.wait_for_selector(f'[data-entries]:not([data-entries="{before}"])')
    assert len(stored_log(page)) == entries(page)


def a_full_store_refuses_holds_the_clock_and_recovers(page):
    before, log = entries(page), stored_log(page)
    fill(page)
    expect(page.get_by_text("On hold: this browser cannot save")).to_be_visible()
    assert (entries(page), stored_log(page)) == (before, log)
    set_quota(page, QUOTA)
    expect(page.get_by_text("On hold")).to_be_hidden()


def a_frozen_tab_gives_way(first):
    first.evaluate("window.deaf = true")
    with worker_of(first).expect_event("close"):  # at its next write, which its clock soon makes
        (second := first.context.new_page()).goto(first.url)
    first.evaluate("window.deaf = false")
    shows(first, played := play_on(second))
    assert len(stored_log(first)) == played
    return second


def tabs_share_a_worker_and_carry_on_when_it_closes(*tabs):
    # The tab that thawed starts a worker too, and either may be the one that stays.
    poll(lambda: sum(len(tab.workers) for tab in tabs if tab.title()) == 1, 20)
    page, leader = sorted(tabs, key=lambda tab: len(tab.workers))
    shows(leader, played := play_on(page))
    assert page.workers == []
    with page.context.expect_page() as opened:
        press(page, "Menu")
        page.get_by_role("link", name="TV view").click()
    page.keyboard.press("Escape")
    shows(tv := opened.value, played)
    expect(tv.locator("[data-action]")).to_have_count(0)
    leader.close()
    shows(tv, last := play_on(page))
    assert played < last == len(stored_log(page))


def test_the_stored_sample_is_played_on_through_every_mishap(host, new_page):
    """As one story, since each start of Python costs seconds. On plain http, which has no copy."""
    (page := new_page(reduced_motion="reduce")).add_init_script(DEAF)
    put_sample(page, host.url.replace("127.0.0.1", HOME_HOST))
    expect(open_more(page)).to_contain_text("Here the games need a connection")
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Carry on").click()
    page.wait_for_selector("[data-action=roll]")
    assert stored_log(page)[-1] == "start"
    an_action_is_stored_before_it_is_shown(page)
    a_full_store_refuses_holds_the_clock_and_recovers(page)
    second = a_frozen_tab_gives_way(page)
    tabs_share_a_worker_and_carry_on_when_it_closes(page, second)


@pytest.fixture
def device(new_host, new_page):
    """A page with no Python. Each new worker first runs its `habit`."""
    page, host = new_page((360, 640), service_workers="block"), new_host()
    script, page.habit, page.home = (host.folder / "worker.js").read_text("utf-8"), "", host.url
    page.context.route(
        "**/worker.js",
        lambda route: route.fulfill(body=page.habit + script, content_type="text/javascript"),
    )
    return page


def test_a_store_that_is_lost_for_now_is_waited_for_and_never_shown_empty(device):
    device.goto(device.home)
    assert ask(device, "add") == 1
    worker_of(device).evaluate(f"() => {{ {LOSE % 2} }}")
    assert ask(device, "add") == 2
    device.habit = LOSE % "Infinity"
    worker_of(device).evaluate(f"() => {{ {device.habit} }}")
    device.evaluate(f"() => {{ window.added = ({ASK})('add'); }}")
    expect(device.get_by_text(LOST)).to_be_visible()
    device.habit = ""
    assert device.evaluate("added") == 3

    device.habit = LOSE % "Infinity"
    device.reload()
    expect(device.get_by_text(LOST)).to_be_visible()
    expect(device.get_by_text("games are saved in this browser")).to_be_hidden()
    device.habit = ""
    assert ask(device, "count") == 3
    expect(device.get_by_text(LOST)).to_be_hidden()


def test_a_tab_that_was_frozen_cannot_fork_what_is_stored(device):
    device.add_init_script(DEAF)
    device.goto(device.home)
    assert ask(device, "add") == 1
    device.evaluate("window.deaf = true")
    (second := device.context.new_page()).goto(device.home)
    assert [ask(second, "add"), ask(device, "add"), ask(second, "add")] == [2, 3, 4]


@pytest.mark.parametrize("habit", [REFUSE, LOSE % "Infinity"], ids=["refused", "never there"])
def test_where_nothing_was_ever_stored_that_is_said_and_play_goes_on(device, habit):
    device.habit = habit
    for _ in range(2):
        device.goto(device.home)
        expect(device.get_by_text(UNSAVED)).to_be_visible()
        press(device, "OK")
        expect(open_more(device)).to_contain_text("will not let games be saved")
        assert ask(device, "add") == 1
        device.evaluate("""localStorage["volcano.tables.static"] = '["BCD34"]'""")


def test_a_full_store_is_read_and_later_written_but_never_by_halves(device):
    device.goto(f"{device.home}brand/icon.svg")
    set_quota(device, QUOTA)
    device.goto(device.home)
    assert ask(device, "add") == 1
    fill(device)
    device.reload()
    assert [ask(device, "count"), ask(device, "add")] == [1, "refused"]
    set_quota(device, QUOTA)
    assert ask(device, "add") == 2

    before = device.evaluate(READ, 1)
    worker_of(device).evaluate(FILL)
    assert (ask(device, "add"), device.evaluate(READ, 1)) == ("refused", before)


def test_a_store_that_cannot_be_used_is_named_and_left_alone(new_host, new_page):
    page, host = new_page(reduced_motion="reduce"), new_host()
    for version, words in ((2, "a newer version"), (1, "are damaged")):
        blocks = put_sample(page, host.url, version)  # no Python, so no sense
        expect(page.get_by_text(words)).to_be_visible()
        page.wait_for_selector("[data-copy=kept]")  # so the next version can come
        assert page.evaluate(READ, version) == blocks
        page.evaluate(UNREGISTER)  # the next page must see to that again, though the files stay
