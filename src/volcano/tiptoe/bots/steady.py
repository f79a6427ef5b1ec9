"""The middle level: a sound player who reads nobody, and remembers nothing."""

from volcano.core.bot import Bot, Policy, choices
from volcano.tiptoe.bots.duelist import is_duel
from volcano.tiptoe.bots.reckoning import reckoned
from volcano.tiptoe.bots.tempers import Temper, by_the_book, on_hope, tempered
from volcano.tiptoe.view import View

# Counting the odds is lopsided against one rival: it never bluffs, so a timid player never wins,
# and it believes every bluff. The book favours no style, and a beginner's choices help them all.
_ALONE: Temper = {by_the_book: 0.75, on_hope: 0.25}


class Steady(Bot):
    def policy(self, view: View) -> Policy:
        choices(self, view)
        return tempered(view, _ALONE) if is_duel(view) else reckoned(view)
