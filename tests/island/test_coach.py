"""The island's coach: its play-outs, its highlights, its marks and its fresh deal."""

import sys
from functools import cache
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

import volcano
from benchmarks.marks import marks_by
from tests.island.positions import BOULDER_TOOLS, dealt, island
from volcano.core.match import steps_of
from volcano.core.playout import play_out
from volcano.island import ISLAND, rules
from volcano.island.actions import PASS, Deal, Die, Move
from volcano.island.challenges.daily import daily, play_alone
from volcano.island.challenges.pacer import Pacer
from volcano.island.coach import COACH
from volcano.island.coach.crews import CARDS, ONE, TOOLS
from volcano.island.coach.glance import Glance, decisions
from volcano.island.coach.marks import MOST_MARKED
from volcano.island.coach.playout import Playout, Position, future
from volcano.island.coach.terrain import Terrain, face_number
from volcano.island.coach.wording import highlight

HOUSE = {"draw_instead": True, "shortcut_any_face": True, "level": "freaky", "totems": 5}


@cache
def game(bot, seed=1, players=2, **options):
    match = volcano.new("island", seed=seed, players=players, **options)
    play_out(match, [volcano.bot("island", bot, seed) for _ in range(players)])
    return steps_of(match)


def replayed(steps, actions):
    state, again = ISLAND.begin(steps[0].after.options), []
    for step, action in zip(steps, actions, strict=True):
        timed = rules.advance(state, step.at)
        if not isinstance(action, Deal | Die):
            assert action in rules.legal(timed, step.seat)
        after = rules.apply(timed, step.seat, ISLAND.verify(timed, step.seat, action))
        again.append(replace(step, action=action, before=state, after=after))
        state = after
    return again


def found_in(steps, seats=(0,)):
    spells = list(COACH.highlights(steps, seats, {}))
    shares = [share for share, _ in spells]
    assert shares == sorted(shares) and shares[-1] == 1
    found = [each for _, news in spells for each in news]
    bare, whole = found[::2], found[1::2]
    assert bare == [replace(each, choices=[]) for each in whole]
    return whole


def reviewed(table):
    """A tiny position has no deal in its log."""
    return found_in([*dealt(players=table.state.players).steps, *table.steps])


def ends_of_turn(state):
    """Every way that the rules let this turn end."""
    if state.phase in ("roll", "over"):
        return [state]
    afters = (rules.apply(state, state.active, action) for action in state.choices)
    return [end for after in afters for end in ends_of_turn(after)]


def agrees(playout, state):
    number = playout.terrain.numbers
    held = [0] * len(CARDS)
    for seat, hand in enumerate(state.hands):
        for card in hand:
            held[CARDS[card]] += ONE[seat]
    sites = zip(playout.terrain.sites, state.sites, state.obstacles, strict=True)
    return (playout.movers, playout.tiki, playout.held, playout.carrying, playout.sites) == (
        [number[space] for space in state.movers],
        number[state.tiki],
        held,
        list(state.carrying),
        {at: TOOLS[tile] * (site == "open") for at, site, tile in sites if site != "cleared"},
    ) and playout.placed == len(state.filled)


@pytest.mark.parametrize("options", [{"players": 4}, {"players": 1}, HOUSE])
def test_each_turn_of_a_play_out_is_one_that_the_rules_allow(options):
    steps, random = game("rookie", time_scale=None, **options), Random(1)
    board = steps[0].after.options.board
    terrain = Terrain(board, steps[0].after.players)
    for _, step in random.sample(list(decisions(steps)), 8):
        state, chance = step.before, future(step.before, terrain, random)

        def dealt_next(state, playout, chance=chance):
            """Whichever tile is turned next is the future's next."""
            obstacle, mystery = (
                chance.obstacles[playout.revealed :],
                chance.mysteries[playout.dug :],
            )
            tiles = zip(state.sites, state.obstacles, strict=True)
            obstacles = tuple(obstacle[0] if site == "hidden" else tile for site, tile in tiles)
            mysteries, pile = mystery[:1] * len(state.sites), chance.pile[playout.drawn :]
            return replace(state, obstacles=obstacles, mysteries=mysteries, pile=pile)

        playout, action = Playout(Position(state, terrain), chance), random.choice(state.choices)
        state = rules.apply(dealt_next(state, playout), state.active, action)
        playout.begin(action)
        for _ in range(400):
            state = next((end for end in ends_of_turn(state) if agrees(playout, end)), None)
            assert state is not None
            if state.outcome:
                break
            face = random.choice(board.die)
            state = rules.apply(dealt_next(state, playout), None, Die(face))
            playout.future = replace(chance, faces=[face_number(face)], known={})
            playout.finish()
        assert state.outcome.winners


