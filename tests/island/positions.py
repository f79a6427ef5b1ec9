"""Tiny positions on Ember Isle.

The circuit runs from path0, the orange space, to path23, and every third space is a Tiki space.
site1 lies off path2, site2 and shrine1 off path4, and start between path11 and path13.
"""

from msgspec.structs import replace

from tests.position import Position
from volcano.island import ISLAND
from volcano.island.actions import Deal, Die
from volcano.island.cards import DECK, OBSTACLES
from volcano.island.state import HouseRules

MYSTERIES = HouseRules().mysteries
BOULDER_TOOLS = "shovel crowbar rope"


class Table(Position):
    def roll(self, face, at=None):
        return self.act("roll", at).chance(Die(face))

    def act(self, do, at=None, **fields):
        return self.play(self.state.active, do, at, **fields)

    def move(self, to, at=None):
        return self.act("move", at, to=to)

    def stay(self):
        """Rolls a number and goes nowhere."""
        return self.roll(2).move(self.state.movers[self.state.active])

    def clear(self, *cards):
        """Pays with these (seat, card) pairs, or in the first way on offer."""
        return self.act("clear", cards=cards or self.legal(self.state.active)[0].cards)

    def press(self, do, at=None):
        return self.play(None, do, at)

    @property
    def reach(self):
        return {move.to for move in self.legal(self.state.active)}


def dealt(mysteries=MYSTERIES, **options):
    """An unshuffled game, waiting to be started. The boulder lies on site1."""
    table = Table(ISLAND, ISLAND.begin(ISLAND.options(options)))
    return table.chance(Deal(DECK, OBSTACLES, mysteries))


def island(*movers, hands=(), under_boulder="totem", time_scale=1, **facts):
    """A running game with these movers. Hands are words, and other facts are fields of State."""
    mysteries = tuple(sorted(MYSTERIES, key=lambda mystery: mystery != under_boulder))
    table = dealt(mysteries, players=len(movers), time_scale=time_scale).press("start")
    words = [*hands, *[""] * (len(movers) - len(hands))]
    cards = tuple(tuple(sorted(hand.split())) for hand in words)
    return Table(ISLAND, replace(table.state, movers=movers, hands=cards, **facts))


def with_totem(placed=0, **facts):
    """A lone mover next to shrine1 with a totem, after `placed` others."""
    filled = ("shrine2", "shrine3", "shrine4")[:placed]
    return island("path4", carrying=(1,), filled=filled, **facts)
