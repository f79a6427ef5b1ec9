"""The handicap, the rivals and a game's story."""

import pytest

import volcano
from benchmarks.tiptoe_exploit import best_response, round_of
from tests.tiptoe.positions import hidden
from volcano.core.match import steps_of
from volcano.core.text import text
from volcano.tiptoe import TIPTOE
from volcano.tiptoe.actions import CHALLENGE, Bid, Hide, Step
from volcano.tiptoe.bots.rivals import RIVALS, rival
from volcano.tiptoe.coach import COACH
from volcano.tiptoe.story import story


def finished(*levels, seed=0, **options):
    match = volcano.new("tiptoe", players=len(levels), seed=seed, **options)
    volcano.play_out(
        match, [volcano.bot("tiptoe", level, seed + n) for n, level in enumerate(levels)]
    )
    return match


def test_the_oldest_start_as_though_they_had_lost_those_lives():
    view = volcano.new("tiptoe", players=4, handicap=3, elders=2, chaos=True).view()
    assert (view.lives, view.chaos) == ([1, 1, 4, 4], [3, 3, 0, 0])
    assert volcano.new("tiptoe", handicap=1, elders=5).view().lives == [3, 4]


def test_a_handicap_that_leaves_no_life_is_refused():
    with pytest.raises(volcano.VolcanoError, match="handicap of 2 would leave no tile"):
        volcano.new("tiptoe", blinks=4, handicap=2)


@pytest.mark.parametrize("players", [2, 4])
def test_experts_play_a_handicap_game_and_its_record_replays(players, tmp_path):
    match = finished(*["expert"] * players, handicap=2, chaos=True)
    match.save(tmp_path / "game.json")
    assert volcano.load(tmp_path / "game.json").view() == match.view()


def test_the_ladder_is_the_games_characters_and_ends_with_the_expert():
    assert tuple(RIVALS) == TIPTOE.characters
    assert TIPTOE.bots()[rival("8").bots[0]] is TIPTOE.bots()["expert"]


def traps(step):
    return step.action.tiles.count("lava")


HABITS = {
    "pip": lambda step, view: (
        traps(step) == 0 if view.phase == "hide" else step.action == CHALLENGE or not view.bids
    ),
    "coco": lambda step, view: view.phase == "hide" or step.action == view.legal[0],
    "polly": lambda step, view: view.phase == "bid" or "lava" not in step.action.tiles[1:],
    "zigzag": lambda step, view: view.phase == "bid" or bool(traps(step)) == (view.round % 2 == 0),
    "snap": lambda step, view: view.phase == "bid" or len(set(step.action.tiles)) == 1,
    "hoot": lambda step, view: (
        view.phase == "hide" or view.bids or step.action == Bid(max(1, view.tiles.count("safe")))
    ),
    "shelly": lambda step, view: (
        view.phase == "bid" or traps(step) == (1 < view.lives[1] < view.lives[0])
    ),
}


@pytest.mark.parametrize("name", HABITS)
def test_a_rival_keeps_the_habit_that_is_told_of_it(name):
    for seed in range(6):
        for step in steps_of(finished("steady", name, seed=seed)):
            if step.seat == 1 and step.before.phase != "step":
                assert HABITS[name](step, TIPTOE.view(step.before, 1))


@pytest.mark.parametrize("name", HABITS)
def test_whoever_reads_a_rival_gains_by_it(name):
    # Against perfect play the round is even.
    assert best_response(round_of((2, 2)), int(name != "hoot"), RIVALS[name]().policy) > 0.6


def hinted(name, seed):
    """A game in which seat 0 follows every hint against that rival."""
    match, heard = volcano.new("tiptoe", seed=seed), 0
    coach, opponent = volcano.bot("tiptoe", "expert", seed), volcano.bot("tiptoe", name, seed)
    coach.meet([None, name])
    while match.to_act:
        coach.observe(news := match.events(0, heard))
        heard, view = heard + len(news), match.view(seat := match.to_act[0])
        match.play(seat, opponent.choose(view) if seat else coach.advise(view)[0])
    return match


def own_steps(name):
    return [step for seed in range(3) for step in steps_of(hinted(name, seed)) if step.seat == 0]


def test_a_hint_against_pip_bids_what_ones_own_safe_tiles_cover():
    bids = [step for step in own_steps("pip") if step.before.phase == "bid"]
    assert bids and all(step.action.count <= step.before.layouts[0].count("safe") for step in bids)


def test_a_hint_challenges_pip_when_he_opens_for_tiles_that_hide_a_trap():
    coach = volcano.bot("tiptoe", "expert", 0)
    coach.meet(["pip", None])
    assert coach.advise(hidden("....", "LLL.").bid(7).seen_by(1))[0] == CHALLENGE


def test_a_hint_against_polly_steps_round_her_trap():
    walked = [step.action for step in own_steps("polly") if step.before.phase == "step"]
    assert any(step.owner for step in walked)
    for step in own_steps("polly"):
        assert step.action != Step(1, 0) or step.before.lives[1] == 1


@pytest.mark.parametrize("name", HABITS)
def test_hints_that_use_a_habit_win_and_are_no_mistake_in_the_review(name):
    matches = [hinted(name, seed) for seed in range(3)]
    assert sum(match.outcome.winners == (0,) for match in matches) >= 2
    spells = COACH.highlights(steps_of(matches[0]), [0], {1: name})
    assert [each for _, found in spells for each in found if each.played.grade == "costly"] == []


@pytest.mark.parametrize("name", RIVALS)
def test_a_rival_can_play_at_any_table(name):
    assert finished(name, "rookie", name, chaos=True).outcome.winners


def test_the_story_turns_the_traps_over_and_finds_the_bluff():
    match = volcano.new("tiptoe", blinks=4)

    def play_round(layouts, bids, steps):
        for seat, tiles in enumerate(layouts):
            match.play(seat, Hide(tiles))
        for action in (*map(Bid, bids), CHALLENGE):
            match.play(match.to_act[0], action)
        for owner, tile in steps:
            match.play(match.to_act[0], {"do": "step", "owner": owner, "tile": tile})

    play_round([("lava", "lava"), ("safe", "safe")], [2, 3], [(1, 0), (1, 1), (0, 0)])
    play_round([("safe", "lava"), ("lava",)], [1], [(0, 1)])
    play_round([("safe",), ("safe",)], [1, 2], [(0, 0), (1, 0)])
    told = story(steps_of(match))
    assert [text(f"tiptoe_story.moment.{scene.name}", scene.values) for scene in told.moments][
        1:
    ] == ["Best bluff: Player 1 bid 2 while hiding 2 traps, and got away with it."]
    assert told.moments[0].values["ground"] == (("safe",), ("safe",))
    assert [(award.name, award.values["count"]) for award in told.awards] == [
        ("trapper", 1),
        ("detective", 1),
    ]


def test_the_closest_call_is_a_walk_past_a_real_trap():
    scenes = [
        scene
        for seed in range(5)
        for scene in story(steps_of(finished(*["steady"] * 4, seed=seed))).moments
    ]
    chances = [scene.values["chance"] for scene in scenes if scene.name == "close"]
    assert chances and all(0 < chance < 1 for chance in chances)
