"""The daily island, the expedition, the ladder, and the progress that a device keeps."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import volcano
from tests.browser.lobbies import add_person
from tests.browser.screens import WHOLE_HOME, open_more
from volcano.core.match import encoded
from volcano.registry import GAMES
from volcano.rooms.table import challenges

SAMPLE = Path(__file__).parent.parent / "samples" / "progress" / "format-1.json"
# On the site, but with nothing of the client.
BLANK = "api/v1/health"


def press(page, name):
    page.get_by_role("button", name=name).last.press("Enter")


def kept(page):
    return page.evaluate("JSON.parse(localStorage['volcano.progress']).players")


def home(site, page):
    site.open(page, "")
    page.wait_for_selector(WHOLE_HOME)


def set_out(page, *buttons):
    page.wait_for_selector(".journey")
    for name in buttons:
        press(page, name)


def end_it(site, page, name, won, then=None):
    """Gives the page's table a game of that challenge that bots won or lost while the page was
    away. It comes back to the table, or `then` to that page."""
    page.wait_for_selector("[data-entries]")
    code, game = page.title()[-5:], challenges.game_of(name, None).name
    challenge = challenges.find(name)
    options = {**challenge.options, "players": len(challenge.bots) + 1}
    for seed in range(20):
        match = volcano.new(game, seed=seed, **options)
        bots = [
            volcano.bot(game, "steady" if won else "random", seed)
            for _ in range(options["players"])
        ]
        winners = volcano.play_out(match, bots, 4 if GAMES[game].timing else 8).winners
        if (0 in winners) == won:
            break
    site.open(page, BLANK)
    site.backstage("rewrite", code, json.loads(encoded(match))["log"], winners)
    page.goto(site.url + (f"t/{code}" if then is None else then))
    return page.locator("[data-result]")


@pytest.mark.editions("offline", served=False)
def test_each_kind_of_challenge_starts_from_the_home_page(new_page, site):
    page = new_page()
    home(site, page)
    open_more(page).locator("[data-challenge]").press("Enter")
    expect(page.get_by_role("group", name=re.compile(r"Island of \w+ \d+, 20"))).to_be_visible()
    page.go_back()
    open_more(page).get_by_role("link", name="The expedition").press("Enter")
    set_out(page, "1. Turtle Cove", "Set sail")
    expect(page.get_by_role("group", name="Turtle Cove")).to_be_visible()
    page.go_back()
    page.go_back()
    open_more(page).get_by_role("link", name="The ladder").press("Enter")
    set_out(page, "Play Pip")
    expect(page.get_by_text("I hatched on Tuesday")).to_be_visible()


def test_a_won_island_opens_the_next_and_counts_once_for_whoever_set_sail(used_page, site):
    page = used_page((360, 640))
    site.open(page, "journey.html?game=island")
    set_out(page, "1. Turtle Cove", "Set sail")
    result = end_it(site, page, "expedition/1", won=True)
    expect(result.get_by_role("button", name="2. Mango Key")).to_be_in_viewport()
    stars = result.locator("[data-earned]").count()
    page.reload()
    expect(result).to_be_visible()
    assert stars >= 1 and kept(page)[0]["results"] == {"expedition/1": {"stars": stars, "tries": 1}}

    site.open(page, "journey.html?game=island")
    expect(page.locator("[aria-current]")).to_contain_text("2. Mango Key")
    press(page, "Change player")
    add_person(page, "<b>Bo")
    press(page, "Play as \u2068<b>Bo")
    expect(page.locator("[aria-current]")).to_contain_text("1. Turtle Cove")
    expect(page.locator(".who-button")).to_have_text("<b>Bo")
    press(page, "2. Mango Key")
    expect(page.get_by_text("Save the island before this one")).to_be_visible()


@pytest.mark.usefixtures("files_kept")
def test_a_days_first_try_is_taken_up_again_scored_shared_and_passed_on(new_page, site):
    page = new_page(timezone_id="Pacific/Auckland")
    page.clock.set_fixed_time("2026-12-28T20:00:00Z")  # already the 29th there
    site.open(page, BLANK)
    page.evaluate(
        "(text) => { localStorage['volcano.progress'] = text }", SAMPLE.read_text("utf-8")
    )
    home(site, page)
    page.get_by_role("link", name="Today’s island").press("Enter")
    par = challenges.find("daily/2026-12-29").options["par"]
    expect(page.locator(".day-part").first).to_contain_text(f"Par {par}")
    expect(page.locator(".day-calendar")).to_contain_text("Day 1 of your streak.")
    expect(page.locator("[data-day='2026-12-30']")).to_be_disabled()
    page.locator("[data-challenge]").press("Enter")
    page.locator("[data-action=start]").press("Enter")
    page.wait_for_selector("[data-action=roll]")
    expect(page.locator(".isle-turns")).to_have_text(f"Turn 1 Par {par}")
    expect(page.get_by_role("button", name="Hint")).to_have_count(0)
    site.open(page, "day.html?day=2026-12-30")
    carry_on = page.get_by_role("link", name="Carry on")
    expect(carry_on).to_be_visible()
    expect(page.get_by_role("button", name="How par was made")).to_have_count(0)
    carry_on.press("Enter")
    result, score = (
        end_it(site, page, "daily/2026-12-29", won=False),
        f"Erupted after {2 * par} turns",
    )
    expect(result).to_contain_text(f"{score}2 days in a row.")
    result.get_by_role("link", name="Compare and share").press("Enter")
    press(page, "Share my result")
    assert page.locator(".day-share").inner_text().split("\n") == [
        "Volcano Games · Dec 29, 2026",
        f"🌋 {score}",
        "🔥 2 days in a row",
        site.url,
    ]
    page.keyboard.press("Escape")
    press(page, "How par was made")
    expect(page.locator(".isle-route li").last).to_contain_text(f"Turn {par}")
    page.keyboard.press("Escape")
    page.locator(".day-household [aria-pressed=false]").first.press("Enter")
    expect(page.locator(".primary[data-challenge]")).to_have_text("Play")


def test_a_rival_beaten_while_the_page_was_away_is_beaten_and_tells_its_habit(used_page, site):
    page = used_page()
    site.open(page, "journey.html?game=tiptoe")
    set_out(page, "Play Pip")
    result = end_it(site, page, "rival/1", won=True, then="")
    expect(open_more(page)).to_contain_text("Rival 2: Coco")
    [code] = page.evaluate("JSON.parse(localStorage['volcano.tables'])")
    site.open(page, f"t/{code}")
    expect(result).to_contain_text("Pip challenges every bid")
    assert kept(page)[0]["results"] == {"rival/1": {"stars": 1, "tries": 1}}
    press(page, "Play Coco")
    expect(page.get_by_text("Bet I can go higher")).to_be_visible()


def test_two_on_one_device_are_credited_before_the_last_scene_and_a_reset_is_a_try(new_page, site):
    page, island = new_page(), "expedition/3"
    seats = [{"name": "Ana"}, {"name": "Ben"}]
    ticket = site._create({"challenge": island, "seats": seats, "start": True})
    site.visit(page, ticket)
    page.locator("[data-action=start]").last.press("Enter")
    page.locator("[data-action=pause]").press("Enter")
    press(page, "New game")
    expect(page.locator("dialog")).to_contain_text("shuffled anew")
    press(page, "Shuffle and start again")
    expect(page.locator("[data-entries]")).to_have_attribute("data-entries", "1")
    page.locator("[data-action=start]").last.press("Enter")
    page.wait_for_selector("[data-action=roll]")
    page.route("**/result.js", lambda route: None)  # no result is ever built
    site.advance(480_000)
    page.wait_for_function("() => !localStorage['volcano.progress'].includes('unfinished')")
    results = {island: {"stars": 0, "tries": 2}}
    assert {each["name"]: each["results"] for each in kept(page)} == dict.fromkeys(
        ["Ana", "Ben"], results
    )


def test_a_page_left_open_overnight_starts_the_new_days_island(new_page, site):
    page = new_page(timezone_id="UTC")
    page.clock.install(time="2026-12-28T23:50:00Z")
    home(site, page)
    open_more(page)
    page.clock.fast_forward("11:00")
    expect(page.locator("[data-challenge='daily/2026-12-29']")).to_be_visible()
    page.clock.set_system_time("2026-12-30T08:00:00Z")  # asleep, so no timer ran
    page.locator("[data-challenge]").press("Enter")
    page.wait_for_selector("[data-entries]")
    assert [room.table.challenge for room in site.hub.rooms.values()] == ["daily/2026-12-30"]


def test_progress_moves_by_file_and_a_bad_file_loses_nothing(used_page, site, tmp_path):
    page = used_page()
    home(site, page)
    open_more(page).get_by_role("button", name="Players").press("Enter")
    page.set_input_files("dialog input[type=file]", SAMPLE)
    expect(page.get_by_role("status").last).to_contain_text("Loaded 2 players")
    with page.expect_download() as saving:
        press(page, "Save to a file")
    saving.value.save_as(tmp_path / "saved.json")
    saved, sample = (json.loads(path.read_bytes()) for path in (tmp_path / "saved.json", SAMPLE))
    assert (saved["format"], len(saved["players"])) == (3, 2)
    assert all(
        old.items() <= new.items()
        for old, new in zip(sample["players"], saved["players"], strict=True)
    )

    own = {"expedition/1": {"stars": 1, "tries": 4}, "rival/2": {"stars": 1, "tries": 1}}
    own |= {f"rival/{n}": {"stars": 0, "tries": 1} for n in (3, 4)}  # too much for a new device
    player = {"id": "other", "name": None, "pace": None, "results": own}
    older = json.dumps({"format": 1, "players": [player]})
    page.evaluate("(text) => { localStorage['volcano.progress'] = text }", older)
    (tmp_path / "cut.json").write_bytes(SAMPLE.read_bytes()[:90])
    page.set_input_files("dialog input[type=file]", tmp_path / "cut.json")
    expect(page.get_by_role("status").last).to_contain_text("Nothing has changed.")
    assert kept(page) == [player | {"face": "fox", "read_aloud": True}]
    page.set_input_files("dialog input[type=file]", tmp_path / "saved.json")
    page.get_by_role("button", name="Zoë", exact=True).press("Enter")  # who played here
    expect(page.locator(".own-face")).to_have_attribute("title", re.compile("Zoë"))
    results = kept(page)[0]["results"]
    assert (results["expedition/1"], len(results)) == ({"stars": 3, "tries": 4}, 7)

    # One who is listed twice is merged by taking the other's name, and a removal is undone.
    add_person(page, "Zo", "Bee")
    press(page, "Change \u2068Zo\u2069")
    page.get_by_label("Name", exact=True).fill("zoë")
    page.keyboard.press("Tab")
    for name in ("Yes, make them one", "Change \u2068Zoë", "Remove \u2068Zoë", "Undo"):
        press(page, name)
    everyone = {each["name"]: each["results"] for each in kept(page)}
    assert (len(everyone), everyone["Zoë"]) == (2, results)
