"""Pages take turns in one document, and none leaves anything to the next."""

from collections import Counter

from playwright.sync_api import expect

from tests.browser.screens import open_more, poll
from tests.browser.static_edition import FOLLOW
from tests.browser.test_never_blank import HUSH
from volcano.server import pages

WATCH = """{
  const running = (window.running = new Map());
  for (const kind of ["Timeout", "Interval"]) {
    const [start, stop] = [window[`set${kind}`], window[`clear${kind}`]];
    window[`set${kind}`] = (run, ms, ...given) => {
      const id = start(() => (kind === "Timeout" && running.delete(id), run(...given)), ms);
      // The loading card's, a sound's or a scene's may run out by itself.
      if (kind === "Interval" || ms > 2000) running.set(id, new Error().stack);
      return id;
    };
    window[`clear${kind}`] = (id) => (running.delete(id), stop(id));
  }
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      running.set(this, url);
      this.addEventListener("close", () => running.delete(this));
    }
  };
}"""
LEFT = """() => ({
  running: [...running.values()],
  body: [...document.body.querySelectorAll(":scope > :not(#boot, [data-lasting]) *")].length,
  looks: [document.title, document.documentElement.className, document.body.getAttributeNames()],
  styles: [...document.querySelectorAll("[data-own]:not([media])")].map((own) => own.dataset.own),
  dialogs: document.querySelectorAll("dialog").length,
})"""


def follow(page, url, ready):
    page.evaluate(FOLLOW, url)
    # A selector's handle would keep its page in memory.
    page.locator(f"body:has(#boot[hidden]) {ready}").first.wait_for()


def listeners(tools):
    found = Counter()
    for target in ("window", "document"):
        held = tools.send("Runtime.evaluate", {"expression": target})["result"]
        heard = tools.send("DOMDebugger.getEventListeners", {"objectId": held["objectId"]})
        found.update(f"{target} {each['type']}" for each in heard["listeners"])
    return found


def nodes_in_memory(tools):
    tools.send("HeapProfiler.collectGarbage")
    return tools.send("Memory.getDOMCounters")["nodes"]


def test_every_page_is_visited_twice_and_leaves_nothing_behind(site, new_page):
    page, loads = new_page((360, 640), reduced_motion="reduce"), []
    tickets = [
        site.create("tiptoe", [None], start=False),
        site.create("tiptoe", [None, "steady"]),
        site.create("island", [None]),
        site.open_record("island-won.json"),
    ]
    lobby, tiptoe, island, won = (ticket.code for ticket in tickets)
    walk = {
        "": ".home[data-whole]",
        f"t/{lobby}": "[data-invite]",
        f"t/{tiptoe}": "[data-action=hide]",
        "journey.html?game=island": ".isle-voyage",
        f"t/{island}": "[data-action=start]",
        "guide.html?game=tiptoe": ".tt [data-owner]",
        f"tv/{won}": "[data-result]",
        "blinks.html": ".blink",
        f"replay.html?table={won}": "[data-entries]",
        "editor.html": ".ed-map",
        "volcano.html": "#tiki",
        "print.html?players=2": ".paper",
    }
    for ticket in tickets[:3]:
        page.add_init_script(f"localStorage['volcano.token.{ticket.code}'] = '\"{ticket.token}\"'")
    page.add_init_script(WATCH)
    page.goto(f"{site.url}replay.html")
    page.locator("#choose").wait_for()
    page.on("load", loads.append)
    tools, fresh = page.context.new_cdp_session(page), page.evaluate(LEFT)

    def go_round():
        for path, ready in walk.items():
            follow(page, site.url + path, f":is({ready})")
            page.keyboard.press("Shift")  # which wakes the sound
        follow(page, f"{site.url}replay.html", "#choose:visible")
        poll(lambda: not page.evaluate("running.size"), 5)
        assert page.evaluate(LEFT) == fresh
        return listeners(tools)

    heard, nodes = go_round(), nodes_in_memory(tools)
    assert go_round() == heard
    poll(lambda: nodes_in_memory(tools) <= nodes, 5)  # a short timer holds its page until it ends
    assert loads == []


def test_a_page_that_cannot_be_fetched_says_so_and_can_be_left_or_reloaded(site, new_page):
    page, held = new_page(reduced_motion="reduce"), []
    page.add_init_script(HUSH)
    page.route("**/toys/box/page.js", lambda route: held.append(route))
    page.goto(site.url)
    open_more(page)
    page.get_by_role("link", name="A box of Blinks").press("Enter")
    expect(page.get_by_text("Loading…")).to_be_visible()
    page.go_back()
    expect(page.locator("#boot")).to_be_hidden()
    page.go_forward()
    held[0].abort()
    expect(page.get_by_role("heading", name="The game did not load.")).to_be_visible()
    page.unroute_all()
    page.get_by_role("button", name="Reload").press("Enter")
    expect(page.locator(".blink").first).to_be_visible()


def test_the_next_page_after_an_upgrade_is_the_new_one(site, new_page, monkeypatch):
    page = new_page(reduced_motion="reduce")
    page.goto(f"{site.url}volcano.html")
    monkeypatch.setattr(pages, "current_build", lambda: "newer")
    page.wait_for_selector("#tiki")
    site.restart()
    page.get_by_role("link", name="Home").click()
    page.wait_for_selector("html:has([name=build][content=newer]) [data-play]")
