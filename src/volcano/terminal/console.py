"""Writing to a terminal. No text is ever read as markup."""

from rich.console import Console

from volcano.core.screen import vocabulary

words = vocabulary("terminal")


def new_console(stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)
