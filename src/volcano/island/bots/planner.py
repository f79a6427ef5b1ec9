"""The bots that talk."""

from volcano.core.bot import Companion
from volcano.core.game import Action
from volcano.core.text import Phrase
from volcano.island.bots.rookie import Rookie
from volcano.island.view import View


class Steady(Rookie, Companion):
    def advise(self, view: View) -> tuple[Action, Phrase]:
        action = max(self.policy(view), key=lambda choice: choice[1])[0]
        return action, Phrase("island_coach.hint.errand")


class Expert(Steady):
    pass
