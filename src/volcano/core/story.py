"""A finished game as its result tells it."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict


class Scene(Struct, frozen=True):
    """The catalogue's `<game>_story.<name>` tells it, and the game's page draws it."""

    name: str
    values: dict[str, Any] = {}
    # Which it came of, if it is not about how the game ended.
    entry: int | None = None


class Moment(Struct, frozen=True):
    """A game's story has a subclass for each kind of moment, with the values that it needs."""

    @classmethod
    def name(cls) -> str:
        return cls.__name__.lower()

    def scene(self, entry: int | None = None) -> Scene:
        return Scene(self.name(), asdict(self), entry)


class Story(Struct, frozen=True):
    moments: list[Scene]
    # By seat.
    awards: list[Scene]


def start_afresh(deeds: Mapping[str, list[int]], since: Sequence[int], entry: int) -> None:
    """Whoever comes to a seat at this entry gets no credit for what was done there before."""
    for seat, first in enumerate(since):
        if first == entry:
            for counts in deeds.values():
                counts[seat] = 0


def hand_out(deeds: Mapping[str, Sequence[int]], otherwise: str) -> list[Scene]:
    """An award for each seat. `deeds` counts what each seat did, the most prized deed first.

    Whoever did something most has the first claim. The others get their best deed that is left.
    """
    seats = range(len(next(iter(deeds.values()))))
    claims = sorted(
        (counts[seat] < max(counts), rank, -counts[seat], seat, name)
        for rank, (name, counts) in enumerate(deeds.items())
        for seat in seats
        if counts[seat]
    )
    awards: dict[int, Scene] = {}
    for *_, seat, name in claims:
        if seat not in awards and all(award.name != name for award in awards.values()):
            awards[seat] = Scene(name, {"count": deeds[name][seat]})
    return [awards.get(seat, Scene(otherwise)) for seat in seats]
