"""The volcano alone, as someone with the board game uses it."""

import pytest
from playwright.sync_api import expect

import volcano
from tests.browser.conftest import HOME_HOST

SECOND, MINUTE = 1000, 60_000


class Toy:
    def __init__(self, page, url):
        self.page = page
        page.clock.install(time=0)
        page.clock.pause_at(1000)
        page.goto(url)
        self.tiki = page.get_by_role("button", name="Tiki button")
        self.tiki.wait_for()

    def press(self, times=1):
        for _ in range(times):
            self.tiki.click()

    def tap(self, name):
        self.page.get_by_role("button", name=name).click(force=True)

    def wait(self, ms):
        self.page.clock.fast_forward(ms)

    def shows(self, phase, time, totems=0):
        expect(self.page.locator("body")).to_have_attribute("data-phase", phase)
        expect(self.page.get_by_role("timer")).to_have_text(time)
        expect(self.page.get_by_role("button", name="has its totem")).to_have_count(totems)


@pytest.fixture
def page(used_page):
    return used_page((360, 640), reduced_motion="reduce")


@pytest.fixture
def toy(page, site):
    return Toy(page, f"{site.url}volcano.html")


def test_totems_in_any_slot_set_the_clock_and_the_fourth_wins(toy):
    toy.shows("off", "8:00")
    toy.press()
    toy.tap("shrine 1")
    toy.wait(MINUTE)
    toy.shows("waiting", "8:00")
    toy.press()
    for placed, (slot, time) in enumerate([(3, "6:00"), (1, "5:00"), (4, "4:00")], 1):
        toy.wait(20 * SECOND)
        toy.tap(f"shrine {slot}")
        toy.tap(f"shrine {slot}")
        toy.shows("running", time, placed)
    toy.wait(20 * SECOND)
    toy.tap("shrine 2")
    toy.wait(30 * MINUTE)
    toy.shows("won", "3:40", 4)
    expect(toy.page.locator(".mountain")).to_have_attribute("data-state", "caged")
    toy.tap("Undo")
    toy.wait(300)
    toy.tap("Undo")  # a double tap undoes one totem
    toy.shows("running", "3:40", 3)
    toy.page.reload()
    toy.tap("Redo")
    toy.shows("won", "3:40", 4)
    expect(toy.page.get_by_role("button", name="Redo")).to_be_disabled()


def test_the_screen_stays_on_through_a_pause_and_the_taunt_until_the_eruption(page, site):
    page.add_init_script(
        """window.locks = 0;
        navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });"""
    )
    toy = Toy(page, f"{site.url}volcano.html")
    toy.press(3)
    assert page.evaluate("locks") == 1
    toy.wait(10 * MINUTE - SECOND)
    toy.shows("paused", "8:00")
    expect(toy.page.get_by_text("Resumes in 0:01")).to_be_visible()
    toy.wait(7 * MINUTE)
    toy.shows("running", "1:01")
    glaring = toy.page.locator(".mountain-tiki").inner_html()
    toy.wait(SECOND)
    expect(toy.page.get_by_role("heading", name="last minute")).to_be_visible()
    assert toy.page.locator(".mountain-tiki").inner_html() != glaring
    toy.wait(MINUTE)
    toy.tap("shrine 1")
    toy.shows("lost", "0:00")
    assert page.evaluate("locks") == 0


@pytest.mark.parametrize("device", ["mouse", "keyboard"])
def test_a_hold_pauses_and_asks_before_it_resets(toy, device):
    page = toy.page
    toy.press(2)
    toy.tap("shrine 1")
    toy.tiki.hover()
    toy.tiki.focus()
    held, keys = getattr(page, device), ["Space"] if device == "keyboard" else []
    held.down(*keys)
    page.clock.run_for(2 * SECOND)
    held.up(*keys)
    toy.shows("paused", "5:59", 1)
    page.get_by_role("dialog").get_by_role("button", name="Start again").click()
    toy.shows("waiting", "8:00")
    toy.tiki.press("Enter")
    toy.shows("running", "8:00")


def test_it_keeps_time_through_a_reload_and_a_sleeping_screen(toy):
    page = toy.page
    toy.press(2)
    toy.tap("shrine 4")
    page.clock.set_system_time(1000 + 90)
    page.reload()
    toy.shows("running", "4:30", 1)
    page.clock.set_system_time(1000 + 150)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    toy.shows("running", "3:30", 1)


def test_it_asks_who_is_playing_and_shares_the_answer_with_the_island(toy):
    page = toy.page
    toy.tap("Young children")
    toy.shows("waiting", "28:00")
    page.reload()
    expect(page.locator("[data-pace=young]")).to_have_attribute("aria-pressed", "true")
    toy.press()
    toy.tap("shrine 1")
    toy.shows("running", "21:00", 1)
    toy.tap("Reset")
    expect(page.get_by_role("dialog")).to_contain_text("back to 28:00")
    assert page.evaluate("JSON.parse(localStorage['volcano.progress']).players[0].pace") == "young"


def test_a_stored_game_that_cannot_be_read_is_reported_and_left_alone(page, site):
    stored = '{"format": 2, "log": []}'
    page.add_init_script(f"localStorage.setItem('volcano.alone', {stored!r})")
    Toy(page, f"{site.url}volcano.html").shows("off", "8:00")
    expect(page.get_by_role("status")).to_have_text("The last game could not be read.")
    assert page.evaluate("localStorage.getItem('volcano.alone')") == stored


def test_the_die_is_the_islands_and_rolls_on_plain_http(page, site):
    toy = Toy(page, f"http://{HOME_HOST}:{site.port}/volcano.html")
    faces = page.evaluate("import('./toys/volcano/toy.js').then((toy) => toy.DIE)")
    assert faces == list(volcano.new("island").view().board.die)
    toy.press(2)
    page.evaluate("Math.random = () => 0.999")
    toy.tap("Roll the die")
    toy.wait(SECOND)
    expect(page.get_by_role("status")).to_contain_text("DRAW")


@pytest.mark.editions("offline")
def test_saved_as_one_file_it_needs_nothing_else(toy, new_page, tmp_path):
    with toy.page.expect_download() as download:
        toy.tap("Save as one file")
    saved = tmp_path / download.value.suggested_filename
    download.value.save_as(saved)

    page, fetched = new_page((360, 640), reduced_motion="reduce"), []
    page.on("request", lambda request: fetched.append(request.url))
    copy = Toy(page, saved.as_uri())
    assert copy.tiki.bounding_box() == toy.tiki.bounding_box()
    copy.tap("Family")
    copy.press()
    copy.tap("shrine 2")
    copy.wait(MINUTE)
    page.reload()
    copy.shows("running", "11:00", 1)
    assert {url for url in fetched if not url.startswith("data:")} == {saved.as_uri()}
