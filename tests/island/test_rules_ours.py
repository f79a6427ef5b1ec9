"""Our rulings on the island's turns and its Tiki, numbered as in docs/rules/island.md."""

from collections import Counter
from random import Random

import pytest

from tests.island.positions import BOULDER_TOOLS, dealt, island, with_totem
from tests.position import refused
from volcano import VolcanoError
from volcano.island import ISLAND
from volcano.island.actions import Carry, Draw, Pass, Take
from volcano.island.cards import DECK, NEEDS
from volcano.island.events import Moved, TikiWalked


def test_the_default_is_four_movers_on_easy_on_ember_isle_with_the_printed_times():
    view = dealt().view
    assert len(view.movers) == 4
    assert (view.level, view.board.name, view.time_scale) == ("easy", "Ember Isle", 1)


@pytest.mark.parametrize("players", [0, 5])
def test_one_to_four_movers_play(players):
    with pytest.raises(VolcanoError, match="from 1 to 4"):
        dealt(players=players)


def test_the_mystery_tiles_are_four_totems_two_nothings_and_two_ambushes():
    assert Counter(dealt().state.mysteries) == {"totem": 4, "nothing": 2, "ambush": 2}


def test_the_tools_match_the_needs_exactly():
    tools = [card for card in DECK if card not in ("backpack", "shortcut")]
    assert sorted(tools) == sorted(tool for needs in NEEDS.values() for tool in needs)


def test_the_dies_listed_faces_are_equally_likely():
    state, random = island("start").act("roll").state, Random(0)
    rolls = Counter(ISLAND.draw(state, random).face for _ in range(6000))
    expected = {face: 500 * count for face, count in Counter(state.options.board.die).items()}
    assert rolls == pytest.approx(expected, rel=0.15)


def test_there_is_no_hand_limit():
    table = island("start", hands=[" ".join(DECK[1:])], pile=DECK[:1])
    assert len(table.roll("draw").act("draw").view.hands[0]) == 30


def test_seat_0_begins_and_hands_are_public():
    table = dealt(players=2, level="freaky").press("start")
    assert table.view.to_act == [0]
    assert table.view.hands == table.seen_by(1).hands == [["rope"] * 3, ["net", "rope", "rope"]]


def test_a_player_in_the_temple_still_takes_turns():
    assert island("temple").roll("tiki1").roll(2).move("path1").view.movers == ["path1"]


def test_ruling_1_a_shortcut_is_kept_when_the_roll_is_enough():
    table = island("path6", hands=["shortcut"]).roll(2)
    assert set(table.seen_by(0).shortcut_spaces) == table.reach - island("path6").roll(2).reach
    assert table.move("path8").view.hands == [["shortcut"]]


def test_ruling_1_a_shortcut_is_spent_when_the_open_way_is_longer_than_the_roll():
    table = island("path5", hands=["shortcut"], tiki="path6").roll(4).move("path7")
    way = ("path4", "shrine1", "rim1", "shrine2", "path10", "path9", "path8", "path7")
    assert table.events()[-1] == Moved(0, "path7", way, shortcut=True)
    assert table.view.hands == [[]]


def test_ruling_1_one_shortcut_a_turn():
    table = island("path6", hands=["shortcut shortcut"]).roll(2)
    assert "path13" not in table.reach
    assert table.move("path12").view.hands == [["shortcut"]]


@pytest.mark.parametrize("face", ["tiki1", "draw"])
def test_ruling_1_a_shortcut_adds_only_to_a_number(face):
    with refused("not 'move'"):
        island("start", hands=["shortcut"]).roll(face).move("path11")


def test_ruling_1_no_move_is_asked_for_when_no_other_space_can_be_reached():
    assert island("temple", "start", hands=["shortcut"]).roll(6).view.to_act == [1]


def test_ruling_1_a_card_can_be_taken_from_anywhere_but_not_from_oneself():
    table = island("start", "temple", hands=["net", "rope rope"]).roll("draw")
    assert table.legal(0) == [Draw(), Take(1, "rope"), Pass()]


def test_ruling_1_a_player_may_pass_on_draw():
    view = island("start", "start", pile=("net",)).roll("draw").act("pass").view
    assert (view.hands, view.pile, view.to_act) == ([[], []], 1, [1])


def test_ruling_1_an_empty_pile_is_not_reshuffled():
    table = island("site1", "start", hands=[f"{BOULDER_TOOLS} net"], pile=()).stay().clear()
    with refused("pile is empty"):
        table.roll("draw").act("draw")


def test_ruling_1_nothing_is_asked_when_there_is_nothing_to_draw_or_take():
    assert island("start", "start", hands=["net"], pile=()).roll("draw").view.to_act == [1]


def test_ruling_2_a_mover_arrives_whatever_was_rolled():
    assert island("site1", hands=[BOULDER_TOOLS]).roll("tiki1").view.phase == "clear"
    assert island("shrine1", carrying=(1,)).roll("draw").act("pass").view.placed == 1


