"""Walking a game's tree, one decision or small draw at a time. The clock runs by itself."""

from collections.abc import Sequence
from random import Random
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from volcano.core import referee
from volcano.core.game import Action, Event, Game, Step
from volcano.core.tree import Drawn, Tree


class Node(Struct, frozen=True):
    """It never changes, so clones share it."""

    state: Any
    # What each seat has seen happen.
    seen: tuple[tuple[Event, ...], ...]
    steps: tuple[Step, ...] = ()
    now: int = 0
    decisions: int = 0
    ended: bool = False
    # While chance is drawing: what waits for it, what it has drawn, and what it may draw next.
    chosen: Action | None = None
    drawn: Drawn = ()
    chances: Sequence[tuple[int, float]] = ()

    def __deepcopy__(self, memo: object) -> Self:
        return self


class Nodes(Struct, frozen=True):
    game: Game[Any]
    tree: Tree
    turn_ms: int
    most_decisions: int

    def root(self, options: Any) -> Node:
        return self._onward(Node(self.game.begin(options), ((),) * options.players))

    def after_choice(self, node: Node, action: Action) -> Node:
        if action not in self.game.legal(node.state, seat := next(iter(node.state.to_act), None)):
            referee.play(self.game, node.state, node.now, seat, action, None)  # it says why not
        return self._onward(replace(node, chosen=action, decisions=node.decisions + 1))

    def after_draw(self, node: Node, outcome: int) -> Node:
        return self._onward(replace(node, drawn=(*node.drawn, outcome), chances=()))

    def _onward(self, node: Node) -> Node:
        """To the next draw, the next decision or the end."""
        game = self.game
        while node.chosen or node.state.chance_due:
            if chances := self.tree.chances(node.state, node.chosen, node.drawn):
                return replace(node, chances=chances)
            state, entry = self.tree.entry(node.state, node.chosen, node.drawn)
            if node.chosen:
                at = node.now if game.timing else None
                step = referee.play(game, state, self._time(node), state.to_act[0], entry, at)
            else:
                step = referee.settle(game, state, node.now, entry)
            node = self._taking(replace(node, chosen=None, drawn=()), [step])
        node = self._passing_time(node)
        over = node.state.outcome is not None or node.decisions >= self.most_decisions
        return replace(node, ended=True) if over else node

    def _passing_time(self, node: Node) -> Node:
        game, timing = self.game, self.game.timing
        if timing is None:
            return node
        if timing.start in game.legal(node.state, None):
            node = self._taking(node, [referee.play(game, node.state, 0, None, timing.start, 0)])
        if not timing.starts_turn(node.state):
            return node
        now = node.now + self.turn_ms
        return self._taking(replace(node, now=now), referee.lapse(game, node.state, now, _UNUSED))

    def _time(self, node: Node) -> int:
        return node.steps[-1].at if node.steps else 0

    def _taking(self, node: Node, steps: Sequence[Step]) -> Node:
        for step in steps:
            seen = [(*old, *self.game.events(step, seat)) for seat, old in enumerate(node.seen)]
            node = replace(node, state=step.after, seen=tuple(seen), steps=(*node.steps, step))
        return node


# No deadline makes chance due.
_UNUSED = Random(0)
