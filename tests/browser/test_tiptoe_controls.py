"""Hiding, bidding and stepping on Tip-Toe's stage, and what it keeps secret."""

import pytest
from playwright.sync_api import expect

from tests.browser.tiptoe_table import (
    GUARD,
    TAKE_BACK,
    TiptoeTable,
    bid,
    challenge,
    hide,
    record,
    step,
)
from tests.support.party import wait_until
from volcano.rooms import commands
from volcano.rooms.refusal import Refusal
from volcano.rooms.wire import messages

ALONE = [None, "steady"]


@pytest.fixture
def sit(site, used_page):
    def at(game, seats=None, tv=False, size=(360, 640), **house):
        ticket = site.open_record(game, seats=seats, house=house)
        return TiptoeTable(site, used_page(size, reduced_motion="reduce"), ticket, tv)

    return at


def test_a_hide_can_be_taken_back_for_two_seconds_whatever_others_do(sit):
    table = sit(record(), ALONE)
    table.watch(GUARD)
    table.tap(0, 1)
    table.tap(0, 3, clicks=2)
    assert (table.layout(0), table.control().count()) == ("????", 0)
    table.watch(TAKE_BACK - 1)
    table.button("Take it back").click()
    table.watch(TAKE_BACK)
    assert (table.layout(0), table.entries()) == (".L..", 0)

    # A button pressed before a click's 330 ms are up does not lose that click.
    table.tile(0, 2).click()
    table.control("hide").click()
    table.bots_play(1500)
    assert table.view()["to_act"] == [0]
    table.do(lambda: table.watch(TAKE_BACK))
    assert table.view(0)["tiles"] == ["safe", "lava", "lava", "safe"]


def test_the_curtain_waits_for_the_rounds_end_and_layouts_carry_over(sit):
    table = sit(record(hide(0, "L.L."), hide(1, ".L.."), bid(0, 1), challenge(1), chaos=True))
    table.watch(GUARD)
    assert table.control("step").count() == 4
    table.do(table.tile(0, 0).click)
    table.says("takes a step")
    expect(table.tile(0, 0)).to_have_attribute("data-step", "treading")
    table.watch(1000)
    expect(table.tile(0, 0)).to_have_attribute("data-step", "lava")
    table.watch(200)
    table.says("wins the round")
    expect(table.page.locator(".tt-curtain")).to_be_hidden()

    table.watch_until("[data-curtain]")
    assert (table.layout(0), table.layout(1), table.control().count()) == ("????", "????", 0)
    table.lift_curtain()
    assert (table.layout(0), table.layout(1)) == ("L.LC", "????")
    table.tap(0, 1, clicks=3)
    table.tap(0, 1)
    assert table.layout(0) == "LCL."
    table.button("Move Chaos").click()
    assert table.layout(0) == "LLC."
    table.send_hide()
    assert table.view(0)["tiles"] == ["lava", "lava", "chaos", "safe"]
    table.lift_curtain()
    assert (table.layout(0), table.layout(1)) == ("????", ".L..")


def test_the_page_is_the_same_whatever_was_hidden(sit):
    def tags(table):
        return table.page.locator(".tt").evaluate("stage => stage.outerHTML").split("<")

    def pages_after_hiding(traps):
        table = sit(record(blinks=4))
        table.watch_until("[data-curtain]")
        # A style attribute takes its place among the others when it is first read.
        yield from tags(table)
        for seat in (0, 1):
            table.lift_curtain()
            for tile in traps:
                table.tap(seat, tile)
            assert table.layout(seat).count("L") == len(traps)
            table.send_hide()
            table.watch_until("[data-curtain], [data-action]")
            yield from tags(table)

    assert list(pages_after_hiding([])) == list(pages_after_hiding([0, 1]))


def test_a_double_tap_never_bids_for_the_next_player_and_the_last_answer_is_made_for_them(sit):
    table = sit(record(*[hide(seat, "....") for seat in range(6)], players=6))
    table.watch(GUARD - 1)
    assert table.control().count() == 0
    table.watch(1)
    assert table.control("challenge").count() == 0
    table.button("Bid one more").click()
    table.do(table.control("bid").click)
    table.watch(GUARD - 1)
    table.button("Bid 3").click(force=True)
    table.watch_until("[data-action]")
    assert table.view()["bids"] == [[0, 2]]

    table.page.get_by_role("slider").fill("24")
    table.do(table.control("bid").click)
    expect(table.page.locator(".tt-boast, .tt-trail span[aria-hidden]")).to_have_text(["24", "2"])
    table.do(lambda: table.watch(2000))
    assert (table.view()["bids"][-1], table.view()["challenger"]) == ([1, 24], 2)


def test_peeking_lasts_while_it_is_held_and_only_on_a_device_of_ones_own(sit):
    game = record(hide(0, ".L.."), hide(1, "LLLL"))
    table = sit(game, ALONE, peek=True)
    table.button("Hold to peek").hover()
    table.page.mouse.down()
    assert (table.layout(0), table.layout(1)) == (".L..", "????")
    table.page.mouse.up()
    assert table.layout(0) == "????"
    table.page.keyboard.down("Space")
    assert table.layout(0) == ".L.."
    table.page.keyboard.up("Space")
    assert (table.layout(0), table.page.locator(".tt-seen *").count()) == ("????", 0)

    shared = sit(record(), peek=True)
    for _ in range(2):
        shared.lift_curtain()
        shared.send_hide()
    shared.watch_until("[data-action=bid]")
    expect(shared.page.locator(".tt-peek")).to_be_hidden()


