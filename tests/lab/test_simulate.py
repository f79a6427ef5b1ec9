"""`volcano.lab.simulate`."""

import gc
import json
import sys
import tracemalloc
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import msgspec
import numpy as np
import pytest
from distributed import Client, LocalCluster

import volcano
from volcano.core import playout
from volcano.core.bot import RandomBot
from volcano.island.boardfile import shipped_board
from volcano.lab import Interrupted, simulate
from volcano.lab.batch import seed_for
from volcano.lab.sweep import settings
from volcano.registry import find_game

SWEEPS = {
    "tiptoe": {"games": 15, "players": [2, 3], "chaos": True, "bots": ["steady", "rookie"]},
    "island": {"games": 3, "players": 2, "board": ["ember-isle", "starfish-reef"]},
}


def alone(game, **arguments):
    return simulate(game, **{"seed": 1, "workers": 1, "bots": "random"} | arguments)


@pytest.fixture(scope="module")
def expected():
    return {game: simulate(game, seed=1, workers=1, **sweep) for game, sweep in SWEEPS.items()}


@pytest.mark.parametrize("game", SWEEPS)
def test_a_seed_gives_the_same_result_on_any_workers(game, expected):
    assert simulate(game, seed=1, workers=3, **SWEEPS[game]) == expected[game]
    with ThreadPoolExecutor(2) as threads:
        assert simulate(game, seed=1, executor=threads, **SWEEPS[game]) == expected[game]
        assert threads.submit(int).result() == 0


def test_a_dask_cluster_gives_the_same_result(expected, tmp_path):
    cluster = LocalCluster(
        n_workers=1,
        threads_per_worker=2,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0", "dashboard": False},
        local_directory=str(tmp_path),
    )
    with cluster, Client(cluster) as client:
        for game, sweep in SWEEPS.items():
            assert simulate(game, seed=1, executor=client.get_executor(), **sweep) == expected[game]


def test_a_setting_has_the_same_result_alone_as_in_a_sweep_and_another_for_another_seed():
    swept = alone("tiptoe", games=30, players=np.arange(2, 4)).results[1]
    swept = msgspec.structs.replace(swept, baseline=None, differences=[])
    assert alone("tiptoe", games=30, players=3).results == [swept]
    assert alone("tiptoe", games=30, players=3, seed=-1).results != [swept]


def by_hand(game, level, games, seconds=8, **options):
    for number in range(games):
        match = volcano.new(game, seed=seed_for(1, number, "chance"), **options)
        bots = [volcano.bot(game, level, seed_for(1, number, s)) for s in range(options["players"])]
        volcano.play_out(match, bots, seconds)
        yield match.view(), Counter(type(event).__name__ for event in match.events())


def test_tiptoe_figures_are_those_of_the_games():
    [result] = alone("tiptoe", games=40, players=3).results
    games = list(by_hand("tiptoe", "random", 40, players=3))
    wins = Counter(view.winner for view, _ in games)
    assert [seat.wins.count for seat in result.seats] == [wins[0], wins[1], wins[2]]
    assert result.seats[0].advantage == pytest.approx(wins[0] / 40 - 1 / 3)
    rounds = Counter(events["RoundEnded"] for _, events in games)
    assert dict(result.length["rounds"].histogram) == rounds


def test_island_figures_are_those_of_the_games():
    [result] = alone("island", games=8, bots="steady", players=2, seconds_per_turn=11).results
    games = list(by_hand("island", "steady", 8, 11, players=2))
    placed = Counter(events["TotemPlaced"] for _, events in games)
    assert 0 < placed[4] < 8
    assert [stage.count for stage in (*result.lost_at, result.team)] == [
        placed[n] for n in range(5)
    ]
    assert dict(result.length["turns"].histogram) == Counter(
        events["Rolled"] for _, events in games
    )


def test_rotation_separates_skill_from_seat():
    [result] = alone("tiptoe", games=60, bots=["steady", "random"], rotate=True).results
    assert result.bots[0].bot == "steady"
    assert result.bots[0].wins.low > 0.7
    assert result.seats[0].wins.low < 0.5 < result.seats[0].wins.high


def test_memory_stays_flat_at_ten_times_the_games():
    def peak(games):
        gc.collect()
        tracemalloc.start()
        try:
            alone("tiptoe", games=games, blinks=2)
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(20)
    # Keeping as little as one number for each game would cost more.
    assert peak(2000) - peak(200) < 1800 * 8


def test_an_interruption_keeps_the_games_that_were_counted():
    reports = []

    def progress(done, total):
        reports.append(done)
        if done > 20:
            raise KeyboardInterrupt

    with pytest.raises(Interrupted) as caught:
        alone("tiptoe", games=10**9, players=[2, 3], progress=progress)
    games = [result.games for result in caught.value.simulation.results]
    assert (sum(games), caught.value.simulation.complete) == (reports[-1], False)
    assert all(games)


class Cheat(RandomBot):
    def choose(self, view):
        return {"do": "bid", "count": 99} if view.phase == "bid" else super().choose(view)


class Quitter(RandomBot):
    def choose(self, view):
        sys.exit(3)


class SoreLoser(RandomBot):
    def observe(self, events):
        assert type(events[-1] if events else None).__name__ != "Won"


