import copy
import pickle
import random
from collections import Counter

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import cfr, expected_game_score, exploitability, ismcts, mcts
from open_spiel.python.policy import UniformRandomPolicy

import volcano
from benchmarks.tiptoe_exploit import openspiel_gains
from benchmarks.tiptoe_response import Responder
from tests.tiptoe.gullible import Gullible
from volcano.lab.openspiel import BotPolicy
from volcano.tiptoe.bots.expert import Expert


def load(**parameters):
    return pyspiel.load_game("python_tiptoe_volcano", parameters)


def island(**parameters):
    return pyspiel.load_game("python_volcano_island", parameters)


def every_state(state):
    yield state
    for number in state.legal_actions():
        yield from every_state(state.child(number))


def random_states(game, seed):
    state, chooser = game.new_initial_state(), random.Random(seed)
    while not state.is_terminal():
        yield state
        state = state.child(chooser.choice(state.legal_actions()))
    yield state


@pytest.mark.parametrize(
    "parameters",
    [{}, {"players": 3, "blinks": 6, "chaos": True}, {"players": 6, "blinks": 6, "chaos": True}],
    ids=str,
)
def test_passes_openspiels_own_random_simulations(parameters):
    pyspiel.random_sim_test(load(**parameters), num_sims=2, serialize=True, verbose=False)


def test_cfr_plus_finds_one_tile_each_to_be_an_even_game():
    game = load(blinks=2)
    solver = cfr.CFRPlusSolver(game)
    for _ in range(300):
        solver.evaluate_and_update_policy()
    policy = solver.average_policy()
    value = expected_game_score.policy_value(game.new_initial_state(), [policy] * 2)
    assert exploitability.exploitability(game, policy) < 0.01
    assert value[0] == pytest.approx(0, abs=0.01)


def test_plays_the_same_game_as_a_match():
    game, match = load(players=3, blinks=9), volcano.new("tiptoe", players=3, blinks=9)
    state, chooser = game.new_initial_state(), random.Random(1)
    while match.outcome is None:
        seat = match.to_act[0]
        assert state.current_player() == seat
        assert {game.actions[number] for number in state.legal_actions()} == set(match.legal(seat))
        assert (state.view(seat), state.events(seat)) == (match.view(seat), match.events(seat))
        action = chooser.choice(match.legal(seat))
        match.play(seat, action)
        state.apply_action(game.action_id(action))
    assert state.returns() == [1 if seat in match.outcome.winners else -0.5 for seat in range(3)]


def test_information_states_recall_everything_and_tensors_agree_with_strings():
    game = load(players=3, blinks=3, chaos=True)
    pasts, tensors = {}, {}
    for seed in range(60):
        past = dict.fromkeys(range(3), ())
        for state in random_states(game, seed):
            if history := state.full_history():
                last = history[-1]
                if last.player >= 0:
                    past[last.player] += (last.action,)
            for seat in range(3):
                known = state.information_state_string(seat)
                tensor = tuple(state.information_state_tensor(seat))
                assert pasts.setdefault(known, past[seat]) == past[seat]
                assert tensors.setdefault(known, tensor) == tensor
            if state.current_player() >= 0:
                past[state.current_player()] += (state.information_state_string(),)
    assert len(set(tensors.values())) == len(tensors)


def test_a_player_cannot_tell_what_the_other_hid():
    game = load(blinks=4)
    states = [game.new_initial_state().child(n) for n in game.new_initial_state().legal_actions()]
    for read in ("information_state", "observation"):
        for form in ("string", "tensor"):
            by_seat = [{str(getattr(s, f"{read}_{form}")(p)) for s in states} for p in (0, 1)]
            assert [len(seen) for seen in by_seat] == [4, 1]


def test_each_chaos_tile_is_a_fair_chance_node_that_nobody_sees():
    game = load(chaos=True)
    nodes = [state for state in random_states(game, 3) if state.is_chance_node()]
    rounds = nodes[-1].view().round
    assert len(nodes) == sum(range(rounds)) <= game.max_chance_nodes_in_history()
    for node in nodes:
        assert node.chance_outcomes() == [(0, 0.5), (1, 0.5)]
        for seat in (0, 1):
            safe, lava = (node.child(fate).information_state_string(seat) for fate in (0, 1))
            assert safe == lava


def test_clones_and_pickles_go_their_own_way():
    game = pickle.loads(pickle.dumps(load(blinks=4, chaos=True)))
    state = list(random_states(game, 0))[5]
    before = str(state)
    for twin in (state.clone(), copy.deepcopy(state), pickle.loads(pickle.dumps(state))):
        assert str(twin) == before
        twin.apply_action(twin.legal_actions()[0])
        assert str(twin) != before == str(state)


def test_a_bot_is_a_policy():
    game = load(blinks=2)
    ours, theirs = BotPolicy(game, volcano.bot("tiptoe", "random")), UniformRandomPolicy(game)
    for state in every_state(game.new_initial_state()):
        if not state.is_terminal():
            assert ours.action_probabilities(state) == theirs.action_probabilities(state)


def test_mistakes_name_their_cause():
    with pytest.raises(volcano.VolcanoError, match="players must be a whole number from 2 to 6"):
        load(players=7)
    game = load(blinks=2)
    with pytest.raises(volcano.VolcanoError, match="can never be played"):
        game.action_id({"do": "bid", "count": 3})
    with pytest.raises(volcano.VolcanoError, match="another game"):
        BotPolicy(game, volcano.bot("island"))
    state = game.new_initial_state()
    with pytest.raises(volcano.VolcanoError, match="must hide tiles now"):
        state.apply_action(game.action_id({"do": "challenge"}))
    with pytest.raises(volcano.VolcanoError, match="ids run from 0 to 6"):
        state.apply_action(7)
    assert state.history() == []


