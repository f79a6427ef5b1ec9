"""Who played each seat of a game, and when."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct


class Earlier(Struct, frozen=True, forbid_unknown_fields=True):
    """Someone whose seat went to another player in mid-game."""

    seat: Annotated[int, Meta(ge=0)]
    name: str
    # How many entries the log had by then.
    until: Annotated[int, Meta(ge=0)]


class Names(Struct, frozen=True):
    # By seat, whoever played it to its end.
    last: Sequence[str]
    earlier: Sequence[Earlier] = ()

    def at(self, entry: int) -> list[str]:
        """When that entry, from 0, was made."""
        names = list(self.last)
        for each in sorted(self.earlier, key=lambda each: -each.until):
            if entry < each.until:
                names[each.seat] = each.name
        return names

    def if_others_at(self, entry: int) -> list[str] | None:
        """The names for something that happened then, unless they are the last ones."""
        if self.earlier and (names := self.at(entry)) != list(self.last):
            return names
        return None

    def since(self) -> list[int]:
        """By seat, the entry at which its last player came to it."""
        return [
            max((each.until for each in self.earlier if each.seat == seat), default=0)
            for seat in range(len(self.last))
        ]
