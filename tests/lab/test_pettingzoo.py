import copy
import pickle
import random
import subprocess
import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import volcano
from volcano.island import boardfile
from volcano.island.actions import Clear, Move
from volcano.lab.pettingzoo import env

SETTINGS = [
    ("tiptoe", {}),
    ("tiptoe", {"players": 6, "blinks": 12, "chaos": True}),
    ("island", {}),
    ("island", {"players": 1, "level": "ultimate", "time_scale": None, "max_decisions": 50}),
    ("tiptoe", {"players": 3, "tiles_each": 3, "handicap": 2, "chaos": True, "opens": "loser"}),
    ("island", {"players": 2, "die": "+tiki3", "totems": 6, "countdown_2": 20, "carry_over": True}),
]
every_setting = pytest.mark.parametrize(("game", "options"), SETTINGS, ids=str)


def started(game, seed=0, **options):
    table = env(game, **options)
    table.reset(seed=seed)
    return table


def at_random(table, seed=0):
    chooser = random.Random(seed)
    return lambda agent: chooser.choice(sorted(table.legal()))


def by_steady_bots(table, game):
    bots = {agent: volcano.bot(game, "steady", seed=0) for agent in table.agents}

    def choose(agent):
        action = bots[agent].choose(table.match.view(table.possible_agents.index(agent)))
        return next(number for number, legal in table.legal().items() if legal == action)

    return choose


def finish(table, choose):
    """Each agent's last (reward, terminated, truncated)."""
    ends = {}
    for agent in table.agent_iter():
        observation, reward, terminated, truncated, _ = table.last()
        assert table.observation_space(agent).contains(observation)
        if terminated or truncated:
            ends[agent] = reward, terminated, truncated
            table.step(None)
        else:
            assert reward == 0
            table.step(choose(agent))
    return [ends[agent] for agent in table.possible_agents]


@every_setting
@pytest.mark.filterwarnings("ignore:Observation:UserWarning")  # they object to any masked dict
def test_passes_pettingzoos_own_tests(game, options):
    api_test(env(game, **options), num_cycles=100)
    seed_test(lambda: env(game, **options), num_cycles=100)


@every_setting
def test_the_mask_marks_exactly_the_legal_actions_of_the_selected_agent(game, options):
    table = started(game, **options)
    choose = at_random(table)

    def check(agent):
        legal = table.match.legal(table.possible_agents.index(agent))
        assert tuple(table.legal().values()) == legal
        for other in table.agents:
            mask = table.observe(other)["action_mask"]
            assert mask.dtype == np.int8
            assert set(mask.nonzero()[0]) == (set(table.legal()) if other == agent else set())
        return choose(agent)

    finish(table, check)


def test_a_seed_fixes_the_episodes_that_follow():
    def deals(seed):
        table = started("island", seed)
        first = table.match.view().hands
        table.reset()
        return first, table.match.view().hands

    assert deals(1) == deals(np.int64(1)) != deals(2)
    assert deals(1)[0] != deals(1)[1]


def test_tiptoes_rewards_add_up_to_nothing():
    table = started("tiptoe", players=3)
    ends = finish(table, at_random(table))
    (winner,) = table.match.outcome.winners
    assert ends == [(1 if seat == winner else -0.5, True, False) for seat in range(3)]


def test_the_island_rewards_the_whole_team():
    table = started("island", time_scale=None)
    assert finish(table, by_steady_bots(table, "island")) == [(1, True, False)] * 4
    table = started("island")
    assert finish(table, at_random(table)) == [(-1, True, False)] * 4


@pytest.mark.parametrize(("seconds", "turns"), [(60, 7), (100, 4), (480, 0)])
def test_each_turn_takes_its_seconds(seconds, turns):
    table = started("island", seconds_per_turn=seconds)
    finish(table, at_random(table))
    assert (table.match.view().turns, table.match.view().result) == (turns, "lost")