class Stillborn(RandomBot):
    def __init__(self, seed):
        raise KeyError("model")


@pytest.mark.parametrize(
    ("bot", "problem"),
    [
        (Cheat, 'chose {"do": "bid", "count": 99}, which is illegal'),
        (Quitter, "raised SystemExit: 3 (test_simulate.py, line"),
        (SoreLoser, "raised AssertionError"),
        (Stillborn, "raised KeyError: 'model'"),
    ],
)
def test_a_failure_names_the_right_bot_and_has_a_record_that_loads(bot, problem, tmp_path):
    [result] = alone("tiptoe", games=5, bots=["random", bot]).results
    failure = result.first_failure
    assert (result.games, result.failed, result.seats) == (0, 5, [])
    assert (failure.game_number, failure.seat, failure.bot) == (0, 1, bot.__name__)
    assert failure.problem.startswith(problem)
    (tmp_path / "failure.json").write_text(json.dumps(failure.record))
    assert (volcano.load(tmp_path / "failure.json").outcome is None) == (bot is not SoreLoser)


def test_a_bot_that_takes_no_seed_is_still_repeatable():
    class Forgetful(RandomBot):
        def __init__(self):
            super().__init__()

    assert alone("tiptoe", games=20, bots=Forgetful) == alone("tiptoe", games=20, bots=Forgetful)


def test_a_game_that_never_ends_is_counted_apart(monkeypatch):
    monkeypatch.setattr(playout, "MAX_DECISIONS", 20)
    [result] = alone("island", games=2, time_scale=None).results
    assert (result.games, result.unfinished, result.failed, result.team) == (0, 2, 0, None)


def test_a_die_can_be_changed_or_replaced():
    dice = ["unchanged", "+TIKI1, -6", "2,tiki2,Draw"]
    own, changed, new = (
        s.options.board.die for s in settings(find_game("island"), "random", {"die": dice})
    )
    assert Counter(changed) + Counter(["6"]) == Counter(own) + Counter(["tiki1"])
    assert (own, new) == (shipped_board().die, ("2", "tiki2", "draw"))


def test_boards_of_one_name_are_told_apart(tmp_path):
    path = tmp_path / "copy.json"
    path.write_bytes(msgspec.json.encode(shipped_board()))
    sweep = settings(find_game("island"), "random", {"board": ["ember-isle", path]})
    assert [s.labels["board"] for s in sweep] == ["Ember Isle (ember-isle)", f"Ember Isle ({path})"]


@pytest.mark.parametrize(
    ("game", "arguments", "cause"),
    [
        ("tiptoe", {"player": 3}, "did you mean 'players'"),
        ("tiptoe", {"players": []}, "at least one"),
        ("tiptoe", {"players": [2, 7]}, "from 2 to 6"),
        ("tiptoe", {"blinks": range(10**12)}, "10,000 settings"),
        ("tiptoe", {"players": 2, "bots": ["random"] * 3}, "3 bots for 2"),
        ("tiptoe", {"bots": volcano.Bot}, "must define policy"),
        ("tiptoe", {"bots": RandomBot()}, "or a class"),
        ("tiptoe", {"bots": "json:dumps"}, "not a bot"),
        ("tiptoe", {"bots": "json:Absent"}, "no class 'Absent'"),
        ("tiptoe", {"bots": ":Bot"}, "module:Class"),
        ("tiptoe", {"seed": "1"}, "whole number"),
        ("tiptoe", {"executor": 4}, "Executor"),
        ("island", {"die": "+tiki1,6"}, "every face"),
        ("island", {"die": "-tiki3"}, "no face 'tiki3'"),
        ("island", {"die": "-draw,-draw"}, "needs a draw face"),
        ("island", {"seconds_per_turn": -1}, "0 to 86400"),
    ],
)
def test_a_bad_argument_is_refused_by_name(game, arguments, cause):
    with pytest.raises(volcano.VolcanoError, match=cause):
        alone(game, **arguments)


def test_two_bot_files_of_one_name_are_two_bots(tmp_path):
    names = []
    for version, choice in (("old", "view.legal[0]"), ("new", "1 / 0")):
        (tmp_path / version).mkdir()
        source = f"class Mine:\n    def choose(self, view): return {choice}"
        (tmp_path / version / "random.py").write_text(source)
        names.append(f"{tmp_path / version / 'random.py'}:Mine")
    (result,) = alone("tiptoe", games=2, bots=names).results
    assert (result.failed, result.first_failure.seat) == (2, 1)
    with pytest.raises(volcano.VolcanoError, match="no such file"):
        alone("tiptoe", bots=names[0].replace("old", "absent"))


def test_what_workers_cannot_use_is_refused_with_its_cause():
    class Local(RandomBot):
        pass

    closed = ThreadPoolExecutor(1)
    closed.shutdown()
    for cause, arguments in {
        "top of a module": {"bots": Local, "workers": 2},
        "takes no work": {"executor": closed},
        "true or false": {"rotate": "no"},
    }.items():
        with pytest.raises(volcano.VolcanoError, match=cause):
            alone("tiptoe", **arguments)


def test_a_views_board_can_be_simulated():
    board = volcano.new("island", board="starfish-reef").view().board
    assert alone("island", games=1, board=board).results[0].setting["board"] == "Starfish Reef"
