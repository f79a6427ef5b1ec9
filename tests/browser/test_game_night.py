"""Several devices play whole games, at a real server process and with no server at all."""

import json

import msgspec
import pytest
from playwright.sync_api import expect

import volcano
from tests.browser.island_table import SHORT, control_for, light_the_way
from tests.browser.lobbies import add_person, choices, open_seat
from tests.browser.overheard import Device
from tests.browser.screens import open_more, play_together, said
from tests.browser.venues import AtAServer, OnTheHostsPhone
from tests.support.process import ServerProcess
from volcano.island.actions import Carry, Clear, Draw, Move, Pass, Roll, Take
from volcano.island.boardfile import SHIPPED
from volcano.island.view import View

PHONE, WIDE = (360, 640), (844, 390)
NAMES = ["Ana", "Phone 1", "Phone 2"]
# Longer than a new control ignores taps.
SLIP_MS = 450
# From the rooms to a page, on a busy machine.
LAG_MS = 1000


class SeatView(View, frozen=True):
    legal: list[Roll | Move | Draw | Take | Pass | Clear | Carry]


@pytest.fixture(params=["server", pytest.param("peers", marks=pytest.mark.tooling)])
def venue(request, tmp_path):
    get = request.getfixturevalue
    if request.param == "peers":
        yield OnTheHostsPhone(get("peers"), get("new_phone"))
        return
    with ServerProcess(tmp_path, "--limit", "messages_per_second=10000") as process:
        yield AtAServer(process, get("new_page"))
        assert "Traceback" not in process.log


def arrive(venue, url, size=PHONE, **options):
    """It fetches no copy of the static edition, which test_invitation.py's host does."""
    page = venue.new_page(size, reduced_motion="reduce", service_workers="block", **options)
    device = Device(page)
    device.page.goto(url)
    return device


def gather(venue, game):
    """A laptop opens a table and puts it on the TV, and two phones join."""
    laptop = arrive(venue, venue.home, WIDE)
    play_together(laptop.page, game)
    laptop.page.get_by_label("Your name").fill(NAMES[0])
    laptop.page.keyboard.press("Enter")
    link = laptop.invite()
    tv, phones = arrive(venue, venue.tv_link(link), WIDE), [arrive(venue, link) for _ in NAMES[1:]]
    for name, phone in zip(NAMES[1:], phones, strict=True):
        phone.sit_down(name)
        expect(tv.page.locator(".seats")).to_contain_text(name)
    return [laptop, *phones], tv, link


def begin(players, tv):
    players[0].press("Start the game")
    for device in (*players, tv):
        expect(device.page.locator("[data-entries]")).to_be_visible()


def in_step(devices):
    """The latest frame, once every device shows it."""
    frame = max((device.frame for device in devices), key=lambda frame: frame["entries"])
    for device in devices:
        device.shows(frame["entries"])
    return frame


def tap(control):
    control.first.wait_for()
    control.page.wait_for_timeout(SLIP_MS)
    control.first.click()


def act(device, control):
    moved_on = f'[data-entries]:not([data-entries="{device.frame["entries"]}"])'
    tap(control)
    device.page.wait_for_selector(moved_on)


def result(device):
    return device.page.locator("[data-result]")


def come_late_in_german(venue, link, host):
    late = arrive(venue, link, locale="de-DE")
    late.page.get_by_role("button", name="Nächstes Mal mitspielen").first.wait_for()
    if not late.page.locator("[data-join]").count():
        late.press("Nächstes Mal mitspielen")
    late.page.get_by_label("Dein Name").fill("Uli")
    late.page.locator("[data-join]").press("Enter")
    late.page.locator("[data-join]").wait_for(state="detached")
    late.page.keyboard.press("Escape")
    late.press("Chat")
    late.press("Viel Glück!")
    expect(host.page.get_by_text("Good luck!").first).to_be_attached()
    return late


def tiptoe_survives_a_crash(venue, players, tv):
    """Gives the winner's name."""
    host, everyone = players[0], [*players, tv]
    with choices(host.page) as sheet:
        sheet.get_by_role("radio", name="1", exact=True).press("Space")
    begin(players, tv)
    while (frame := in_step(everyone))["view"]["winner"] is None:
        if frame["entries"] == 4:
            own = [device.frame["own"] for device in players]
            venue.crash(host, everyone[1:])
            assert [device.frame["own"] for device in players] == own
        view = frame["view"]
        device = players[view["to_act"][0]]
        name = "challenge" if view["phase"] == "bid" and view["bids"] else view["phase"]
        act(device, device.page.locator(f"[data-action={name}]"))
    assert [device.seats_told() for device in everyone] == [[0], [1], [2], []]
    winner = NAMES[frame["view"]["winner"]]
    for device in everyone:
        expect(result(device).locator(".winner")).to_contain_text(winner)
    return winner


