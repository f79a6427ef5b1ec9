"""Each screen of the product, opened in a page, and the sizes that it must suit."""

import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.lobbies import choices
from tests.support.party import wait_until
from tests.support.site import RECORDS, Ticket

SIZES = [(360, 640), (844, 390), (1024, 768), (1920, 1080)]
WHOLE_HOME = ".home[data-whole]"
AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
# Describing all that passes would take it half as long again.
RUN_AXE = """axe.run({ preload: false, resultTypes: ["violations"] })
  .then(({ violations }) => violations.map((v) => [v.id, v.nodes[0].html]))"""
# The pages clip their overflow, so not scrolling also means that every control is on the screen.
MISFITS = """() => {
  const describe = (part) => part.outerHTML.slice(0, 90);
  const scrolls = (part) =>
    (part === document.documentElement || /auto|scroll/.test(getComputedStyle(part).overflow)) &&
    (part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1);
  const offScreen = (part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    return left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
  };
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
  return [...shown("*").filter(scrolls), ...shown("a, button").filter(offScreen)].map(describe);
}"""


def poll(condition, seconds=30):
    """As `wait_until`, but less often, since each question costs a browser some work."""
    wait_until(lambda: condition() or time.sleep(0.1), seconds)


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def said(page, key, **values):
    """A catalogue entry in the page's language."""
    script = """async ([key, values]) => {
      const text = new URL("../ui/text.js", document.querySelector("link[rel=icon]").href);
      return (await import(text)).t(key, values);
    }"""
    return page.evaluate(script, [key, values])


def use(page, key, **values):
    """Presses the button that this entry names."""
    page.wait_for_selector("#boot", state="hidden")
    page.get_by_role("button", name=said(page, key, **values), exact=True).last.press("Enter")


def open_more(page):
    """The home page's sheet, which holds all that is not on the page itself."""
    page.locator("[data-more]").press("Enter")
    (sheet := page.locator("dialog.more")).wait_for()
    return sheet


def play_together(page, title=None):
    """From the home page to a lobby, and to the game with that title."""
    page.locator("[data-together]").press("Enter")
    page.wait_for_selector(".lobby")
    if title:
        with choices(page):
            page.get_by_role("radio", name=title).press("Space")
            expect(page.locator(".for-game")).to_contain_text(title)


def join_by_code(page, typed):
    if not page.locator("#code").count():
        page.locator("[data-code]").press("Enter")
    page.locator("#code").fill(typed)
    page.keyboard.press("Enter")


def at_table(page, site, ticket, ready, tv=False):
    site.visit(page, ticket, tv)
    page.wait_for_selector("[data-entries], .lobby")
    site.advance(3000)  # a loaded table counts its players in
    page.wait_for_selector(ready)


def home(page, site):
    at_table(page, site, site.create("tiptoe", [None, None]), "[data-curtain]")
    page.goto(site.url)
    page.wait_for_selector(WHOLE_HOME)


def more(page, site):
    home(page, site)
    open_more(page).locator(".tables").wait_for()


def lobby(page, site):
    ticket = site.create("island", [None, "steady", None, "expert"], start=False)
    at_table(page, site, ticket, "[data-invite], .cannot-invite")  # WebKitGTK has no WebRTC


def lobby_choices(page, site):
    lobby(page, site)
    page.locator(".for-game").press("Enter")
    page.locator(".drawer > summary").press("Enter")


def tv_lobby(page, site):
    ticket = site.create("tiptoe", [None] * 6, start=False)
    site.http.post("api/v1/wifi")
    at_table(page, site, Ticket(ticket.code), ".qr", tv=True)


def box_of_blinks(page, site):
    page.goto(f"{site.url}blinks.html")
    page.wait_for_selector(".blink")


def tiptoe_curtain(page, site):
    at_table(page, site, site.create("tiptoe", [None] * 6), "[data-curtain]")


def tiptoe_hiding(page, site):
    at_table(page, site, site.create("tiptoe", [None] + ["steady"] * 5), "[data-action=hide]")


def tiptoe_bidding(page, site):
    log = [{"seat": seat, "do": "hide", "tiles": ["safe"] * 4} for seat in range(6)]
    log += [{"seat": n % 6, "do": "bid", "count": n + 1} for n in range(12)]
    record = {"game": "tiptoe", "options": {"players": 6}, "log": log}
    at_table(page, site, site.open_record(record), "[data-action=challenge]")


def tiptoe_stepping(page, site):
    at_table(page, site, site.open_record("tiptoe-three-players.json", 9), "[data-action=step]")


def tiptoe_result(page, site):
    at_table(page, site, site.open_record("tiptoe-chaos.json"), "[data-result]")


def island_start(page, site):
    at_table(page, site, site.create("island", [None] * 4), "[data-action=start]")


def island_team(page, site):
    at_table(page, site, site.create("island", [None, "steady"]), "[data-action=start]")


