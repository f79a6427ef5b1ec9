import json
import re

import pytest
from playwright.sync_api import expect


def code_of(page):
    page.wait_for_url(re.compile(r"/t/\w{5}$"))
    return page.url[-5:]


def test_tiptoe_now_starts_against_two_bots_and_a_reload_returns_to_it(site, new_page):
    page = new_page()
    page.goto(site.url)
    page.get_by_role("button", name="Play Tip-Toe Volcano now").click()
    code = code_of(page)
    expect(page.locator("[data-action=hide]").first).to_be_visible()
    assert [seat.bot for seat in site.hub.rooms[code].table.seats] == [None, "steady", "steady"]
    site.advance(2000)
    expect(page.locator("[data-entries]")).to_have_attribute("data-entries", "2")
    page.reload()
    expect(page.locator("[data-entries]")).to_have_attribute("data-entries", "2")
    expect(page.locator("[data-action=hide]").first).to_be_visible()


def test_the_island_now_waits_on_easy_for_the_tiki_button(site, new_page):
    page = new_page()
    page.goto(site.url)
    page.get_by_role("button", name="Play Volcano Island Countdown now").dblclick()
    code = code_of(page)
    expect(page.locator("[data-action=start]").first).to_be_visible()
    site.advance(60_000)
    view = site.view(code)
    assert (view["level"], view["remaining_ms"], len(view["movers"])) == ("easy", 480_000, 3)
    assert list(site.hub.rooms) == [code]


def test_a_code_is_forgiven_its_case_and_spaces_and_a_wrong_one_is_explained(site, new_page):
    code = site.create("tiptoe", [None], start=False).code
    page = new_page()
    page.goto(site.url)
    page.get_by_label("Joining a table?").fill("a/b?c")
    page.keyboard.press("Enter")
    expect(page.get_by_text("There is no table with that code.")).to_be_visible()
    page.get_by_label("Joining a table?").fill(f" {code[:2].lower()} {code[2:]}")
    page.keyboard.press("Enter")
    assert code_of(page) == code
    page.goto(f"{site.url}t/BBBBB")
    expect(page.get_by_role("heading", name="There is no table with that code.")).to_be_visible()


def test_the_home_page_lists_this_devices_games_until_they_are_removed(site, new_page):
    page = new_page()
    unfinished = site.create("island", [None, "steady"])
    finished = site.open_record("tiptoe-chaos.json")
    watched = site.create("tiptoe", ["steady", "steady"], blinks=2)
    site.create("tiptoe", [None, None])  # someone else's
    for ticket in (unfinished, finished, watched):
        site.visit(page, ticket)
        expect(page.locator("[data-entries]")).to_be_visible()
    site.advance(30_000)
    page.goto(site.url)
    lists = page.locator(".tables")
    expect(lists.locator("li")).to_have_count(2)
    expect(lists.filter(has_text="Carry on playing")).to_contain_text(unfinished.code)
    row = lists.filter(has_text="Finished games").get_by_role("link")
    expect(row).to_contain_text(re.compile(r"Player \d\u2069 won.*2027"))
    expect(row).to_have_attribute("href", f"replay.html?table={finished.code}&game=1")
    for left, ticket in ((1, unfinished), (0, finished)):
        lists.get_by_role("button", name="Remove").first.press("Enter")
        page.get_by_role("button", name="Remove it").press("Enter")
        expect(lists.locator("li")).to_have_count(left)
        expect(page.get_by_role("link", name="Carry on")).to_have_count(0)
        assert site.http.get(f"api/v1/tables/{ticket.code}").status_code == 404


def test_the_list_shows_three_games_until_it_is_asked_for_more(site, new_page):
    page, tickets = new_page(), [site.create("tiptoe", [None, None]) for _ in range(4)]
    kept = {f"volcano.token.{ticket.code}": json.dumps(ticket.token) for ticket in tickets}
    kept["volcano.tables"] = json.dumps([ticket.code for ticket in tickets])
    page.add_init_script(f"Object.assign(localStorage, {json.dumps(kept)})")
    page.goto(site.url)
    expect(page.locator(".tables li")).to_have_count(3)
    page.get_by_role("button", name="Show more").press("Enter")
    expect(page.get_by_role("link", name=tickets[-1].code)).to_be_focused()


def test_an_invite_leads_to_its_table_or_to_its_own_server(site, new_page):
    page = new_page()
    page.goto(site.url)
    invite = "http://192.168.1.7:8350/t/BCD34"
    page.get_by_label("Joining a table?").fill(invite)
    page.keyboard.press("Enter")
    expect(page.get_by_role("link", name="another server")).to_have_attribute("href", invite)
    code = site.create("tiptoe", [None], start=False).code
    page.get_by_label("Joining a table?").fill(f"Join us: {site.url}t/{code}.")
    page.keyboard.press("Enter")
    assert code_of(page) == code
    for ending in ("/", ".", "%E2%80%9D"):
        page.goto(f"{site.url}t/{code.lower()}{ending}")
        expect(page.get_by_role("heading", name=f"Table {code}")).to_be_visible()


@pytest.mark.editions("static")
def test_on_a_phone_playing_comes_first_and_all_three_ways_in_are_in_sight(site, new_page):
    page = new_page((360, 640))
    site.visit(page, site.create("island", [None, "steady"]))
    page.wait_for_selector("[data-action]")
    page.goto(site.url)
    play, join = page.locator("[data-play]"), page.get_by_role("button", name="Join a table")
    before = play.first.bounding_box()
    expect(page.get_by_role("link", name="Carry on")).to_be_in_viewport(ratio=1)
    assert play.first.bounding_box() == before
    assert [each.get_attribute("data-play") for each in play.all()] == ["tiptoe", "island"]
    for way in (*play.all(), *page.get_by_role("button", name="Play together").all(), join):
        expect(way).to_be_in_viewport(ratio=1)
    box = page.get_by_label("Joining a table?")
    assert box.bounding_box()["y"] > play.last.bounding_box()["y"]
    join.click()
    expect(box).to_be_focused()
    expect(box).to_be_in_viewport()
