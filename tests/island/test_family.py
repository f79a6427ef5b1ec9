"""House rules for children, what a page points out, what bots are asked, and the challenges."""

import json

import pytest

import volcano
from tests.island.positions import BOULDER_TOOLS, dealt, island, with_totem
from volcano.core.match import encoded, steps_of
from volcano.core.text import text
from volcano.island.actions import DRAW, Move
from volcano.island.aids import aids
from volcano.island.bots.planner import Steady
from volcano.island.bots.rookie import Rookie
from volcano.island.challenges.expedition import ISLANDS, expedition
from volcano.island.story import story
from volcano.rooms.play.minds import COACH

BOULDER_OPEN = ("open", *["hidden"] * 7)


def played(bot, seconds=8, **options):
    match = volcano.new("island", **options)
    bots = [volcano.bot("island", bot, seat) for seat in range(options["players"])]
    volcano.play_out(match, bots, seconds)
    return match


def chance_in(match):
    return [entry for entry in json.loads(encoded(match))["log"] if entry["do"] in ("deal", "die")]


def test_a_pace_lengthens_every_countdown_and_the_printed_one_leaves_no_trace():
    assert dealt(pace="young", time_scale=2).view.remaining_ms == 56 * 60_000
    assert dealt(pace="young", time_scale=None).view.remaining_ms is None
    written = json.loads(encoded(volcano.new("island", pace="Printed", draw_instead=False)))
    assert list(written["options"]) == ["players", "level", "time_scale", "board"]


def test_drawing_instead_of_moving_is_offered_only_by_the_house_rule_and_ends_the_turn():
    with pytest.raises(volcano.VolcanoError):
        dealt(players=2).press("start").roll(3).act("draw")
    view = dealt(players=2, draw_instead=True).press("start").roll(3).act("draw").view
    assert (len(view.hands[0]), view.movers[0], view.active) == (8, "start", 1)


@pytest.mark.parametrize("level", ["rookie", "steady", "expert"])
def test_bots_draw_instead_when_they_lack_tools(level):
    match = played(level, players=2, seed=1, level="freaky", draw_instead=True)
    assert any(step.action == DRAW and step.before.phase == "move" for step in steps_of(match))


def test_fixed_luck_is_the_same_whatever_is_chosen():
    careful, wild = (chance_in(played(level, players=3, luck=5)) for level in ("steady", "random"))
    shared = min(len(careful), len(wild))
    assert shared > 40 and careful[:shared] == wild[:shared]
    assert careful[:shared] != chance_in(played("random", players=3, luck=6))[:shared]


def test_each_island_of_the_expedition_has_its_own_shape_and_a_told_twist():
    boards = [expedition(str(number)).options["board"] for number in range(1, 13)]
    assert len(ISLANDS) == len({tuple(board.spaces.values()) for board in boards}) == 12
    assert len({text(f"island_journey.twist.{number}") for number in range(1, 13)}) == 12


def test_stars_are_for_a_quick_win_and_for_not_being_caught():
    challenge, seen = expedition("1"), set()
    for seed in range(16):
        match = played("rookie", 4, players=3, seed=seed, **challenge.options)
        caught = any(getattr(event, "ambush", True) is False for event in match.events())
        stars = challenge.stars(steps_of(match))
        assert stars == [True, match.view().turns + 1 <= challenge.terms["par"], not caught]
        seen |= set(enumerate(stars))
    assert len(seen) == 5


def picks(table):
    return [(pick.why, pick.space) for pick in aids(table.seen_by(0)).picks]


def test_the_picks_lead_to_what_matters():
    assert ("shrine", "shrine1") in picks(with_totem().roll(2))
    alone = island("path4", hands=[BOULDER_TOOLS], sites=BOULDER_OPEN).roll(3)
    assert picks(alone) == [("pay", "site1"), ("explore", "site2")]
    shared = island("path4", "start", hands=["rope", "shovel crowbar"], sites=BOULDER_OPEN).roll(3)
    assert ("friend", "site1") in picks(shared)


def test_a_leg_is_free_and_places_no_totem_by_the_way():
    table = island("path4", hands=["shortcut"], carrying=(1,)).roll(2)
    view = table.seen_by(0)
    legs = aids(view).legs
    assert legs["site3"] == "path6" and legs["rim2"] != "shrine1"
    assert not set(legs.values()) & set(view.shortcut_spaces)


