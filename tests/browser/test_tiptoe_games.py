"""Whole games of Tip-Toe in the browser, standard and Chaos."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import said
from tests.browser.tiptoe_table import GUARD, TAKE_BACK, TiptoeTable
from volcano.rooms.marking import HEAD_START

USABLE = "[data-action], [data-curtain]"


def play_to_the_end(table, people, answer):
    """Answers each question of `people` by `answer(view)`, and lets bots do the rest."""
    answered = set()
    while (view := table.view())["winner"] is None:
        if not set(view["to_act"]) & set(people):
            table.bots_play(2000)
            continue
        entries = table.entries()
        table.watch_until(f'{USABLE}, [data-entries]:not([data-entries="{entries}"])')
        if table.entries() == entries:
            answer(view)
            answered.add(view["phase"])
        table.catch_up()
    assert answered == {"hide", "bid", "step"}
    table.watch_until("[data-result]")
    expect(table.page.locator("[data-result] h2")).to_contain_text(
        said(table.page, "tiptoe.shout.won", seat=view["winner"])
    )
    assert sum(map(bool, table.view()["lives"])) == 1


def must_be_challenged(view, seats):
    """Against a bot, opening with every tile is the one sure way to be asked to step."""
    return any(seats) and view["phase"] == "bid" and not view["bids"]


def sit(site, open_page, seats, chaos):
    ticket = site.create("tiptoe", seats, blinks=2 * len(seats), chaos=chaos)
    return TiptoeTable(site, open_page((360, 640), reduced_motion="reduce"), ticket)


def click_through(table):
    def click(view):
        if table.page.locator("[data-curtain]").count():
            table.lift_curtain()
        if view["phase"] == "hide":
            table.send_hide()
            return
        table.do(table.control().first.click)

    play_to_the_end(table, [0, 1], click)


@pytest.mark.editions("offline")
def test_a_whole_game_of_chaos_on_one_device_is_clicked_through_and_marked(site, used_page):
    click_through(table := sit(site, used_page, [None, None], chaos=True))
    table.watch(GUARD)
    faces = table.page.locator("[data-result] .score a")
    expect(faces).to_have_count(2)
    faces.last.press("Enter")
    card = table.page.locator("[data-trend=tiptoe]")
    expect(card.locator("tbody td")).to_have_count(3)
    site.advance(HEAD_START)
    table.watch_until(".climber")
    expect(card.locator(".standing")).to_contain_text(said(table.page, "player.early", count=4))


@pytest.mark.parametrize(
    ("seats", "chaos"), [([None, None], False), ([None, "steady"], True)], ids=["shared", "chaos"]
)
def test_a_whole_game_is_played_by_keyboard_alone(site, used_page, seats, chaos):
    table = sit(site, used_page, seats, chaos)
    press = table.page.keyboard.press
    focused = table.page.locator(":focus")
    table.watch_until(USABLE)
    for _ in range(6):
        if not table.page.locator(".tt :focus").count():
            press("Tab")

    # From here on the focus must find each question by itself: Tab is never pressed again.
    def type_answer(view):
        seat = next(seat for seat in view["to_act"] if not seats[seat])
        if focused.get_attribute("data-curtain") is not None:
            press("Enter")
            table.watch_until("[data-action]")
        if view["phase"] == "hide":
            before = table.layout(seat)
            press("c" if "C" in before else "Enter")
            chosen = table.layout(seat)
            assert chosen != before
            press("h")
            table.do(lambda: table.watch(TAKE_BACK))
            assert table.layout(seat) == "?" * len(chosen)
        else:
            expect(focused).to_have_attribute("data-action", view["phase"])
            for _ in range(3 * must_be_challenged(view, seats)):
                press("ArrowUp")
            table.do(lambda: press("c" if view["phase"] == "bid" and view["bids"] else "Enter"))

    play_to_the_end(table, [seat for seat, bot in enumerate(seats) if not bot], type_answer)


def test_alone_with_bots_there_is_little_waiting_and_a_tap_skips_it(site, used_page):
    """The thinking times are those of `scripts/bench waiting`, which plays whole games."""
    ticket = site.create("tiptoe", [None, "steady", "steady"])
    table = TiptoeTable(site, used_page((360, 640), reduced_motion="reduce"), ticket)

    def let_pass(ms):
        table.bots_play(ms)
        table.watch(ms)
        return ms

    def wait_for_a_choice():
        waited = 0
        while not table.control().count():
            waited += let_pass(100)
        return waited

    table.watch(GUARD)
    busy = waited = 0
    while table.view()["round"] < 3:
        if table.view()["phase"] == "hide":
            busy += let_pass(4000) + TAKE_BACK - GUARD
            waited += GUARD
            table.send_hide()
        else:
            busy += let_pass(2000)
            table.do(table.control().first.click)
        waited += wait_for_a_choice()
    assert waited < (busy + waited) / 3

    # Bots would hide some seconds from now, and the hide would wait for two.
    table.control("hide").click()
    table.watch(GUARD)
    table.do(lambda: table.page.locator(".tt-ledger").click())
    assert wait_for_a_choice() < TAKE_BACK - GUARD
    assert all(seat for seat, _ in table.view()["bids"])