def test_a_fresh_deal_keeps_all_that_was_seen_and_nothing_else():
    steps = game("expert")
    cut = steps[: len(steps) // 3]
    twins = [replayed(cut, COACH.redeal(cut, 0, Random(seed))) for seed in range(6)]
    for twin in twins:
        assert [ISLAND.view(s.after, 0) for s in twin] == [ISLAND.view(s.after, 0) for s in cut]
    for secret in ("pile", "obstacles", "mysteries"):
        assert len({getattr(twin[-1].after, secret) for twin in twins}) > 1
    assert COACH.redeal(twins[0], 0, Random(9)) == COACH.redeal(twins[1], 0, Random(9))
    assert COACH.redeal([], 0, Random(9)) == []


@pytest.fixture
def briefly(monkeypatch):
    """It looks for one mistake, and grades the other choices at a first look."""
    for limit, most in {"MOST_SHOWN": 1, "MOST_DOUBTED": 4, "PRAISING": 0, "GRADING": 0}.items():
        monkeypatch.setattr(sys.modules[COACH.highlights.__module__], limit, most)


def test_what_was_face_down_changes_no_judgement(briefly):
    cut = game("rookie", players=4, time_scale=None)
    cut = cut[: next(n for n, step in enumerate(cut) if step.after.sites.count("cleared") == 4)]
    found = found_in(cut)
    assert found
    assert found == found_in(replayed(cut, COACH.redeal(cut, 0, Random(5))))
    for each in found:
        assert [choice.action for choice in each.choices] == list(cut[each.entry].before.choices)
        assert (each.seat, each.played.action) == (0, cut[each.entry].action)
        assert msgspec.json.encode(each)


def last_totem(**facts):
    filled = ("shrine2", "shrine3", "shrine4")
    return island("path4", "start", carrying=(1, 0), filled=filled, **facts)


def test_walking_away_from_the_last_shrine_is_costly_even_with_no_clock():
    [found] = reviewed(last_totem(time_scale=None).roll(6).move("path10"))
    assert (found.played.grade, found.best.action) == ("costly", Move("shrine1"))
    assert str(found.played.why).startswith("The totem takes longer to reach a shrine")
    assert f"about {round(found.stake)} turns" in str(found.played.why)
    assert found.picture.better_way == ("shrine1",)


def test_passing_with_the_tools_in_hand_has_its_own_reason():
    table = island("site1", hands=[BOULDER_TOOLS]).roll(2).move("site1")
    glance = Glance(table.state)
    assert (glance.fault(PASS), glance.regret(glance.hint)) == ("no_dig", 0)


def test_following_the_hints_is_never_blamed_and_scores_full_marks():
    match, coach = (
        volcano.new("island", seed=3, players=2, time_scale=None),
        ISLAND.bots()["expert"],
    )
    match.play(None, {"do": "start"})
    while match.outcome is None:
        seat = match.to_act[0]
        match.play(seat, coach(0).advise(match.view(seat))[0])
    steps = steps_of(match)
    found = found_in(steps)
    assert found and all(each.played.grade == "best" for each in found)
    for each in found:
        assert each.pointed_out == isinstance(each.played.action, Move)
    assert [marks.score for marks in marks_by(COACH, steps)] == [100, 100]


def test_against_par_the_pacer_sets_the_standard(briefly):
    options = ISLAND.options({**daily("2027-01-05").options, "players": 1})
    paced = list(play_alone(options, Pacer(options.board).choose))
    assert marks_by(COACH, paced)[0].score == 100
    assert all(each.played.grade == "best" and not each.pointed_out for each in found_in(paced))
    strayed = list(play_alone(options, volcano.bot("island", "rookie", 1).choose))
    slips = [each for each in found_in(strayed) if each.played.grade == "costly"]
    assert slips and all("shortest trip" in str(each.best.why) for each in slips)


def test_a_day_with_no_clear_mistake_shows_a_good_move_before_the_search_for_one_ends():
    options = ISLAND.options({**daily("2027-01-01").options, "players": 1})
    steps = list(play_alone(options, volcano.bot("island", "steady", 0).choose))
    share, (first,) = next(news for news in COACH.highlights(steps, [0], {}) if news[1])
    assert first.played.grade == "best" and share < 0.5


def test_every_choice_at_every_decision_has_a_reason_in_words():
    faults = set()
    for steps in (game("rookie", players=4), game("steady", **HOUSE)):
        for entry, step in decisions(steps):
            glance, legal = Glance(step.before), step.before.choices
            others = [action for action in legal if action != glance.hint]
            glance.weigh(others)
            turns = dict.fromkeys(legal, 3.0)
            found = highlight(entry, glance, glance.hint, glance.hint, others[-1], turns, others)
            assert all(str(choice.why) for choice in found.choices)
            faults |= set(map(glance.fault, others))
    assert len(faults) >= 15


def test_marks_put_the_bots_in_order_and_name_a_beginners_habits():
    rookie, steady, expert = (
        marks_by(COACH, game(level))[0] for level in ("rookie", "steady", "expert")
    )
    assert rookie.score < steady.score < expert.score
    assert rookie.habits["early"].times > expert.habits["early"].times == 0


def test_placing_early_is_a_slip_only_where_time_is_worth_keeping():
    def marked(time_scale):
        table = island("path4", carrying=(1,), time_scale=time_scale, pile=("rope",))
        return marks_by(COACH, table.roll(2).move("shrine1").steps)[0]

    assert marked(1).score < 60 and marked(1).habits["early"].times == 1
    assert marked(10).score == 100 and "early" not in marked(10).habits


def test_only_the_entries_that_count_are_marked():
    steps = game("rookie")
    both = marks_by(COACH, steps)
    assert marks_by(COACH, steps, lambda entry: steps[entry].seat == 1) == [None, both[1]]
    assert marks_by(COACH, []) == found_in([]) == []


def test_marking_stops_every_few_decisions_so_that_tables_can_go_on():
    steps = game("rookie")
    spells = len(list(COACH.marks(steps, lambda _: True)))
    assert spells >= min(len(list(decisions(steps))), MOST_MARKED) / 10 > 1


def test_against_par_the_marks_put_the_bots_in_order_too():
    days = [ISLAND.options({**daily(f"2027-02-0{n}").options, "players": 1}) for n in (1, 2, 3)]

    def score(level):
        games = (list(play_alone(day, volcano.bot("island", level, 1).choose)) for day in days)
        return sum(marks_by(COACH, steps)[0].score for steps in games) / len(days)

    assert score("rookie") + 20 < score("steady") <= score("expert") == 100
