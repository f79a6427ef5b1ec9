"""What a bot learns of its table as the game goes on: its speed, and who comes when expected."""

import math
from collections import defaultdict, deque
from collections.abc import Iterable

from volcano.island.view import View

# Until the table has shown its speed, it is taken to have played a few turns of this length.
USUAL_TURN_MS = 8000
USUAL_TURNS = 2
# Stands for the turns left when there is no clock.
ENDLESS = 10_000
# How many rounds it takes to know how even the speed is, and how many are remembered.
FEWEST_ROUNDS = 3
MOST_ROUNDS = 16
# A table whose rounds typically overrun by this much has people at it.
UNEVEN_MS = 2000

# A teammate may fail to come nearer this many times running, by the die's fault alone.
EXCUSES = 3
# After that, each miss makes them this many turns late in the bot's plans.
TURNS_PER_MISS = 4
MOST_MISSES = 8
# A miss is forgiven in this many turns of not being waited for.
FORGIVING_TURNS = 4


def turn_ms(view: View) -> float:
    return (view.played_ms + USUAL_TURNS * USUAL_TURN_MS) / (view.turns + 1 + USUAL_TURNS)


class Habits:
    def __init__(self) -> None:
        # The turn and the time played at the last look, and by how much each round overran.
        self._timed: tuple[int, int] | None = None
        self._overruns: deque[float] = deque(maxlen=MOST_ROUNDS)
        # The turn of the last move, and for each teammate expected then: where, from how far.
        self._moved_in = -1
        self._expected: dict[int, tuple[str, int]] = {}
        self._misses: dict[int, float] = defaultdict(float)

    def watch(self, view: View) -> None:
        """Looking twice in one turn teaches nothing more."""
        if self._timed is None or view.turns != self._timed[0]:
            self._time_round(view)
        if view.phase == "move" and view.turns != self._moved_in:
            self._count_misses(view)

    def expect(self, view: View, mates: Iterable[int], goal: str) -> None:
        steps = view.board.paths.distances(goal)
        self._expected = {
            mate: (goal, away) for mate in mates if (away := steps.get(view.movers[mate]))
        }

    def do_without(self, seat: int) -> None:
        """A teammate has said that they are not coming."""
        self._misses[seat] = MOST_MISSES
        self._expected.pop(seat, None)

    def delay(self, seat: int) -> float:
        """The turns by which a teammate who has not been coming is expected late."""
        return TURNS_PER_MISS * max(0, self._misses[seat] - EXCUSES)

    @property
    def uneven(self) -> bool:
        return self._overrun_ms() > UNEVEN_MS

    def turns_left(self, view: View) -> int:
        """How many more turns the table can count on before the eruption."""
        if view.remaining_ms is None or view.countdown_ms is None:
            return ENDLESS
        turn = turn_ms(view)
        known = len(self._overruns) >= FEWEST_ROUNDS
        margin = self._overrun_ms() if known else turn * len(view.movers)
        spare = max(turn, min(USUAL_TURN_MS, view.countdown_ms / 30))
        spare += min(margin, view.countdown_ms / 2)
        return min(ENDLESS, max(0, int((view.remaining_ms - spare) / turn)))

    def _overrun_ms(self) -> float:
        return math.hypot(*self._overruns) / math.sqrt(len(self._overruns) or 1)

    def _time_round(self, view: View) -> None:
        if self._timed is not None and (turns := view.turns - self._timed[0]) > 0:
            overrun = view.played_ms - self._timed[1] - turns * view.played_ms / (view.turns + 1)
            # A coach is asked only now and then, so several rounds may have gone by.
            self._overruns.append(max(0, overrun) * math.sqrt(len(view.movers) / turns))
        self._timed = view.turns, view.played_ms

    def _count_misses(self, view: View) -> None:
        for seat, space in enumerate(view.movers):
            goal, away = self._expected.get(seat, (None, 0))
            if goal is None:
                self._misses[seat] = max(0, self._misses[seat] - 1 / FORGIVING_TURNS)
            elif view.board.paths.distances(goal).get(space, away) < away:
                self._misses[seat] = 0
            else:
                self._misses[seat] = min(MOST_MISSES, self._misses[seat] + 1)
        self._moved_in, self._expected = view.turns, {}


class People(Habits):
    """What is assumed of a table that has not been watched, and that has a person at it."""

    @property
    def uneven(self) -> bool:
        return True


class Clockwork(Habits):
    """A table that is known to keep an even speed, so that it can cut things fine."""

    def __init__(self) -> None:
        super().__init__()
        self._overruns.extend([0.0] * FEWEST_ROUNDS)
