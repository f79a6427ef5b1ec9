"""The bots, weakest first."""

from volcano.core.bot import Bot, RandomBot
from volcano.tiptoe.bots.expert import Expert
from volcano.tiptoe.bots.rivals import RIVALS
from volcano.tiptoe.bots.rookie import Rookie
from volcano.tiptoe.bots.steady import Steady

LEVELS: dict[str, type[Bot]] = {
    "random": RandomBot,
    "rookie": Rookie,
    "steady": Steady,
    "expert": Expert,
}
BOTS = LEVELS | RIVALS
