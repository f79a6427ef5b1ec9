"""Geyser in a terminal."""

import msgspec
from rich.text import Text

from volcano.core.screen import SLOTS, Choice, Question, coloured, numbered, vocabulary
from volcano.core.text import text, when

words = vocabulary("geyser_terminal")


class GeyserScreen:
    def __init__(self, names, width):
        self._names = names

    def options(self, view):
        return text("geyser_options.board.value", {"context": view.board})

    def board(self, view):
        return Text(
            text("geyser.calls", {"calls": view.calls, "context": when(not view.calls, "none")})
        )

    def question(self, view):
        labels = [
            Text(text("geyser.action", a | {"context": a["do"]}))
            for a in msgspec.to_builtins(view.legal)
        ]
        choices = dict(enumerate(map(Choice, view.legal, labels), 1))
        menu = Text("  ").join(numbered(n, choice.label) for n, choice in choices.items())
        return Question(menu, Text(words("ask")), choices)

    def tell(self, told):
        return coloured(told.sentence("geyser", SLOTS), self._names)

    def clock_ms(self, view):
        return None
