"""The sentences that tell what an event alone does not."""

import pytest

from tests.island.positions import island
from tests.tiptoe.positions import hidden

NAMES = ["Ana", "Ben", "Cy"]


def told(table, seats=()):
    """The last entry's sentences, on a screen that plays those seats."""
    game, step = table.game, table.steps[-1]
    return [each.sentence(game.name, NAMES) for each in game.tell(step, None, seats)]


@pytest.mark.parametrize(
    ("seats", "knows"), [([0], True), (None, True), ([], False), ([1], False), ([0, 1], False)]
)
def test_only_a_screen_that_may_know_is_told_what_chaos_did(seats, knows):
    table = hidden(".?", "..").settle("L").bid(1).challenge().step((0, 1))
    step, ending = told(table, seats)[:2]
    chaos = "Ana steps on their own Chaos tile. It had turned to lava!"
    assert step == (chaos if knows else "Ana steps on their own tile. Lava!")
    assert ending == "Ben wins the round. Ana’s last tile becomes Chaos, and Ana is out."


def test_everyone_knows_that_a_player_who_is_out_has_only_chaos():
    table = hidden("..", "..", "??").settle("..").bid(3).challenge().step((0, 0), (2, 1))
    assert told(table) == ["Ana steps on Cy’s Chaos tile. It had turned out safe."]


def test_a_roll_that_asks_nothing_says_why():
    assert told(island("temple").roll(4)) == [
        "Ana rolls 4, but is trapped in the Temple until someone rolls the Tiki."
    ]
    assert told(island("site1", tiki="path2", sites=("cleared",) * 8).roll(4)) == [
        "Ana rolls 4, but the Tiki blocks the way."
    ]
    assert told(island("start", pile=()).roll("draw")) == [
        "Ana rolls DRAW, but there is no card to draw or take."
    ]
    assert told(island("start").roll(4)) == ["Ana rolls 4."]


def test_a_move_is_told_as_the_place_looked_before_it():
    table = island("path2").roll(2).move("site1")
    assert told(table)[0] == "Ana moves to a face-down tile."
    assert told(table.roll(2).move("path3")) == ["Ana moves to a Tiki space."]
    assert told(table.roll(2).move("site1")) == ["Ana moves to the boulder."]
