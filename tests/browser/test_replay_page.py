"""The replay page, with a table's game and with a saved record."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.site import RECORDS

TIPTOE = RECORDS / "tiptoe-three-players.json"
# In that record, the entry that ends the first round: seat 0 steps on seat 2's trap.
FIRST_ERUPTION = 12


@pytest.fixture
def page(new_page, site):
    page = new_page(reduced_motion="reduce")
    page.clock.install()
    page.goto(f"{site.url}replay.html")
    page.get_by_role("button", name="Open a saved record").wait_for()
    return page


def pick(page, path):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a saved record").click()
    chooser.value.set_files(path)


def drop(page, text):
    page.evaluate(
        """(text) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([text], "dropped.json"));
          document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }""",
        text,
    )


def shows(page, entries):
    page.wait_for_selector(f'[data-entries="{entries}"]')


def entries(page):
    return int(page.locator("[data-entries]").get_attribute("data-entries"))


def log_of(path):
    return json.loads(path.read_text())["log"]


def test_a_record_can_be_stepped_scrubbed_and_played(page):
    pick(page, TIPTOE)
    shows(page, 0)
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


@pytest.mark.parametrize("way", ["stepping", "scrubbing"])
def test_a_rounds_last_step_stays_on_show_with_its_traps(page, way):
    pick(page, TIPTOE)
    shows(page, 0)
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


@pytest.mark.parametrize("name", ["tiptoe-chaos.json", "island-won.json"])
@pytest.mark.editions("static")
def test_a_tables_game_opens_with_a_caption_at_each_step_and_saves(new_page, site, name):
    ticket = site.open_record(name)
    page = new_page(reduced_motion="reduce")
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
        page.get_by_role("link", name="Save the record").click()
    assert len(log_of(download.value.path())) == len(log_of(RECORDS / name))


def test_on_a_phone_the_coach_makes_way_for_the_moment_it_names(page):
    page.set_viewport_size({"width": 360, "height": 640})
    pick(page, TIPTOE)
    page.get_by_role("button", name="Coach", exact=True).click()
    coach = page.get_by_role("complementary", name="Coach")
    coach.get_by_role("button").last.click()
    expect(coach).to_be_hidden()
    assert entries(page) > 0
    expect(page.get_by_role("button", name="Step forward")).to_be_focused()


def test_a_damaged_file_gets_the_servers_sentence_and_loses_nothing(page, site):
    damaged = TIPTOE.read_text().replace('"count": 3', '"count": 1', 1)
    sentence = site.http.post("api/v1/replay", content=damaged).json()["error"]["message"]
    drop(page, damaged)
    expect(page.get_by_role("alert")).to_have_text(sentence)

    drop(page, json.dumps(json.loads(TIPTOE.read_text()) | {"names": ["<b>A</b>", "B", "C"]}))
    page.get_by_role("slider", name="Position").fill("4")
    expect(page.locator("#caption")).to_contain_text("<b>A</b>")
    drop(page, damaged)
    expect(page.get_by_role("dialog")).to_contain_text(sentence)
    assert entries(page) == 4


def test_a_game_that_is_not_over_keeps_its_secrets(page, site):
    ticket = site.open_record(TIPTOE.name, upto=5)
    site.open(page, f"replay.html?table={ticket.code}&game=1")
    expect(page.get_by_role("alert")).to_contain_text("once the game is over")


def test_the_coachs_watch_plays_and_leaves_the_keys_alive(page):
    pick(page, TIPTOE)
    shows(page, 0)
    expect(page.locator(".tt-notice")).not_to_contain_text("No peeking")
    page.get_by_role("button", name="Watch round").click()
    began = entries(page)
    page.clock.run_for(3000)
    page.keyboard.press("Space")
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    assert entries(page) > began
    page.locator(".odds-card").first.click()
    at_decision = entries(page)
    page.keyboard.press("ArrowLeft")
    assert entries(page) < at_decision


def test_the_coachs_chances_add_up_to_100_in_every_round(page):
    pick(page, RECORDS / "tiptoe-chaos.json")
    slider = page.get_by_role("slider", name="Round")
    for number in range(int(slider.get_attribute("max")) + 1):
        slider.fill(str(number))
        shares = page.locator(".odds-player b").all_inner_texts()
        assert sum(int(share[:-1]) for share in shares if share != "Out") == 100
