"""The rules that Volcano Island Countdown's rulebook prints."""

from collections import Counter

import pytest

import volcano
from tests.island.positions import BOULDER_TOOLS, dealt, island, with_totem
from tests.position import refused
from volcano.core.match import state_of
from volcano.island.actions import Carry, Draw, Pass, Take
from volcano.island.events import Captured, Erupted, Taunted, TikiWalked, Won


def test_movers_begin_on_start_and_the_tiki_on_the_orange_space():
    assert (dealt().view.movers, dealt().view.tiki) == (["start"] * 4, "path0")


def test_eight_obstacles_lie_face_down_on_eight_mystery_tiles():
    assert [(site.obstacle, site.mystery) for site in dealt().view.sites] == [(None, None)] * 8


def test_cards_and_tiles_are_shuffled():
    states = [state_of(volcano.new("island", seed=seed)) for seed in range(5)]
    for pile in ("hands", "obstacles", "mysteries"):
        assert len({getattr(state, pile) for state in states}) == 5


@pytest.mark.parametrize(
    ("level", "cards"), [("easy", 7), ("tricky", 5), ("freaky", 3), ("ultimate", 1)]
)
def test_the_level_sets_how_many_cards_are_dealt_and_the_rest_make_the_pile(level, cards):
    view = dealt(level=level).view
    assert ([len(hand) for hand in view.hands], view.pile) == ([cards] * 4, 30 - 4 * cards)


def test_the_box_holds_these_thirty_cards():
    state = dealt(players=1).state
    singles = ["machete", "surfboard", "bug_spray", "fishing_rod", "beach_towel", "banana"]
    assert Counter(state.hands[0] + state.pile) == Counter(
        singles, rope=5, net=3, torch=3, snorkel=3, shovel=2, crowbar=2, backpack=2, shortcut=4
    )


def test_play_begins_when_the_volcano_is_started():
    table = dealt()
    with refused("not been started"):
        table.roll(2)
    assert table.press("start").view.to_act == [0]


def test_a_pause_stops_the_clock_until_the_next_press():
    table = island("start").press("pause", at=10_000).press("resume", at=500_000)
    assert table.press("tick", at=505_000).view.remaining_ms == 465_000


def test_a_number_moves_up_to_that_many_spaces_in_any_direction_or_not_at_all():
    table = island("path8").roll(2)
    assert table.reach == {"path6", "path7", "site3", "path8", "path9", "path10"}
    with refused("3 steps, too far for a roll of 2"):
        table.move("path11")


def test_the_die_passes_to_the_left():
    table = island("start", "start", "start")
    assert [table.stay().view.to_act for _ in range(3)] == [[1], [2], [0]]


def test_movers_may_pass_and_share_spaces():
    assert {"path9", "path10"} <= island("path8", "path9").roll(2).reach


def test_nobody_moves_onto_or_through_the_tiki():
    assert island("path8", tiki="path9").roll(2).reach == {"path6", "path7", "site3", "path8"}


@pytest.mark.parametrize(("face", "space"), [("tiki1", "path9"), ("tiki2", "path12")])
def test_the_tiki_goes_clockwise_one_tiki_space_for_each_symbol(face, space):
    assert island("start", tiki="path6").roll(face).view.tiki == space


def test_the_tiki_captures_only_the_first_player_it_passes():
    view = island("path8", "path7", tiki="path6").roll("tiki1").view
    assert (view.movers, view.tiki) == (["path8", "temple"], "path0")


def test_a_mover_on_the_orange_space_is_captured_too():
    table = island("path7", "path0", tiki="path6").roll("tiki1")
    assert table.view.movers == ["temple", "temple"]
    assert table.events()[-2:] == [TikiWalked(("path7",)), Captured((0, 1), ambush=False)]


def test_captives_are_trapped_until_the_tiki_moves_away():
    table = island("temple", "start").roll(6)
    assert (table.view.movers[0], table.view.to_act) == ("temple", [1])
    (rolled,) = table.game.tell(table.steps[-1], None, None)
    assert (rolled.details.wasted, rolled.details.context) == ("trapped", "trapped")
    assert table.roll("tiki1").roll(2).reach == {"temple", "path0", "path1", "path23"}


def test_draw_takes_the_top_card_of_the_pile():
    view = island("start", pile=("net", "rope")).roll("draw").act("draw").view
    assert (view.hands, view.pile) == ([["net"]], 1)


def test_draw_may_take_another_players_card_instead():
    table = island("start", "start", hands=["", "net rope"]).roll("draw")
    assert table.legal(0) == [Draw(), Take(1, "net"), Take(1, "rope"), Pass()]
    assert table.act("take", holder=1, card="rope").view.hands == [["rope"], ["net"]]


def test_ending_a_turn_on_an_obstacle_turns_it_over_but_not_the_mystery_tile():
    site = island("path2").roll(2).move("site1").view.sites[0]
    assert (site.obstacle, site.mystery) == ("boulder", None)


