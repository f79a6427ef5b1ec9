"""Tip-Toe's house rules."""

import json
import pickle
from random import Random

import pytest
from msgspec.structs import replace

import volcano
from tests.position import refused
from tests.tiptoe.positions import fresh, hidden
from volcano.core.match import encoded, state_of, steps_of
from volcano.tiptoe import TIPTOE, rules
from volcano.tiptoe.bots.rounds import Rounds
from volcano.tiptoe.coach import COACH
from volcano.tiptoe.events import RoundEnded
from volcano.tiptoe.story import statistics
from volcano.tiptoe.strategy.standings import chances


def under(table, **house_rules):
    options = {"players": table.state.players, "chaos": table.state.options.chaos, **house_rules}
    table.state = replace(table.state, options=TIPTOE.options(options))
    return table


def test_tiles_each_is_another_way_to_fill_the_box():
    match = volcano.new("tiptoe", players=5, tiles_each=2)
    assert match.view().lives == [2] * 5
    assert json.loads(encoded(match))["options"] == {"players": 5, "blinks": 10, "chaos": False}


@pytest.mark.parametrize(
    ("opens", "challengers_tiles", "opener"),
    [("winner", "..", 2), ("loser", "..", 3), ("loser", ".", 0), ("next", "..", 1)],
)
def test_who_opens_the_next_round(opens, challengers_tiles, opener):
    table = under(hidden("..", "..", "...", challengers_tiles), opens=opens)
    table.bid(1, 2, 3).challenge().step((2, 0), (2, 1), (2, 2))
    assert table.view.opener == opener
    assert table.events()[-1] == RoundEnded(2, 3, True, len(challengers_tiles) - 1)


@pytest.mark.parametrize("percent", [0, 20, 100])
def test_chaos_is_lava_as_often_as_was_asked(percent):
    state, random = under(hidden(".???", ".???"), lava_percent=percent).state, Random(1)
    fates = [lava for _ in range(1000) for lava in rules.draw(state, random).lava]
    assert 100 * sum(fates) / len(fates) == pytest.approx(percent, abs=1.5 * (0 < percent < 100))


def test_a_record_cannot_settle_chaos_in_a_way_that_its_odds_rule_out():
    with refused("no Chaos tile can be lava"):
        under(hidden(".?", ".."), lava_percent=0).settle("L")


@pytest.mark.parametrize("level", ["steady", "expert"])
def test_bots_know_the_odds_of_chaos(level):
    def challenges(percent, fates):
        table = under(hidden(".???", ".???"), lava_percent=percent).settle(fates).bid(4)
        policy = volcano.bot("tiptoe", level).policy(table.seen_by(1))
        return sum(chance for action, chance in policy if action == rules.Challenge())

    assert challenges(0, "......") < 0.1 < 0.9 < challenges(100, "LLLLLL")


@pytest.mark.parametrize(("stays", "left"), [(True, 2), (False, 0)])
def test_the_chaos_of_a_player_who_is_out_stays_or_goes(stays, left):
    table = under(hidden("L?", "..", ".."), chaos_stays=stays).settle(".")
    assert table.bid(1).challenge().step((0, 0)).view.chaos == [left, 0, 0]
    rounds = Rounds()
    rounds.observe(table.events())
    [past] = rounds.catch_up(table.view)[1]
    assert (past.lives, past.chaos) == ([1, 2, 2], [1, 0, 0])


@pytest.mark.parametrize("percent", [80, 83])
def test_the_coach_judges_every_round_at_any_odds(percent):
    match = volcano.new("tiptoe", seed=1, tiles_each=3, chaos=True, lava_percent=percent)
    volcano.play_out(match, [volcano.bot("tiptoe", "random", seat) for seat in range(2)])
    steps = steps_of(match)
    spells = COACH.highlights(steps, [0, 1], {})
    assert any(steps[each.entry].before.round > 1 for _, found in spells for each in found)


@pytest.mark.parametrize(("opens", "chance"), [("winner", 0.875), ("loser", 0.75), ("next", 0.75)])
def test_the_chances_for_two_follow_who_opens(opens, chance):
    table = fresh(blinks=4, opens=opens).hide(0, "..").hide(1, "..").bid(1).challenge()
    state = table.step((0, 0)).state
    perfect = chances(state.lives, state.chaos, state.opener, False, state.options.rules)
    assert perfect[0] == pytest.approx(chance)


@pytest.mark.parametrize("words", [(".???", ".???"), (".???", ".???", "..??")], ids=len)
@pytest.mark.parametrize("percent", [0, 30, 100])
def test_at_any_odds_the_expert_plays_its_own_game_and_gives_its_reasons(words, percent):
    table = under(hidden(*words), lava_percent=percent)
    fates = ("L" if percent else ".") * "".join(words).count("?")
    expert, steady = (volcano.bot("tiptoe", level, 1) for level in ("expert", "steady"))
    view = table.settle(fates).seen_by(0)
    hiding = fresh(players=len(words), chaos=True, handicap=1, lava_percent=percent).seen_by(1)
    assert dict(expert.policy(hiding)) != dict(steady.policy(hiding))
    assert str(expert.advise(view)[1]).startswith("Bid")


def test_rules_that_are_asked_for_as_they_usually_are_stay_out_of_a_record():
    match = volcano.new("tiptoe", opens="Winner", lava_percent=50, chaos_stays=True, tiles_each=4)
    assert encoded(pickle.loads(pickle.dumps(match))) == encoded(volcano.new("tiptoe"))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"tiles_each": 2, "blinks": 8}, "tiles_each and blinks say the same thing"),
        ({"tiles_each": 2, "handicap": 2}, "handicap"),
        ({"lava_percent": 0.5}, "lava_percent must be a whole number from 0 to 100"),
        ({"opens": "oldest"}, "winner, loser, next"),
    ],
)
def test_an_impossible_combination_is_refused_with_its_cause(options, cause):
    with pytest.raises(volcano.VolcanoError, match=cause):
        fresh(**options)


def test_the_lab_counts_bids_and_bluffs():
    table = hidden("L.", "..").bid(2, 3).challenge().step((1, 0), (1, 1), (0, 1))
    assert statistics(table.steps) == {"bids": 2, "bids_made_good": 1, "bluffs": 1, "steps": 3}


def test_a_deal_keeps_what_was_stepped_on_safe_and_varies_the_rest():
    view = hidden("..", "L.").bid(4).challenge().step((0, 0), (1, 1)).seen_by(0)
    grounds = {state_of(volcano.deal(view, seed=seed)).ground for seed in range(20)}
    assert grounds == {(("safe", "safe"), (first, "safe")) for first in ("safe", "lava")}


def test_a_dealt_match_says_why_it_cannot_be_saved(tmp_path):
    with pytest.raises(volcano.VolcanoError, match="has no record"):
        volcano.deal(fresh().view).save(tmp_path / "dealt.json")
    with pytest.raises(volcano.VolcanoError, match="needs a view"):
        volcano.deal(volcano.new("tiptoe"))
