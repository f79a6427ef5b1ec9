"""Safe exploitation, after Ganzfried and Sandholm (2015): it risks only what it has been given.

The ledger holds a chance of winning the game. Whatever the rival does, a round adds to it no more
on average than the round adds to the chance that perfect play would have, and it never falls below
0. So over the whole game the chance of winning is at least that of perfect play.
"""

from typing import Literal

from volcano.tiptoe.bots.rounds import Round, shown_by
from volcano.tiptoe.solver import book, fallible
from volcano.tiptoe.solver.duel import Duel, duel_at
from volcano.tiptoe.solver.gifts import Footfall, Need, settled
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
        plan, stake = self.plan(past.number, duel, player), self._stake(duel)
        heard = fallible.heard(self.guess(duel, player), duel, 1 - player, said)
        belief = [sum(by) for by in zip(*(hands for _, hands in heard), strict=True)]
        credit, needs = self.credit(past.number) / stake, self._needs(duel, player)
        self._credit = stake * settled(duel, player, plan, said[:-1], walk, credit, belief, needs)
        self._next = past.number + 1
        self._habits = fallible.learnt(self._habits, shown, duel, 1 - player, said)

    def _stake(self, duel: Duel) -> float:
        won, lost = book.endings(duel, self._chaotic, self._rules)
        return max(won - lost, 1e-9)

    def _needs(self, duel: Duel, player: int) -> dict[bool, Need]:
        """Credit does most for whoever is behind, and none is of use beyond the chance itself."""
        won, lost = book.endings(duel, self._chaotic, self._rules)
        chances = {True: 1 - lost, False: 1 - won} if player else {True: won, False: lost}
        return {
            wins: Need((1 - chance) * bool(chance), chance / self._stake(duel))
            for wins, chance in chances.items()
        }
