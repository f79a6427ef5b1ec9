"""The island's coach. docs/designers/bots.md describes how it judges."""

from volcano.core.coaching import Coach
from volcano.island.coach.highlights import highlights
from volcano.island.coach.marks import marks
from volcano.island.coach.wording import Picture
from volcano.island.dealing import redeal

__all__ = ["COACH", "Picture"]

COACH = Coach(highlights=highlights, marks=marks, redeal=redeal)