def it_goes_on_with_a_latecomer_and_a_bot(venue, players, tv, link, winner):
    late = come_late_in_german(venue, link, host := players[0])
    players[2].page.goto(venue.home)
    players[1].press("Play again")
    act(late, late.page.locator("[data-action=hide]"))
    assert late.seats_told() == [3]
    open_more(players[2].page)
    expect(players[2].page.locator("a[href*='game=1']")).to_contain_text(winner)
    kept = players[2].page.evaluate("JSON.parse(localStorage['volcano.progress']).players")
    assert [person["name"] for person in kept] == ["Phone 2"]
    host.press("Let a bot play")
    tv.frame_when("game.number === 2 && !game.view.to_act.includes(2)")
    late.page.close()


def the_table_turns_to_the_island(players, tv, link, winner):
    """With the three who came first."""
    (host := players[0]).ask("lobby", after=2)
    with choices(host.page) as sheet:
        sheet.get_by_role("radio", name="Volcano Island Countdown").press("Space")
    expect(tv.page.locator(".for-game")).to_contain_text("Volcano Island Countdown")
    expect(tv.page.locator(".seats li", has_text=winner)).to_contain_text("1 win")
    players[2].page.goto(link)
    players[2].page.wait_for_selector(".lobby")
    seat = open_seat(host.page, "Uli")
    seat.get_by_role("button", name=said(host.page, "people.unseat", name="Uli")).press("Enter")
    expect(tv.page.locator(".seats")).not_to_contain_text("Uli")


def play_until_something_new(players, bots, clicked):
    """Plays with no taps, up to a seat or a kind of action that is yet to be clicked."""
    frame = players[0].frame
    while frame["view"]["result"] is None:
        seat, entries = frame["view"]["active"], frame["entries"]
        device = players[seat % 3]
        own = device.frame_when("game.entries >= entries", entries=entries)["own"][str(seat)]
        action = msgspec.to_builtins(bots[seat].choose(msgspec.convert(own["view"], SeatView)))
        if not {seat, action["do"]} <= clicked:
            return entries, seat, action
        device.ask("act", seat=seat, decision=own["decision"], action=action)
        frame = device.frame
    return None


def the_island_is_won_together_after_a_crash_that_costs_no_time(venue, players, tv, tmp_path):
    laptop, everyone = players[0], [*players, tv]
    quick = json.loads((SHIPPED / "ember-isle.json").read_text())
    quick |= {"name": "Quick", "die": [6] * 8 + ["draw", "draw", "tiki1"]}
    quick["trails"] += [["start", space] for space in quick["obstacle_spaces"] + quick["shrines"]]
    (tmp_path / "quick.json").write_text(json.dumps(quick))
    laptop.ask("choose", game="island", options=SHORT | {"pace": "family"})
    with choices(laptop.page) as sheet:
        sheet.locator("input[type=file]").set_input_files(tmp_path / "quick.json")
        expect(tv.page.locator(".for-game")).to_contain_text("Quick")
    add_person(laptop.page, "Ben")
    expect(tv.page.locator(".seats li")).to_have_count(4)
    begin(players, tv)
    act(players[1], players[1].page.locator("[data-action=start]"))
    started_at = players[1].page.evaluate("heard.at")
    crashed_at = venue.crash(laptop, everyone[1:])
    # The first frame back, since the clock is soon running again.
    assert tv.page.evaluate("heard.entered.elapsed_ms") <= crashed_at - started_at + LAG_MS

    bots, clicked = [volcano.bot("island", "expert", seed) for seed in range(4)], set()
    while novelty := play_until_something_new(players, bots, clicked):
        entries, seat, action = novelty
        for device in everyone:
            device.shows(entries)
        light_the_way(page := players[seat % 3].page, action, tap)
        act(players[seat % 3], control_for(page, action))
        clicked |= {seat, action["do"]}
        in_step(everyone)
    assert clicked >= {0, 1, 2, 3, "roll", "move", "clear"}
    for device in everyone:
        expect(result(device)).to_have_attribute("data-result", "won")
    players[2].page.get_by_role("link", name="Replay and tips").press("Enter")
    players[1].press("Play again")
    expect(laptop.page.locator("[data-action=start]")).to_be_visible()
    expect(players[2].page.get_by_role("heading", name="Your moments")).to_be_visible()


def test_both_games_are_played_through_crashes_while_people_come_and_go(venue, tmp_path):
    players, tv, link = gather(venue, "Tip-Toe Volcano")
    winner = tiptoe_survives_a_crash(venue, players, tv)
    it_goes_on_with_a_latecomer_and_a_bot(venue, players, tv, link, winner)
    the_table_turns_to_the_island(players, tv, link, winner)
    the_island_is_won_together_after_a_crash_that_costs_no_time(venue, players, tv, tmp_path)
