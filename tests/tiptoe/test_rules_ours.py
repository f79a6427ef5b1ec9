"""Our rulings on Tip-Toe, numbered as in docs/rules/tiptoe.md."""

from itertools import permutations
from random import Random

import pytest

from tests.position import refused
from tests.tiptoe.positions import fresh, hidden
from volcano import VolcanoError
from volcano.tiptoe import TIPTOE
from volcano.tiptoe.actions import Bid, Challenge
from volcano.tiptoe.events import Stepped


def test_the_default_is_two_players_with_four_tiles_and_no_chaos():
    assert (fresh().view.lives, fresh().view.chaos_mode) == ([4, 4], False)


@pytest.mark.parametrize(
    "options", [{"players": 1}, {"players": 7}, {"blinks": 25}, {"players": 3, "blinks": 2}]
)
def test_two_to_six_play_with_a_blink_each_up_to_a_box_of_24(options):
    with pytest.raises(VolcanoError, match="must be a whole number from"):
        fresh(**options)


@pytest.mark.parametrize(("players", "blinks", "each"), [(6, 24, 4), (6, 23, 3), (5, 5, 1)])
def test_ruling_1_each_player_gets_an_equal_share_of_at_most_four(players, blinks, each):
    assert fresh(players=players, blinks=blinks).view.lives == [each] * players


def test_ruling_1_lives_are_the_tiles_that_are_not_chaos():
    assert hidden(".L?", "??.").view.lives == [2, 1]


def test_ruling_2_players_hide_at_the_same_time_in_any_order():
    states = set()
    for order in permutations(range(3)):
        table = fresh(players=3, blinks=3)
        for seat in order:
            assert seat in table.view.to_act
            table.hide(seat, ".L."[seat])
        states.add(table.state)
    assert len(states) == 1


def test_ruling_2_no_traps_and_all_traps_are_allowed():
    assert fresh().hide(0, "....").hide(1, "LLLL").view.phase == "bid"


@pytest.mark.parametrize("word", ["", "...", ".....", "...?"])
def test_ruling_2_one_action_gives_the_whole_layout(word):
    with refused("exactly 4 tiles, none of them Chaos"):
        fresh().hide(0, word)


def test_ruling_2_a_hidden_layout_is_final():
    with refused("already hidden"):
        fresh().hide(0, "....").hide(0, "LLLL")


def test_ruling_3_seat_0_opens_the_first_round():
    assert fresh(blinks=2).hide(1, ".").hide(0, ".").view.to_act == [0]


def test_ruling_3_a_challenger_who_wins_opens_the_next_round():
    table = hidden("..", "L.", "..").bid(1, 2).challenge().step((1, 0))
    assert table.hide(0, "..").hide(1, ".").hide(2, "..").view.to_act == [2]


def test_ruling_4_the_opener_must_bid():
    assert hidden(".", ".").legal(0) == [Bid(1), Bid(2)]
    with refused("opener must bid"):
        hidden(".", ".").challenge()


@pytest.mark.parametrize("count", [0, 4])
def test_ruling_4_a_bid_is_at_most_the_tiles_on_the_board(count):
    with refused("from 1 to 3"):
        hidden("..", ".").bid(count)


def test_ruling_4_jumps_and_impossible_bids_are_allowed():
    assert hidden("..", "LL").bid(1, 4).view.bids == [(0, 1), (1, 4)]


def test_ruling_4_nobody_passes():
    with refused("no action 'pass'"):
        hidden(".", ".").bid(1).play(1, "pass")


def test_ruling_4_only_the_next_player_may_challenge():
    with refused("seat 1's turn"):
        hidden(".", ".", ".").bid(1).play(2, "challenge")


def test_ruling_4_the_highest_bid_can_only_be_challenged():
    assert hidden(".", ".").bid(2).legal(1) == [Challenge()]


def test_ruling_5_the_first_step_counts_toward_the_bid():
    assert hidden(".L", "LL").bid(1).challenge().step((0, 0)).view.lives == [2, 1]


