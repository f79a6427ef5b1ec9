"""The island's controls: snapping, keys, pointing and the Tiki button."""

import pytest
from playwright.sync_api import expect

from tests.browser.island_table import TURN_GUARD, IslandTable, control_for, record_reaching
from tests.browser.screens import SIZES

HOLD = 1200


@pytest.fixture
def open_at(site, used_page):
    def open_table(record, size=(360, 640), **table):
        page = used_page(size, reduced_motion="reduce")
        return IslandTable(site, page, site.open_record(record, **table))

    return open_table


def after_rolling(face):
    """Two movers at the camp, each with a Shortcut, and seat 0's roll."""
    record = record_reaching(lambda view: True, players=2)
    deal = record["log"][0]
    cards = sorted(deal["cards"], key=lambda card: card != "shortcut")
    cards[1], cards[7] = cards[7], cards[1]
    roll = [{"do": "roll", "seat": 0, "at": 0}, {"do": "die", "face": face}]
    return record | {"log": [deal | {"cards": cards}, {"do": "start", "at": 0}, *roll]}


BESIDE = """(own) => {
  const middle = (space) => {
    const { x, y, width, height } = space.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const others = [...own.parentNode.querySelectorAll("button")].filter((space) => space !== own);
  const room = ([x, y]) =>
    Math.min(...others.map(middle).map(([a, b]) => Math.hypot(a - x, b - y)));
  const [[x, y], reach] = [middle(own), own.offsetWidth * 0.54];
  return Array.from({ length: 12 }, (_, n) => (n * Math.PI) / 6)
    .map((turn) => [x + reach * Math.sin(turn), y + reach * Math.cos(turn)])
    .filter((point) => document.elementFromPoint(...point).tagName !== "BUTTON")
    .sort((one, other) => room(other) - room(one))[0];
}"""


def tap_beside(table, space):
    """Taps the jungle where it is most open, clear of the space's own button."""
    table.page.mouse.click(*table.space(space).evaluate(BESIDE))


def shortcuts(table):
    return table.view()["hands"][0].count("shortcut")


def test_only_a_tapped_shortcut_lights_more_and_a_miss_goes_to_the_nearest_lit_space(open_at):
    table = open_at(after_rolling("2"))
    page, status, before = table.page, table.page.locator(".status"), table.view()
    card, lit, own = table.control("shortcut"), table.control("move"), table.view(0)
    free = len(own["legal"]) - len(own["shortcut_spaces"])
    expect(status).to_contain_text("or tap your Shortcut")
    for pressed, spaces in ("true", len(own["legal"])), ("false", free):
        card.click()
        expect(card).to_have_attribute("aria-pressed", pressed)
        expect(lit).to_have_count(spaces)

    mountain = page.locator(".isle-volcano .mountain").bounding_box()
    page.mouse.click(
        mountain["x"] + mountain["width"] / 2, mountain["y"] + mountain["height"] * 0.9
    )
    expect(status).to_contain_text("That is the volcano")
    for space, why in [
        ("path7", "tap your Shortcut card first"),
        ("path3", "Too far: that is 7 steps"),
        ("temple", "Nobody can walk"),
    ]:
        table.space(space).click()
        expect(status).to_contain_text(why)
    expect(card.locator(".isle-finger")).to_be_visible()
    page.locator(".isle-spaces").click(position={"x": 2, "y": 2})
    expect(status).to_contain_text("Choose one of the lit spaces")
    page.clock.run_for(3000)
    expect(status).to_contain_text("move up to 2")
    page.locator('.isle-hand [data-card="shortcut"]').last.click()
    expect(page.locator(".isle-bubble:visible")).to_have_text("Shortcut")
    assert table.view() == before

    card.click()
    table.do(lambda: tap_beside(table, "path12"))
    assert table.view()["movers"][0] == "path12"
    assert shortcuts(table) == before["hands"][0].count("shortcut")


def test_keys_play_a_shortcut_and_keep_to_lit_spaces_whose_names_mean_something(open_at):
    table = open_at(after_rolling("2"))
    held = shortcuts(table)
    name = "Shrine, empty, 3 steps, costs a Shortcut, south-east"
    expect(table.space("shrine2")).to_have_accessible_name(name)
    table.space("start").press("s")
    expect(table.space("shrine2")).to_have_accessible_name(f"Move here: {name}")
    table.space("start").focus()
    for key in ["ArrowUp"] * 4 + ["ArrowLeft"] * 4 + ["ArrowRight"]:
        table.page.keyboard.press(key)
        expect(table.page.locator(":focus")).to_have_attribute("data-action", "move")
    chosen = table.page.locator(":focus").get_attribute("data-space")
    table.do(lambda: table.page.keyboard.press("Enter"))
    assert table.view()["movers"][0] == chosen != "start"
    assert shortcuts(table) == held - 1
    expect(table.page.get_by_role("log")).to_contain_text("takes a Shortcut")
    expect(table.page.get_by_role("log")).not_to_contain_text(chosen)


def test_a_double_tap_does_not_play_the_next_turn(open_at):
    table = open_at(after_rolling("2"))
    table.freeze()
    table.do(table.space("path12").click)
    table.page.clock.run_for(TURN_GUARD - 1)
    expect(table.control("roll")).to_have_count(0)
    table.page.locator(".isle-roll").click(force=True)
    table.press("pause")
    assert (table.view()["active"], table.view()["turns"], table.view()["phase"]) == (1, 1, "roll")
    table.press("resume")
    table.page.clock.run_for(1)
    expect(table.control("roll")).to_have_count(1)


