"""The ways in which people play, and the measure of a ladder against them."""

from functools import cache
from itertools import pairwise

import pytest
from click.testing import CliRunner

import volcano
from benchmarks import tiptoe_ladder
from benchmarks.tiptoe_exact import Known, first_wins
from benchmarks.tiptoe_habits import HABITS, WILES
from benchmarks.tiptoe_panel import HELD_OUT, TUNED_ON
from benchmarks.tiptoe_tournament import PLAYERS, Row, interval, wins
from volcano.core.bot import memory_of
from volcano.core.match import steps_of
from volcano.tiptoe.bots.habits import OF_HABIT
from volcano.tiptoe.bots.tempers import by_the_book, tempered

PANEL = TUNED_ON | HELD_OUT
FORGETFUL = [name for name, style in TUNED_ON.items() if not memory_of(style(0))]
BOOK = Known(lambda view: tempered(view, {by_the_book: 1}))


@cache
def known(name):
    return Known(PLAYERS[name](0).policy)


def chance(style, bot):
    return first_wins(known(style), known(bot))


def test_at_least_half_of_the_panel_is_held_out():
    assert 20 <= len(PANEL) == len(TUNED_ON) + len(HELD_OUT) <= 2 * len(HELD_OUT)
    assert not HELD_OUT.keys() & (HABITS | WILES).keys()


def test_no_two_styles_play_alike():
    def game(style, players):
        match = volcano.new("tiptoe", players=players, chaos=players > 2, seed=1)
        others = [volcano.bot("tiptoe", "rookie", seat) for seat in range(1, players)]
        volcano.play_out(match, [style(0), *others])
        return tuple(step.action for step in steps_of(match))

    assert len({(game(style, 2), game(style, 4)) for style in PANEL.values()}) == len(PANEL)


def test_a_bot_is_out_of_order_only_if_it_is_clearly_easier():
    won = {"first": 60, "second": 68, "third": 30, "fourth": 50}
    assert tiptoe_ladder.out_of_order(won, 100) == ["fourth"]


def test_the_command_prints_a_row_for_each_style(monkeypatch):
    monkeypatch.setitem(tiptoe_ladder.LADDERS, "levels", ("rookie", "steady"))
    printed = CliRunner().invoke(tiptoe_ladder.main, ["levels", "--games", "1"]).output
    assert [line.split(" | ")[0] for line in printed.splitlines()] == ["Style", *HELD_OUT, "All"]


def test_the_exact_chance_is_that_of_real_games_and_of_perfect_play():
    won = sum(wins(Row("beginner", "polly", 1), 2, False, 2 * seed) for seed in range(200))
    low, high = interval(won, 200)
    assert low < chance("beginner", "polly") < high
    assert first_wins(BOOK, BOOK) == pytest.approx(0.5, abs=1e-5)


@pytest.mark.many_games
@pytest.mark.parametrize("style", FORGETFUL)
def test_steady_lies_between_rookie_and_the_book_and_shuts_nobody_out(style):
    assert first_wins(known(style), BOOK) < chance(style, "steady") < chance(style, "rookie")
    assert 0.2 < chance(style, "steady") < 0.6


@pytest.mark.many_games
@pytest.mark.parametrize("style", FORGETFUL)
def test_no_rival_is_much_easier_than_the_one_before(style):
    # With nothing but traps an opener loses to Pip, who always challenges, but not to Coco.
    names = list(OF_HABIT)[style in ("bluffs", "all or nothing") :]
    chances = [chance(style, name) for name in names]
    assert all(later < before + 0.05 for before, later in pairwise(chances)), chances


@pytest.mark.many_games
def test_the_expert_concedes_under_three_quarters_of_what_steady_does():
    seeds = range(0, 32, 2)
    won = sum(wins(Row(style, "expert", 1), 2, False, n) for style in FORGETFUL for n in seeds)
    to_steady = sum(chance(style, "steady") for style in FORGETFUL) / len(FORGETFUL)
    assert interval(won, len(FORGETFUL) * len(seeds))[1] < 0.75 * to_steady
