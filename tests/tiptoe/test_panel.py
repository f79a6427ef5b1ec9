"""The ways in which people play, and the measure of a ladder against them."""

from click.testing import CliRunner

import volcano
from benchmarks import tiptoe_ladder
from benchmarks.tiptoe_habits import HABITS, WILES
from benchmarks.tiptoe_panel import HELD_OUT, TUNED_ON
from volcano.core.match import steps_of

PANEL = TUNED_ON | HELD_OUT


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
