"""Two players, solved: the book, the program that writes it, and the expert who plays from it."""

import sys

import pytest

from benchmarks.tiptoe_exploit import (
    best_response,
    every_round,
    gains,
    openspiel_exploitability,
    round_of,
)
from benchmarks.tiptoe_strength import Row, interval, wins
from tests.tiptoe.positions import hidden
from volcano.core.errors import BadFile
from volcano.tiptoe.actions import CHALLENGE, Bid
from volcano.tiptoe.bots.expert import Expert
from volcano.tiptoe.bots.rookie import Rookie
from volcano.tiptoe.solver import __main__ as command
from volcano.tiptoe.solver import book, fallible, program
from volcano.tiptoe.solver.duel import Duel, duel_at, every_duel

# The opener's chance of winning a round. Rows: the opener's tiles. Columns: the other's.
VALUES = [
    [0.500000, 0.500000, 0.269231, 0.178700],
    [0.750000, 0.500000, 0.500000, 0.299238],
    [0.800000, 0.666667, 0.500000, 0.500000],
    [0.875000, 0.740741, 0.651163, 0.500000],
]


def test_the_book_holds_the_known_values():
    for opener, row in enumerate(VALUES, 1):
        found = [book.solution(Duel((opener, other))).value for other in range(1, 5)]
        assert found == pytest.approx(row, abs=1e-6)


def test_the_book_is_small_and_has_every_round_that_can_arise():
    assert book.PATH.stat().st_size < 2_000_000
    arising = {duel_at(start.lives, start.chaos, 0).name for start in every_round()}
    assert arising == book.read(book.PATH).keys() == {duel.name for duel in every_duel()}


@pytest.mark.parametrize("duel", [Duel((1, 3)), Duel((3, 2)), Duel((2, 1), (0, 1), 2)], ids=str)
def test_the_program_finds_the_value_that_the_book_holds(duel):
    assert program.solve(duel).value == pytest.approx(book.solution(duel).value, abs=1e-8)


@pytest.mark.parametrize(
    ("lives", "each", "out"),
    [((1, 4), 0, 0), ((2, 2), 0, 1), ((3, 2), 0, 0), ((1, 2), 3, 0), ((2, 1), 2, 3)],
)
def test_a_best_response_gains_nothing_whatever_the_expert_thinks_of_it(lives, each, out):
    assert gains(round_of(lives, each, out)) == pytest.approx([0] * 8, abs=1e-4)


def test_a_best_response_would_catch_traps_that_favour_a_place():
    def lopsided(view):
        policy = Expert().policy(view)
        if view.phase != "hide":
            return policy
        return [(type(hide)(tuple(sorted(hide.tiles))), chance) for hide, chance in policy]

    assert best_response(round_of((1, 3)), 1, lopsided) > VALUES[0][2] + 0.02


def test_openspiel_finds_the_expert_unexploitable_and_the_rookie_not():
    assert openspiel_exploitability(Expert(), blinks=2) == pytest.approx(0, abs=1e-6)
    assert openspiel_exploitability(Rookie(), blinks=2) > 0.05


def test_a_match_chance_follows_from_the_rounds():
    # Two tiles against one: win now, or lose and then win an even last round.
    assert book.match_chance([2, 1], [0, 0], 0, False) == pytest.approx(0.75 + 0.25 * 0.5)
    assert book.match_chance([2, 0, 1], [0, 0, 0], 2, False) == pytest.approx(0.5 * 0.5)


def test_a_bid_that_must_cross_its_traps_is_challenged():
    for table in hidden("...", "LLL").bid(5), hidden("...?", "LLL?").settle("..").bid(6):
        assert Expert().policy(table.seen_by(1)) == [(CHALLENGE, 1)]


def test_it_never_challenges_when_it_has_a_bid_that_cannot_fail():
    # An opening bid of 1 with four tiles against four is timid, and usually true.
    policy = dict(Expert().policy(hidden("....", "....").bid(1).seen_by(1)))
    assert policy.keys() <= {Bid(2), Bid(3), Bid(4)}


@pytest.mark.parametrize("habit", ["never traps, bids own tiles", "always bluffs"])
def test_it_takes_more_from_a_habit_than_the_even_game_that_it_is_owed(habit):
    won = sum(wins(Row("expert", habit, 1), 2, False, seed) for seed in range(80))
    assert interval(won, 80)[0] > 0.5


def test_the_command_writes_a_book_that_can_be_read(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(command, "every_duel", lambda: [Duel((2, 1))])
    command.main(tmp_path / "book.json")
    assert "2+0 v 1+0, 0: 0.750000" in capsys.readouterr().out
    (written,) = book.read(tmp_path / "book.json").values()
    assert all(kind.encode() in bytes(written) for kind in fallible.KINDS)


def test_the_command_names_what_stops_it(tmp_path, monkeypatch):
    with pytest.raises(SystemExit, match="a folder that exists"):
        command.main(tmp_path / "nowhere" / "book.json")
    monkeypatch.setitem(sys.modules, program.__name__, None)
    with pytest.raises(SystemExit, match="needs SciPy"):
        command.main(tmp_path / "book.json")


@pytest.mark.parametrize(
    ("content", "reason"),
    [(None, "missing"), ('{"format":1,"duels":{', "damaged"), ('{"format":9,"duels":{}}', "9")],
)
def test_a_bad_book_is_refused_with_the_remedy(tmp_path, content, reason):
    if content:
        (tmp_path / "book.json").write_text(content)
    with pytest.raises(BadFile, match=f"{reason}.*volcano.tiptoe.solver"):
        book.read(tmp_path / "book.json")
