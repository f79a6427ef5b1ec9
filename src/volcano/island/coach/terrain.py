"""A board as play-outs use it: spaces are numbers, and each move is worked out once."""

from volcano.island.board import Board, tiki_count
from volcano.island.bots.odds import odds_on

# Walks are measured in whole hundredths of a mover's turn, so that every machine agrees.
TURN = 100
# What a capture costs a mover, and how many times the usual wait it costs to be behind the Tiki.
CAPTURE = 6 * TURN
BLOCKED = 1.5
_NEVER = 10**6

# A face of the die is its number of steps, or minus its number of Tikis, or this.
DRAW_FACE = 0


def face_number(face: str) -> int:
    return int(face) if face.isdigit() else -tiki_count(face)


class Terrain:
    def __init__(self, board: Board, players: int) -> None:
        self._board, self._odds = board, odds_on(board, players)
        self.names = list(board.spaces)
        self.numbers = number = {name: n for n, name in enumerate(self.names)}
        self.temple, self.orange = number[board.temple], number[board.orange]
        self.sites = [number[space] for space in board.obstacle_spaces]
        self.site_numbers = {space: site for site, space in enumerate(self.sites)}
        self.shrines = [number[space] for space in board.shrines]
        self.faces = [face_number(face) for face in board.die]
        self.tiki_walks = {
            (number[tiki], face): [number[space] for space in board.paths.tiki_walk(tiki, -face)]
            for tiki in {board.orange, *board.tiki_spaces}
            for face in self.faces
            if face < 0
        }
        # By goal and then by space, with no Tiki about.
        self.walks = {goal: self._walks_to(goal, None) for goal in self.sites + self.shrines}
        self._costs: dict[tuple[int, int, bool], list[int]] = {}
        self._reach: dict[tuple[int, int, int], list[int]] = {}
        # What `stop` has answered. Play-outs look here first, which saves a call a turn.
        self.stops: dict[tuple[int, int, int, int, bool], int] = {}

    def _walks_to(self, goal: int, tiki: str | None) -> list[int]:
        board, turns = self._board, self._odds.turns
        steps = dict(board.paths.distances(self.names[goal], tiki))
        if board.orange in steps:
            steps[board.temple] = steps[board.orange] + 1
        return [round(TURN * turns[steps[s]]) if s in steps else _NEVER for s in self.names]

    def _costs_to(self, goal: int, tiki: int, shy: bool) -> list[int]:
        name, odds = self.names[tiki], self._odds
        wait, dangers = round(BLOCKED * TURN * odds.tiki_wait), odds.dangers(self._board, name)
        least = odds.least_danger(self._board)
        ways = zip(self.names, self.walks[goal], self._walks_to(goal, name), strict=True)
        costs = [
            min(around, direct + wait) + round(CAPTURE * max(0, dangers.get(space, 0) - least))
            for space, direct, around in ways
        ]
        for shrine in self.shrines if shy else ():
            costs[shrine] = _NEVER
        costs[goal] = -1
        return costs

    def stop(self, space: int, tiki: int, steps: int, goal: int, shy: bool) -> int:
        """Where to stop on the way to a goal. A `shy` mover keeps a totem off other shrines."""
        key = space, tiki, steps, goal, shy
        if key not in self.stops:
            if (goal, tiki, shy) not in self._costs:
                self._costs[goal, tiki, shy] = self._costs_to(goal, tiki, shy)
            if key[:3] not in self._reach:
                moves = self._board.paths.moves(self.names[space], self.names[tiki], steps, False)
                self._reach[key[:3]] = [self.numbers[move.to] for move in moves]
            self.stops[key] = min(
                self._reach[key[:3]], key=self._costs[goal, tiki, shy].__getitem__
            )
        return self.stops[key]
