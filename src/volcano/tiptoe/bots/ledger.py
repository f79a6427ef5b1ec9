"""Safe exploitation, after Ganzfried and Sandholm (2015): it risks only what it has been given.

The ledger holds a chance of winning the game. Whatever the rival does, a round adds to it no more
on average than the round adds to the chance that perfect play would have, and it never falls below
0. So over the whole game the chance of winning is at least that of perfect play.
"""

from typing import Literal

from volcano.tiptoe.bots.rounds import Round, shown_by
from volcano.tiptoe.solver import book, fallible
from volcano.tiptoe.solver.duel import Duel, duel_at
from volcano.tiptoe.solver.gifts import Footfall, gift
from volcano.tiptoe.solver.leaning import leaning
from volcano.tiptoe.solver.plans import Plan
from volcano.tiptoe.state import HouseRules

# A round's risk is a whole number of these parts of it.
_PARTS = 200


class Ledger:
    """One seat's account with its last rival. It follows from public events alone."""

    def __init__(self, seat: int, rival: int, chaotic: bool, rules: HouseRules) -> None:
        self._seat, self._rival, self._chaotic, self._rules = seat, rival, chaotic, rules
        self._habits = fallible.STRANGER
        self._credit, self._next = 0.0, 0

    def credit(self, number: int) -> float:
        """Before that round. After one that it did not see, it may all have been spent."""
        return self._credit if number == self._next else 0.0

    def guess(self, duel: Duel, player: int) -> fallible.Guess:
        return fallible.guess(self._habits, duel.lives[1 - player])

    def plan(self, number: int, duel: Duel, player: int) -> Plan:
        risk = min(_PARTS, int(_PARTS * self.credit(number) / self._stake(duel))) / _PARTS
        if not risk:
            return book.plan(duel, player)
        return leaning(duel, player, self.guess(duel, player), risk)

    def enter(self, past: Round) -> None:
        shown = shown_by(past, self._rival)[: past.lives[self._rival] + 1]
        if sum(map(bool, past.lives)) > 2:
            self._habits = fallible.learnt(self._habits, shown)
            return
        opener, said = past.said[0][0], tuple(count for _, count in past.said)
        duel = duel_at(past.lives, past.chaos, opener, self._rules.lava_percent)
        player, (bidder, _), (challenger, _) = int(self._seat != opener), *past.said[-2:]
        owners: dict[int, Literal["bidder", "challenger"]] = {
            bidder: "bidder",
            challenger: "challenger",
        }
        walk = [Footfall(owners.get(step.owner, "spare"), step.lava) for step in past.steps]
        given = gift(duel, player, self.plan(past.number, duel, player), said[:-1], walk)
        self._credit = max(0.0, self.credit(past.number) + given * self._stake(duel))
        self._next = past.number + 1
        self._habits = fallible.learnt(self._habits, shown, duel, 1 - player, said)

    def _stake(self, duel: Duel) -> float:
        won, lost = book.endings(duel, self._chaotic, self._rules)
        return max(won - lost, 1e-9)
