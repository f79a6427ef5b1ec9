"""The daily island: a board, a deal and a run of dice that follow from the date alone."""

import datetime
from contextlib import suppress
from functools import lru_cache, partial
from itertools import count
from typing import Any

from volcano.core.challenge import Challenge
from volcano.core.errors import BadOption, brief
from volcano.core.match import Match
from volcano.core.playout import play_out
from volcano.core.text import phrase
from volcano.island import ISLAND
from volcano.island.bots.planner import Steady
from volcano.island.challenges.shapes import Cramped, Shape, draw_board
from volcano.island.luck import fraction, one_of
from volcano.island.options import MOST_LUCK
from volcano.island.state import MAX_MOVERS

# A day's island is the first that `steady` teams of every size win at this speed.
SECONDS_PER_TURN = 10
_TEAMMATES = ["expert"] * 2


def _day(typed: str) -> datetime.date:
    with suppress(ValueError):
        if (day := datetime.date.fromisoformat(typed)).isoformat() == typed:
            return day
    raise BadOption(phrase("faults.challenge.date", found=brief(typed)))


def _candidate(day: datetime.date, attempt: int) -> dict[str, Any]:
    luck = int(fraction(day, attempt) * MOST_LUCK)
    lobes = one_of(luck, "lobes", (2, 3, 3, 4, 5, 6))
    shape = Shape(
        steps=one_of(luck, "steps", (24, 27)),
        lobes=lobes,
        depth=(0.25 + 0.35 * fraction(luck, "depth")) / lobes,
        stretch=0.85 + 0.35 * fraction(luck, "stretch"),
        turn=fraction(luck, "turn"),
        shrines=one_of(luck, "shrines", ("rim", "rim", "apart")),
    )
    return {"board": draw_board(f"Island of {day}", shape), "luck": luck}


def is_won(options: dict[str, Any], players: int) -> bool:
    match = Match(ISLAND, ISLAND.options(options | {"players": players}))
    return bool(play_out(match, [Steady(0) for _ in range(players)], SECONDS_PER_TURN).winners)


@lru_cache(maxsize=8)
def _island_of(day: datetime.date) -> dict[str, Any]:
    for attempt in count():
        with suppress(Cramped):
            options = _candidate(day, attempt)
            if all(is_won(options, players) for players in range(1, MAX_MOVERS + 1)):
                break
    return options


def daily(typed: str) -> Challenge:
    return Challenge(partial(_island_of, _day(typed)), _TEAMMATES, {"quick_bots": True})