@pytest.mark.parametrize(
    "options",
    [
        {"players": 4, "board": "starfish-reef"},
        {"players": 2, "level": "tricky", "draw_instead": True},
        {"players": 3, "shortcut_any_face": True, "time_scale": None},
        {"players": 1, "pace": "young"},
    ],
)
def test_the_hint_is_the_first_of_at_most_two_picks_whatever_the_coach_has_heard(options):
    match = played("rookie", seed=2, **options)
    coach, compared = volcano.bot("island", COACH), 0
    for step in steps_of(match):
        if step.before.phase != "move" or step.seat is None:
            continue
        view = volcano.registry.GAMES["island"].view(step.before, step.seat)
        coach.notice(None, view.board.obstacle_spaces[compared % 8])
        found, (hint, _) = aids(view), coach.advise(view)
        assert hint == (Move(found.picks[0].space) if found.picks else DRAW)
        assert len({pick.goal for pick in found.picks}) == len(found.picks) <= 2
        free = {*found.legs.values(), *(pick.space for pick in found.picks[1:])}
        assert set(map(Move, free)) <= set(view.legal) and free.isdisjoint(view.shortcut_spaces)
        assert all(pick.space not in view.threatened for pick in found.picks[1:])
        compared += 1
    assert compared > 25


def asked(table, *requests):
    bot = Steady(0)
    for request in requests:
        bot.hear(1, request)
    return bot.choose(table.seen_by(0)).to


def test_a_bot_comes_when_asked_brings_only_what_it_has_and_keeps_away_when_told():
    table = island("path4", "start", hands=["rope", "shovel"], sites=BOULDER_OPEN).roll(4)
    usual = asked(table)
    assert usual != "site3" == asked(table, "meet 2")
    assert asked(table, "bring 0 rope") == "site1"
    assert asked(table, "meet 2", "bring 0 crowbar") == "site3"
    assert asked(table, f"avoid {table.view.board.site_numbers[usual]}") != usual


def test_a_rookie_comes_when_asked_and_says_so_once():
    view = island("path4", "start", hands=["rope", "shovel"], sites=BOULDER_OPEN).roll(4).seen_by(0)
    bot, there = Rookie(0), Move("site3")
    assert dict(bot.policy(view))[there] < 0.1
    bot.hear(1, "meet 2")
    assert bot.policy(view) == [(there, 1.0)]
    assert text(bot.remark(view, there).key) == "On my way!"
    assert bot.remark(view, there) is None


def test_a_rookie_places_its_totem_before_it_comes():
    view = island("path4", "start", hands=["rope", ""], carrying=(1, 0)).roll(4).seen_by(0)
    bot = Rookie(0)
    bot.hear(1, "meet 2")
    assert bot.policy(view) == Rookie(0).policy(view)
    assert bot.remark(view, bot.choose(view)) is None


def test_a_bot_places_its_totem_when_told():
    table = island("path4", "start", carrying=(1, 0)).roll(2)
    assert asked(table) != "shrine1" == asked(table, "place")


def test_a_bot_stops_waiting_for_whoever_is_not_coming():
    table = island("site1", "path3", hands=["rope shovel", "crowbar"], sites=BOULDER_OPEN).roll(5)
    assert asked(table) == "site1" != asked(table, "alone")


@pytest.mark.parametrize(
    ("level", "seconds", "first"), [("expert", 4, "totem"), ("rookie", 20, None)]
)
def test_the_story_says_who_carried_each_totem_and_gives_everyone_an_award(level, seconds, first):
    match = played(level, seconds, players=3, seed=3)
    told, view = story(steps_of(match)), match.view()
    totems = [scene.values for scene in told.moments if scene.name == "totem"]
    takers = [event.seat for event in match.events() if type(event).__name__ == "TotemTaken"]
    assert [totem["seat"] for totem in totems] == takers
    assert sum(totem["home"] for totem in totems) == view.placed
    assert told.moments[0].name == first or told.moments[0].name in ("almost", "unfound")
    assert len({award.name for award in told.awards}) == 3
    for kind, scenes in (("moment", told.moments), ("award", told.awards)):
        assert all(text(f"island_story.{kind}.{scene.name}", scene.values) for scene in scenes)


def test_a_call_is_close_only_in_the_last_minute():
    close = []
    for seconds in (4, 14):
        steps = steps_of(match := played("expert", seconds, players=3, seed=3))
        least = min(
            step.before.clock.advance(step.at).remaining
            for step in steps
            if len(step.after.filled) > len(step.before.filled)
        )
        told = [scene.values["left"] for scene in story(steps).moments if scene.name == "close"]
        assert told == ([least] if match.view().result == "won" and least <= 60_000 else [])
        close += told
    assert close
