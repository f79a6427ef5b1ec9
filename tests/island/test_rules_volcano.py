"""Our rulings on the island's clock, numbered as in docs/rules/island.md."""

import pytest

from tests.island.positions import dealt, island, with_totem
from tests.position import refused
from volcano import VolcanoError
from volcano.island.actions import Pause, Resume, Start, Tick
from volcano.island.events import Erupted, Paused, Resumed, Taunted


def test_ruling_8_the_clock_waits_at_eight_minutes_until_the_start():
    table = dealt().press("start", at=1_000_000)
    assert table.press("tick", at=1_001_000).view.remaining_ms == 479_000


@pytest.mark.parametrize("at", [0, 479_999])
def test_ruling_8_a_totem_sets_the_clock_with_nothing_carried_over(at):
    assert with_totem().roll(2).move("shrine1", at).view.remaining_ms == 360_000


def test_ruling_8_waiting_with_a_totem_is_legal():
    assert with_totem().stay().stay().view.carrying == [1]


def test_ruling_8_the_fourth_totem_wins_at_once():
    table = with_totem(placed=3).roll(2).move("shrine1", at=479_999)
    assert (table.view.result, table.view.remaining_ms) == ("won", 1)
    assert (table.view.to_act, table.state.clock.deadline) == ([], None)


@pytest.mark.parametrize(
    ("scale", "first", "second"),
    [(0.25, 120_000, 90_000), (10, 4_800_000, 3_600_000), (1.0000012, 480_001, 360_000)],
)
def test_ruling_8_time_scale_multiplies_the_times_to_the_nearest_millisecond(scale, first, second):
    table = with_totem(time_scale=scale)
    assert table.view.remaining_ms == first
    assert table.roll(2).move("shrine1").view.remaining_ms == second


@pytest.mark.parametrize("scale", [0.24, 10.01, float("nan")])
def test_ruling_8_time_scale_runs_from_a_quarter_to_ten(scale):
    with pytest.raises(VolcanoError, match=r"0\.25 to 10"):
        dealt(time_scale=scale)


def test_ruling_8_the_tiki_taunts_once_in_each_countdown():
    table = with_totem().press("tick", at=420_000).press("pause").press("resume", at=430_000)
    assert table.roll(2, at=440_000).events().count(Taunted()) == 1
    assert table.move("shrine1").state.clock.deadline == 740_000
    assert table.press("tick", at=740_000).events().count(Taunted()) == 2


def test_ruling_8_the_taunt_comes_at_one_minute_whatever_the_scale():
    assert island("start", time_scale=2).state.clock.deadline == 900_000
    assert with_totem(placed=2, time_scale=0.25).roll(2).move("shrine1").events()[-1] == Taunted()


def test_ruling_8_with_no_clock_nothing_erupts_but_start_and_pauses_apply():
    table = dealt(time_scale=None)
    assert table.view.to_act == []
    view = table.press("start").press("tick", at=10**12).view
    assert (view.remaining_ms, view.result, view.to_act) == (None, None, [0])
    assert table.state.clock.deadline is None
    assert table.press("pause").view.to_act == []


def test_ruling_9_a_tick_at_zero_records_the_eruption():
    table = island("start").press("tick", at=479_999)
    assert (table.view.result, table.state.clock.deadline) == (None, 480_000)
    assert table.press("tick", at=480_000).events() == [Taunted(), Erupted()]


@pytest.mark.parametrize("at", [480_000, 999_999])
def test_ruling_9_any_other_entry_at_or_after_zero_is_refused(at):
    table = with_totem().roll(2)
    with refused("has erupted"):
        table.move("shrine1", at)
    with refused("has erupted"):
        table.press("pause", at)
    assert table.move("shrine1", at=479_999).view.placed == 1


def test_ruling_10_each_press_has_its_moment_and_a_tick_any_until_the_end():
    table = dealt()
    assert table.legal(None) == [Start(), Tick()]
    assert table.press("start").legal(None) == [Pause(), Tick()]
    assert table.press("pause").legal(None) == [Resume(), Tick()]
    assert table.press("resume").press("tick", at=480_000).legal(None) == []


def test_ruling_10_there_is_no_limit_to_the_number_of_pauses():
    table = island("start")
    for number in range(20):
        table.press("pause", at=number * 599_999).press("resume", at=(number + 1) * 599_999)
    assert table.view.remaining_ms == 480_000


def test_ruling_10_nobody_acts_during_a_pause_and_the_turn_goes_on_after_it():
    table = island("start").roll(2).press("pause")
    assert (table.view.to_act, table.legal(0)) == ([], [])
    with refused("paused"):
        table.move("path11")
    assert table.press("resume").move("path11").view.movers == ["path11"]


def test_ruling_10_ten_minutes_into_a_pause_the_clock_runs_again():
    table = island("start").press("pause", at=1000)
    assert table.state.clock.deadline == 601_000
    assert table.press("tick", at=600_999).view.clock == "paused"
    assert table.roll(2, at=603_000).view.remaining_ms == 477_000
    assert table.events()[:2] == [Paused(), Resumed()]


def test_ruling_10_a_pause_left_alone_ends_in_an_eruption():
    table = island("start").press("pause").press("tick", at=600_000 + 480_000)
    assert table.events() == [Paused(), Resumed(), Taunted(), Erupted()]


def test_ruling_11_one_press_starts_a_table():
    assert dealt().press("start").view.clock == "running"


def test_ruling_11_a_reset_is_a_new_game_and_no_entry_in_the_old_one():
    with refused("no action 'reset'"):
        island("start").press("reset")
    with refused("already running"):
        island("start").press("start")
