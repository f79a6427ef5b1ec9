"""Game night at its edges: late guests, lost phones, requests and removals."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.lobbies import choices, open_seat
from tests.browser.screens import play_together, press
from tests.support import third_game
from tests.support.client import Client
from tests.support.machine import need_spare_loopback
from tests.support.process import ServerProcess
from tests.support.relay import Relay
from tests.support.site import Ticket

PHONE = (360, 640)


@pytest.fixture
def phone(site, used_page):
    def visit(ticket, **how):
        page = used_page(PHONE, reduced_motion="reduce")
        site.visit(page, ticket, **how)
        page.wait_for_selector("[data-entries], .lobby")
        return page

    return visit


def type_in(page, label, text):
    page.get_by_label(label, exact=True).last.fill(text)
    page.keyboard.press("Enter")


def close_for_good(site, ticket, page, left):
    page.close()
    site.wait_for_sockets(ticket.code, left)
    site.advance(6000)


def test_a_guest_who_is_still_typing_is_told_and_queues_and_the_tiles_stay_as_chosen(site, phone):
    ticket = site.create("tiptoe", [None, "steady", "steady"], start=False)
    host, guest = phone(ticket), phone(Ticket(ticket.code))
    with choices(host):
        host.get_by_role("radio", name="1", exact=True).press("Space")
        for game in ("Volcano Island Countdown", "Tip-Toe Volcano"):
            host.get_by_role("radio", name=game).press("Space")
            expect(host.get_by_role("radio", name=game)).to_be_checked()
        expect(host.get_by_role("radio", name="1", exact=True)).to_be_checked()
    guest.get_by_label("Your name").fill("Gra")
    press(host, "Start the game")
    expect(guest.get_by_text("The game began before you sat down")).to_be_visible()
    expect(guest.get_by_label("Your name")).to_have_value("Gra")
    press(guest, "Join the next game")
    guest.locator(".queue input").fill("Gran")
    guest.keyboard.press("Enter")
    press(host, "Menu")
    press(host, "Players")
    expect(host.locator(".queue")).to_contain_text("Gran")
    with Client(site.url, ticket.code, ticket.token) as again:
        again.ask("start", after=1)
    expect(guest.locator("[data-action=hide]")).to_be_visible()
    assert site.view(ticket.code)["lives"] == [1, 1, 1, 1]


def test_a_request_shows_by_name_above_an_open_sheet_and_a_refusal_is_told(site, phone):
    ticket = site.create("tiptoe", [None, "steady"])
    host, guest = phone(ticket), phone(Ticket(ticket.code))
    # Both taps come before the menu's module has.
    host.get_by_role("button", name="Menu").evaluate("(menu) => [menu.click(), menu.click()]")
    press(guest, "Take a seat")
    guest.get_by_role("listitem").filter(has_text="Ember").get_by_text("Ask for seat").click()
    type_in(guest, "Your name", "Sam")
    expect(host.locator("dialog .notice")).to_contain_text("Sam\u2069 asks to play")
    expect(host.locator("dialog")).to_have_count(1)
    host.get_by_role("button", name="No", exact=True).click()
    expect(guest.get_by_text("The host has said no")).to_be_visible()
    press(guest, "OK")
    expect(guest.locator(".notice")).to_have_count(0)


def test_the_only_player_moves_to_a_new_phone_by_the_seat_key(site, phone):
    ticket = site.create("tiptoe", [None, "steady"])
    old, new = phone(ticket), phone(Ticket(ticket.code))
    for name in ("Menu", "Players", "Move to another device"):
        # By key: two of them lie under one finger, and so quick a tap would count as a slip.
        old.get_by_role("button", name=name).press("Enter")
    key = old.locator(".seat-key").inner_text()
    close_for_good(site, ticket, old, left=1)
    press(new, "Take a seat")
    new.get_by_role("listitem").filter(has_text="Player 1").get_by_text("Ask for seat").click()
    new.get_by_role("button", name="Ask", exact=True).press("Enter")  # a tap so soon is a slip
    expect(new.get_by_role("button", name="Cancel")).to_be_visible()
    press(new, "Bring my seat here")
    type_in(new, "Key from your other device", ticket.code)
    expect(new.get_by_text("No seat at this table has that key")).to_be_visible()
    type_in(new, "Key from your other device", key.lower())
    expect(new.locator("[data-action=hide]")).to_be_visible()
    expect(new.get_by_text("You are the host now")).to_be_visible()


def test_a_player_chats_on_their_turn_is_told_of_a_new_host_and_of_their_removal(site, phone):
    ticket = site.create("tiptoe", [None], start=False)
    host = phone(ticket)
    kim, lee = phone(Ticket(ticket.code)), phone(Ticket(ticket.code))
    for page, name in ((kim, "Kim"), (lee, "Lee")):
        type_in(page, "Your name", name)
        expect(host.locator(".seats")).to_contain_text(name)
    press(host, "Start the game")
    expect(lee.get_by_role("button", name="Hint")).to_be_visible()
    expect(lee.get_by_role("button", name="Chat")).to_be_visible()
    close_for_good(site, ticket, host, left=2)
    expect(lee.get_by_text("Kim\u2069 is the host now")).to_be_visible()
    for name in ("Menu", "Players"):
        press(kim, name)
    open_seat(kim, "Lee").get_by_role("button", name="Remove").press("Enter")
    expect(lee.get_by_text("The host has removed you")).to_be_visible()
    press(kim, "Undo")
    expect(lee.locator("[data-action=hide]")).to_be_visible()


def test_a_spectator_chats_by_name_and_a_locked_table_offers_nothing_that_it_refuses(site, phone):
    ticket = site.create("island", [None, "steady"])
    host, guest = phone(ticket), phone(Ticket(ticket.code))
    tv = phone(Ticket(ticket.code), tv=True)
    press(guest, "Chat")
    type_in(guest, "Your name", "Sam")
    type_in(guest, "Say something", "hi")
    expect(host.get_by_text("Sam\u2069: \u2068hi")).to_be_visible()
    guest.keyboard.press("Escape")
    for name in ("Menu", "Players"):
        press(host, name)
    host.get_by_role("switch", name="Lock the table").click()
    expect(guest.get_by_role("button", name="Chat")).to_be_hidden()
    press(guest, "Take a seat")
    offered = guest.get_by_role("dialog").get_by_role("button")
    expect(offered).to_have_text(["", "Bring my seat here"])
    for name in ("Menu", "Sound"):
        tv.get_by_role("button", name=name, exact=True).click()
    tv.get_by_role("switch", name="Sound from this device only").click()
    press(host, "Allow")
    expect(tv.locator(".notice")).to_have_count(0)
    assert site.hub.rooms[ticket.code].table.speaker is not None


def test_a_pause_that_is_tapped_offline_pauses_nobody_later(site, new_page):
    ticket, page = site.create("island", ["steady", "steady", None]), new_page(PHONE)
    with closing(Relay(site.port)) as relay, Client(site.url, ticket.code, ticket.token) as twin:
        page.clock.install()
        site.visit(page, ticket, url=relay.url)
        page.locator("[data-action=start]").click()
        expect(page.locator("[data-action=pause]")).to_be_visible()
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 0.9)
        relay.go_half_open()
        page.locator("[data-action=pause]").click()
        site.advance(6000)
        page.clock.resume()
        expect(page.get_by_text("reached the table too late")).to_be_visible()
        assert twin.sync().game["view"]["clock"] == "running"


def test_the_wifi_closes_again_and_a_files_fault_is_put_into_words_by_the_page(
    site, phone, tmp_path
):
    host = phone(site.create("island", [None], start=False))
    need_spare_loopback()
    press(host, "Invite")
    press(host, "Open to my Wi-Fi")
    press(host, "Close to my Wi-Fi")
    expect(host.get_by_role("button", name="Open to my Wi-Fi")).to_be_visible()
    reworded = {"board.shape": "Reworded", "a.board": "board"}
    host.route("**/island_faults.json", lambda route: route.fulfill(json=reworded))
    (tmp_path / "board.json").write_text('{"format": 1}')
    host.keyboard.press("Escape")
    host.locator(".for-game").press("Enter")
    host.set_input_files("input[type=file]", tmp_path / "board.json")
    expect(host.get_by_text("Reworded: missing key 'name'.")).to_be_visible()


@pytest.mark.parametrize("game", ["tiptoe", "island"])
def test_at_360_px_short_names_are_whole(site, phone, game):
    names = ["Grandma", "Grandpa", "Georgia", "Gabriel", "Mummy", "Dad"]
    ticket = site.create(game, [None, "steady"], start=False)
    with Client(site.url, ticket.code, ticket.token) as host:
        for _ in range(4 if game == "tiptoe" else 2):
            host.ask("add", bot="steady")
        for seat, name in zip(host.table["seats"], names, strict=False):
            host.ask("edit", seat_id=seat["id"], name=name)
        page = phone(ticket)
        assert page.evaluate(CUT_SHORT) == []
        host.ask("start", after=0)
        page.wait_for_selector("[data-action]")
        assert page.evaluate(CUT_SHORT) == []
    guest = phone(Ticket(ticket.code))
    press(guest, "Take a seat")
    guest.wait_for_selector(".seats")
    assert guest.evaluate(CUT_SHORT) == []


CUT_SHORT = """[...document.querySelectorAll(".tt-name, .isle-name, .sitter .name")]
  .filter((name) => name.checkVisibility() && name.scrollWidth > name.clientWidth)
  .map((name) => [name.value ?? name.textContent, name.clientWidth, name.scrollWidth])"""


def test_a_third_game_is_set_up_played_with_its_secret_and_replayed(new_page, tmp_path):
    with ServerProcess(tmp_path, env=third_game.install(tmp_path / "source")) as server:
        host, guest = new_page(), new_page(PHONE)
        host.goto(server.url)
        play_together(host, "Geyser")
        with choices(host):
            host.get_by_role("radio", name="Lake").press("Space")
            host.get_by_text("House rules").press("Enter")
            host.get_by_role("switch", name="Steam").press("Space")
        guest.goto(host.url)
        type_in(guest, "Your name", "Kim")
        press(host, "Start the game")
        expect(guest.get_by_role("heading", name="A steaming lake")).to_be_visible()
        press(host, "Listen")
        stages = [page.locator(".stage") for page in (host, guest)]
        for reloading in ((), (host, guest)):
            for page in reloading:
                page.reload()
            expect(stages[0]).to_contain_text("Your vent holds")
            expect(stages[1]).to_contain_text("listens.")
            expect(stages[1]).not_to_contain_text("Your vent")
        for page, name in ((host, "Call 8"), (guest, "Listen"), (guest, "Call 7")):
            press(page, name)
        expect(guest.locator("[data-result]")).to_contain_text("The geyser blows!")
        host.get_by_role("link", name="Replay and tips").click()
        expect(host.get_by_role("heading", name="Replay: Geyser")).to_be_attached()
        assert "Traceback" not in server.log
