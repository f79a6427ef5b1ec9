"""What a player can ask of the team. A wish is some words with spaces between them."""

from volcano.island.cards import BACKPACK, NEEDS
from volcano.island.state import State


def wishes(state: State) -> list[str]:
    """An obstacle space goes by its number, since a board's names may have spaces of their own."""
    asks = ["place", "alone"]
    for site, seen in enumerate(state.sites):
        if seen != "cleared":
            asks += f"meet {site}", f"go {site}", f"avoid {site}"
        if seen == "open":
            asks += (f"bring {site} {card}" for card in (*NEEDS[state.obstacles[site]], BACKPACK))
    return asks
