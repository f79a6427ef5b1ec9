"""The ways to pay for an obstacle."""

from collections.abc import Sequence
from itertools import product

from volcano.island.actions import Clear
from volcano.island.cards import BACKPACK, NEEDS


def payments(
    obstacle: str, hands: Sequence[Sequence[str]], present: Sequence[int], active: int
) -> list[Clear]:
    """Each way for the seats present to pay. Fewest Backpacks come first, then fewest helpers."""
    packs = [(seat, BACKPACK) for seat in present if BACKPACK in hands[seat]]
    offers = []
    for tool in NEEDS[obstacle]:
        offer = [(seat, tool) for seat in present if tool in hands[seat]] + packs
        if not offer:
            return []
        offers.append(offer)
    ways = {
        tuple(sorted(way))
        for way in product(*offers)
        if all(way.count(pack) <= hands[pack[0]].count(BACKPACK) for pack in packs)
    }

    def cost(way: tuple[tuple[int, str], ...]) -> tuple[int, int, object]:
        return sum(card == BACKPACK for _, card in way), len(helpers(way, active)), way

    return [Clear(way) for way in sorted(ways, key=cost)]


def helpers(cards: Sequence[tuple[int, str]], active: int) -> tuple[int, ...]:
    return tuple(sorted({active, *(seat for seat, _ in cards)}))
