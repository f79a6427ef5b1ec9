"""The lone mover that sets par. It sees only views, and knows no roll in advance.

It counts in whole hundredths of a turn, so that it plays alike on every machine. Each day's par is
its score, so how it plays must not change.
"""

from collections.abc import Iterator

from volcano.core.game import Action
from volcano.island.actions import PASS, Clear, Move
from volcano.island.board import Board
from volcano.island.cards import BACKPACK, NEEDS, SHORTCUT, TOTEMS
from volcano.island.view import View

TURN = 100
# What it costs to lack the tools for a totem, to wait for the Tiki, and to use up a Shortcut.
_NO_TOOLS = 9 * TURN
_WAIT = 4 * TURN
_SHORTCUT = 60
# The chance of a capture times its cost, where any Tiki roll would reach, and only the longest.
_NEAR_TIKI, _FAR_TIKI = 150, 75

# The tools in hand, the obstacles that stand as (space, name), and the empty shrines.
Errands = tuple[tuple[str, ...], tuple[tuple[str, str], ...], tuple[str, ...]]


def _walks(board: Board) -> list[int]:
    """What each number of steps takes, on average."""
    numbers = [int(face) for face in board.die if face.isdigit()]
    walks = [0]
    for steps in range(1, len(board.spaces)):
        onward = sum(walks[max(0, steps - number)] for number in numbers)
        walks.append((TURN * len(board.die) + onward) // len(numbers))
    return walks


def after_paying(tools: tuple[str, ...], obstacle: str) -> tuple[str, ...] | None:
    """None if they are not enough."""
    left = list(tools)
    for tool in NEEDS[obstacle]:
        if (card := tool if tool in left else BACKPACK) not in left:
            return None
        left.remove(card)
    return tuple(left)


def _errands(view: View) -> Errands:
    tools = tuple(card for card in view.hands[view.active] if card != SHORTCUT)
    standing = tuple((s.space, s.obstacle) for s in view.sites if s.obstacle and not s.mystery)
    return tools, standing, tuple(s for s in view.board.shrines if s not in view.filled)


class Pacer:
    """Plans the quickest order of obstacles and shrines that its hand can pay for."""

    def __init__(self, board: Board) -> None:
        self._board, self._walks = board, _walks(board)
        self._goals_of: dict[Errands, dict[str, int]] = {}
        self._walks_of: dict[tuple[str, str], dict[str, int]] = {}

    def choose(self, view: View) -> Action:
        if view.phase == "move":
            costs = self.costs(view, self.goals(view))
            return min(costs, key=costs.__getitem__)
        if isinstance(view.legal[0], Clear):
            here, goals = view.movers[view.active], self.goals(view)
            return view.legal[0] if goals.get(here) == self._from(here, goals) else PASS
        return view.legal[0]

    def goals(self, view: View) -> dict[str, int]:
        """The spaces at which something can be done, and what the rest takes from each."""
        return self._goals(_errands(view))

    def next_goal(self, space: str, goals: dict[str, int]) -> str | None:
        steps = self._board.paths.distances(space)
        return min(goals, key=lambda goal: self._walks[steps[goal]] + goals[goal], default=None)

    def costs(self, view: View, goals: dict[str, int]) -> dict[Move, int]:
        """What the rest of the game takes after each legal move."""
        near = self._board.paths.tiki_walk(view.tiki, 1)
        ways = [(self._walks_to(goal, view.tiki), then) for goal, then in goals.items()]

        def cost(space: str) -> int:
            rest = min([walks[space] + then for walks, then in ways], default=0)
            if space in goals and space in self._board.shrines:  # the totem cannot be kept
                rest = goals[space]
            danger = _NEAR_TIKI if space in near else _FAR_TIKI * (space in view.threatened)
            return rest + danger + _SHORTCUT * (space in view.shortcut_spaces)

        return {move: cost(move.to) for move in view.legal if isinstance(move, Move)}

    def _walks_to(self, goal: str, tiki: str) -> dict[str, int]:
        """From each space, by waiting for the Tiki or by going round it."""
        if (walks := self._walks_of.get((goal, tiki))) is None:
            paths = self._board.paths
            direct, around = paths.distances(goal), paths.distances(goal, tiki)
            walks = {s: self._walks[direct.get(s, -1)] + _WAIT for s in self._board.spaces}
            walks |= {s: min(walks[s], self._walks[steps]) for s, steps in around.items()}
            self._walks_of[goal, tiki] = walks
        return walks

    def _goals(self, errands: Errands) -> dict[str, int]:
        if (goals := self._goals_of.get(errands)) is None:
            goals = self._goals_of[errands] = {
                space: self._from(space, self._goals(left), _NO_TOOLS * len(left[2]))
                for space, left in self._deeds(errands)
            }
        return goals

    def _deeds(self, errands: Errands) -> Iterator[tuple[str, Errands]]:
        """Every obstacle is taken to hide a totem."""
        tools, standing, shrines = errands
        found = len(self._board.obstacle_spaces) - len(standing)
        if found > TOTEMS - len(shrines):
            for n, shrine in enumerate(shrines):
                yield shrine, (tools, standing, shrines[:n] + shrines[n + 1 :])
        for n, (space, obstacle) in enumerate(standing if found < TOTEMS else ()):
            if (left := after_paying(tools, obstacle)) is not None:
                yield space, (left, standing[:n] + standing[n + 1 :], shrines)

    def _from(self, space: str, goals: dict[str, int], stuck: int = 0) -> int:
        steps = self._board.paths.distances(space)
        return min([self._walks[steps[goal]] + then for goal, then in goals.items()], default=stuck)
