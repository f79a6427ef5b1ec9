"""The island's review, on the replay page."""

import json

import pytest
from playwright.sync_api import expect

import volcano
from tests.browser.island_table import IslandTable, record_reaching
from tests.browser.screens import at_each_size, axe_script
from tests.support.site import RECORDS
from volcano.core.match import steps_of
from volcano.core.text import clock_text
from volcano.island.review import review

ERUPTED = RECORDS / "island-erupted.json"


def open_review(page, site, record=ERUPTED):
    page.goto(f"{site.url}replay.html")
    page.get_by_role("button", name="Open a saved game").wait_for()
    page.set_input_files("[type=file]", record)
    page.click("#overview")
    page.get_by_role("heading", name="Where the time went").wait_for()


def test_the_review_shows_the_time_and_leads_to_its_moments(used_page, site):
    page, found = used_page(reduced_motion="reduce"), review(steps_of(volcano.load(ERUPTED)))
    open_review(page, site)
    expect(page.locator(".spent-figures")).to_contain_text(clock_text(found.played_ms))

    page.get_by_role("button", name="Exploring").click()
    exploring = sum(turn.activity == "exploring" for turn in found.turns)
    expect(page.locator(".spent-fuse i:not(.dim)")).to_have_count(exploring)

    page.get_by_role("button", name="The volcano erupted").last.press("Enter")
    page.wait_for_selector(f'[data-entries="{found.countdowns[-1].entry}"]')


def test_a_game_with_no_turns_says_so(used_page, site, tmp_path):
    volcano.new("island", seed=1).save(tmp_path / "fresh.json")
    page = used_page(reduced_motion="reduce")
    open_review(page, site, tmp_path / "fresh.json")
    expect(page.locator(".spent")).to_contain_text("No turn has been played yet.")


@pytest.mark.tooling
def test_axe_finds_nothing_in_the_review(used_page, site):
    assert at_each_size(used_page, site, open_review, axe_script()) == {}


def test_a_totem_keeps_its_picture_wherever_the_replay_is_entered(used_page, site, tmp_path):
    lone_carriers = []

    def the_later_seat_found_one_first(view):
        if sum(view.carrying) == 1:
            lone_carriers.append(view.carrying.index(1))
        return view.carrying == [1, 1] and not view.placed and lone_carriers[-1] == 1

    record = record_reaching(the_later_seat_found_one_first, players=2)
    (tmp_path / "game.json").write_text(json.dumps(record))
    page = used_page(reduced_motion="reduce")
    open_review(page, site, tmp_path / "game.json")
    page.keyboard.press("End")
    table = IslandTable(site, used_page(reduced_motion="reduce"), site.open_record(record))
    for shown in (page, table.page):
        first_found = shown.locator(".isle-progress svg").first.inner_html()
        carried = shown.locator(".isle-member").nth(1).locator(".isle-totems svg")
        expect(carried).to_have_js_property("innerHTML", first_found)
