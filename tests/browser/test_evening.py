"""What comes up in an evening besides the play itself: latecomers, replays, hints and the rules."""

from playwright.sync_api import expect

from tests.browser.screens import at_table, press
from tests.support.client import Client
from tests.support.site import Ticket

PHONE = (360, 640)


def test_a_latecomer_joins_the_rematch_from_the_result(site, used_page):
    ticket, page = site.open_record("tiptoe-chaos.json"), used_page(PHONE)
    with Client(site.url, ticket.code, ticket.token) as host:
        at_table(page, site, Ticket(ticket.code), "[data-result]")
        press(page, "Join the next game")
        page.get_by_label("Your name").fill("Late")
        page.keyboard.press("Enter")
        expect(page.get_by_text("You will have a seat")).to_be_visible()
        host.ask("start", after=1)
        expect(page.locator("[data-action=hide]")).to_be_visible()
        assert host.table["seats"][-1]["name"] == "Late"


def test_a_replay_leads_back_when_its_table_plays_again(site, used_page):
    ticket, page = site.open_record("tiptoe-chaos.json"), used_page(PHONE)
    page.clock.install()
    at_table(page, site, ticket, "[data-result]")
    with page.expect_response(f"**/tables/{ticket.code}"):
        page.get_by_role("link", name="Replay and tips").click()
    expect(page.get_by_role("link", name="Back to table")).to_be_visible()
    with Client(site.url, ticket.code, ticket.token) as host:
        host.ask("start", after=1)
    page.clock.run_for(3000)
    page.get_by_role("link", name="Go to the table").click()
    expect(page.locator("[data-curtain]")).to_be_visible()


def test_a_hint_on_a_shared_device_waits_until_the_others_look_away(site, used_page):
    page = used_page(PHONE)
    at_table(page, site, site.open_record("tiptoe-three-players.json", 3), "[data-action=bid]")
    press(page, "Hint")
    line = page.locator(".hint p")
    expect(line).to_have_text("Everyone else, look away!")
    expect(page.locator("[data-hinted]")).to_have_count(0)
    page.keyboard.press("Enter")
    expect(line).to_contain_text("Bid ")
    expect(page.locator("[data-hinted]")).to_have_count(1)
    page.keyboard.press("Enter")
    expect(page.locator("dialog, .toast, [data-hinted]")).to_have_count(0)
    expect(page.locator("[data-action=bid]")).to_have_text("Bid 1")


def test_traps_that_a_bot_hid_can_be_seen_by_their_owner(site, used_page):
    page = used_page(PHONE)
    ticket = site.create("tiptoe", [None, "steady"], house={"turn_seconds": 5})
    at_table(page, site, ticket, "[data-action=hide]")
    site.advance(4000)
    expect(page.get_by_text("These were hidden for you")).to_be_visible()
    expect(page.get_by_role("button", name="Hold to peek")).to_be_visible()


def test_reading_the_rules_alone_pauses_the_volcano(site, used_page):
    page = used_page(PHONE, reduced_motion="reduce")
    at_table(page, site, site.create("island", [None, "steady"]), "[data-action=start]")
    page.locator("[data-action=start]").click()
    page.wait_for_selector("[data-action=pause]")
    press(page, "Menu")
    page.get_by_role("dialog").get_by_role("button", name="Rules", exact=True).click()
    page.wait_for_selector("[data-action=resume]")


def test_lifting_a_finger_from_the_held_tiki_answers_no_question(site, new_page):
    page = new_page(has_touch=True)
    at_table(page, site, site.create("island", [None]), "[data-action=start]")
    box = page.locator("[data-action=start]").bounding_box()
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    screen = page.context.new_cdp_session(page)
    page.evaluate("addEventListener('click', () => { window.clicked = true }, true)")
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    question = page.get_by_role("heading", name="Start a new game?")
    question.wait_for()
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    assert page.evaluate("window.clicked") is None
    expect(question).to_be_visible()
