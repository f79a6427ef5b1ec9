"""Where the time went."""

import msgspec
import pytest

import volcano
from tests.island.positions import BOULDER_TOOLS, dealt, island
from tests.support.site import RECORDS
from volcano.core.match import steps_of
from volcano.core.text import text
from volcano.island.review import review


def lessons(found):
    return [text(lesson.phrase.key, lesson.phrase.values) for lesson in found.lessons]


def reviewed(table):
    """A tiny position has no deal in its log."""
    return review([*dealt().steps, *table.steps])


def test_a_game_that_has_not_begun_has_nothing_to_show():
    for steps in ([], steps_of(volcano.new("island", seed=1))):
        found = review(steps)
        assert (found.result, found.turns, found.lessons, found.played_ms) == (None, [], [], 0)


@pytest.mark.parametrize("name", ["island-won.json", "island-erupted.json"])
def test_every_millisecond_is_counted_once_wherever_the_log_stops(name):
    steps = steps_of(volcano.load(RECORDS / name))
    for length in range(len(steps), 0, -5):
        found, played = review(steps[:length]), steps[length - 1].after.clock.played
        for parts in (found.turns, found.activities, found.seats):
            assert sum(part.ms for part in parts) == played
        assert sum(each.used_ms for each in found.countdowns) == played
        assert all(0 < each.entry <= length for each in (*found.turns, *found.lessons))
        assert all(lessons(found))
        assert msgspec.json.decode(msgspec.json.encode(found))["played_ms"] == played


def test_a_walk_is_named_after_where_it_led():
    table = island("path6", hands=["shovel crowbar"], pile=("rope",), tiki="path12")
    table.roll(2, at=1000).move("path4").roll(3, at=3000).move("site1")
    table.roll(2, at=6000).move("path2").roll("draw", at=10_000).act("draw")
    table.roll(2, at=15_000).move("site1").clear().roll("tiki1", at=21_000)
    table.roll(2, at=28_000).move("site1").roll(4, at=36_000).move("shrine1")
    assert [(turn.activity, turn.ms // 1000) for turn in reviewed(table).turns] == [
        *(("exploring", 1), ("exploring", 2), ("obstacles", 3), ("cards", 4)),
        *(("obstacles", 5), ("tiki", 6), ("waiting", 7), ("carrying", 8)),
    ]


def test_a_pause_costs_nothing():
    table = island("start").press("pause", at=2000).press("resume", at=90_000)
    assert [turn.ms for turn in reviewed(table.roll("tiki1", at=91_000)).turns] == [3000]


def test_placing_early_throws_time_away():
    table = island("path4", carrying=(1,)).roll(2, at=60_000).move("shrine1")
    found = reviewed(table.press("tick", at=420_000))
    assert [(each.ending, each.left_ms) for each in found.countdowns] == [
        ("placed", 420_000),
        ("erupted", 0),
    ]
    assert (found.result, found.thrown_away_ms) == ("lost", 420_000)
    assert lessons(found)[0].startswith("Time ran out with no totem to place")


def test_nothing_is_thrown_away_once_every_totem_is_found():
    found = reviewed(island("path4", carrying=(4,)).roll(2, at=60_000).move("shrine1"))
    assert (found.countdowns[0].ending, found.thrown_away_ms) == ("delivered", 0)


def test_an_eruption_with_a_totem_in_the_temple_is_explained():
    table = island("temple", carrying=(1,)).roll(6, at=100_000).press("tick", at=480_000)
    trapped, temple = lessons(reviewed(table))
    assert trapped.startswith("The Tiki shut Player 1 in the Temple with a totem")
    assert temple.startswith("Being stuck in the Temple cost 8:00")


@pytest.mark.parametrize(("freed_at", "excused"), [(370_000, False), (440_000, True)])
def test_a_carrier_who_was_freed_is_excused_only_if_it_came_late(freed_at, excused):
    table = island("temple", carrying=(1,)).roll("tiki1", at=freed_at).press("tick", at=480_000)
    assert lessons(reviewed(table))[0].startswith("The Tiki shut") == excused


def test_only_a_carrier_who_had_the_time_is_told_to_set_off_sooner():
    def lesson(found_at):
        table = island("site1", hands=[BOULDER_TOOLS]).roll(2, at=found_at).move("site1").clear()
        return lessons(reviewed(table.press("tick", at=480_000)))[0]

    assert "Set off for a shrine sooner" in lesson(found_at=400_000)
    assert "turned up in the last minute" in lesson(found_at=450_000)


def test_a_slow_seat_is_shown_its_longest_turn():
    table = island("start", "start", hands=[BOULDER_TOOLS])
    table.roll("tiki1", at=5000).roll("tiki1", at=40_000)
    found = reviewed(table)
    assert [(each.ms, each.longest.entry) for each in found.seats] == [(5000, 1), (35_000, 3)]
    assert lessons(found)[0].startswith("At the others’ pace, Player 2 would have saved 0:30")


def test_with_no_clock_nothing_is_left_or_thrown_away():
    table = island("path4", carrying=(1,), time_scale=None).roll(2, at=9000).move("shrine1")
    found = reviewed(table)
    assert (found.countdowns[0].left_ms, found.thrown_away_ms, found.played_ms) == (None, 0, 9000)