def test_a_card_is_taken_from_a_teammates_hand(open_at):
    table = open_at(after_rolling("draw"))
    table.do(control_for(table.page, {"do": "take", "holder": 1, "card": "shortcut"}).click)
    assert [hand.count("shortcut") for hand in table.view()["hands"]] == [4, 0]


def test_a_tap_points_a_space_out_to_a_tv_that_has_no_controls(site, used_page):
    ticket = site.create("island", [None, None])
    tv = IslandTable(site, used_page((640, 360), reduced_motion="reduce"), ticket, tv=True)
    phone = IslandTable(site, used_page((360, 640), reduced_motion="reduce"), ticket)
    tv.freeze()
    phone.space("site3").click()
    expect(tv.page.locator(".isle-ping")).to_have_count(1)
    expect(tv.page.locator(".isle [aria-live]")).to_contain_text("points: Face-down tile")
    expect(tv.page.locator("[data-action]")).to_have_count(0)


def test_a_pause_survives_a_reload_and_ends_after_ten_minutes(site, used_page):
    page = used_page((360, 640), reduced_motion="reduce")
    table = IslandTable(site, page, site.create("island", [None]))
    table.press("start")
    table.wait(90_000)
    table.press("pause")
    table.wait(240_000)
    table.freeze()
    page.reload()
    expect(table.control("resume")).to_be_visible()
    expect(page.get_by_role("timer")).to_have_text("6:30")
    expect(page.locator(".isle-paused")).to_contain_text("6 min")
    expect(table.control("roll")).to_have_count(0)
    table.wait(360_000)
    expect(table.control("roll")).to_be_visible()
    page.clock.run_for(1000)
    expect(page.get_by_role("timer")).to_have_text("6:29")


def test_holding_the_tiki_pauses_and_then_asks_before_a_new_game(site, used_page):
    page = used_page((360, 640), reduced_motion="reduce")
    table = IslandTable(site, page, site.create("island", [None]))
    table.press("start")
    table.wait(5000)
    table.control("pause").hover()
    page.mouse.down()
    page.clock.run_for(HOLD)
    keep = page.get_by_role("button", name="Keep this game")
    expect(keep).to_be_visible()
    page.mouse.up()
    keep.click()
    assert (table.view()["clock"], table.view()["remaining_ms"]) == ("paused", 475_000)
    page.get_by_role("button", name="New game").click()
    page.get_by_role("button", name="Shuffle and start again").click()
    expect(table.control("start")).to_be_visible()
    expect(page.get_by_role("timer")).to_have_text("8:00")


def test_an_island_whose_turns_did_not_load_can_be_paused_and_reloaded(site, new_page):
    page = new_page((360, 640), reduced_motion="reduce")
    page.add_init_script("onunhandledrejection = (event) => event.preventDefault()")
    page.route("**/island/play/play.js", lambda request: request.abort())
    table = IslandTable(site, page, site.open_record(record_reaching(lambda view: True, players=1)))
    page.clock.run_for(1000)
    page.get_by_role("button", name="Not now").click()
    page.clock.run_for(TURN_GUARD)
    table.press("pause")
    page.clock.run_for(1000)
    expect(page.get_by_role("heading", name="That part did not load.")).to_be_hidden()
    page.unroute("**/island/play/play.js")
    page.reload()
    table.press("resume")
    expect(table.control("roll")).to_be_visible()


RUNNING = """document.getAnimations().filter(({ playState }) => playState === "running")
  .map(({ effect }) => effect.target.getAttribute("class"))"""
WATCH = """() => {
  window.work = [];
  const ask = requestAnimationFrame;
  window.requestAnimationFrame = (then) => work.push("frame") && ask(then);
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  const note = (changes) => work.push(...changes.map(({ target }) => target.className));
  new MutationObserver(note).observe(document.body, everything);
}"""


def test_a_paused_island_draws_nothing(site, used_page):
    page = used_page((360, 640))
    table = IslandTable(site, page, site.create("island", [None]))
    table.press("start")
    assert "mountain-puff" in page.evaluate(RUNNING)
    table.press("pause")
    table.freeze()
    expect(page.locator(".isle-headline, .tap-shield")).to_have_count(0)
    page.evaluate(WATCH)
    page.clock.run_for(2500)
    assert page.evaluate("work") == []
    page.wait_for_function(f"() => !{RUNNING}.length")


COVERED = """(parts) => parts.filter((part) => {
  const { x, y, width, height } = part.getBoundingClientRect();
  return !part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).map((part) => part.outerHTML.slice(0, 60))"""


@pytest.mark.parametrize("phase", ["card", "clear", "carry"])
def test_no_question_or_hint_covers_the_clock_or_what_it_depends_on(open_at, phase):
    def asks(view):
        face_up = sum(bool(site.obstacle and not site.mystery) for site in view.sites)
        return view.phase == phase and face_up >= 1 + (phase == "card")

    table = open_at(record_reaching(asks, players=4))
    page = table.page
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".toast.hint")).to_be_visible()
    parts = ".status, .bar button:visible, .isle-clock, .isle-answers button"
    if phase == "card":
        parts += ", .isle-portrait, .takeable .isle-card"
    page.get_by_role("button", name="Close").click()
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.clock.run_for(TURN_GUARD)
        expect(page.locator(".tap-shield")).to_have_count(0)
        assert page.locator(parts).evaluate_all(COVERED) == []
    page.get_by_role("button", name="Hint").click()
    hint, bar = (page.locator(part).bounding_box() for part in (".toast.hint", ".bar"))
    stage = page.locator(".stage").bounding_box()
    assert bar["y"] + bar["height"] <= hint["y"] < hint["y"] + hint["height"] <= stage["y"] + 1
