"""The island's house rules."""

import json
import pickle

import pytest
from msgspec.structs import replace

import volcano
from tests.island.positions import BOULDER_TOOLS, island, with_totem
from tests.position import refused
from volcano.api import from_record
from volcano.core.match import encoded, steps_of
from volcano.island import ISLAND
from volcano.island.review import review, statistics


def under(table, **rules):
    options = ISLAND.options({"players": table.state.players, **rules})
    table.state = replace(table.state, options=options)
    return table


def played(seed=1, **options):
    match = volcano.new("island", seed=seed, players=3, **options)
    volcano.play_out(match, [volcano.bot("island", "steady", seat) for seat in range(3)])
    return match


def test_each_countdown_can_be_set_and_the_pace_still_multiplies_it():
    assert volcano.new("island", countdown_1=2.5, pace="family").view().remaining_ms == 300_000
    for placed in range(3):
        table = under(with_totem(placed), **{f"countdown_{placed + 2}": 9})
        assert table.roll(2).move("shrine1", at=1000).view.remaining_ms == 540_000


def test_time_can_be_carried_over():
    table = under(with_totem(), carry_over=True).roll(2).move("shrine1", at=100_000)
    assert table.view.remaining_ms == 380_000 + 360_000


def test_with_time_carried_over_the_coach_finds_none_thrown_away():
    match = played(carry_over=True)
    looked_back = review(steps_of(match))
    assert match.view().result == "won" and looked_back.thrown_away_ms == 0
    assert looked_back.countdowns[-1].left_ms == match.view().remaining_ms
    assert match.view().remaining_ms + match.view().played_ms == 23 * 60_000


@pytest.mark.parametrize(("players", "hand"), [(4, 0), (4, 7), (1, 30)])
def test_starting_hands_take_the_place_of_the_levels(players, hand):
    view = volcano.new("island", players=players, hand=hand, level="freaky").view()
    assert (list(map(len, view.hands)), view.pile) == ([hand] * players, 30 - players * hand)


def test_with_more_totems_buried_four_still_win():
    match = played(totems=8, ambushes=0)
    assert match.view().result == "won"
    assert {site.mystery for site in match.view().sites} == {"totem", None}


def test_a_record_must_deal_the_mix_that_it_names():
    record = json.loads(encoded(volcano.new("island", ambushes=4)))
    del record["options"]["ambushes"]
    with pytest.raises(volcano.VolcanoError, match="the box has 2"):
        from_record(record)


def test_a_die_alters_the_board_so_its_record_needs_nothing_new():
    record = json.loads(encoded(volcano.new("island", die="2,tiki1,draw")))
    assert record["options"]["board"]["die"] == ["2", "tiki1", "draw"]
    assert record["options"].keys() == {"players", "level", "time_scale", "board"}


def test_rules_that_are_asked_for_as_they_usually_are_stay_out_of_a_record():
    usual = {"countdown_1": 8, "hand": None, "totems": 4, "carry_over": False, "die": "unchanged"}
    match = pickle.loads(pickle.dumps(volcano.new("island", seed=1, **usual)))
    assert encoded(match) == encoded(volcano.new("island", seed=1))


def test_a_shortcut_on_a_tiki_face_comes_after_the_tiki_has_walked():
    table = under(island("path5", hands=["shortcut"]), shortcut_any_face=True).roll("tiki1")
    assert table.view.tiki == "path3" and {"path5", "path9"} <= table.reach
    assert not {"path10", "path3", "path2"} & table.reach
    assert table.move("path9").view.hands == [[]]


@pytest.mark.parametrize("action", ["draw", "pass"])
def test_a_shortcut_on_a_draw_face_comes_after_the_card_and_staying_keeps_it(action):
    table = under(island("path4", hands=[f"shortcut {BOULDER_TOOLS}"]), shortcut_any_face=True)
    table.roll("draw").act(action)
    assert "site1" in table.seen_by(0).shortcut_spaces
    assert "shortcut" in table.move("path4").view.hands[0] and table.view.phase == "roll"


def test_no_shortcut_is_offered_to_a_captive_or_twice_in_a_turn():
    rules = {"shortcut_any_face": True, "draw_instead": True}
    assert under(island("path2", hands=["shortcut"]), **rules).roll("tiki1").view.phase == "roll"
    table = under(island("path9", hands=["shortcut"]), **rules)
    assert table.roll(2).act("draw").view.phase == "roll"
    with refused("must move now"):
        table.roll("tiki1").act("draw")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"hand": 8}, "30 cards, too few to deal 8 each to 4 movers"),
        ({"totems": 7}, "8 mystery tiles, too few for 7 totems and 2 ambushes"),
        ({"totems": 3}, "totems must be a whole number from 4 to 8"),
        ({"countdown_3": None}, "countdown_3 must be 0.5 to 30, not None"),
        ({"die": "-draw,-draw"}, "needs a draw face"),
        ({"die": None}, "A die is text"),
    ],
)
def test_an_impossible_combination_is_refused_with_its_cause(options, cause):
    with pytest.raises(volcano.VolcanoError, match=cause):
        volcano.new("island", **options)


def test_the_lab_counts_captures_and_idle_turns():
    table = island("path2", "path2", "path12")
    table.steps.append(steps_of(volcano.new("island"))[0])  # the deal is no part of a turn
    table.roll("tiki1").roll(3).roll(3).move("path13").roll("draw").act("draw")
    assert statistics(table.steps) == {"captures": 2, "idle_turns": 2}