@pytest.mark.parametrize("kind", [Expert, Gullible])
def test_our_best_response_is_openspiels_on_the_smallest_game(kind):
    match = volcano.new("tiptoe", players=3, blinks=3)
    ours = [Responder(kind()).search(match.view(seat)).at(()).value[:2].max() for seat in range(3)]
    # A win is worth 1 and a loss -0.5, and the seats' own chances add up to 1.
    nash_conv = sum(openspiel_gains(kind(), players=3, blinks=3))
    assert 1.5 * (sum(ours) - 1) == pytest.approx(nash_conv, abs=0.003)
    assert nash_conv < 0.02 if kind is Expert else nash_conv > 0.2


SHORT_ISLAND = {"players": 2, "time_scale": 0.25, "shortcut_any_face": True, "die": "+draw"}


def test_the_island_passes_openspiels_own_random_simulations():
    pyspiel.random_sim_test(island(**SHORT_ISLAND), num_sims=2, serialize=True, verbose=False)


def sampled(state, chooser):
    return chooser.choices(*zip(*state.chance_outcomes(), strict=True))[0]


def test_bots_win_the_island_as_a_policy_and_chance_keeps_to_the_box():
    game, chooser = island(players=3, totems=5, ambushes=0), random.Random(1)
    state, policy = game.new_initial_state(), BotPolicy(game, volcano.bot("island", "steady"))
    while not state.is_terminal():
        if state.is_chance_node():
            assert sum(dict(state.chance_outcomes()).values()) == pytest.approx(1)
            state.apply_action(sampled(state, chooser))
        else:
            chances = policy.action_probabilities(state)
            state.apply_action(max(chances, key=chances.get))
    view = state.view()
    assert state.returns() == [1, 1, 1] and view.played_ms == 8000 * (view.turns + 1)
    found = [site.obstacle for site in view.sites if site.obstacle]
    assert len(set(found)) == len(found) and "ambush" not in [site.mystery for site in view.sites]


def test_on_the_island_a_card_is_drawn_only_when_it_is_seen():
    game = island(players=1, hand=0)
    state = game.new_initial_state().child(game.action_id({"do": "roll"}))
    faces = {state.action_to_string(n): n for n in state.legal_actions()}
    state = state.child(faces["draw draw"]).child(game.action_id({"do": "draw"}))
    cards = {state.action_to_string(n): (n, chance) for n, chance in state.chance_outcomes()}
    assert len(cards) == 14 and cards["draw rope"][1] == 5 / 30
    assert state.child(cards["draw banana"][0]).view().hands == [["banana"]]


def test_every_option_is_a_parameter():
    view = island(time_scale=-1.0, hand=2, board="starfish-reef").new_initial_state().view()
    assert (view.remaining_ms, view.rules.hand, view.board.name) == (None, 2, "Starfish Reef")
    game = load(tiles_each=2, chaos=True, lava_percent=25)
    node = next(state for state in random_states(game, 0) if state.is_chance_node())
    assert node.chance_outcomes() == [(0, 0.75), (1, 0.25)] and node.view().lives in (
        [1, 2],
        [2, 1],
    )
    *_, last = random_states(island(time_scale=-1.0, max_decisions=9), 0)
    assert last.returns() == [0] * 4


def searcher(kind, game):
    random_state = np.random.RandomState(0)
    evaluator = mcts.RandomRolloutEvaluator(1, random_state)
    if kind == "mcts":
        return mcts.MCTSBot(game, 2, 4, evaluator, random_state=random_state)
    return ismcts.ISMCTSBot(game, evaluator, 2, 4, random_state=random_state)


@pytest.mark.parametrize("kind", ["mcts", "ismcts"])
@pytest.mark.parametrize("name", ["tiptoe", "island"])
def test_the_stock_search_bots_finish_a_game(kind, name):
    game = load(players=3, blinks=6, chaos=True) if name == "tiptoe" else island(**SHORT_ISLAND)
    state, bot, chooser = game.new_initial_state(), searcher(kind, game), random.Random(0)
    while not state.is_terminal():
        state.apply_action(sampled(state, chooser) if state.is_chance_node() else bot.step(state))
    assert max(map(abs, state.returns())) == 1


def test_a_resampled_state_looks_the_same_to_its_player_and_owes_nothing_to_the_secrets():
    game = load(players=3, blinks=6, chaos=True)
    for state in random_states(game, 2):
        for seat in range(3):
            twin = state.resample_from_infostate(seat, random.Random(seat).random)
            assert twin.information_state_string(seat) == state.information_state_string(seat)
            assert twin.current_player() == state.current_player()
            again = twin.resample_from_infostate(seat, random.Random(seat).random)
            assert again.history() == twin.history()
    hidden = list(random_states(game, 2))[3]
    sampler = random.Random(0).random
    layouts = Counter(hidden.resample_from_infostate(0, sampler).history()[1] for _ in range(200))
    assert len(layouts) == 4 and min(layouts.values()) > 30


class Counting(volcano.Bot):
    """Its chances give away how many events it has been told."""

    heard = ()

    def observe(self, events):
        self.heard += tuple(events)

    def policy(self, view):
        share = 1 / (1 + len(self.heard))
        return [(view.legal[0], share), (view.legal[-1], 1 - share)]


def test_a_policy_remembers_its_own_seats_line_of_play_and_no_other():
    game = load(blinks=4)
    states = [s for seed in (0, 1) for s in random_states(game, seed) if len(s.legal_actions()) > 1]
    policy = BotPolicy(game, Counting())
    for state in [*states, *reversed(states)]:
        first = game.action_id(state.view(seat := state.current_player()).legal[0])
        assert policy.action_probabilities(state)[first] == 1 / (1 + len(state.events(seat)))
