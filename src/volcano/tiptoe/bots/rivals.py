"""The ladder: seven rivals with a habit each, and then the expert."""

from volcano.core.bot import Bot
from volcano.core.challenge import Challenge, numbered
from volcano.tiptoe.bots.expert import Expert
from volcano.tiptoe.bots.habits import OF_HABIT

RIVALS: dict[str, type[Bot]] = {**OF_HABIT, "magma": Expert}


def rival(typed: str) -> Challenge:
    name = list(RIVALS)[numbered("rival", typed, len(RIVALS))]
    return Challenge(dict, [name])