def island_moving(page, site):
    at_table(page, site, site.open_record("island-won.json", -1), "[data-action=move]")


def island_tv(page, site):
    ticket = site.open_record("island-won.json", -1)
    at_table(page, site, Ticket(ticket.code), ".notice", tv=True)


def island_result(page, site):
    at_table(page, site, site.open_record("island-erupted.json"), "[data-result]")


def volcano_alone(page, site):
    page.goto(f"{site.url}volcano.html")
    page.wait_for_selector("#tiki")
    for phase in ("off", "waiting"):
        use(page, "volcano.tiki", context=phase)
    use(page, "volcano.shrine", number=1)
    use(page, "volcano.tiki", context="running")


def replay_welcome(page, site):
    page.goto(f"{site.url}replay.html")
    page.wait_for_selector("#choose")


def replay(page, site):
    replay_welcome(page, site)
    page.set_input_files("[type=file]", RECORDS / "tiptoe-three-players.json")
    page.click("#overview")
    page.locator("#scrubber").fill("12")
    page.locator("main").evaluate("(main) => main.scrollTo(0, 0)")  # a phone scrolled to reach it


def guide(page, site):
    page.goto(f"{site.url}guide.html?game=island")
    page.wait_for_selector("[data-action=start]")


def expedition(page, site):
    page.goto(f"{site.url}journey.html?game=island")
    page.wait_for_selector(".isle-voyage")


def day(page, site):
    page.goto(f"{site.url}day.html")
    page.wait_for_selector(".day-grid")


def puzzle_answered(page, site):
    page.goto(f"{site.url}puzzles.html?day=2026-12-29")
    page.locator("[data-action]").first.press("Enter")
    page.wait_for_selector("[data-grade]")


def ladder(page, site):
    page.goto(f"{site.url}journey.html?game=tiptoe")
    page.wait_for_selector(".tt-ladder")


def own_page(page, site):
    sample = (RECORDS.parent / "progress" / "format-3.json").read_text("utf-8")
    # Names in Latin letters would pass for words that the catalogue lacks.
    sample = sample.replace("Zoë", "小雨").replace("Grandma", "奶奶")
    page.goto(f"{site.url}player.html")
    page.wait_for_selector(".climb")
    page.evaluate("(kept) => { localStorage['volcano.progress'] = kept }", sample)
    page.evaluate("dispatchEvent(new Event('pageshow'))")
    page.wait_for_selector(".records")


def editor(page, site):
    page.goto(f"{site.url}editor.html")
    page.wait_for_selector(".ed-start")
    page.evaluate("() => document.querySelector('.ed-start .menu > :nth-child(3)').click()")
    page.wait_for_selector("[data-problem]")


def open_sheets(page, *keys):
    for key in keys:
        use(page, key)
        page.wait_for_selector("dialog[open]")
    page.get_by_role("dialog", name=said(page, keys[-1]), exact=True).wait_for()


def sheet(open_screen, *keys):
    def open_sheet(page, site):
        open_screen(page, site)
        open_sheets(page, *keys)

    open_sheet.__name__ = f"{open_screen.__name__}_{keys[-1].rpartition('.')[2]}"
    open_sheet.beneath, open_sheet.keys = open_screen, keys
    return open_sheet


IN_PLAY = [
    *(box_of_blinks, tiptoe_curtain, tiptoe_hiding, tiptoe_bidding, tiptoe_stepping, tiptoe_result),
    *(island_start, island_moving, island_tv, island_result),
]
SIDE_PAGES = [volcano_alone, replay_welcome, replay, guide, puzzle_answered]
AROUND_PLAY = [
    *(home, more, lobby, lobby_choices, tv_lobby, sheet(island_team, "table.ask_team")),
    *(expedition, day, ladder, own_page, editor),
    *(sheet(screen, "table.menu", "common.rules") for screen in (tiptoe_hiding, island_start)),
    sheet(tiptoe_curtain, "table.menu", "setup.players"),
    sheet(tiptoe_hiding, "table.menu", "common.sound"),
]


@contextmanager
def doubled_font(page):
    def set_font(size):
        tools.send("Page.setFontSizes", {"fontSizes": {"standard": size}})

    tools = page.context.new_cdp_session(page)
    set_font(32)
    try:
        yield
    finally:
        set_font(16)
        tools.detach()


def at_each_size(new_page, site, open_screen, script):
    open_screen(page := new_page(reduced_motion="reduce"), site)
    return found_at_each_size(page, script)


def found_at_each_size(page, *scripts, sizes=SIZES):
    """What the scripts find, by the width at which they find anything."""
    found = {}
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        found[width] = [fault for script in scripts for fault in page.evaluate(script)]
    return {width: faults for width, faults in found.items() if faults}


def axe_script():
    return f"if (!window.axe) {{ {AXE.read_text()} }}; {RUN_AXE}"