def test_ruling_5_steps_need_not_be_adjacent():
    table = hidden(".LL.", "LLLL", "LL.L").bid(3).challenge().step((0, 3), (2, 2), (0, 0))
    assert table.view.lives == [4, 3, 4]


def test_ruling_5_the_attempt_ends_at_the_first_lava():
    view = hidden("L.", "..").bid(3).challenge().step((0, 0)).view
    assert (view.phase, view.lives) == ("hide", [1, 2])


def test_ruling_6_the_loser_chooses_nothing_and_hides_one_tile_fewer_at_once():
    table = hidden("...", "...").bid(1).challenge().step((0, 0))
    assert table.view.to_act == [0, 1]
    assert {len(hide.tiles) for hide in table.legal(1)} == {2}


def test_ruling_7_whose_tile_is_whose_is_public():
    table = hidden("..", "..").bid(3).challenge().step((0, 1), (1, 0))
    assert table.events()[-2:] == [Stepped(0, 0, 1, False), Stepped(0, 1, 0, False)]


def test_ruling_7_a_tile_that_nobody_stepped_on_stays_secret_after_the_round():
    one, other = (hidden("..", word).bid(1).challenge().step((0, 0)) for word in ("..", "LL"))
    for viewer in (0, None):
        assert one.events(viewer) == other.events(viewer)
        assert one.seen_by(viewer) == other.seen_by(viewer)


def test_ruling_8_a_player_who_is_out_is_skipped():
    table = hidden("..", "", "..", "")
    assert table.bid(1).view.to_act == [2]
    assert table.bid(2).view.to_act == [0]


def test_ruling_8_the_last_player_with_a_life_wins_whatever_chaos_remains():
    table = hidden(".?", ".?").settle("..").bid(1).challenge().step((0, 0))
    assert (table.view.winner, table.view.chaos) == (0, [1, 2])


def test_ruling_9_the_owner_secretly_chooses_where_chaos_lies():
    one, other = hidden("?.", "..").settle("."), hidden(".?", "..").settle(".")
    assert (one.seen_by(0).tiles, other.seen_by(0).tiles) == (["chaos", "safe"], ["safe", "chaos"])
    assert one.seen_by(1) == other.seen_by(1)
    assert one.seen_by(1).chaos == [1, 0]


def test_ruling_9_a_chaos_tile_cannot_be_left_out_or_added():
    table = hidden("L..", "...", chaos=True).bid(1).challenge().step((0, 0))
    for word in ("..", "...", ".??"):
        with refused("exactly 3 tiles, 1 of them Chaos"):
            table.hide(0, word)


def test_ruling_9_each_chaos_tile_is_lava_half_the_time_on_its_own():
    state, random = hidden(".?", ".?").state, Random(0)
    draws = [TIPTOE.draw(state, random).lava for _ in range(4000)]
    for fates in [(False, False), (False, True), (True, False), (True, True)]:
        assert draws.count(fates) == pytest.approx(1000, abs=100)


def test_ruling_9_not_even_the_owner_knows_how_chaos_settled():
    safe, lava = hidden(".?", ".").settle("."), hidden(".?", ".").settle("L")
    assert (safe.seen_by(0), safe.events(0)) == (lava.seen_by(0), lava.events(0))


def test_ruling_9_chaos_settles_anew_every_round():
    table = hidden("..?", "..").settle(".").bid(1).challenge().step((0, 2))
    table.hide(0, "..?").hide(1, ".?").settle("L.").bid(1).challenge().step((0, 2))
    assert table.view.lives == [1, 1]


def test_ruling_9_an_own_chaos_tile_may_be_the_first_step():
    assert hidden("L?", ".").settle(".").bid(1).challenge().step((0, 1)).view.winner == 0


def test_ruling_10_the_tiles_of_a_player_who_is_out_stay_on_the_board():
    table = hidden(".", "??", ".").settle(".L").bid(4).challenge().step((0, 0), (1, 0), (1, 1))
    assert table.view.winner == 2
