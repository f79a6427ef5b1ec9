"""What the table has seen of one player: a blend of styles, updated by Bayes' rule."""

from collections.abc import Sequence
from operator import mul
from typing import NamedTuple

from benchmarks.reader import styles
from benchmarks.reader.styles import Table, Turn
from volcano.tiptoe.odds import dot, normalised
from volcano.tiptoe.solver.duel import CALL
from volcano.tiptoe.state import MAX_TILES

# People change their ways, so each lesson also lets this much of the old ones fade.
_FADE = 0.027
# How far a tile's past counts against its present, round by round.
_TILE_MEMORY = 0.8
# Answers that are rarer than this are left out of a forecast.
_RARE = 0.08

# A turn, and the bid or CALL that answered it.
Answer = tuple[Turn, int]


class Forecast(NamedTuple):
    """How a player is likely to answer, and what each answer would say about their traps."""

    challenge: float
    challenger: Sequence[float]
    # (count, chance, belief)
    raises: list[tuple[int, float, Sequence[float]]]


class Habits:
    def __init__(self) -> None:
        self._hiding, self._calling, self._sizing = styles.HIDING, styles.CALLING, styles.SIZING
        # By position in the layout: above 0 if lately safe, below 0 if lately lava.
        self.tile_record = [0.0] * MAX_TILES
        # A search asks the same questions many times in a round.
        self._forecasts: dict[tuple[Turn, tuple[float, ...]], Forecast] = {}

    def traps(self, lives: int) -> list[float]:
        """The chance that it lays each number of traps."""
        return [dot(row, self._hiding) for row in styles.hiding(lives)] if lives else [1.0]

    def calls(self, turn: Turn) -> list[float]:
        """For each number of its traps, the chance that it challenges."""
        return [dot(row, self._calling) for row in styles.calling(turn)]

    def sizes(self, turn: Turn, count: int) -> list[float]:
        """For each number of its traps, the chance that a raise would be to this count."""
        table = styles.sizing(turn.lives, turn.standing, turn.board, count)
        return [dot(row, self._sizing) for row in table]

    def likelihood(self, turn: Turn, count: int) -> list[float]:
        calls = self.calls(turn)
        if count == CALL:
            return calls
        return times([1 - call for call in calls], self.sizes(turn, count))

    def forecast(self, turn: Turn, belief: Sequence[float]) -> Forecast:
        key = turn, tuple(belief)
        if key not in self._forecasts:
            calling = times(belief, self.calls(turn))
            raising = [whole - part for whole, part in zip(belief, calling, strict=True)]
            raises = self._likely_raises(turn, raising) if sum(raising) > _RARE else []
            challenger = normalised(calling) if turn.standing else belief
            self._forecasts[key] = Forecast(sum(calling) if raises else 1.0, challenger, raises)
        return self._forecasts[key]

    def _likely_raises(
        self, turn: Turn, raising: Sequence[float]
    ) -> list[tuple[int, float, Sequence[float]]]:
        found, whole = [], sum(raising)
        left = whole
        for count in range(turn.standing + 1, turn.board + 1):
            if count > turn.standing + 4:  # a leap this long is taken for the highest bid
                found.append((turn.board, left, raising))
                break
            weights = times(raising, self.sizes(turn, count))
            left -= (share := sum(weights))
            if share > _RARE * whole:
                found.append((count, share, weights))
            if left < 2 * _RARE * whole:
                break
        scale = whole / sum(share for _, share, _ in found)
        return [(count, share * scale, normalised(weights)) for count, share, weights in found]

    def learn(self, lives: int, answers: Sequence[Answer], shown: Sequence[float]) -> None:
        """Takes in a round. `shown` is the likelihood of what its tiles showed, by traps."""
        calling: list[Table] = []
        sizing: list[Table] = []
        for turn, count in answers:
            table = styles.calling(turn)
            calling.append(table if count == CALL else [[1 - p for p in row] for row in table])
            if count != CALL:
                sizing.append(styles.sizing(lives, turn.standing, turn.board, count))
        hides, calls, sizes = styles.hiding(lives), _together(calling), _together(sizing)
        traps = shown
        for table, blend in (hides, self._hiding), (calls, self._calling), (sizes, self._sizing):
            if table:
                traps = times(traps, [dot(row, blend) for row in table])
        self._hiding = _revised(self._hiding, hides, traps, styles.HIDING)
        self._calling = _revised(self._calling, calls, traps, styles.CALLING)
        self._sizing = _revised(self._sizing, sizes, traps, styles.SIZING)
        self._forecasts.clear()

    def saw_tile(self, tile: int, lava: bool) -> None:
        self.tile_record[tile] = _TILE_MEMORY * self.tile_record[tile] + (-2 if lava else 1)


def times(first: Sequence[float], second: Sequence[float]) -> list[float]:
    return list(map(mul, first, second))


def _together(tables: Sequence[Table]) -> Table:
    product = tables[0] if tables else []
    for table in tables[1:]:
        product = list(map(times, product, table))
    return product


def _revised(
    blend: list[float], table: Table, traps: Sequence[float], usual: Sequence[float]
) -> list[float]:
    """The blend given the round, where `traps` already takes the whole round into account."""
    if not table:
        return blend
    otherwise = [weight / dot(row, blend) for weight, row in zip(traps, table, strict=True)]
    revised = normalised(
        times(blend, [dot(otherwise, style) for style in zip(*table, strict=True)])
    )
    return [(1 - _FADE) * new + _FADE * old for new, old in zip(revised, usual, strict=True)]
