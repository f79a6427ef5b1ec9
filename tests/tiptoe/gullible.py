"""An expert who can be farmed, to show that the measure of that finds one."""

from volcano.tiptoe.bots.expert import Expert
from volcano.tiptoe.bots.memory import Memory
from volcano.tiptoe.strategy.casual import Read


class _Trusting(Memory):
    def reads(self, view):
        return [Read(0.97)] * len(view.lives)


class Gullible(Expert):
    """Takes everyone for a player of habit, whatever they do."""

    def __init__(self, seed=None):
        super().__init__(seed)
        self.memory = _Trusting()
