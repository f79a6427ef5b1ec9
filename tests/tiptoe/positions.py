"""Tiny Tip-Toe positions. A layout is a word: "." is safe, "L" is lava and "?" is Chaos."""

from tests.position import Position
from volcano.tiptoe import TIPTOE, rules
from volcano.tiptoe.actions import Settle

TILES = {".": "safe", "L": "lava", "?": "chaos"}


class Table(Position):
    def hide(self, seat, word):
        return self.play(seat, "hide", tiles=[TILES[letter] for letter in word])

    def settle(self, word):
        return self.chance(Settle(tuple(letter == "L" for letter in word)))

    def bid(self, *counts):
        for count in counts:
            self.play(self.state.to_act[0], "bid", count=count)
        return self

    def challenge(self):
        return self.play(self.state.to_act[0], "challenge")

    def step(self, *tiles):
        for owner, tile in tiles:
            self.play(self.state.to_act[0], "step", owner=owner, tile=tile)
        return self


def fresh(**options):
    return Table(TIPTOE, TIPTOE.begin(TIPTOE.options(options)))


def hidden(*words, chaos=False):
    """A round in which every seat has hidden these tiles. Seat 0 opens."""
    chaos_tiles = tuple(word.count("?") for word in words)
    lives = tuple(len(word) - word.count("?") for word in words)
    options = TIPTOE.options({"players": len(words), "chaos": chaos or any(chaos_tiles)})
    table = Table(TIPTOE, rules.new_round(options, 1, lives, chaos_tiles, opener=0))
    for seat in table.state.to_act:
        table.hide(seat, words[seat])
    return table
