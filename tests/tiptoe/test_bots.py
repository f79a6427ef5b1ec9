"""Tip-Toe's bots: what they may do, what they read from a table, and their hints."""

import subprocess
import sys
from collections import defaultdict
from itertools import product
from random import Random

import pytest

import volcano
from benchmarks.tiptoe_tournament import PLAYERS, Row, interval, wins
from tests.tiptoe.positions import fresh, hidden
from volcano.core.errors import IllegalAction
from volcano.core.text import text
from volcano.tiptoe import TIPTOE, odds, rules
from volcano.tiptoe.actions import CHALLENGE, Bid, Step
from volcano.tiptoe.bots import LEVELS, trust
from volcano.tiptoe.bots.expert import Expert
from volcano.tiptoe.bots.memory import Memory
from volcano.tiptoe.strategy.casual import LEAST_SURE, Facing
from volcano.tiptoe.strategy.spot import spot_at

TABLES = [(2, 8, False), (2, 6, True), (3, 3, True), (4, 9, False), (5, 15, True), (6, 24, True)]


def wild_game(players, blinks, chaos, seed):
    """Each turn of a game in which half the moves are random, as (match, seat)."""
    match = volcano.new("tiptoe", players=players, blinks=blinks, chaos=chaos, seed=seed)
    bots, random = [LEVELS["random"](seed), LEVELS["steady"](seed)], Random(seed)
    while match.outcome is None:
        seat = match.to_act[0]
        yield match, seat
        match.play(seat, random.choice(bots).choose(match.view(seat)))


def told(table):
    expert = Expert(0)
    expert.observe(table.events())
    return expert


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_every_level_has_a_legal_policy_and_every_hint_a_sentence(table):
    bots, seen = [level(0) for level in LEVELS.values()], 0
    for match, seat in wild_game(*table, seed=1):
        view, events = match.view(seat), match.events(None, seen)
        seen += len(events)
        for bot in bots:
            bot.observe(events)
            policy = bot.policy(view)
            assert len(dict(policy)) == len(policy)
            assert all(action in view.legal and chance > 0 for action, chance in policy)
            assert sum(chance for _, chance in policy) == pytest.approx(1)
        action, reason = bots[-1].advise(view)
        sentence = text(reason.key, reason.values)
        assert action in dict(policy)
        assert sentence.endswith(".") and sentence.count(".") == 1


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_asked_out_of_turn_says_so(level):
    with pytest.raises(IllegalAction, match="a seat that is to act"):
        LEVELS[level]().policy(hidden("..", "..", "..").seen_by(1))


@pytest.mark.parametrize(("players", "chaos"), [(2, 0), (2, 1), (4, 0), (4, 1)])
def test_where_the_experts_traps_lie_tells_nothing(players, chaos):
    options = TIPTOE.options({"players": players, "chaos": bool(chaos)})
    state = rules.new_round(options, 1, (4 - chaos,) * players, (chaos,) * players, opener=0)
    for seat in range(players):
        view, by_traps = TIPTOE.view(state, seat), defaultdict(set)
        policy = dict(Expert().policy(view))
        for hide in view.legal:
            by_traps[hide.tiles.count("lava")].add(policy.get(hide, 0))
        assert all(len(chances) == 1 for chances in by_traps.values())


def test_an_expert_who_joins_late_or_sits_elsewhere_plays_the_same():
    shared, seen = Expert(), 0
    for match, seat in wild_game(3, 9, True, seed=2):
        late, events = Expert(), match.events(None, seen)
        seen += len(events)
        shared.observe(events)
        late.observe(match.events(seat))
        assert late.policy(match.view(seat)) == shared.policy(match.view(seat))


def test_an_expert_who_reads_a_whole_duel_at_once_has_the_same_ledger():
    shared, seen, most = Expert(), 0, 0
    for match, seat in wild_game(2, 8, True, seed=1):
        late, view, events = Expert(), match.view(seat), match.events(None, seen)
        seen += len(events)
        shared.observe(events)
        late.observe(match.events(seat))
        assert late.policy(view) == shared.policy(view)
        most = max(most, late.memory.ledger(view).credit(view.round))
    assert most > 0.01


