"""What a die promises, worked out once for each die and table size. A turn is a mover's own."""

import math
from collections import Counter
from functools import lru_cache

from volcano.island.board import Board, tiki_count

# The tables stop at this many turns.
HORIZON = 64


class Odds:
    def __init__(self, die: tuple[str, ...], players: int, longest_way: int) -> None:
        numbers = Counter(int(face) for face in die if face.isdigit())
        self._numbers = [(number, times / len(die)) for number, times in numbers.items()]
        self._moving = sum(chance for _, chance in self._numbers)
        tikis = [tiki_count(face) for face in die]
        tiki_stays = tikis.count(0) / len(die)
        self.top_roll = max(numbers)
        # How many turns a mover expects to wait for the Tiki to step aside.
        self.tiki_wait = 1 / (1 - tiki_stays) / players
        # The turns that it takes on average to go each number of steps.
        self.turns = [0.0]
        for steps in range(1, longest_way + 1):
            onward = sum(chance * self.turns[max(0, steps - n)] for n, chance in self._numbers)
            self.turns.append((1 + onward) / self._moving)
        self._late = [[1.0] * (longest_way + 1)]
        self._late_if_blocked = [self._late[0]]
        still_blocked = tiki_stays**players
        for _ in range(HORIZON):
            self._late.append(self._one_turn_more(self._late[-1]))
            both = zip(self._late[-1], self._late_if_blocked[-1], strict=True)
            self._late_if_blocked.append(
                [free + still_blocked * (blocked - free) for free, blocked in both]
            )
        self._tikis_at_least = _at_least(tikis, rolls=players + 1)

    def _one_turn_more(self, late: list[float]) -> list[float]:
        row = [(1 - self._moving) * chance for chance in late]
        for number, chance in self._numbers:
            after = [0.0] * (number + 1) + late[1:]
            row = [so_far + chance * rest for so_far, rest in zip(row, after, strict=False)]
        return row

    def late(self, turns: float, steps: int, *, blocked: bool = False) -> float:
        """The chance of not covering the steps in time. If `blocked`, the Tiki must move first."""
        table = self._late_if_blocked if blocked else self._late
        if turns >= HORIZON:
            laps = turns / HORIZON  # each with its share of the way
            return math.pow(table[HORIZON][math.ceil(steps / laps)], laps)
        if turns <= 0:
            return 1.0
        whole = int(turns)
        return table[whole][steps] + (turns - whole) * (
            table[whole + 1][steps] - table[whole][steps]
        )

    def dangers(self, board: Board, tiki: str) -> dict[str, float]:
        """The chance that the Tiki reaches a space within a round and a roll."""
        walk = board.paths.tiki_walk(tiki, len(board.tiki_spaces))
        stops, needed = set(board.tiki_spaces), 1
        found: dict[str, float] = {}
        for space in walk:
            if needed >= len(self._tikis_at_least):
                break
            found.setdefault(space, self._tikis_at_least[needed])
            needed += space in stops
        return found

    def least_danger(self, board: Board) -> float:
        """The danger just behind the Tiki, which no amount of waiting avoids."""
        lap = len(board.tiki_spaces)
        return self._tikis_at_least[lap] if lap < len(self._tikis_at_least) else 0.0


def _at_least(faces: list[int], rolls: int) -> list[float]:
    """For each total, the chance that so many rolls add up to it or more."""
    totals, counts = [1.0], Counter(faces)
    for _ in range(rolls):
        before, totals = totals, [0.0] * (len(totals) + max(faces))
        for total, chance in enumerate(before):
            for face, times in counts.items():
                totals[total + face] += chance * times / len(faces)
    return [sum(totals[total:]) for total in range(len(totals))]


_odds = lru_cache(maxsize=32)(Odds)


def odds_on(board: Board, players: int) -> Odds:
    return _odds(board.die, players, len(board.spaces))
