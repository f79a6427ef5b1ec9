import json

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import HOME_HOST
from tests.browser.lobbies import add_person, choices, close_sheet, open_seat
from tests.browser.screens import MISFITS
from tests.support.machine import need_spare_loopback
from tests.support.site import HOME_ADDRESS, Ticket
from volcano.island.boardfile import SHIPPED, shipped_board, shipped_names
from volcano.rooms.table.names import spelt
from volcano.server.adapters import Address


@pytest.fixture
def open_lobby(site, used_page):
    def open_as_host(game="tiptoe", seats=(None,), **motion):
        ticket = site.create(game, seats, start=False)
        host = used_page(**{"reduced_motion": "reduce"} | motion)
        site.visit(host, ticket)
        return ticket.code, host

    return open_as_host


@pytest.fixture
def join(site, used_page):
    def join_as(code, name):
        phone = used_page((360, 640), reduced_motion="reduce")
        site.visit(phone, Ticket(code), url=f"http://{HOME_HOST}:{site.port}/")
        phone.get_by_label("Your name").fill(name)
        phone.locator("[data-join]").click()
        return phone

    return join_as


def press(page, name):
    page.get_by_role("button", name=name).click()


def start(page):
    press(page, "Start the game")
    expect(page.locator("[data-entries]")).to_be_visible()


def test_the_host_sets_names_order_bots_and_options_on_one_screen(site, open_lobby):
    code, page = open_lobby(size=(360, 640), reduced_motion="no-preference")
    expect(page.get_by_role("button", name="Start the game")).to_be_disabled()
    press(page, "Add a bot")
    add_person(page, "Oldest", "Whale")
    add_person(page, "Slip")
    expect(page.locator(".seats .name")).to_have_text(["Fox", "Ember", "Oldest", "Slip"])
    assert page.evaluate(MISFITS) == []
    open_seat(page, "Slip").get_by_role("button", name="Take out").press("Enter")
    expect(page.get_by_role("button", name="Add \u2068Slip")).to_be_visible()
    page.get_by_label("Your name").fill("Ann")
    page.keyboard.press("Enter")
    open_seat(page, "Ember").get_by_role("radio", name="Expert bot").press("Space")
    close_sheet(page)
    sheet = open_seat(page, "Oldest")
    sheet.get_by_role("button", name="Go earlier").press("Enter")
    expect(sheet).to_contain_text("Turn 2 of 3")
    page.keyboard.press("Enter")  # the button kept its focus
    expect(sheet).to_contain_text("Goes first")
    close_sheet(page)
    with choices(page):
        expect(page.locator(".game-choice .caption")).to_be_hidden()  # the lobby's styles come last
        page.get_by_role("radio", name="2", exact=True).press("Space")
        page.get_by_role("switch", name="Chaos").first.press("Space")
        page.get_by_text("House rules").press("Enter")
        page.get_by_role("button", name="Turn timer: more").press("Enter")
    start(page)
    table, view = site.hub.rooms[code].table, site.view(code)
    seats = [(spelt(seat.name), seat.bot, seat.face) for seat in table.seats]
    assert seats == [("Oldest", None, "whale"), ("Ann", None, "fox"), ("Ember", "expert", None)]
    assert (view["lives"], view["chaos_mode"], table.settings["turn_seconds"]) == (
        [2, 2, 2],
        True,
        15,
    )
    kept = page.evaluate("JSON.parse(localStorage['volcano.progress']).players")
    assert [person["name"] for person in kept] == ["Ann", "Oldest", "Slip"]