def test_ruling_2_a_card_just_drawn_can_pay_at_once():
    table = island("site1", hands=["shovel crowbar"], pile=("rope",))
    assert table.roll("draw").act("draw").view.phase == "clear"


def test_ruling_2_a_player_who_can_pay_may_pass():
    view = island("site1", "start", hands=[BOULDER_TOOLS]).stay().act("pass").view
    assert (len(view.hands[0]), view.sites[0].mystery, view.to_act) == (3, None, [1])


def test_ruling_2_the_active_player_names_the_cards_and_who_gives_each_in_any_order():
    table = island("site1", "site1", hands=[BOULDER_TOOLS, "rope"]).stay()
    with refused("'boulder' takes shovel, crowbar, rope"):
        table.clear((1, "shovel"), (0, "crowbar"), (0, "rope"))
    assert table.clear((1, "rope"), (0, "shovel"), (0, "crowbar")).view.hands == [["rope"], []]


def test_ruling_2_a_backpack_may_stand_for_a_tool_that_is_held():
    table = island("site1", hands=[f"{BOULDER_TOOLS} backpack"]).stay()
    assert table.legal(0)[0].cards == ((0, "crowbar"), (0, "rope"), (0, "shovel"))  # the cheapest
    assert table.clear((0, "shovel"), (0, "crowbar"), (0, "backpack")).view.hands == [["rope"]]


def test_ruling_2_both_backpacks_may_go_on_one_obstacle_but_one_counts_once():
    assert island("site1", hands=["rope backpack backpack"]).stay().view.phase == "clear"
    assert island("site1", hands=["rope backpack"]).stay().view.phase == "roll"


def test_ruling_2_the_helpers_are_the_active_player_and_whoever_gave_a_card():
    table = island("site1", "site1", "site1", hands=["", BOULDER_TOOLS, "net"]).stay().clear()
    assert table.legal(0) == [Carry(0), Carry(1)]
    with refused("did not help"):
        table.act("carry", carrier=2)


def test_ruling_2_an_ambush_spares_a_bystander():
    table = island("site1", "site1", "site1", hands=["", BOULDER_TOOLS], under_boulder="ambush")
    assert table.stay().clear().view.movers == ["temple", "temple", "site1"]


@pytest.mark.parametrize("shrine", ["shrine1", "shrine2", "shrine3", "shrine4"])
def test_ruling_2_any_shrine_will_do_and_each_holds_one_totem(shrine):
    view = island(shrine, carrying=(2,)).stay().stay().view
    assert (view.filled, view.carrying) == ([shrine], [1])


def test_ruling_3_the_die_passes_on_after_arriving():
    table = island("site1", "start", hands=[BOULDER_TOOLS]).stay()
    assert table.view.to_act == [0]
    assert table.clear().view.to_act == [1]


def test_ruling_3_obstacles_and_shrines_block_nobody():
    assert "rim1" in with_totem().roll(2).reach
    assert "path2" in island("site1").stay().roll(2).reach


def test_ruling_3_a_player_may_carry_several_totems():
    table = island("site1", hands=[BOULDER_TOOLS], carrying=(1,))
    assert table.stay().clear().view.carrying == [2]


def test_ruling_3_a_totem_is_never_handed_over():
    with refused("no card 'totem'"):
        island("start", "start", carrying=(0, 1)).roll("draw").act("take", holder=1, card="totem")


def test_ruling_3_captives_keep_their_cards_and_totems():
    view = island("path1", hands=["net"], carrying=(1,)).roll("tiki1").view
    assert (view.movers, view.hands, view.carrying) == (["temple"], [["net"]], [1])


def test_ruling_4_the_tiki_walks_round_the_circuit_and_movers_off_it_are_safe():
    table = island("site8", "site1", "temple", tiki="path21").roll("tiki2")
    assert TikiWalked(("path22", "path23", "path0", "path1", "path2", "path3")) in table.events()
    assert table.view.movers == ["site8", "site1", "temple"]


@pytest.mark.parametrize("space", ["path2", "path3", "path6"])
def test_ruling_5_the_tiki_captures_everyone_on_the_first_occupied_space_and_stops(space):
    view = island(space, space, "path7").roll("tiki2").view
    assert (view.movers, view.tiki) == (["temple", "temple", "path7"], "path0")


def test_ruling_6_an_ambush_also_captures_movers_on_the_orange_space():
    table = island("site1", "path0", hands=[BOULDER_TOOLS], under_boulder="ambush", tiki="path9")
    assert table.stay().clear().view.movers == ["temple", "temple"]


def test_ruling_7_the_temple_is_one_step_from_the_orange_space():
    assert island("temple", tiki="path9").roll(2).reach == {"temple", "path0", "path1", "path23"}


def test_ruling_7_nobody_walks_into_the_temple():
    with refused("Nobody can walk into the Temple"):
        island("path0", tiki="path9").roll(6).move("temple")
