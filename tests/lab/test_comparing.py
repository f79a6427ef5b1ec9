"""Paired differences, settings that are the same game, and the manual's own examples."""

import re
import shlex
from collections import Counter
from random import Random

import pytest

import volcano
from tests.support.manual import page
from volcano.cli import main
from volcano.lab import simulate, summary
from volcano.lab.batch import seed_for
from volcano.lab.pairing import Pairing
from volcano.lab.results import rate_difference
from volcano.lab.sweep import settings
from volcano.registry import find_game

MANUAL = page("designers/lab")
EXAMPLES = re.findall(r"```sh\nvolcano (simulate .*)\n```\n\n```text\n([^`]*)```", MANUAL)


def alone(game, **arguments):
    return simulate(game, **{"seed": 1, "workers": 1, "bots": "rookie", "games": 4} | arguments)


def printed(simulation):
    cells = (cell for table in summary.tables(simulation) for row in table.rows for cell in row)
    return "\n".join([*cells, *summary.notes(simulation)])


def test_a_difference_is_that_of_the_same_games():
    def first_seat_wins(number, tiles):
        match = volcano.new("tiptoe", seed=seed_for(1, number, "chance"), tiles_each=tiles)
        bots = [volcano.bot("tiptoe", "rookie", seed_for(1, number, seat)) for seat in range(2)]
        return 0 in volcano.play_out(match, bots).winners

    gains = Counter(first_seat_wins(n, 3) - first_seat_wins(n, 2) for n in range(60))
    usual, other = alone("tiptoe", games=60, tiles_each=[2, 3]).results
    assert (usual.baseline, usual.differences, other.baseline) == (None, [], 0)
    assert other.differences[0] == rate_difference("seat_wins", 0, gains)
    rounds = other.length["rounds"].mean - usual.length["rounds"].mean
    assert other.differences[-1].difference == pytest.approx(rounds)


@pytest.mark.parametrize(("better", "worse"), [(0, 0), (0.02, 0), (0.1, 0.15), (0.5, 0.3)])
def test_the_paired_interval_holds_the_truth_about_nineteen_times_in_twenty(better, worse):
    random, held = Random(1), 0
    for _ in range(1000):
        gains = Counter(random.choices((1, -1, 0), (better, worse, 1 - better - worse), k=50))
        found = rate_difference("team_wins", None, gains)
        assert found.low < found.high
        held += found.low <= better - worse <= found.high
    assert held >= 930


def test_compare_pairs_each_setting_with_the_one_that_differs_only_there():
    sweep = {"players": [2, 3], "tiles_each": [1, 2, 3]}
    for compare, baselines in (
        (None, [None, 0, 0, 0, 0, 0]),
        ("tiles-each", [None, 0, 0, None, 3, 3]),
        ("players", [None, None, None, 0, 1, 2]),
    ):
        results = alone("tiptoe", compare=compare, **sweep).results
        assert [result.baseline for result in results] == baselines
    assert [found.measure for found in results[-1].differences] == ["rounds"]
    with pytest.raises(volcano.VolcanoError, match="Those that have are players, tiles_each"):
        alone("tiptoe", compare="chaos", **sweep)


def test_batches_pair_in_any_order_and_are_then_let_go():
    sweep = settings(find_game("tiptoe"), "rookie", {"tiles_each": [1, 2, 3]})
    arrivals = [(place, first) for place in range(3) for first in range(20)]
    Random(1).shuffle(arrivals)
    pairing = Pairing(sweep)
    for place, first in arrivals:
        pairing.add(place, first, [{("rounds", "mean"): first + place} if first else {}])
    assert [(d.games, d.difference) for n in (1, 2) for d in pairing.differences(n)] == [
        *((19, 1), (19, 2))
    ]
    assert not pairing._waiting


@pytest.mark.parametrize(
    ("game", "sweep", "same"),
    [
        ("tiptoe", {"players": 3, "blinks": [9, 12, 15, 24]}, [None, None, 1, 1]),
        ("tiptoe", {"chaos": [False, True], "lava_percent": [20, 50]}, [None, 0, None, None]),
        ("island", {"level": ["easy", "freaky"], "hand": [None, 3]}, [None, None, 1, 1]),
        (
            "island",
            {"pace": ["printed", "family"], "time_scale": [0.25, 0.5]},
            [None, None, 1, None],
        ),
    ],
)
def test_settings_that_are_the_same_game_are_noted_and_do_play_alike(game, sweep, same):
    simulation = alone(game, **sweep)
    assert [result.same_as for result in simulation.results] == same
    assert "These settings are the same game" in printed(simulation)
    for result, first in zip(simulation.results, same, strict=True):
        assert first is None or result.statistics == simulation.results[first].statistics


def test_no_margin_is_printed_as_nothing():
    text = printed(alone("tiptoe", games=2000, blinks=[2, 4], bots="random"))
    assert "± 0.1" in text and not re.search(r"± 0(\.0|:00)\b", text)
    assert "among these bots" in text


def test_the_manual_shows_the_output_of_every_example_that_has_a_seed():
    assert len(EXAMPLES) == len(re.findall(r"(?m)^volcano simulate .*--seed", MANUAL)) > 0


@pytest.mark.parametrize(("line", "shown"), EXAMPLES, ids=range(len(EXAMPLES)))
@pytest.mark.many_games
def test_an_example_in_the_manual_reproduces(line, shown, capsys):
    assert main([*shlex.split(line), "--workers", "1"]) == 0
    output = re.sub(r"(?m) +$", "", capsys.readouterr().out)
    for part in shown.split("\n\n"):
        assert part.strip() in output