@pytest.mark.editions("offline")
def test_the_island_takes_every_shipped_board_and_a_board_file(site, open_lobby, tmp_path):
    code, page = open_lobby("island")
    page.locator(".for-game").press("Enter")
    for name in reversed(shipped_names()):
        page.get_by_role("radio", name=shipped_board(name).name).click()
        expect(page.get_by_role("radio", name=shipped_board(name).name)).to_be_checked()
    board = json.loads((SHIPPED / "ember-isle.json").read_text()) | {"name": "<b>Ours</b>"}
    path = tmp_path / "board.json"
    path.write_text(json.dumps(board | {"shrines": []}))
    page.locator("input[type=file]").set_input_files(path)
    expect(page.get_by_text("shrines: there must be 4, not 0")).to_be_visible()
    path.write_text(json.dumps(board, indent=1), "utf-16", newline="\r\n")
    page.locator("input[type=file]").set_input_files(path)
    expect(page.locator(".for-game:has(.file-art)")).to_contain_text("<b>Ours</b>")
    page.get_by_role("radio", name="Freaky").click()
    close_sheet(page)
    start(page)
    view = site.view(code)
    assert (view["board"]["name"], view["level"]) == ("<b>Ours</b>", "freaky")


def test_the_invite_opens_to_the_wifi_and_is_copied_on_plain_http(site, open_lobby, join):
    code, host = open_lobby()
    press(host, "Invite")
    expect(host.locator(".qr")).to_have_count(0)
    need_spare_loopback()
    press(host, "Open to my Wi-Fi")
    expect(host.get_by_role("img", name="QR code")).to_be_visible()
    expect(host.locator(".address")).to_have_text(f"http://{HOME_ADDRESS}:{site.port}/t/{code}")
    assert host.get_attribute("[data-invite]", "data-invite") == host.inner_text(".address")
    phone = join(code, "Guest")
    assert phone.evaluate("[isSecureContext, !!navigator.clipboard]") == [False, False]
    press(phone, "Invite")
    press(phone, "Copy link")
    expect(phone.get_by_text("The link is copied.")).to_be_visible()


def test_names_and_chat_stay_text(open_lobby, join):
    code, host = open_lobby(reduced_motion="no-preference")
    name, line = "<img src=x>🌋שלום", "<script>alert(1)</script> {name}"
    phone = join(code, "player 1")
    expect(phone.get_by_text("is already called")).to_be_visible()
    phone.get_by_label("Your name").fill(name)
    phone.keyboard.press("Enter")
    expect(host.locator(".seats")).to_contain_text(name)
    press(phone, "Chat")
    phone.get_by_label("Say something").fill(line)
    phone.keyboard.press("Enter")
    expect(host.locator(".toast")).to_contain_text(line)
    expect(phone.get_by_role("log")).to_contain_text(line)
    press(phone, "Cheer")
    expect(host.get_by_role("img", name="Cheer")).to_be_visible()
    start(host)
    expect(host.locator(".stage")).to_contain_text(name)
    assert host.locator("img[src=x], body script").count() == 0


@pytest.mark.parametrize("lost", ["pages/table/play/play.js", "games/tiptoe/game.js"])
def test_a_file_lost_at_the_start_is_not_a_blank_page(site, used_page, lost):
    page = used_page()
    page.add_init_script("window.reportError = () => {}")
    page.route(f"**/{lost}", lambda request: request.abort())
    site.visit(page, site.create("tiptoe", [None, None], start=False))
    page.get_by_role("button", name="Start the game").click()
    expect(page.get_by_role("heading", name="The game did not load")).to_be_visible()


def test_the_host_picks_the_network_that_the_invite_carries(site, open_lobby, monkeypatch):
    both = [Address(HOME_ADDRESS, "eth0"), Address("127.0.0.3", "wlan0")]
    monkeypatch.setattr("volcano.server.network.own_addresses", lambda: both)
    code, host = open_lobby()
    need_spare_loopback()
    press(host, "Invite")
    press(host, "Open to my Wi-Fi")
    host.get_by_label("Try another network").select_option("127.0.0.3")
    assert site.http.get("api/v1/wifi").json()["chosen"] == HOME_ADDRESS
    press(host, "Open to this network")
    expect(host.locator(".address")).to_have_text(f"http://127.0.0.3:{site.port}/t/{code}")
