"""The ways to pay for an obstacle."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from volcano.island.actions import Clear
from volcano.island.cards import BACKPACK, NEEDS

# (seat, card) pairs.
Cards = tuple[tuple[int, str], ...]


def payments(
    obstacle: str, hands: Sequence[Sequence[str]], present: Sequence[int], active: int
) -> list[Clear]:
    """Each way for the seats present to pay. Fewest Backpacks come first, then fewest helpers."""
    useful = (*NEEDS[obstacle], BACKPACK)
    held = [(seat, card) for seat in present for card in hands[seat] if card in useful]
    return list(_ways(obstacle, tuple(held), active)) if len(held) >= 3 else []


@lru_cache(maxsize=4096)
def _ways(obstacle: str, held: Cards, active: int) -> tuple[Clear, ...]:
    offers = [{pair for pair in held if pair[1] in (tool, BACKPACK)} for tool in NEEDS[obstacle]]
    ways = {
        tuple(sorted(way))
        for way in product(*offers)
        if all(way.count(pair) <= held.count(pair) for pair in way)
    }

    def cost(way: Cards) -> tuple[int, int, Cards]:
        return sum(card == BACKPACK for _, card in way), len(helpers(way, active)), way

    return tuple(Clear(way) for way in sorted(ways, key=cost))


def helpers(cards: Sequence[tuple[int, str]], active: int) -> tuple[int, ...]:
    return tuple(sorted({active, *(seat for seat, _ in cards)}))
