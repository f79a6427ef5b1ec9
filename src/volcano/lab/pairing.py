"""Comparing each setting with its baseline, game by game."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from volcano.lab.batch import Scores
from volcano.lab.results import Difference, mean_difference, rate_difference
from volcano.lab.sweep import Setting


class Pairing:
    """Holds a batch's games only until those that they pair with have come in."""

    def __init__(self, sweep: Sequence[Setting]) -> None:
        self._sweep = sweep
        self._compared: dict[int, list[int]] = defaultdict(list)
        for place, setting in enumerate(sweep):
            if setting.baseline is not None:
                self._compared[setting.baseline].append(place)
        # By a batch's first game and its setting.
        self._waiting: dict[tuple[int, int], list[Scores]] = {}
        self._paired = Counter[tuple[int, int]]()
        # By setting and measure, the games by how much they gained.
        self._gains: list[dict[Any, Counter[int]]] = [defaultdict(Counter) for _ in sweep]

    def add(self, place: int, first: int, scores: list[Scores]) -> None:
        baseline = self._sweep[place].baseline
        if baseline is None and place not in self._compared:
            return
        self._waiting[first, place] = scores
        key = first, place if baseline is None else baseline
        if key not in self._waiting:
            return
        for other in self._compared[place] if baseline is None else [place]:
            if (first, other) in self._waiting:
                self._pair(other, self._waiting.pop((first, other)), self._waiting[key])
                self._paired[key] += 1
        if self._paired[key] == len(self._compared[key[1]]):
            del self._waiting[key], self._paired[key]

    def _pair(self, place: int, own: list[Scores], usual: list[Scores]) -> None:
        for mine, theirs in zip(own, usual, strict=True):
            for measure in filter(theirs.__contains__, mine):
                self._gains[place][measure][mine[measure] - theirs[measure]] += 1

    def differences(self, place: int) -> list[Difference]:
        setting, found = self._sweep[place], []
        # A seat is not the same seat at a table of another size.
        same_size = len(setting.bots) == len(self._sweep[setting.baseline or 0].bots)
        for (measure, of), gains in self._gains[place].items():
            if not measure.endswith("_wins"):
                found.append(mean_difference(measure, gains))
            elif same_size or measure != "seat_wins":
                found.append(rate_difference(measure, of, gains))
        return found