@pytest.mark.parametrize("options", [{"time_scale": None}, {"seconds_per_turn": 0}], ids=str)
def test_an_island_where_time_never_runs_out_is_truncated(options):
    table = started("island", max_decisions=40, **options)
    assert finish(table, at_random(table)) == [(0, False, True)] * 4
    assert table.match.outcome is None


def test_tiptoes_observation_and_ids_are_as_documented():
    table = started("tiptoe", blinks=4)
    assert table.action_space("player_0").n == 1 + 4 + 4 + 6
    for number in (10, 9, 1, 3, 0, 8):  # safe and lava, two safe, bid 1, bid 3, challenge, step
        table.step(number)
    parts = table.parts(table.observe("player_0")["observation"])
    assert {name: part.tolist() for name, part in parts.items()} == {
        "seat": [1, 0],
        "phase": [0, 0, 1],
        "to_act": [0, 1],
        "opener": [1, 0],
        "challenger": [1, 0],
        "lives": [[0, 0, 1], [0, 0, 1]],
        "chaos": [[1, 0, 0], [1, 0, 0]],
        "tiles": [[1, 0, 0], [0, 1, 0]],
        "standing_bid": [0, 0, 1, 0],
        "bids": [[1, 0, 0, 0], [0, 0, 1, 0]],
        "stepped": [[0, 0], [0, 1]],
    }


def test_a_tiptoe_observation_shows_nobody_elses_tiles():
    seen = {"player_0": set(), "player_1": set()}
    for number in started("tiptoe").legal():
        table = started("tiptoe")
        table.step(number)
        for agent in seen:
            seen[agent].add(table.observe(agent)["observation"].tobytes())
    assert [len(observations) for observations in seen.values()] == [16, 1]


def test_the_islands_observation_and_ids_are_as_documented():
    table = started("island", seed=1, time_scale=10)
    choose, payments = by_steady_bots(table, "island"), set()

    def check(agent):
        view = table.match.view()
        spaces, parts = list(view.board.spaces), table.parts(table.observe(agent)["observation"])
        assert [spaces[place] for place in parts["movers"].argmax(1)] == view.movers
        assert view.board.circuit[parts["tiki"].argmax()] == view.tiki
        assert list(parts["hands"][:, 0] * 5) == [hand.count("rope") for hand in view.hands]
        assert list(parts["sites"][:, 0]) == [site.obstacle is None for site in view.sites]
        assert list(parts["sites"][:, 9]) == [site.mystery == "totem" for site in view.sites]
        assert (list(parts["carrying"] * 4), parts["filled"].sum()) == (view.carrying, view.placed)
        assert parts["remaining"][0] == pytest.approx(view.remaining_ms / 4_800_000)
        for number, action in table.legal().items():
            if isinstance(action, Move):
                assert spaces[number - 3] == action.to
            if isinstance(action, Clear):
                site = next(s for s in view.sites if s.space == view.movers[view.active])
                digits = np.unravel_index(number - (3 + len(spaces) + 4 * 15), (8, 8, 8))
                paid = zip(digits, site.needs, strict=True)
                cards = [(digit // 2, "backpack" if digit % 2 else need) for digit, need in paid]
                assert tuple(sorted(cards)) == action.cards
                payments.add(number)
        return choose(agent)

    finish(table, check)
    assert len(payments) > 5


def test_rendering_gives_or_prints_what_a_spectator_sees(capsys):
    table = started("tiptoe", blinks=2, render_mode="ansi")
    table.step(max(table.legal()))  # hides lava
    assert table.render() == "Round 1: hide\n  player_0: lives 1, opener\n> player_1: lives 1"
    started("island", render_mode="human")
    assert capsys.readouterr().out.startswith("Turn 1: roll, 8:00 left")


@every_setting
def test_copies_go_their_own_way(game, options):
    table = started(game, **options)
    twins = copy.deepcopy(table), pickle.loads(pickle.dumps(table))
    finish(table, at_random(table))
    for twin in twins:
        assert twin.agents
        finish(twin, at_random(twin))
        assert twin.match.events() == table.match.events()


@pytest.mark.parametrize("junk", [0, -1, 10**9, None, True, 17.0, "17", [17], np.zeros(2)], ids=str)
def test_an_action_outside_the_mask_is_refused_and_changes_nothing(junk):
    table = started("tiptoe")
    with pytest.raises(volcano.VolcanoError, match=r"player_0 cannot play .* allows 17, 18"):
        table.step(junk)
    table.step(np.array(17))
    assert len(table.match.events()) == 1


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: env("chess"), "no game 'chess'"),
        (lambda: env("tiptoe", player=3), "did you mean 'players'"),
        (lambda: env("tiptoe", seed=3), r"reset\(seed"),
        (lambda: env("island", seconds_per_turn=-1), "seconds_per_turn"),
        (lambda: env("island", max_decisions=0), "max_decisions"),
        (lambda: env("island", render_mode="rgb_array"), "no render mode"),
        (lambda: env("island").reset(seed="x"), "seed is a whole number"),
        (lambda: env("island").step(0), r"reset\(\) first"),
        (lambda: env("island").last(), r"reset\(\) first"),
        (lambda: env("island").render(), r"reset\(\) first"),
        (lambda: env("island").observe("player_0"), r"reset\(\) first"),
        (lambda: started("island").observe("player_4"), "no agent 'player_4'"),
        (lambda: started("island", seconds_per_turn=480).step(0), "step takes None"),
    ],
)
def test_mistakes_name_their_cause(mistake, cause):
    with pytest.raises(volcano.VolcanoError, match=cause):
        mistake()


