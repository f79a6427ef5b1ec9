"""The coach's review of a Tip-Toe game."""

import pytest

import volcano
from tests.tiptoe.positions import fresh
from volcano.core.match import steps_of
from volcano.tiptoe.review import review


def played(level, seed, **options):
    match = volcano.new("tiptoe", seed=seed, **options)
    bots = [volcano.bot("tiptoe", level, seed + seat) for seat in range(options["players"])]
    volcano.play_out(match, bots)
    return steps_of(match)


def test_a_game_not_yet_begun_has_an_empty_review():
    found = review([])
    assert (found.points, found.winner) == ([], None)


@pytest.mark.parametrize(("players", "chaos"), [(2, True), (3, False), (4, True), (6, False)])
def test_any_game_has_a_review_that_adds_up(players, chaos):
    steps = played("random", 5, players=players, chaos=chaos)
    found = review(steps)
    assert [point.round for point in found.points] == list(range(steps[-1].after.round + 1))
    for point in found.points:
        assert sum(point.chances) == pytest.approx(1, abs=1e-5)
        assert [chance > 0 for chance in point.chances] == [left > 0 for left in point.lives]
    assert found.points[-1].chances[found.winner] == 1


def test_at_level_lives_the_better_player_has_the_better_chance():
    table = fresh().hide(0, "....").hide(1, "L.L.").bid(4).challenge()
    table.step((0, 0), (0, 1), (0, 2), (0, 3))
    table.hide(0, "....").hide(1, "L..").bid(4).challenge().step((0, 0), (1, 0))
    careless = review(table.steps).points[2]
    assert careless.lives == (3, 3) and careless.chances[0] < 0.4


@pytest.mark.many_games
def test_a_lead_among_steady_players_is_not_understated():
    reviews = [review(played("steady", seed, players=3)) for seed in range(700, 900)]
    leads = [
        (chance, seat == found.winner)
        for found in reviews
        for point in found.points[:-1]
        for seat, chance in enumerate(point.chances)
        if chance > 0.6 and all(point.lives)
    ]
    said, won = (sum(each) / len(leads) for each in zip(*leads, strict=True))
    assert abs(won - said) < 0.05
