"""The cards, obstacles and mystery tiles in the box."""

from typing import Literal

BACKPACK = "backpack"
SHORTCUT = "shortcut"
SHORTCUT_STEPS = 4

CARD_COUNTS = {
    "rope": 5,
    "net": 3,
    "torch": 3,
    "snorkel": 3,
    "shovel": 2,
    "crowbar": 2,
    "machete": 1,
    "surfboard": 1,
    "bug_spray": 1,
    "fishing_rod": 1,
    "beach_towel": 1,
    "banana": 1,
    BACKPACK: 2,
    SHORTCUT: 4,
}
DECK = tuple(card for card, count in CARD_COUNTS.items() for _ in range(count))

NEEDS = {
    "boulder": ("shovel", "crowbar", "rope"),
    "spiders": ("torch", "machete", "bug_spray"),
    "bat_cave": ("rope", "torch", "net"),
    "shark": ("snorkel", "fishing_rod", "net"),
    "gorilla": ("net", "banana", "rope"),
    "snake_pit": ("torch", "rope", "beach_towel"),
    "quicksand": ("rope", "snorkel", "shovel"),
    "clam": ("crowbar", "snorkel", "surfboard"),
}
OBSTACLES = tuple(NEEDS)

# How many must be brought home.
TOTEMS = 4

Level = Literal["easy", "tricky", "freaky", "ultimate"]
HAND_SIZES: dict[Level, int] = {"easy": 7, "tricky": 5, "freaky": 3, "ultimate": 1}
