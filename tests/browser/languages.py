"""Pages in other languages: a stretched stand-in for them all, and what can go wrong in any."""

import re
from pathlib import Path

from starlette.responses import JSONResponse
from starlette.staticfiles import StaticFiles

from tests.browser import fonts, screens
from tests.browser.island_table import record_reaching
from tests.browser.screens import IN_PLAY, MISFITS, at_table, open_sheets, use
from tests.support.catalogue import entries_of

ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ",
)
STRETCH = 0.3
# As the picker does it, but from any screen.
SWITCH = """async (code) => {
  const icon = document.querySelector("link[rel=icon]").href;
  const ui = (name) => import(new URL(`../ui/${name}.js`, icon));
  await (await ui("text")).switchLanguage(code);
  localStorage["volcano.language"] = JSON.stringify(code);
  volcanoLanguages.adopt();
  document.documentElement.style.removeProperty("--font");
  await (await ui("page")).showAgain();
}"""
# A fresh copy of the module measures the labels again, as a page that began in this font would.
SET_FONT = """async (family) => {
  document.documentElement.style.setProperty("--font", `"${family}"`);
  const dom = new URL("../ui/snug.js?again", document.querySelector("link[rel=icon]").href);
  const { snug } = await import(dom);
  for (const label of document.querySelectorAll(".snug"))
    label.style.cssText += snug({ attributes: {}, children: [label.textContent] }).attributes.style;
}"""
# Every word of plain English, apart from codes, addresses, commands, months and languages' names.
LEFT_OUT = """() => {
  const own = "script, style, noscript, code, #boot, .languages, .code, .address, .day-month h2";
  const found = [document.title];
  for (const part of document.body.querySelectorAll("*")) {
    if (part.closest(own)) continue;
    for (const name of ["aria-label", "aria-valuetext", "title", "alt", "placeholder"])
      found.push(part.getAttribute(name));
    if (part.matches("input.field")) found.push(part.value);
    for (const node of part.childNodes) if (node.nodeType === 3) found.push(node.data);
  }
  const foreign = /\\bund\\b|WWWWW|docs.contributors.languages.md|\\d+\\.\\d+\\.\\d+\\.\\d+\\S*/g;
  return found.filter((text) => /[a-z]{2}|\\{\\{/i.test(text?.replace(foreign, "") ?? ""));
}"""
# Words that leave the screen or their button, or that something round them clips.
CUT = """() => {
  const { scrollWidth, clientWidth } = document.documentElement;
  const found = scrollWidth > clientWidth ? ["the page is too wide"] : [];
  const walker = document.createTreeWalker(document.querySelector("dialog:last-of-type[open]")
    ?? document.body, NodeFilter.SHOW_TEXT);
  const holders = ".button, .isle-answers, .segments label, .ed-tools label, .score li";
  const range = document.createRange();
  while (walker.nextNode()) {
    const { data, parentElement: part } = walker.currentNode;
    if (!/\\p{L}/u.test(data) || !part.checkVisibility({ visibilityProperty: true })) continue;
    if (part.closest("svg, option, .unseen, .address")) continue;
    range.selectNodeContents(walker.currentNode);
    const words = range.getBoundingClientRect();
    // Obstacles for which the panel has no room are left out whole, since the map shows them too.
    const list = part.closest(".isle-obstacles")?.getBoundingClientRect();
    if (list && (words.left > list.right || words.right < list.left)) continue;
    // A font's box is taller than a tight line.
    const slack = 0.35 * parseFloat(getComputedStyle(part).fontSize);
    const beside = (box) => words.left < box.left - 1 || words.right > box.right + 1;
    const beyond = (box) => words.top < box.top - slack || words.bottom > box.bottom + slack;
    let [cut, scrolls] = [beside({ left: 0, right: innerWidth }), false];
    for (let up = part; up !== document.body; up = up.parentElement) {
      const { overflowX, overflowY, clipPath } = getComputedStyle(up);
      const box = up.getBoundingClientRect();
      if (clipPath === "inset(50%)") {
        cut = false;
        break;
      }
      scrolls ||= /auto|scroll/.test(overflowY);
      const holds = up.matches(holders);
      if (holds || overflowX !== "visible") cut ||= beside(box);
      if (holds || (overflowY !== "visible" && !scrolls)) cut ||= beyond(box);
      if (up.matches("dialog")) break;
    }
    if (cut) found.push(data);
  }
  return found;
}"""


def stretched(entry):
    """Accented, so that English stands out, and longer by a letter here and there."""

    def grow(word):
        vowels = re.findall("[aeiou]", word[0]) or [""]
        return (word[0] + vowels[-1] * round(STRETCH * len(word[0]))).translate(ACCENTED)

    parts = re.split(r"(\{\{.*?\}\})", entry)
    return "".join(p if p.startswith("{{") else re.sub("[A-Za-z]+", grow, p) for p in parts)


