"""A record, told as text."""

import json
from collections.abc import Sequence
from pkgutil import resolve_name
from typing import Any

from msgspec import to_builtins
from rich.text import Text

from volcano.core.game import Game, Step
from volcano.core.names import Names
from volcano.core.screen import Screen, coloured
from volcano.core.text import clock_text, stock_names, title_of, when
from volcano.terminal.console import new_console, words


def heading(game: Game[Any], screen: Screen, options: Any) -> str:
    """The game, its options, and any house rules that its view repeats."""
    opening = game.view(game.begin(options), None)
    changed = to_builtins(getattr(opening, "rules", {}))
    rules = [f"{name.replace('_', ' ')} {json.dumps(value)}" for name, value in changed.items()]
    house_rules = words("house_rules", rules=rules, context=when(not rules, "none"))
    return f"{title_of(game.name)}: {screen.options(opening)}{house_rules}"


def tell_story(
    game: Game[Any],
    steps: Sequence[Step],
    state: Any,
    seat: int | None,
    names: Names | None,
) -> None:
    """Each line starts with its entry's number, and with the game's clock if there is one."""
    console = new_console()
    names = names or Names(stock_names(state.players))
    screen_for, seated = resolve_name(game.screen), names.at(0)
    screen: Screen = screen_for(seated, console.width)
    console.print(heading(game, screen, state.options), style="bold")
    seats = [words("story.seat", number=n, seat=n) for n in range(state.players)]
    console.print(coloured(", ".join(seats), seated), "", sep="\n")
    # Secrets last until the game is over.
    open_handed = seat is None and state.outcome is not None
    knowing = None if open_handed else [] if seat is None else [seat]
    for number, step in enumerate(steps):
        if (now := names.at(number)) != seated:
            screen, seated = screen_for(now, console.width), now
        left = screen.clock_ms(game.view(step.after, None))
        margin = f"{number:>4}  " + ("" if left is None else f"{clock_text(left):>5}  ")
        for told in game.tell(step, step.seat if open_handed else seat, knowing):
            if line := screen.tell(told):
                console.print(Text.assemble((margin, "dim"), line), soft_wrap=True)
    if state.outcome is None:
        console.print("", words("story.so_far", count=len(steps)), sep="\n")
        console.print(screen.board(game.view(state, seat)))
