"""What each game's box holds, so that printed sheets follow the rules and wait for no Python."""

from typing import Any

from msgspec.json import encode

from volcano.island import boardfile, cards
from volcano.island.challenges.expedition import ISLANDS
from volcano.island.challenges.shapes import draw_board
from volcano.island.state import MAX_MOVERS, PACES, HouseRules
from volcano.tiptoe.state import MAX_PLAYERS, MAX_TILES


def _file(fields: dict[str, Any]) -> str:
    lines = (f'"{name}":{encode(value).decode()}' for name, value in fields.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def island() -> str:
    rules = HouseRules()
    boards = [
        *map(boardfile.shipped_board, boardfile.shipped_names()),
        *(draw_board(each.name, each.shape, each.die) for each in ISLANDS),
    ]
    countdowns = {
        pace: [rules.countdown(placed, scale) for placed in range(cards.TOTEMS)]
        for pace, scale in PACES.items()
    }
    return _file(
        {
            "deck": cards.DECK,
            "needs": cards.NEEDS,
            "mysteries": rules.mysteries,
            "movers": MAX_MOVERS,
            "shortcut": cards.SHORTCUT_STEPS,
            "hands": cards.HAND_SIZES,
            "countdowns": countdowns,
            "boards": boards,
        }
    )


def tiptoe() -> str:
    return _file({"players": MAX_PLAYERS, "tiles": MAX_TILES})
