"""The rules that Tip-Toe Volcano's rulebook prints."""

import pytest

from tests.position import refused
from tests.tiptoe.positions import fresh, hidden
from volcano.tiptoe.actions import Bid, Challenge
from volcano.tiptoe.events import Hid, RoundEnded, Stepped, Won


def test_blinks_are_shared_evenly_and_the_rest_set_aside():
    assert fresh(players=3, blinks=8).view.lives == [2, 2, 2]


def test_nobody_gets_more_than_four_blinks():
    assert fresh(players=2, blinks=24).view.lives == [4, 4]


def test_any_of_a_players_tiles_may_be_traps():
    layouts = {hide.tiles for hide in fresh(blinks=4).legal(0)}
    assert layouts == {("safe", "safe"), ("safe", "lava"), ("lava", "safe"), ("lava", "lava")}


def test_traps_are_hidden_from_everyone_else():
    table = fresh(blinks=4).hide(0, ".L")
    assert table.seen_by(0).tiles == ["safe", "lava"]
    assert table.events(0) == [Hid(0, ("safe", "lava"))]
    for viewer in (1, None):
        assert table.seen_by(viewer).tiles is None
        assert table.events(viewer) == [Hid(0, None)]


def test_bidding_waits_until_everyone_has_hidden():
    table = fresh(blinks=2).hide(0, ".")
    with refused("already hidden"):
        table.play(0, "bid", count=1)
    assert table.hide(1, ".").view.phase == "bid"


def test_the_player_on_the_left_must_raise_or_challenge():
    table = hidden(".", ".", ".").bid(1)
    assert table.view.to_act == [1]
    assert table.legal(1) == [Bid(2), Bid(3), Challenge()]


@pytest.mark.parametrize("count", [1, 2])
def test_a_raise_must_be_higher(count):
    with refused("from 3 to 4"):
        hidden("..", "..").bid(2, count)


def test_a_challenge_makes_the_previous_bidder_tiptoe():
    view = hidden(".", ".", ".").bid(1, 2).challenge().view
    assert (view.phase, view.to_act, view.challenger) == ("step", [1], 2)


def test_the_first_step_is_on_the_bidders_own_tile():
    with refused("own tiles"):
        hidden(".", ".").bid(2).challenge().step((1, 0))


def test_later_steps_may_go_on_anyones_tiles():
    table = hidden("..", ".", ".").bid(3).challenge().step((0, 0))
    assert [(step.owner, step.tile) for step in table.legal(0)] == [(0, 1), (1, 0), (2, 0)]


def test_a_safe_tile_stays_on_the_board_and_counts_once():
    table = hidden("..", "..").bid(2).challenge().step((0, 1))
    assert (table.view.stepped, table.view.lives) == ([(0, 1)], [2, 2])
    with refused("already been stepped on"):
        table.step((0, 1))


def test_lava_costs_the_bidder_a_tile():
    table = hidden("..", "L.").bid(2).challenge().step((0, 0), (1, 0))
    assert table.view.lives == [1, 2]
    assert table.events()[-2:] == [Stepped(0, 1, 0, True), RoundEnded(1, 0, False, 1)]


def test_a_bid_that_is_made_costs_the_challenger_a_tile():
    table = hidden("..", "L.").bid(2).challenge().step((0, 0), (1, 1))
    assert table.view.lives == [2, 1]
    assert table.events()[-1] == RoundEnded(0, 1, True, 1)


def test_everyone_takes_their_tiles_back_and_hides_anew():
    view = hidden("..", "..", "L.").bid(1).challenge().step((0, 0)).seen_by(2)
    assert (view.round, view.phase, view.to_act) == (2, "hide", [0, 1, 2])
    assert (view.tiles, view.bids, view.stepped, view.challenger) == (None, [], [], None)


def test_the_winner_of_a_challenge_bids_first_next_round():
    table = hidden("..", "..", "..").bid(1, 2).challenge().step((1, 0), (1, 1))
    assert table.hide(0, "..").hide(1, "..").hide(2, ".").view.to_act == [1]


def test_losing_the_last_tile_puts_a_player_out():
    table = hidden("L", ".", ".").bid(1).challenge().step((0, 0))
    assert table.view.to_act == [1, 2]
    with refused("out of the game"):
        table.hide(0, "")


def test_the_last_player_with_a_tile_wins():
    table = hidden("L", ".").bid(1).challenge().step((0, 0))
    assert (table.view.winner, table.view.to_act, table.events()[-1]) == (1, [], Won(1))
    with refused("game is over"):
        table.hide(1, ".")


def test_in_chaos_a_lost_tile_turns_to_chaos_instead_of_leaving():
    view = hidden("L.", "..", chaos=True).bid(1).challenge().step((0, 0)).view
    assert (view.lives, view.chaos) == ([1, 2], [1, 0])


@pytest.mark.parametrize(("fate", "lives"), [(".", [1, 0]), ("L", [0, 1])])
def test_a_hidden_chaos_tile_is_safe_or_lava_by_chance(fate, lives):
    table = hidden(".", ".?").settle(fate).bid(2).challenge().step((0, 0), (1, 1))
    assert table.view.lives == lives
