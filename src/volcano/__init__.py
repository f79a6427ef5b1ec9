"""Tip-Toe Volcano and Volcano Island Countdown. See docs/programmers/api.md."""

from volcano.api import bot, deal, load, new
from volcano.core.bot import Bot
from volcano.core.errors import VolcanoError
from volcano.core.match import Match
from volcano.core.playout import play_out

__all__ = ["Bot", "Match", "VolcanoError", "bot", "deal", "load", "new", "play_out"]
