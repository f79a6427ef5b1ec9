"""The coach's review of a Tip-Toe game."""

import pytest

import volcano
from tests.tiptoe.positions import fresh, hidden
from volcano.core.match import steps_of
from volcano.core.text import text
from volcano.tiptoe.review import review


def said(phrase):
    return text(phrase.key, phrase.values)


def played(level, seed, **options):
    match = volcano.new("tiptoe", seed=seed, **options)
    bots = [volcano.bot("tiptoe", level, seed + seat) for seat in range(options["players"])]
    volcano.play_out(match, bots)
    return steps_of(match)


def test_a_game_not_yet_begun_has_an_empty_review():
    found = review([])
    assert (found.points, found.decisions, found.winner) == ([], [], None)


def test_two_players_chances_are_exact():
    table = fresh(blinks=4).hide(0, "..").hide(1, "..").bid(1).challenge().step((0, 0))
    table.hide(0, "..").hide(1, "L").bid(3).challenge().step((0, 0), (1, 0))
    table.hide(0, ".").hide(1, ".").bid(1).challenge().step((1, 0))
    found = review(table.steps)
    # At two tiles each the opener leads to 7/8 or falls to 1/8, at even odds.
    assert [point.chances[0] for point in found.points] == [0.5, 0.875, 0.5, 0]
    assert [point.loser for point in found.points] == [None, 1, 0, 0]
    assert all(point.exact for point in found.points)
    assert found.winner == 1


def test_stepping_on_ones_own_trap_costs_the_whole_round():
    table = hidden(".L", ".").bid(1).challenge().step((0, 1))
    worst = review(table.steps).decisions[0]
    # A certain win became an even last round.
    assert (worst.seat, worst.cost, worst.exact, worst.entry) == (0, 0.5, True, 4)
    assert said(worst.played) == "Player 1 stepped on their own trap."
    assert said(worst.better) == "Better: step on their own safe tile."


@pytest.mark.parametrize("players", [2, 4])
def test_a_hopeless_bid_is_named(players):
    table = hidden("...L", *["...."] * (players - 1)).bid(4 * players)
    (worst,) = [each for each in review(table.steps).decisions if "bid" in each.played.key]
    assert said(worst.played) == f"Player 1 bid {4 * players} with 3 safe tiles."
    assert worst.exact == (players == 2)


def test_a_decision_is_judged_by_what_could_be_known():
    def first_seats(rival):
        table = hidden("...L", rival, rival).bid(9).challenge().step((0, 0), (1, 0))
        return [each for each in review(table.steps).decisions if each.seat == 0]

    assert first_seats("....") == first_seats("LLLL") != []


@pytest.mark.parametrize("chaos", [False, True])
def test_perfect_play_has_no_costly_decision(chaos):
    for seed in range(8):
        assert review(played("expert", seed, players=2, chaos=chaos)).decisions == []


@pytest.mark.parametrize(("players", "chaos"), [(2, True), (3, False), (4, True), (6, False)])
def test_any_game_has_a_review_that_adds_up(players, chaos):
    steps = played("random", 5, players=players, chaos=chaos)
    found = review(steps)
    assert [point.round for point in found.points] == list(range(steps[-1].after.round + 1))
    for point in found.points:
        assert sum(point.chances) == pytest.approx(1, abs=1e-5)
        assert [chance > 0 for chance in point.chances] == [left > 0 for left in point.lives]
        assert point.exact == (players - point.lives.count(0) <= 2)
    assert found.points[-1].chances[found.winner] == 1
    costs = [decision.cost for decision in found.decisions]
    assert costs and costs == sorted(costs, reverse=True) and 0 < costs[-1] <= costs[0] <= 1
    for decision in found.decisions:
        assert said(decision.played).startswith(f"Player {decision.seat + 1} ")
        assert said(decision.better).startswith("Better: ")


# In some of each set of games, a hint that is drawn from the mix is not the best answer.
@pytest.mark.parametrize(
    "options", [{"players": 2}, {"players": 2, "chaos": True}, {"players": 3, "blinks": 3}]
)
def test_following_every_hint_is_never_a_mistake(options):
    for seed in range(13):
        match = volcano.new("tiptoe", seed=seed, **options)
        coach, rival = volcano.bot("tiptoe", "expert", seed), volcano.bot("tiptoe", "steady", seed)
        heard = 0
        while match.to_act:
            seat = match.to_act[0]
            coach.observe(news := match.events(0, heard))
            heard += len(news)
            view = match.view(seat)
            match.play(seat, rival.choose(view) if seat else coach.advise(view)[0])
        assert [each for each in review(steps_of(match)).decisions if each.seat == 0] == []
