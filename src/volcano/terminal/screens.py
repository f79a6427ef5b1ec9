"""Each game's screen."""

from volcano.terminal.island import IslandScreen
from volcano.terminal.screen import Screen
from volcano.terminal.tiptoe import TiptoeScreen

SCREENS: dict[str, type[Screen]] = {"tiptoe": TiptoeScreen, "island": IslandScreen}
