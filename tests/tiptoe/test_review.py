"""The coach's review of a Tip-Toe game."""

import pytest

import volcano
from volcano.core.match import steps_of
from volcano.tiptoe.review import review
from volcano.tiptoe.strategy.standings import chances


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
    said = []
    for seed in range(30):
        match = volcano.new("tiptoe", seed=seed, players=2)
        volcano.play_out(
            match, [volcano.bot("tiptoe", name, seed) for name in ("rookie", "steady")]
        )
        points = review(steps_of(match)).points[1:]
        said += [point.chances[1] for point in points if point.lives[0] == point.lives[1]]
    assert sum(said) / len(said) > 0.55


def test_a_lead_is_safer_among_steady_players_than_among_experts():
    gains = []
    for seed in range(20):
        steps = played("steady", seed, players=4)
        starts = {step.before.round: step.before for step in steps}.values()
        for state, point in zip(starts, review(steps).points, strict=False):
            lead = max(among_experts := chances(state.lives, state.chaos, state.opener, False))
            if lead > 0.5 and state.lives.count(0) < 2:
                gains.append(point.chances[among_experts.index(lead)] - lead)
    assert sum(gains) / len(gains) > 0.04
