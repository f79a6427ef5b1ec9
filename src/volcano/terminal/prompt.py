"""The line on which a player types, with the volcano's clock counting down at its start."""

from rich.console import Console
from rich.text import Text

from volcano.core.printable import printable
from volcano.core.text import clock_text

_SAVE_CURSOR, _RESTORE_CURSOR = "\x1b7", "\x1b8"


class Prompt:
    def __init__(self, console: Console, echoes: bool, urgent_ms: int) -> None:
        self._urgent_ms = urgent_ms
        self._console, self._echoes = console, echoes
        self._live = echoes and console.is_terminal and not console.is_dumb_terminal
        self._live &= not console.legacy_windows
        self._clock: Text | None = None
        self._length = 0

    def show(self, question: Text, clock_ms: int | None) -> None:
        """Writes the line, or if it is there already, just its clock: what is typed stays."""
        clock = Text()
        if clock_ms is not None:
            style = "bold red" if clock_ms <= self._urgent_ms else "bold"
            clock.append(f"{clock_text(clock_ms):>5} ", style)
        if self._clock is None:
            line = Text.assemble(clock, question, " > ")
            self._length = line.cell_len
            self._console.print(line, end="", soft_wrap=True)
        elif self._live and clock != self._clock and self._length < self._console.width:
            with self._console.capture() as drawn:
                self._console.print(clock, end="")
            self._console.file.write(f"{_SAVE_CURSOR}\r{drawn.get()}{_RESTORE_CURSOR}")
            self._console.file.flush()
        self._clock = clock

    def close(self, typed: str | None = None) -> None:
        """Ends the line, which a terminal has done itself if Enter was pressed."""
        if self._clock is not None and (typed is None or not self._echoes):
            self._console.print(printable(typed or "")[:80], soft_wrap=True)
        elif self._clock is not None and self._live:
            self._console.file.write("\r")  # the clock may have been drawn just after Enter
        self._clock = None
