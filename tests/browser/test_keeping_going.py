"""What a page does when its connection, its player or its server goes away."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import HOME_HOST
from tests.browser.lobbies import close_sheet
from tests.browser.screens import join_by_code
from tests.support.client import Client
from tests.support.site import Ticket
from volcano.server import pages


def press(page, name):
    page.get_by_role("button", name=name).click()


def entries(page):
    return page.locator("[data-entries]")


@pytest.fixture
def two_phones(site, used_page):
    """A game between two devices, as the host's page and the guest's."""

    def start(game):
        host = site.create(game, [None], start=False)
        with Client(site.url, host.code) as guest, Client(site.url, host.code, host.token) as own:
            guest.ask("join", name="Guest")
            own.ask("start", after=0)
        phones = [used_page((360, 640), reduced_motion="reduce") for _ in range(2)]
        for phone, ticket in zip(phones, (host, Ticket(host.code, guest.token)), strict=True):
            site.visit(phone, ticket)
            expect(entries(phone)).to_be_visible()
        site.wait_for_sockets(host.code, 2)
        return host, *phones

    return start


def another_players_chat_does_not_move_the_board(host, guest):
    before = guest.locator(".stage").bounding_box()
    host.set_viewport_size({"width": 1024, "height": 768})
    press(host, "Chat")
    host.get_by_label("Say something").fill("Over here!")
    host.keyboard.press("Enter")
    expect(guest.locator(".stage").get_by_text("Over here!")).to_be_visible()
    expect(guest.get_by_role("log")).to_contain_text("Over here!")
    assert guest.locator(".stage").bounding_box() == before
    close_sheet(host)
    host.set_viewport_size(guest.viewport_size)


def test_a_teammate_hears_chat_and_plays_for_someone_away_until_they_are_back(site, two_phones):
    ticket, host, guest = two_phones("island")
    another_players_chat_does_not_move_the_board(host, guest)
    host.locator("[data-action=start]").last.click()
    expect(entries(guest)).to_have_attribute("data-entries", "2")
    address = host.url
    host.goto(site.url)
    site.wait_for_sockets(ticket.code, 1)
    site.advance(60_000)
    expect(guest.get_by_text("is away. The game is waiting.")).to_be_visible()
    press(guest, "Play for them")
    expect(guest.locator(".countdown")).to_be_visible()
    site.advance(3000)
    expect(guest.locator("[data-action=roll]")).to_be_visible()
    host.goto(address)
    expect(guest.locator("[data-action=roll]")).to_have_count(0)
    host.locator("[data-action=roll]").click()
    expect(entries(guest)).not_to_have_attribute("data-entries", "2")
    assert site.view(ticket.code)["remaining_ms"] >= 474_000


def a_hint_has_a_reason_and_the_others_see_it_taken(host, guest):
    host.get_by_role("button", name="Hint").click()
    expect(host.locator(".toast.hint")).to_contain_text(".")
    expect(guest.locator(".stage").get_by_text("took a hint")).to_be_visible()
    expect(guest.locator(".toast.hint")).to_have_count(0)


def test_in_tiptoe_chat_and_hints_show_only_a_bot_stands_in_and_a_seat_is_handed_over(
    site, two_phones, used_page
):
    ticket, host, guest = two_phones("tiptoe")
    expect(host.locator("[data-action=hide]").first).to_be_visible()
    another_players_chat_does_not_move_the_board(host, guest)
    a_hint_has_a_reason_and_the_others_see_it_taken(host, guest)
    guest.close()
    site.wait_for_sockets(ticket.code, 1)
    site.advance(6000)
    expect(host.get_by_role("button", name="Let a bot play")).to_be_visible()
    expect(host.get_by_role("button", name="Play for them")).to_have_count(0)
    spare = used_page((360, 640))
    site.visit(spare, Ticket(ticket.code))
    press(spare, "Take a seat")
    spare.get_by_role("listitem").filter(has_text="Guest").get_by_text("Ask for seat").click()
    spare.get_by_role("button", name="Ask", exact=True).click()
    press(host, "Hand it over")
    expect(spare.locator("[data-action=hide]").first).to_be_visible()
    expect(host.get_by_text("is away")).to_have_count(0)


def test_a_page_from_before_an_upgrade_reloads_itself_once(site, new_page, monkeypatch):
    ticket, page, loads = site.create("tiptoe", [None, "steady"]), new_page(), []
    site.visit(page, ticket)
    expect(entries(page)).to_be_visible()
    stale = pages.routes(pages.current_build())
    monkeypatch.setattr(pages, "routes", lambda build: stale)
    page.on("load", loads.append)
    monkeypatch.setattr(pages, "current_build", lambda: "newer")
    with page.expect_event("load"):
        site.restart()
    expect(page.locator("[data-action=hide]").first).to_be_visible()
    assert len(loads) == 1  # even though a cache keeps serving the old page


@pytest.mark.usefixtures("files_kept")
def test_a_guest_joins_by_name_on_plain_http_and_both_clocks_agree(site, new_page):
    ticket, url = site.create("island", [None], start=False), f"http://{HOME_HOST}:{site.port}/"
    host, guest = (new_page((360, 640), reduced_motion="reduce") for _ in range(2))
    # The devices' own clocks are a day apart.
    for page, time in ((host, 0), (guest, 86_400)):
        page.clock.install(time=time)
        page.clock.pause_at(time + 60)
    site.visit(host, ticket)
    guest.goto(url)
    join_by_code(guest, ticket.code)
    guest.get_by_label("Your name").fill("Guest")
    guest.keyboard.press("Enter")
    assert guest.evaluate("[location.hostname, isSecureContext]") == [HOME_HOST, False]
    expect(host.locator(".seats")).to_contain_text("Guest")
    press(host, "Start the game")
    guest.locator("[data-action=start]").last.click()

    def both_show(time, after):
        for page in (host, guest):
            page.wait_for_selector("[data-action=pause]")
            for _ in range(after // 100):
                page.clock.run_for(100)
        site.advance(after)
        for page in (host, guest):
            expect(page.get_by_role("timer")).to_have_text(time)

    both_show("7:58", after=2600)
    guest.reload()
    both_show("7:58", after=300)
    both_show("7:57", after=200)
