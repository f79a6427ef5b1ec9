"""The bots, weakest first."""

from volcano.core.bot import Bot, RandomBot
from volcano.island.bots.planner import Expert, Steady
from volcano.island.bots.rookie import Rookie

LEVELS: dict[str, type[Bot]] = {
    "random": RandomBot,
    "rookie": Rookie,
    "steady": Steady,
    "expert": Expert,
}