def test_a_missing_extra_says_what_to_install():
    program = """
import importlib, sys, volcano
sys.modules.update(dict.fromkeys(["numpy", "gymnasium", "pettingzoo", "pyspiel", "open_spiel"]))
for name in ("pettingzoo", "openspiel"):
    try:
        importlib.import_module(f"volcano.lab.{name}")
    except volcano.VolcanoError as problem:
        print(problem)
"""
    told = subprocess.check_output([sys.executable, "-c", program], text=True).splitlines()
    assert "[rl]" in told[0]
    assert "[openspiel]" in told[1]


@every_setting
def test_the_state_lies_in_its_space_and_starts_with_what_a_spectator_sees(game, options):
    table = started(game, **options)
    choose = by_steady_bots(table, game)
    while not (table.terminations["player_0"] or table.truncations["player_0"]):
        assert table.state_space.contains(table.state())
        parts, own = table.parts(table.state()), table.parts(table.last()[0]["observation"])
        assert all((parts[name] == own[name]).all() for name in own.keys() - {"seat", "tiles"})
        table.step(choose(table.agent_selection))


def test_the_state_holds_the_secrets():
    table = started("tiptoe", tiles_each=2)
    for tiles in (["lava", "safe"], ["safe", "safe"]):
        table.step({"do": "hide", "tiles": tiles})
    assert table.parts(table.state())["lava"].tolist() == [[1, 0], [0, 0]]
    table = started("island", players=1)
    parts = table.parts(table.state())
    assert parts["mysteries"].sum(0).tolist() == [4, 2, 2]
    assert (parts["obstacles"].sum(), parts["pile_order"].sum()) == (8, 23)


def test_step_takes_an_action_itself_and_says_why_not():
    by_id, by_action = started("island"), started("island")
    for _ in range(30):
        number, action = max(by_id.legal().items())
        by_id.step(number)
        by_action.step(action)
    assert by_id.match.view() == by_action.match.view()
    before = by_action.match.view()
    with pytest.raises(volcano.VolcanoError, match=r"must \w+|has no space"):
        by_action.step(Move("moon"))
    assert by_action.match.view() == before


def test_a_board_can_be_a_path():
    table = started("island", board=boardfile.SHIPPED / "starfish-reef.json")
    assert table.match.view().board.name == "Starfish Reef"