def test_reading_a_long_game_asks_the_networks_about_few_turns():
    match = volcano.new("tiptoe", players=6, seed=1)
    raiser, late = PLAYERS["always raises"](1), Expert()
    while match.view().round < 12:
        match.play(seat := match.to_act[0], raiser.choose(match.view(seat)))
    late.observe(match.events())
    spot_at.cache_clear()
    late.policy(match.view(match.to_act[0]))
    assert 0 < spot_at.cache_info().misses < 40


def test_gaps_in_the_events_do_not_stop_the_expert():
    expert, random, seen = Expert(0), Random(3), 0
    for table in TABLES[:5]:
        for match, seat in wild_game(*table, seed=3):
            events = match.events(None)
            expert.observe([event for event in events[seen:] if random.random() < 0.9])
            seen = len(events)
            assert expert.choose(match.view(seat)) in match.legal(seat)


def test_it_steps_on_the_tiles_of_those_who_bid_and_not_of_the_challenger():
    table = hidden("....", "L...", "....").bid(4, 5).challenge().step((1, 1), (1, 2), (1, 3))
    policy = Expert().policy(table.seen_by(1))
    assert sum(share for step, share in policy if step.owner == 0) > 0.99


def burnt_twice_by(trapper):
    """Seat 0 has twice met lava on one seat's tiles, after a safe step on the other's."""
    table, gentle = fresh(players=4), 5 - trapper
    for lives in (4, 3):
        for seat, word in enumerate(["." * lives, "....", "....", "...."]):
            table.hide(seat, "LLLL" if seat == trapper else word)
        table.bid(*range(1, -table.state.opener % 4 + 1), 6).challenge()
        table.step((0, 0), (gentle, 0), (gentle, 1), (trapper, 0))
    return table


@pytest.mark.parametrize("trapper", [2, 3])
def test_it_remembers_who_lays_traps(trapper):
    table = burnt_twice_by(trapper)
    reads = told(table).memory.reads(table.view)
    trap_free = [reads[seat].traps(4)[0] for seat in (trapper, 1, 5 - trapper)]
    assert trap_free[0] < trap_free[1] < trap_free[2]
    table.hide(0, "..").hide(1, "....").hide(2, "....").hide(3, "....")
    table.bid(1, 2, 3, 4).challenge().step((0, 0), (0, 1))
    policy = told(table).policy(table.seen_by(0))
    assert sum(share for step, share in policy if step.owner == 5 - trapper) > 0.99


def test_it_learns_who_always_challenges():
    table, memory = burnt_twice_by(2), Memory()
    memory.observe(table.events())
    doubter, raiser = (
        memory.reads(table.view)[seat].answer(4, 0, Facing(4, 14, 4), 0) for seat in (1, 3)
    )
    assert doubter[0] > raiser[0]


def trust_by_round(*names, seed):
    """The expert's trust in each seat, as each of the first rounds begins."""
    match, memory, seen, found = (
        volcano.new("tiptoe", players=len(names), seed=seed),
        Memory(),
        0,
        [],
    )
    bots = [PLAYERS[name](seed + seat) for seat, name in enumerate(names)]
    while len(found) < 5:
        if match.view().round > len(found):
            events = match.events(None, seen)
            seen += len(events)
            for watcher in (memory, *bots):
                watcher.observe(events)
            found.append([read.casual for read in memory.reads(match.view())])
        match.play(seat := match.to_act[0], bots[seat].choose(match.view(seat)))
    return found


def test_trust_is_lent_for_one_round_and_must_then_be_earned():
    experts = trust_by_round(*["expert"] * 4, seed=1)
    assert min(experts[0]) > 0.1 > 0.02 > max(experts[-1])
    assert min(trust_by_round("expert", "steady", "rookie", "child", seed=1)[-1][1:]) > 0.7


def test_one_odd_player_buys_little_trust_and_none_in_the_others():
    odd, *others = trust_by_round("always challenges", *["expert"] * 3, seed=1)[-1]
    assert trust.SUREST_OF_ONE >= odd > 0.02 > max(others)


def test_a_habit_that_has_cost_nothing_is_not_trusted():
    assert max(trust.trusted([trust.Account(habitual=0.99)] * 4)) == LEAST_SURE


