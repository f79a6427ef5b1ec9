import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import MISFITS, WHOLE_HOME, found_at_each_size, join_by_code, open_more

PHONE = (390, 844)
CONTROLS = "main :is(a, button, input)"
PLACES = """() => [...document.querySelectorAll("main button, .place")]
  .filter((part) => !part.parentElement.matches(".place"))
  .map((part) => part.getBoundingClientRect().toJSON())"""


def code_of(page):
    page.wait_for_url(re.compile(r"/t/\w{5}$"))
    return page.url[-5:]


def test_a_newcomer_sees_six_controls_and_one_tap_or_key_starts_a_game(site, used_page):
    page = used_page(PHONE, "reduce")
    page.goto(site.url)
    page.wait_for_selector(WHOLE_HOME)
    expect(page.locator(CONTROLS)).to_have_count(6)
    expect(page.locator(".primary")).to_have_count(1)
    assert page.evaluate(MISFITS) == []
    assert found_at_each_size(page, MISFITS) == {}
    for key in ("ArrowDown", "ArrowRight", "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    code = code_of(page)
    expect(page.locator("[data-action=hide]").first).to_be_visible()
    assert [seat.bot for seat in site.hub.rooms[code].table.seats] == [None, "steady", "steady"]
    site.advance(2000)
    expect(page.locator("[data-entries]")).to_have_attribute("data-entries", "2")
    page.reload()
    expect(page.locator("[data-entries]")).to_have_attribute("data-entries", "2")
    expect(page.locator("[data-action=hide]").first).to_be_visible()

    page.goto(site.url)
    page.get_by_role("button", name="Play Volcano Island Countdown now").dblclick()
    island = code_of(page)
    expect(page.locator("[data-action=start]").first).to_be_visible()
    site.advance(60_000)
    view = site.view(island)
    assert (view["level"], view["remaining_ms"], len(view["movers"])) == ("easy", 480_000, 3)
    assert set(site.hub.rooms) - {code} == {island}


def test_a_code_or_an_invite_leads_to_its_table_and_a_wrong_one_is_explained(site, used_page):
    code, page = site.create("tiptoe", [None], start=False).code, used_page()
    page.goto(site.url)
    join_by_code(page, "a/b?c")
    expect(page.get_by_text("There is no table with that code.")).to_be_visible()
    join_by_code(page, invite := "http://192.168.1.7:8350/t/BCD34")
    expect(page.get_by_role("link", name="another server")).to_have_attribute("href", invite)
    for typed in (f" {code[:2].lower()} {code[2:]}", f"Join us: {site.url}t/{code}."):
        join_by_code(page, typed)
        assert code_of(page) == code
        page.go_back()
    for ending in ("/", ".", "%E2%80%9D"):
        page.goto(f"{site.url}t/{code.lower()}{ending}")
        expect(page.locator(".lobby")).to_contain_text(code)
    page.goto(f"{site.url}t/BBBBB")
    expect(page.get_by_role("heading", name="There is no table with that code.")).to_be_visible()


def test_more_lists_this_devices_games_three_at_first_until_they_are_removed(site, used_page):
    page = used_page(reduced_motion="reduce")
    others = [site.create("tiptoe", [None, None]) for _ in range(3)]
    unfinished = site.create("island", [None, "steady"])
    finished = site.open_record("tiptoe-chaos.json")
    watched = site.create("tiptoe", ["steady", "steady"], blinks=2)
    site.create("tiptoe", [None, None])  # someone else's
    site.visit(page, watched)
    page.wait_for_selector("[data-entries]")
    site.advance(30_000)
    tickets = [unfinished, finished, watched, *others]
    kept = {f"volcano.token.{ticket.code}": json.dumps(ticket.token) for ticket in tickets}
    kept["volcano.tables"] = json.dumps([ticket.code for ticket in tickets])
    page.add_init_script(f"Object.assign(localStorage, {json.dumps(kept)})")
    page.goto(site.url)
    carry_on = page.locator(".next a.primary")
    expect(carry_on).to_have_attribute("href", f"{site.url}t/{unfinished.code}")
    lists = open_more(page).locator(".tables")
    expect(lists.locator("li")).to_have_count(4)
    page.get_by_role("button", name="Show more").press("Enter")
    expect(page.get_by_role("link", name=others[-1].code)).to_be_focused()
    row = page.locator(".finished a")
    expect(row).to_contain_text(re.compile(r"Player \d\u2069 won.*2027"))
    expect(row).to_have_attribute("href", f"replay.html?table={finished.code}&game=1")
    for left, kind, ticket in ((4, "unfinished", unfinished), (3, "finished", finished)):
        page.locator(f".{kind}").get_by_role("button", name="Remove").first.press("Enter")
        page.get_by_role("button", name="Remove it").press("Enter")
        expect(lists.locator("li")).to_have_count(left)
        assert site.http.get(f"api/v1/tables/{ticket.code}").status_code == 404
    expect(carry_on).to_have_attribute("href", f"{site.url}t/{others[0].code}")


@pytest.mark.editions("static")
def test_a_family_returns_to_what_is_next_and_nothing_moves(site, used_page):
    page, seats = used_page((360, 640)), [{"name": name} for name in ("Ana", "Ben", "Cy")]
    site.visit(page, site._create({"game": "tiptoe", "seats": seats, "start": True}))
    page.wait_for_selector("[data-curtain]")
    page.add_init_script(f"""new MutationObserver(() => {{
      if (document.querySelector("[data-play]")) window.atFirst ??= ({PLACES})();
    }}).observe(document, {{ childList: true, subtree: true }})""")
    page.goto(site.url)
    expect(page.get_by_role("link", name="Carry on")).to_be_visible()
    expect(page.get_by_role("link", name="Today’s island")).to_be_visible()
    assert page.evaluate(PLACES) == page.evaluate("atFirst")
    expect(page.locator(".primary")).to_have_count(1)
    assert found_at_each_size(page, MISFITS) == {}
    again = page.get_by_role("button", name=re.compile("Play again with .Ana.*Ben.*Cy"))
    expect(again.locator(".face")).to_have_count(3)
    again.press("Enter")
    expect(page.locator("[data-curtain]")).to_contain_text("Ana")
