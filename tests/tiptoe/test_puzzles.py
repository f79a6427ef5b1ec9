"""The day's puzzles: the same for ever, clearly answered, and truly explained."""

import datetime
import hashlib
from fractions import Fraction
from itertools import combinations

import msgspec
import pytest

from benchmarks.tiptoe_puzzles import judging
from volcano.core.errors import BadOption
from volcano.tiptoe.actions import CHALLENGE, Bid, Step
from volcano.tiptoe.bots import moves
from volcano.tiptoe.puzzles import daily, worth
from volcano.tiptoe.puzzles.position import Position

ALL = [Position.read(each) for day in daily.book() for each in day.split()]


def best_of(puzzle):
    return [choice.action for choice in puzzle.choices if choice.grade == "best"]


def test_the_days_never_change():
    assert hashlib.sha256(" ".join(daily.book()).encode()).hexdigest()[:16] == "45ad2b7fd1fc889d"
    pinned = {
        "2026-12-01": [
            (["safe", "lava", "lava", "lava"], CHALLENGE),
            (["safe", "safe", "safe", "safe"], Step(owner=2, tile=0)),
            (["lava", "safe", "safe"], Step(owner=3, tile=2)),
        ],
        "2027-01-10": [
            (["safe", "lava", "chaos", "chaos"], Step(owner=3, tile=0)),
            (["chaos", "chaos", "chaos", "safe"], Step(owner=1, tile=0)),
            (["chaos", "chaos", "safe", "lava"], Bid(count=5)),
        ],
        "2031-07-04": [
            (["lava", "lava"], CHALLENGE),
            (["safe", "lava", "safe", "lava"], Bid(count=4)),
            (["chaos", "chaos", "safe", "chaos"], Bid(count=4)),
        ],
    }
    for day, answers in pinned.items():
        puzzles = daily.puzzles_of(datetime.date.fromisoformat(day))
        assert [(each.seat_view.tiles, best_of(each)[0]) for each in puzzles] == answers


def test_no_position_comes_twice_before_the_weeks_come_round():
    assert len(set(ALL)) == len(ALL) == 3 * 7 * 52
    assert daily.FIRST_MONDAY.weekday() == 0
    assert all(Position.read(str(each)) == each for each in ALL)


@pytest.mark.parametrize("asked", [b'"2027-02-30"', b'"2027-1-5"', b"7", b"null"])
def test_what_is_no_date_is_refused(asked):
    with pytest.raises(BadOption):
        list(daily.puzzles(asked))


@pytest.mark.parametrize("day", ["0001-01-01", "9999-12-31"])
def test_any_date_has_three(day):
    [answer] = daily.puzzles(msgspec.json.encode(day))
    assert len(msgspec.json.decode(answer)) == 3


def test_the_solver_finds_a_sample_clear_and_agrees_with_their_answers():
    for position in ALL[::37]:
        assert judging.is_clear(position)
        if position.tenths:
            worths = judging.by_the_book(position)
            assert best_of(daily.puzzle_at(position)) == [moves.answer(max(worths, key=worths.get))]


def test_every_choice_is_graded_and_no_picture_or_count_disagrees_with_the_position():
    for number, position in enumerate(ALL):
        puzzle = daily.puzzle_at(position, number)
        view, best = puzzle.seat_view, puzzle.walks[0]
        assert view.to_act == [0]
        assert {choice.action for choice in puzzle.choices} == set(view.legal)
        assert position.crossed or len(best_of(puzzle)) == 1
        for choice, walk in zip(puzzle.choices, puzzle.walks, strict=True):
            why, steps = choice.why.key.rpartition(".")[2], sum(s.steps for s in walk.stretches)
            assert (walk.tenths < best.tenths) == (choice.grade == "costly")
            assert why not in ("fair", "risky", "near", "stretched") or choice.why.values["count"]
            assert why != "impossible" or walk.tenths == 10
            if choice.action == CHALLENGE:
                assert (walk.walker, steps) == (1, position.standing) or steps == 1
            if why == "sure":
                assert [face for _, face in walk.stretches[0].tiles[:steps]] == ["safe"] * steps


def test_a_piles_chance_is_that_of_every_way_to_pick_from_it():
    tiles = [1, 1, Fraction(1, 2), 0]
    picks = [a * b for a, b in combinations(tiles, 2)]
    assert worth.Pile(2, 1, 1).chance(2) == sum(picks) / len(picks)


def test_with_a_clue_the_bid_takes_every_safe_tile_and_the_step_the_safest():
    assert best_of(daily.puzzle_at(Position.read("401100/12"))) == [Bid(4)]
    walking = daily.puzzle_at(Position.read("301401401/345/0011"))
    assert best_of(walking) == [Step(2, tile) for tile in range(4)]