@pytest.mark.parametrize(
    ("obstacle", "tools"),
    [
        ("boulder", "shovel crowbar rope"),
        ("spiders", "torch machete bug_spray"),
        ("bat_cave", "rope torch net"),
        ("shark", "snorkel fishing_rod net"),
        ("gorilla", "net banana rope"),
        ("snake_pit", "torch rope beach_towel"),
        ("quicksand", "rope snorkel shovel"),
        ("clam", "crowbar snorkel surfboard"),
    ],
)
def test_each_obstacle_takes_its_three_tools_out_of_play(obstacle, tools):
    table = island("site1", hands=[f"{tools} rope"], obstacles=(obstacle,) * 8, pile=())
    view = table.stay().clear().view
    assert (view.hands, view.pile, view.sites[0].mystery) == ([["rope"]], 0, "totem")


def test_without_all_three_tools_the_obstacle_stays_face_up_for_someone_else():
    table = island("site1", "path2", hands=["shovel rope", "backpack backpack crowbar"]).stay()
    assert (table.view.to_act, table.view.sites[0].obstacle) == ([1], "boulder")
    assert table.roll(2).move("site1").view.phase == "clear"


def test_players_on_an_obstacle_share_their_tools():
    table = island("site1", "site1", hands=["shovel", "crowbar rope"]).stay()
    assert table.clear().view.hands == [[], []]


def test_players_elsewhere_cannot_share():
    assert island("site1", "path2", hands=["shovel", "crowbar rope"]).stay().view.phase == "roll"


def test_a_backpack_stands_for_any_tool():
    assert island("site1", hands=["shovel backpack rope"]).stay().clear().view.carrying == [1]


def test_a_backpack_is_no_shortcut_and_a_shortcut_no_tool():
    assert "path11" not in island("path8", hands=["backpack"]).roll(2).reach
    assert island("site1", hands=["shovel shortcut rope"]).stay().view.phase == "roll"


def test_a_shortcut_adds_four_spaces_and_is_discarded():
    table = island("path6", hands=["shortcut"]).roll(2)
    assert "path13" not in table.reach
    assert table.move("path12").view.hands == [[]]


def test_a_totem_goes_to_its_finder():
    assert island("site1", "start", hands=[BOULDER_TOOLS]).stay().clear().view.carrying == [1, 0]


def test_several_helpers_choose_who_carries_the_totem():
    table = island("site1", "site1", hands=["shovel", "crowbar rope"]).stay().clear()
    assert table.legal(0) == [Carry(0), Carry(1)]
    assert table.act("carry", carrier=1).view.carrying == [0, 1]


def test_nothing_here_gives_nothing():
    view = island("site1", hands=[BOULDER_TOOLS], under_boulder="nothing").stay().clear().view
    assert (view.movers, view.carrying, view.sites[0].mystery) == (["site1"], [0], "nothing")


def test_a_removed_obstacle_is_gone_for_good():
    table = island("site1", hands=[f"{BOULDER_TOOLS} {BOULDER_TOOLS}"]).stay().clear().stay()
    assert (table.view.phase, table.view.carrying) == ("roll", [1])


def test_an_ambush_sends_the_helpers_to_the_temple_and_the_tiki_home():
    hands = ["shovel", "crowbar rope"]
    table = island("site1", "site1", hands=hands, under_boulder="ambush", tiki="path9")
    view = table.stay().clear().view
    assert (view.movers, view.tiki) == (["temple", "temple"], "path0")


def test_a_totem_is_placed_by_ending_a_turn_on_a_shrine_not_by_passing_it():
    assert with_totem().roll(2).move("rim1").view.placed == 0
    view = with_totem().roll(2).move("shrine1").view
    assert (view.placed, view.carrying) == (1, [0])


def test_only_its_carrier_can_place_a_totem():
    assert island("shrine1", "shrine1", carrying=(0, 1)).stay().view.placed == 0


def test_the_totems_have_eight_six_five_and_four_minutes():
    clocks = [with_totem(placed).roll(2).move("shrine1").view.remaining_ms for placed in range(3)]
    assert [dealt().view.remaining_ms, *clocks] == [480_000, 360_000, 300_000, 240_000]


def test_the_tiki_taunts_when_one_minute_is_left():
    table = island("start")
    assert table.press("tick", at=419_999).events() == []
    assert table.press("tick", at=420_000).events() == [Taunted()]


def test_the_fourth_totem_wins_for_the_whole_team():
    table = island("shrine1", "temple", carrying=(1, 0), filled=("shrine2", "shrine3", "shrine4"))
    assert table.stay().state.outcome.winners == (0, 1)
    assert (table.view.result, table.events()[-1]) == ("won", Won())


def test_the_volcano_erupts_when_time_runs_out():
    table = island("start").press("tick", at=480_000)
    assert table.state.outcome.winners == ()
    assert (table.view.result, table.events()[-1]) == ("lost", Erupted())
