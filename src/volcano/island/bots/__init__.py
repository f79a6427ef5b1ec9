"""The bots, weakest first."""

from volcano.core.bot import Bot, RandomBot

LEVELS: dict[str, type[Bot]] = {"random": RandomBot}