def stretch_german(monkeypatch):
    """German, which has English's plural forms, is served as the stretched language."""
    usual = StaticFiles.get_response

    async def get_response(files, path, scope):
        if Path(path).parent.name != "de":
            return await usual(files, path, scope)
        entries = entries_of("en")[Path(path).stem].items()
        return JSONResponse({key: stretched(entry) for key, entry in entries})

    monkeypatch.setattr(StaticFiles, "get_response", get_response)


def phone(used_page, code):
    page = used_page((360, 640), reduced_motion="reduce")
    page.add_init_script(f"localStorage['volcano.language'] ??= JSON.stringify('{code}')")
    return page


def choose(page, code):
    """Through the picker, which must be within reach."""
    if page.locator(".play").count():
        use(page, "table.menu")
    use(page, "common.language")
    page.locator(f'[data-language="{code}"]').press("Enter")


# The screens that a change of language leaves in place, each with what shows that it is back.
COMES_BACK = {
    screens.box_of_blinks: ".blink",
    screens.tiptoe_curtain: "[data-curtain]",
    screens.tiptoe_hiding: "[data-action=hide]",
    screens.tiptoe_bidding: "[data-action=challenge]",
    screens.tiptoe_stepping: "[data-action=step]",
    screens.tiptoe_result: "[data-result]",
    screens.island_start: "[data-action=start]",
    screens.island_team: "[data-action=start]",
    screens.island_moving: "[data-action=move]",
    screens.island_tv: ".notice",
    screens.island_result: "[data-result]",
    screens.replay_welcome: "#choose",
    screens.replay: "#coach h2",
    screens.guide: "[data-action=start]",
    screens.home: screens.WHOLE_HOME,
    screens.lobby: "[data-invite]",
    screens.tv_lobby: ".qr",
    screens.expedition: ".isle-voyage",
    screens.day: ".day-grid",
    screens.ladder: ".tt-ladder",
    screens.own_page: ".records",
}


def can_switch(screen):
    return getattr(screen, "beneath", screen) in COMES_BACK


def switch(page, screen, code):
    """Shows the open screen in another language, for a fraction of what a load would cost."""
    page.evaluate(SWITCH, code)
    page.wait_for_selector(COMES_BACK[getattr(screen, "beneath", screen)])
    if hasattr(screen, "keys"):
        open_sheets(page, *screen.keys)


def misfits(page, in_play):
    return page.evaluate(CUT) + (page.evaluate(MISFITS) if in_play else [])


def misfits_in_either_font(page, screen):
    usual = misfits(page, screen in IN_PLAY)
    page.evaluate(SET_FONT, fonts.WIDEST)
    return usual + misfits(page, screen in IN_PLAY)


def picker(page, site):
    screens.box_of_blinks(page, site)
    use(page, "common.language")
    page.wait_for_selector(".languages")


def menu(page, site):
    screens.tiptoe_hiding(page, site)
    use(page, "table.menu")
    page.wait_for_selector("dialog .menu")


def coach(name):
    def open_coach(page, site):
        screens.replay_welcome(page, site)
        page.set_input_files("[type=file]", screens.RECORDS / f"{name}.json")
        page.click("#overview")
        page.locator("#coach h2").first.wait_for()

    open_coach.__name__ = f"coach_{name.partition('-')[0]}"
    return open_coach


def moments(page, site):
    ticket = site.open_record("tiptoe-three-players.json")
    at_table(page, site, ticket, "[data-result]")
    page.goto(f"{site.url}replay.html?table={ticket.code}&game=1")
    page.wait_for_selector("[data-done] .moment")


def tried_again(page, site):
    moments(page, site)
    page.locator(".moment .primary").press("Enter")
    page.locator("#stage [data-action]:not([aria-disabled=true])").last.click()
    page.wait_for_selector("[data-grade]")


def island_asking(phase):
    def open_island(page, site):
        record = record_reaching(lambda view: view.phase == phase, players=3)
        at_table(page, site, site.open_record(record), f"[data-asking={phase}]")
        use(page, "table.hint")
        page.wait_for_selector(".strip .hint")

    open_island.__name__ = f"island_{phase}"
    return open_island


EVERY_SCREEN = [
    *(*IN_PLAY, *screens.SIDE_PAGES, *screens.AROUND_PLAY, picker, menu),
    *(coach("tiptoe-three-players"), coach("island-erupted"), moments, tried_again),
    *(island_asking("card"), island_asking("clear")),
]
