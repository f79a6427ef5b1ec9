"""The strongest bot, and the coach."""

from volcano.core.bot import Companion
from volcano.core.game import Action
from volcano.core.text import Phrase
from volcano.tiptoe.bots.steady import Steady
from volcano.tiptoe.view import View


class Expert(Steady, Companion):
    def advise(self, view: View) -> tuple[Action, Phrase]:
        return self.choose(view), Phrase("tiptoe_coach.hint.odds")
