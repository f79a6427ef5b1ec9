"""The coach's review of a Tip-Toe game."""

import pytest

import volcano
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