def test_a_tv_has_no_controls_and_catches_up_with_a_burst_of_play(sit, site):
    table = sit(record(players=3), ["steady"] * 3, tv=True, size=(844, 390))
    while table.view()["round"] < 3:
        site.advance(1000)
    table.catch_up()
    table.watch(8000)
    expect(table.page.locator(".tt-caption")).to_have_text("Round 3")
    assert table.page.locator(".tt [data-owner]").count() == 10
    assert table.control().count() == 0


def test_someone_who_is_out_can_skip_to_the_result(sit):
    hides = [hide(0, "L"), hide(1, "."), hide(2, ".")]
    game = record(*hides, bid(0, 1), challenge(1), step(0, 0, 0), players=3, blinks=3)
    table = sit(game, [None, "steady", "steady"])
    table.button("Skip to the result").click()
    # No table time passes, so only the skip can make the bots finish.
    for _ in range(200):
        if table.view()["winner"] is None:
            table.bots_play(0)
    table.watch_until("[data-result]")
    assert table.view()["winner"] in (1, 2)


def test_a_reload_loses_neither_the_traps_nor_the_hide(sit):
    table = sit(record(), ALONE, peek=False)
    table.watch(GUARD)
    table.tap(0, 2)
    table.page.reload()
    table.page.wait_for_selector("[data-entries]")
    table.watch_until("[data-action=hide]")
    assert table.layout(0) == "..L."
    table.control("hide").click()
    table.says("Hiding…")
    table.page.reload()
    table.says("Saving your traps")
    table.do(lambda: table.watch(1))
    assert table.view(0)["tiles"] == ["safe", "safe", "lava", "safe"]
    expect(table.page.locator(".tt-peek")).to_be_hidden()


def test_h_works_at_once_and_the_tip_then_speaks_of_keys(sit):
    table = sit(record(), ALONE)
    table.watch(GUARD)
    expect(table.page.locator(".tt-tip")).to_contain_text("Tap a tile")
    table.page.keyboard.press("ArrowRight")
    expect(table.page.locator(".tt-tip")).to_contain_text("H hides them")
    table.page.keyboard.press("Enter")
    assert table.layout(0) == "L..."
    table.page.keyboard.press("h")
    table.watch(GUARD)
    table.button("Take it back").press("Enter")
    expect(table.tile(0, 0)).to_be_focused()

    fresh = sit(record(), ALONE)
    fresh.watch(GUARD)
    fresh.page.keyboard.press("h")
    fresh.do(lambda: fresh.watch(TAKE_BACK))


def test_skip_waits_for_the_fatal_step_and_nobody_hid_for_a_player_who_is_out(sit):
    hides = [hide(0, "L"), hide(1, "."), hide(2, ".")]
    game = record(*hides, bid(0, 1), challenge(1), players=3, blinks=3, chaos=True)
    table = sit(game, [None, "steady", "steady"])
    table.watch(8000)
    table.tap_unusable(1, 0)
    table.says("Your first step is on one of your own tiles")
    table.do(table.tile(0, 0).click)
    table.says("takes a step")
    expect(table.button("Skip to the result")).to_be_hidden()
    table.watch_until(".tt-skip:visible")
    expect(table.page.get_by_role("log")).to_contain_text("last tile becomes Chaos")
    expect(table.page.locator(".tt-peek:visible, .tt-bubble")).to_have_count(0)


def test_chaos_is_named_as_it_erupts_and_the_history_outlasts_a_reload(sit):
    first = [hide(0, "L..."), hide(1, "...."), bid(0, 1), challenge(1), step(0, 0, 0)]
    second = [hide(0, "C..."), hide(1, "...."), {"do": "settle", "lava": [True]}]
    bids = [bid((n + 1) % 2, n + 1) for n in range(2)]
    table = sit(record(*first, *second, *bids, challenge(1), chaos=True), ALONE)
    table.watch(GUARD)
    table.do(table.tile(0, 0).click)
    table.watch(1000)
    expect(table.page.locator(".tt-words")).to_have_text("Chaos was lava!")
    table.watch(5000)
    for reloaded in (False, True):
        if reloaded:
            table.page.reload()
            table.catch_up()
            table.bots_play(0)
        table.button("Menu").click()
        table.watch(GUARD)
        table.button("History").click()
        lines = table.page.locator(".history li")
        expect(lines).to_have_count(15)
        expect(lines.nth(1)).to_contain_text("their own Chaos tile. It had turned to lava!")


def test_a_page_that_is_refused_the_history_asks_again(sit, monkeypatch):
    answer, asked = commands.QUESTIONS[messages.History], []

    async def refuse_once(*question):
        asked.append(question)
        if len(asked) == 1:
            raise Refusal("too_fast")
        return await answer(*question)

    monkeypatch.setitem(commands.QUESTIONS, messages.History, refuse_once)
    table = sit(record(hide(0, ".L..")), ALONE)
    wait_until(lambda: table.watch(500) or len(asked) == 2)
    table.watch(12_000)
    assert len(asked) == 2


def test_a_peek_that_is_held_into_the_next_turn_shows_nothing_of_the_next_player(sit):
    table = sit(record(hide(0, ".L.."), hide(1, "LL..")), turn_seconds=15)
    table.watch_until("[data-action=bid]")
    table.button("Hold to peek").dispatch_event("pointerdown")
    assert (table.layout(0), table.layout(1)) == (".L..", "????")
    table.bots_play(17_000)
    table.watch_until("[data-action=challenge]")
    assert (table.layout(0), table.layout(1)) == ("????", "????")
