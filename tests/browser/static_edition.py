"""Steps through the static edition as it is published: the real clock, and no way backstage."""

import re

from playwright.sync_api import expect

from tests.browser.screens import play_together, press

NO_TABLE = "This device has no table with that code"
UNREGISTER = "async () => (await navigator.serviceWorker.ready).unregister()"
FOLLOW = """(href) =>
  document.body.appendChild(Object.assign(document.createElement("a"), { href })).click()"""
ASK = """async (path) => {
  const { edition } = await import(new URL("../net/site.js",
    document.querySelector("link[rel=icon]").href));
  while (!edition.carrier) await new Promise((later) => setTimeout(later, 20));
  await edition.carrier.ready();
  return (await edition.carrier.request(path)).json();
}"""


def kept(page, url):
    page.goto(url)
    page.wait_for_selector("[data-copy=kept]")


def at_the_table(page, tv=False):
    """With no Python there is none, which only the table's page can find out."""
    expect(page.get_by_text(NO_TABLE)).to_be_visible()
    assert re.search(r"\?table=BCD34(&tv)?$", page.url)[1] == ("&tv" if tv else None)


def start_solo_island(page):
    """One player, so that nothing happens for minutes unless the test does it."""
    play_together(page, "Volcano Island Countdown")
    press(page, "Start the game")
    page.wait_for_selector("[data-action=start]")


def entries(page):
    return int(page.locator("[data-entries]").get_attribute("data-entries"))


def shows(page, count):
    expect(page.locator("[data-entries]")).to_have_attribute("data-entries", str(count))


def act(page, action):
    """Gives the number of entries once the page shows it."""
    before = entries(page)
    page.locator(f"[data-action={action}]").first.click()
    page.wait_for_selector(f'[data-entries]:not([data-entries="{before}"])')
    return entries(page)


def go_home(page):
    press(page, "Menu")
    page.get_by_role("link", name="Home").press("Enter")  # a click might guard the next
    page.wait_for_selector("[data-play]")


def ask(page, path):
    return page.evaluate(ASK, path)


def set_quota(page, size):
    """The browser's own, in bytes."""
    tools, origin = page.context.new_cdp_session(page), page.evaluate("origin")
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": size})


def worker_of(page):
    [worker] = page.workers
    return worker