def test_it_bluffs():
    # With nothing but traps any bid would fail, but the next player may raise it.
    policy = dict(Expert().policy(hidden("....", "L", "....", "....").bid(1).seen_by(1)))
    assert sum(share for action, share in policy.items() if action != CHALLENGE) > 0.5


@pytest.mark.parametrize("level", ["steady", "expert"])
def test_a_bid_that_cannot_be_made_is_challenged(level):
    table = hidden("....", "LLLL", "....").bid(9)
    assert dict(LEVELS[level]().policy(table.seen_by(1)))[CHALLENGE] > 0.85


@pytest.mark.parametrize("level", ["steady", "expert"])
@pytest.mark.parametrize(
    "words",
    [(".", "L"), ("..", "L"), ("...", "L"), (".?", "L?"), (".", "L", "."), ("..", "L", ".", ".")],
    ids=str,
)
def test_with_a_trap_of_its_own_it_never_bids_for_every_tile(level, words):
    """That bid must be challenged and cannot be made, whereas any challenge may be right."""
    tiles = len("".join(words))
    for standing in range(1, tiles):
        table = hidden(*words)
        view = (table.settle("..") if table.state.chance_due else table).bid(standing).seen_by(1)
        assert Bid(tiles) not in dict(LEVELS[level]().policy(view))


@pytest.mark.parametrize(
    ("one", "others", "games"),
    [
        ("rookie", "random", 90),
        ("child", "rookie", 90),
        ("steady", "rookie", 90),
        ("expert", "steady", 150),
        ("expert", "mixed habits", 60),
    ],
)
@pytest.mark.many_games
def test_the_stronger_player_wins_more_than_a_fair_share(one, others, games):
    won = sum(wins(Row(one, others, 1), 3, seed % 2 == 1, seed) for seed in range(games))
    assert interval(won, games)[0] > 1 / 3


@pytest.mark.many_games
def test_the_expert_beats_those_who_count_the_odds_at_a_table_of_four():
    """What self-play agrees on among experts, high bids that nobody challenges, fails here."""
    won = sum(wins(Row("expert", "reckoner", 1), 4, seed % 2 == 1, seed) for seed in range(60))
    assert interval(won, 60)[0] > 1 / 4


@pytest.mark.parametrize(
    ("words", "bids", "hint"),
    [
        (["....", "....", "...."], [12], "Challenge: no higher bid is possible."),
        (
            ["....", "LLLL", "...."],
            [10],
            "Challenge: Player 1 will hit lava about 95% of the time.",
        ),
        (["....", "...."], [2], "your own safe tiles cover it, so you cannot fail."),
    ],
)
def test_a_hint_gives_the_true_reason(words, bids, hint):
    _, reason = Expert(0).advise(hidden(*words).bid(*bids).seen_by(1))
    assert text(reason.key, reason.values).endswith(hint)


def test_a_hint_starts_a_walk_on_a_safe_tile():
    table = hidden("L?.L", "....", "....").settle(".").bid(2).challenge()
    action, reason = Expert(0).advise(table.seen_by(0))
    assert action == Step(0, 2)
    assert "you left it safe" in text(reason.key, reason.values)


def test_the_safest_walk_is_the_best_of_all_walks():
    random = Random(4)
    for _ in range(30):
        beliefs = [odds.normalised([random.random() ** 4 for _ in range(4)]) for _ in range(3)]
        curves = [odds.believed_curve(belief, random.randrange(2)) for belief in beliefs]
        steps = random.randint(1, 9)
        chance_of = {
            walk: curves[0][walk[0]] * curves[1][walk[1]] * curves[2][walk[2]]
            for walk in product(*(range(len(curve)) for curve in curves))
            if sum(walk) == steps
        }
        chance, walk = odds.best_walk(curves, steps)
        assert chance == pytest.approx(max(chance_of.values()))
        assert chance == pytest.approx(chance_of[tuple(walk)])


def test_playing_needs_no_extra():
    script = """
import sys, volcano
match = volcano.new("tiptoe", players=3, blinks=6, seed=0)
volcano.play_out(match, [volcano.bot("tiptoe", "expert") for _ in range(3)])
print(sorted({"numpy", "scipy"} & sys.modules.keys()))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
