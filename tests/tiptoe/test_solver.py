"""Two players, solved: the book, the program that writes it, and the expert who plays from it."""

import sys

import msgspec
import pytest

import volcano
from benchmarks.tiptoe_baiting import baiting_gain, late_rounds, overdraft
from benchmarks.tiptoe_exploit import (
    best_response,
    every_round,
    gains,
    openspiel_exploitability,
    round_of,
)
from benchmarks.tiptoe_tournament import Row, interval, wins
from tests.tiptoe.positions import hidden
from volcano.core.errors import BadFile
from volcano.core.match import steps_of
from volcano.tiptoe import TIPTOE
from volcano.tiptoe.actions import CHALLENGE, Bid
from volcano.tiptoe.bots.expert import Expert
from volcano.tiptoe.bots.ledger import Ledger
from volcano.tiptoe.bots.rookie import Rookie
from volcano.tiptoe.solver import __main__ as command
from volcano.tiptoe.solver import book, fallible, leaning, program
from volcano.tiptoe.solver.duel import Duel, duel_at, every_family
from volcano.tiptoe.solver.gifts import Footfall, Need, settled
from volcano.tiptoe.solver.plans import worth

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
    arising = {
        duel_at(start.lives, start.chaos, 0, lava)
        for lava in range(0, 101, 10)
        for start in every_round(lava)
    }
    assert arising == {duel for family in every_family() for duel in family}
    assert book.read(book.PATH).keys() <= {duel.name for duel in arising}
    assert all(0 <= book.solution(duel).value <= 1 for duel in arising)


def test_the_books_plans_guarantee_its_values():
    for duel in [duel for family in every_family() for duel in family][::13]:
        for player in (0, 1):
            plan, fair = book.plan(duel, player), leaning.guarantee(duel, player)
            risk = leaning.offer(duel, player, plan, fair).risk
            assert abs(risk) < (1e-6 if duel.lava == 50 else 1e-3), duel


@pytest.fixture
def few_kinds(monkeypatch):
    kinds = fallible.kinds()[::20]
    monkeypatch.setattr(fallible, "kinds", lambda: kinds)


@pytest.mark.usefixtures("few_kinds")
@pytest.mark.parametrize("duel", [Duel((1, 3)), Duel((3, 2)), Duel((2, 1), (0, 1), 2)], ids=str)
def test_the_program_finds_the_value_that_the_book_holds(duel):
    assert program.solve(duel).value == pytest.approx(book.solution(duel).value, abs=1e-8)


@pytest.mark.parametrize(
    ("lives", "each", "out"),
    [((1, 4), 0, 0), ((2, 2), 0, 1), ((3, 2), 0, 0), ((1, 2), 3, 0), ((2, 1), 2, 3)],
)
def test_a_best_response_gains_nothing_while_the_expert_has_had_no_gift(lives, each, out):
    assert gains(round_of(lives, each, out)) == pytest.approx([0, 0], abs=1e-4)


@pytest.mark.parametrize("lava", [0, 20, 70, 100])
def test_nor_does_it_at_other_odds_of_chaos(lava):
    assert gains(round_of((1, 2), 2, 1, lava)) == pytest.approx([0, 0], abs=1e-3)


@pytest.mark.parametrize(
    ("seat", "options"),
    [(0, {}), (1, {}), (0, {"opens": "loser"})],
    ids=str,
)
def test_no_bait_and_switch_beats_it_over_a_whole_match(seat, options):
    assert baiting_gain(Expert, seat, tiles_each=2, **options)[0] == pytest.approx(0, abs=1e-6)


def test_a_bait_would_catch_an_expert_who_risked_more_than_it_was_given(monkeypatch):
    honest = Ledger.credit
    monkeypatch.setattr(Ledger, "credit", lambda ledger, number: 3 * honest(ledger, number))
    assert baiting_gain(Expert, 0, tiles_each=2)[0] > 0.01


@pytest.mark.parametrize(("most", "options"), [(5, {}), (4, {"tiles_each": 3, "chaos": True})])
def test_no_play_overdraws_the_ledger_in_a_round_of_a_longer_match(most, options):
    rounds = list(late_rounds(Rookie(0), 0, most, **options))
    assert rounds and all(overdraft(*each, seat=0) < 1e-6 for each in rounds)


def test_a_bluff_that_perfect_play_would_have_caught_is_a_gift_and_a_true_bid_is_none():
    duel, needs = Duel((4, 4)), dict.fromkeys((True, False), Need(1, 2))
    own, theirs = Footfall("bidder", False), Footfall("challenger", False)

    def credit(*walk):
        return settled(duel, 0, book.plan(duel, 0), (4,), walk, 0, [0.2] * 5, needs)

    assert credit(own, theirs, theirs, theirs) > 0.5
    assert credit(own, own, own, own) == pytest.approx(0, abs=1e-5)


def test_with_nothing_to_risk_it_picks_the_equilibrium_that_suits_the_habit():
    duel, gained = Duel((4, 3)), []
    for habits in fallible.kinds()[1::4]:
        guessed, sound = fallible.guess(habits, 4), book.plan(duel, 1)
        plan = leaning.leaning(duel, 1, guessed, 0)
        assert leaning.offer(duel, 1, plan, leaning.guarantee(duel, 1)).risk < 1e-6
        hoped = leaning.hopes(duel, 1, guessed, [*plan, *sound])
        gained.append(worth(plan, hoped) - worth(sound, hoped))
    assert min(gained) > -1e-6 and max(gained) > 0.02


def test_it_risks_what_a_blunder_gave_it_and_takes_more_from_a_habit():
    # The rival bids for every tile, and shows that one of its own is a trap.
    table = hidden("....", "...L").bid(4, 8).challenge().step((1, 3))
    expert = Expert()
    expert.observe(table.events())
    view = table.seen_by(0)
    side, ledger = expert.side(view), expert.memory.ledger(view)
    won, lost = book.endings(side.duel, False, view.rules)
    risk = leaning.offer(side.duel, 0, side.plan, leaning.guarantee(side.duel, 0)).risk
    assert 0.1 < risk <= ledger.credit(2) / (won - lost)
    sound = book.plan(side.duel, 0)
    hoped = leaning.hopes(side.duel, 0, ledger.guess(side.duel, 0), [*side.plan, *sound])
    assert worth(side.plan, hoped) > worth(sound, hoped) + 0.1


@pytest.mark.parametrize("chaos", [False, True])
def test_luck_is_no_gift(chaos):
    for seed in range(6):
        match, experts = (
            volcano.new("tiptoe", chaos=chaos, seed=seed),
            [Expert(seed), Expert(-seed)],
        )
        volcano.play_out(match, experts)
        for step in steps_of(match):
            if step.before.phase == "hide":
                view, late = TIPTOE.view(step.before, step.seat), Expert()
                late.observe(match.events())
                assert late.memory.ledger(view).credit(view.round) < 1e-4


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


@pytest.mark.usefixtures("few_kinds")
def test_the_command_writes_a_book_that_can_be_read(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(command, "every_family", lambda: [[Duel((2, 1))]])
    command.main(tmp_path / "book.json")
    assert "2+0 v 1+0, 0 at 50: 0.750000" in capsys.readouterr().out
    (written,) = book.read(tmp_path / "book.json").values()
    assert msgspec.json.decode(written, type=book.Solution).value == pytest.approx(0.75)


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
