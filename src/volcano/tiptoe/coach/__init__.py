"""Tip-Toe's coach. It judges a decision by what its player could know."""

from volcano.core.coaching import Coach
from volcano.tiptoe.coach import highlights, marks, redeal

COACH = Coach(highlights=highlights.highlights, marks=marks.marks, redeal=redeal.redeal)
