"""A game that a test drives entry by entry, choosing what chance gives."""

import pytest

from volcano.core import referee
from volcano.core.errors import IllegalAction


class Position:
    def __init__(self, game, state):
        self.game, self.state, self.now, self.steps = game, state, 0, []

    @property
    def view(self):
        return self.game.view(self.state, None)

    def seen_by(self, seat):
        return self.game.view(self.state, seat)

    def legal(self, seat):
        return list(self.game.legal(self.state, seat))

    def events(self, viewer=None):
        return [event for step in self.steps for event in self.game.events(step, viewer)]

    def play(self, seat, do, at=None, **fields):
        return self._take(
            referee.play(self.game, self.state, self.now, seat, {"do": do, **fields}, at)
        )

    def chance(self, outcome):
        assert self.state.chance_due
        outcome = self.game.verify(self.state, None, outcome)
        return self._take(referee.settle(self.game, self.state, self.now, outcome))

    def _take(self, step):
        self.steps.append(step)
        self.state, self.now = step.after, step.at
        return self


def refused(reason):
    return pytest.raises(IllegalAction, match=reason)
