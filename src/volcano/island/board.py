"""A board as its file gives it, and the ways across it."""

from functools import cached_property, lru_cache
from itertools import pairwise

from msgspec import Struct

from volcano.island.actions import Die, Move
from volcano.island.cards import SHORTCUT_STEPS


class Board(Struct, frozen=True, dict=True, forbid_unknown_fields=True):
    format: int
    name: str
    die: tuple[str, ...]
    start: str
    temple: str
    circuit: tuple[str, ...]
    tiki_spaces: tuple[str, ...]
    trails: tuple[tuple[str, ...], ...]
    obstacle_spaces: tuple[str, ...]
    shrines: tuple[str, ...]
    spaces: dict[str, tuple[int | float, int | float]]

    @property
    def orange(self) -> str:
        """The Tiki's home, in front of the Temple."""
        return self.circuit[0]

    @cached_property
    def paths(self) -> "Paths":
        return _paths(self.circuit, self.tiki_spaces, self.trails, self.temple)

    @cached_property
    def rolls(self) -> tuple[Die, ...]:
        return tuple(Die(face) for face in self.die)

    @cached_property
    def most_tikis(self) -> int:
        return max(map(tiki_count, self.die))

    @cached_property
    def site_numbers(self) -> dict[str, int]:
        return {space: number for number, space in enumerate(self.obstacle_spaces)}


class Paths:
    """Distances and walks, worked out once for each layout."""

    def __init__(
        self,
        circuit: tuple[str, ...],
        tiki_spaces: tuple[str, ...],
        trails: tuple[tuple[str, ...], ...],
        temple: str,
    ) -> None:
        self._circuit = circuit
        self._tiki_spaces = frozenset(tiki_spaces)
        # The Temple leads out, and nothing leads in.
        self.exits: dict[str, list[str]] = {temple: [circuit[0]]}
        for trail in ((*circuit, circuit[0]), *trails):
            for one, other in pairwise(trail):
                self.exits.setdefault(one, []).append(other)
                self.exits.setdefault(other, []).append(one)
        self._distances: dict[tuple[str, str | None], dict[str, int]] = {}
        self._moves: dict[tuple[str, str, int], tuple[Move, ...]] = {}
        self._move_to = {space: Move(space) for space in self.exits}
        self._walks: dict[tuple[str, int], tuple[str, ...]] = {}

    def distances(self, origin: str, tiki: str | None = None) -> dict[str, int]:
        """Steps to each space that can be reached without touching the Tiki, nearest first."""
        found = self._distances.get((origin, tiki))
        if found is None:
            found, queue = {origin: 0}, [origin]
            for space in queue:
                for neighbour in self.exits.get(space, ()):
                    if neighbour not in found and neighbour != tiki:
                        found[neighbour] = found[space] + 1
                        queue.append(neighbour)
            self._distances[origin, tiki] = found
        return found

    def moves(self, origin: str, tiki: str, roll: int, shortcut: bool) -> tuple[Move, ...]:
        reach = roll + SHORTCUT_STEPS if shortcut else roll
        moves = self._moves.get((origin, tiki, reach))
        if moves is None:
            steps = self.distances(origin, tiki)
            moves = tuple(self._move_to[space] for space in steps if steps[space] <= reach)
            self._moves[origin, tiki, reach] = moves
        return moves

    def route(self, origin: str, goal: str, tiki: str) -> tuple[str, ...]:
        """The spaces entered on a shortest open way."""
        steps, route = self.distances(origin, tiki), []
        while goal != origin:
            route.append(goal)
            ways_in = (space for space in (origin, *self.exits[goal]) if goal in self.exits[space])
            goal = next(space for space in ways_in if steps.get(space) == steps[goal] - 1)
        return tuple(reversed(route))

    def tiki_walk(self, tiki: str, count: int) -> tuple[str, ...]:
        """The spaces that the Tiki enters, if nobody is in its way."""
        walk = self._walks.get((tiki, count))
        if walk is None:
            place, entered, left = self._circuit.index(tiki), [], count
            while left:
                place = (place + 1) % len(self._circuit)
                entered.append(self._circuit[place])
                left -= entered[-1] in self._tiki_spaces
            walk = self._walks[tiki, count] = tuple(entered)
        return walk


_paths = lru_cache(maxsize=16)(Paths)


def tiki_count(face: str) -> int:
    """How many Tiki symbols a face shows."""
    return int(face[4:]) if face.startswith("tiki") else 0
