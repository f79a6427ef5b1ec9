"""The replay page, with a table's game and with a saved record."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.tiptoe_table import stop_clock
from tests.support.site import RECORDS

TIPTOE = RECORDS / "tiptoe-three-players.json"
# In that record, the entry that ends the first round: seat 0 steps on seat 2's trap.
FIRST_ERUPTION = 12


@pytest.fixture
def page(used_page, site):
    page = used_page(reduced_motion="reduce")
    stop_clock(page)
    page.goto(f"{site.url}replay.html")
    page.get_by_role("button", name="Open a saved game").wait_for()
    return page


def pick(page, path):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a saved game").click()
    chooser.value.set_files(path)
    page.get_by_role("button", name="How it went").click()


def drop(page, text, name="dropped.json", kind="application/json"):
    page.evaluate(
        """([text, name, type]) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([text], name, { type }));
          document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }""",
        [text, name, kind],
    )


def shows(page, entries):
    page.wait_for_selector(f'[data-entries="{entries}"]')


def entries(page):
    return int(page.locator("[data-entries]").get_attribute("data-entries"))


def log_of(path):
    return json.loads(path.read_text())["log"]


def test_a_saved_record_from_its_first_step_to_a_reload(page, tmp_path):
    copy = tmp_path / "ours.json"
    copy.write_bytes(TIPTOE.read_bytes())
    pick(page, copy)
    shows(page, 0)
    expect(page.locator(".tt-hurry")).to_have_count(0)
    it_can_be_stepped_scrubbed_and_played(page)
    for way in ("stepping", "scrubbing"):
        a_rounds_last_step_stays_on_show_with_its_traps(page, way)
    the_coachs_watch_plays_and_leaves_the_keys_alive(page)
    on_a_phone_the_coach_makes_way_for_the_moment_it_names(page)
    copy.unlink()
    a_reload_keeps_the_step_and_the_coach(page)


def it_can_be_stepped_scrubbed_and_played(page):
    page.get_by_role("slider", name="Position").fill("3")
    page.get_by_role("button", name="Step forward").click()
    expect(page.locator("#caption")).to_contain_text("bids 2")
    for key, reached in [("ArrowRight", 5), ("ArrowLeft", 4), ("End", len(log_of(TIPTOE)))]:
        page.keyboard.press(key)
        shows(page, reached)
    expect(page.locator("#caption")).to_contain_text("wins the game")

    page.get_by_role("button", name="Play", exact=True).click()
    page.clock.run_for(4000)
    page.get_by_role("button", name="Pause").click()
    paused_at = entries(page)
    assert 2 < paused_at < 20
    page.clock.run_for(4000)
    assert entries(page) == paused_at


def a_rounds_last_step_stays_on_show_with_its_traps(page, way):
    page.get_by_role("slider", name="Position").fill(str(FIRST_ERUPTION - (way == "stepping")))
    if way == "stepping":
        page.keyboard.press("ArrowRight")
        page.clock.run_for(6000)
    expect(page.locator("#caption")).to_contain_text("Lava!")
    tiles = page.locator('#stage [aria-label*=", tile "]')
    told = tiles.evaluate_all("(tiles) => tiles.map((tile) => tile.ariaLabel.split(': ')[1])")
    assert len(told) == 12
    assert told[8:] == ["safe", "stepped on, lava", "stepped on, safe", "safe"]

    page.keyboard.press("ArrowRight")
    expect(tiles).to_have_count(11)


def the_coachs_watch_plays_and_leaves_the_keys_alive(page):
    page.get_by_role("button", name="Watch round").click()
    began = entries(page)
    page.clock.run_for(3000)
    page.keyboard.press("Space")
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    assert entries(page) > began
    paused_at = entries(page)
    page.keyboard.press("ArrowLeft")
    assert entries(page) < paused_at


def on_a_phone_the_coach_makes_way_for_the_moment_it_names(page):
    page.get_by_role("slider", name="Position").fill("0")
    shows(page, 0)
    page.set_viewport_size({"width": 360, "height": 640})
    coach = page.get_by_role("complementary", name="Coach")
    expect(coach).to_be_in_viewport()
    expect(page.locator("#stage")).to_be_in_viewport(ratio=1)
    coach.get_by_role("button", name="Watch round").click()
    page.keyboard.press("Space")
    expect(page.locator("#stage")).to_be_in_viewport(ratio=1)
    assert entries(page) > 0
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_focused()


def a_reload_keeps_the_step_and_the_coach(page):
    page.clock.run_for(400)
    page.get_by_role("slider", name="Round").fill("2")
    page.locator(".odds-player").nth(1).press("Enter")
    before = entries(page), page.locator("#coach").inner_text()
    page.reload()
    shows(page, before[0])
    assert page.locator("#coach").inner_text() == before[1]
    expect(page.locator(".odds-player").nth(1)).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_role("slider", name="Round")).to_have_value("2")
    expect(page.locator("#save")).to_have_attribute("download", "ours.json")


def test_a_tables_game_opens_with_a_caption_at_each_step_and_saves(used_page, site):
    page = used_page(reduced_motion="reduce")
    for name in ("tiptoe-chaos.json", "island-won.json"):
        ticket = site.open_record(name)
        site.open(page, f"replay.html?table={ticket.code}&game=1")
        shows(page, 0)
        captions = page.get_by_role("slider", name="Position").evaluate(
            """(slider) => Array.from({ length: 30 }, (_, back) => {
              slider.value = slider.max - back;
              slider.dispatchEvent(new Event("input"));
              return document.getElementById("caption").textContent;
            })"""
        )
        assert "win" in captions[0]
        assert [caption for caption in captions if not caption or "undefined" in caption] == []
        expect(page.get_by_role("complementary", name="Coach")).not_to_be_empty()
        with page.expect_download() as download:
            page.get_by_role("link", name="Save this game").click()
        assert len(log_of(download.value.path())) == len(log_of(RECORDS / name))
        if name == "tiptoe-chaos.json":
            the_coachs_chances_add_up_to_100_in_every_round(page)
            reached = entries(page)
            page.reload()
            shows(page, reached)


def the_coachs_chances_add_up_to_100_in_every_round(page):
    rounds = page.get_by_role("slider", name="Round").evaluate(
        """(slider) => Array.from({ length: Number(slider.max) + 1 }, (_, round) => {
          slider.value = round;
          slider.dispatchEvent(new Event("input"));
          return [...document.querySelectorAll(".odds-player b")].map((b) => b.textContent);
        })"""
    )
    assert len(set(map(tuple, rounds))) > 2
    for shares in rounds:
        assert sum(int(share[:-1]) for share in shares if share != "Out") == 100


def test_what_cannot_be_shown_says_why_and_loses_nothing(used_page, site):
    page, ticket = used_page(reduced_motion="reduce"), site.open_record(TIPTOE.name, upto=5)
    site.open(page, f"replay.html?table={ticket.code}&game=1")
    alert = page.get_by_role("alert")
    expect(alert).to_contain_text("once the game is over")

    drop(page, "not really", "beach.jpg", "image/jpeg")
    expect(alert).to_contain_text("This is a picture. Choose a file that Volcano Games saved")
    drop(page, TIPTOE.read_text()[:300])
    expect(alert).to_contain_text("The end of this file is missing.")
    damaged = TIPTOE.read_text().replace('"count": 3', '"count": 1', 1)
    sentence = site.http.post("api/v1/replay", content=damaged).json()["error"]["message"]
    drop(page, damaged)
    expect(alert).to_have_text(sentence)

    short = {"names": ["<b>A</b>", "B", "C"], "log": log_of(TIPTOE)[:FIRST_ERUPTION]}
    drop(page, json.dumps(json.loads(TIPTOE.read_text()) | short))
    page.get_by_role("button", name="How it went").click()
    page.get_by_role("slider", name="Position").fill("4")
    expect(page.locator("#caption")).to_contain_text("<b>A</b>")
    drop(page, damaged)
    expect(page.get_by_role("dialog")).to_contain_text(sentence)
    assert entries(page) == 4
