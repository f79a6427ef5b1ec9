"""What a game's tuner is given."""

from collections.abc import Callable
from pathlib import Path

from msgspec import Struct


class Tuning(Struct, frozen=True):
    seed: int
    # The share of a full run. Less is quicker, and weaker.
    effort: float
    # Where it keeps its progress. Run again with the same folder, it goes on from there.
    work: Path
    # Where its results go. With None, they replace those that the game plays by.
    out: Path | None
    report: Callable[[str], object] = print

    def target(self, shipped: Path) -> Path:
        return shipped if self.out is None else self.out / shipped.name
