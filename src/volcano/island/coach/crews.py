"""Who could pay for an obstacle, looked up quickly enough for play-outs.

A card's holdings are one number, with `BITS` for each seat's count. A crew has a bit for each seat.
"""

from functools import lru_cache

from volcano.island.bots.plan import MEMBERS
from volcano.island.cards import BACKPACK, CARD_COUNTS, NEEDS, SHORTCUT
from volcano.island.coach.terrain import TURN

CARDS = {card: number for number, card in enumerate(CARD_COUNTS)}
BACKPACKS, SHORTCUTS = CARDS[BACKPACK], CARDS[SHORTCUT]
TOOLS = {obstacle: tuple(CARDS[tool] for tool in tools) for obstacle, tools in NEEDS.items()}

BITS = 3
# By seat: one card, and the mask for all of theirs.
ONE = [1 << BITS * seat for seat in MEMBERS[-1]]
OWN = [one * (2**BITS - 1) for one in ONE]
_POOLED = [sum(OWN[seat] for seat in members) for members in MEMBERS]

# How much further a job seems for each member, each Backpack, and each tool still in the pile.
MEMBER = TURN // 2
SPARE = 3 * TURN
MISSING = 6 * TURN

# The crew, its members, how much further the job seems to it, and whether it can pay now.
Crew = tuple[int, list[int], int, bool]


@lru_cache(maxsize=8192)
def crews(players: int, first: int, second: int, third: int, backpacks: int) -> tuple[Crew, ...]:
    """From the holdings of three tools and the Backpacks. No member of a crew is needless."""
    found: list[Crew] = []
    in_pile = (first, second, third).count(0)
    lacks: dict[int, int] = {}
    for crew in range(1, 1 << players):
        members, pooled = MEMBERS[crew], _POOLED[crew]
        lacking = (not first & pooled) + (not second & pooled) + (not third & pooled)
        spares = min(lacking, sum((backpacks & OWN[seat]) // ONE[seat] for seat in members))
        missing = lacking - spares
        if missing > in_pile:
            continue
        lacks[crew] = lack = MISSING * missing + SPARE * spares
        if all(lacks.get(crew ^ 1 << seat, lack + 1) > lack for seat in members):
            found.append((crew, members, lack + MEMBER * len(members), not missing))
    return tuple(found)
