"""What the players at a terminal are called."""

from collections.abc import Container, Sequence

from volcano.core.errors import BadOption
from volcano.core.printable import NAME_LENGTH, printable
from volcano.terminal.console import words


def table_names(
    players: int, saved: Sequence[str] | None, bots: Container[int], yours: str | None
) -> list[str]:
    if yours is not None and not 0 < len(yours.strip()) <= NAME_LENGTH:
        raise BadOption(f"A name has 1 to {NAME_LENGTH} characters.")
    if saved is not None and yours is None:
        return list(saved)
    you = words("name.you") if yours is None else printable(yours.strip())
    spare = (name for name in words("name.bots").split(", ") if name.casefold() != you.casefold())
    own = [seat for seat in range(players) if seat not in bots]
    return [
        next(spare) if seat in bots else f"{you} {own.index(seat) + 1}" if own[1:] else you
        for seat in range(players)
    ]
