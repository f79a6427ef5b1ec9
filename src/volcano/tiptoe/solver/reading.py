"""What each choice in a two-player round is worth, against the book's play or against a guess.

This covers spots that a plan never comes to, and gives the coach its numbers.
"""

from functools import lru_cache
from typing import NamedTuple

from volcano.tiptoe.odds import dot, normalised
from volcano.tiptoe.solver import book, fallible, plans
from volcano.tiptoe.solver.duel import CALL, Bids, Duel
from volcano.tiptoe.solver.plans import Numbers, Plan

# The book's player goes by habit this often, so that even a bid that it never makes can be read.
_SLIP = 1e-4
_DECISIONS = 8


class Reading(NamedTuple):
    duel: Duel
    player: int
    # With none, the rival plays by the book.
    guessed: fallible.Guess | None = None

    def belief(self, said: Bids) -> list[float]:
        """How likely each of the rival's hands is, after those bids and perhaps a CALL."""
        rival, sound = 1 - self.player, _sound(self)
        held = [_SLIP * sum(by) for by in zip(*(h for _, h in _heard(self, said)), strict=True)]
        theirs = said[: len(said) - (len(said) % 2 == rival)]
        for traps in self.duel.hands(rival):
            if theirs and theirs[-1] == CALL:
                share = plans.mix_at(sound, traps, theirs[:-1]).get(CALL, 0)
                held[traps] += share and share * sound[theirs[:-2]][traps]
            elif theirs in sound:
                held[traps] += sound[theirs][traps]
        return normalised(held)

    def chance_of_challenge(self, bids: Bids) -> float:
        """That the rival challenges the player's bid, which is the last."""
        rival, sound = 1 - self.player, _sound(self)
        reach = sound.get(bids[:-1], ())
        calls = sum(r * plans.mix_at(sound, k, bids).get(CALL, 0) for k, r in enumerate(reach))
        for bidder, hands in _heard(self, bids):
            mixes = fallible.answers(bidder, self.duel, rival, bids[-1])
            calls += _SLIP * dot(hands, [mix.get(CALL, 0) for mix in mixes])
        return calls / (sum(reach) + _SLIP)

    def worth_of_answers(self, traps: int, bids: Bids) -> dict[int, float]:
        """The chance of winning the round for a player who answers so, and then plays well."""
        return {count: by_hand[traps] for count, by_hand in _worth(self, bids)[0].items()}

    def worth_of_traps(self) -> Numbers:
        return _worth(self, ())[1]


def _sound(reading: Reading) -> Plan:
    return {} if reading.guessed else book.plan(reading.duel, 1 - reading.player)


def _heard(reading: Reading, said: Bids) -> fallible.Guess:
    duel, player, guessed = reading
    guessed = guessed or fallible.guess(fallible.STRANGER, duel.lives[1 - player])
    return fallible.heard(guessed, duel, 1 - player, said)


@lru_cache(maxsize=1024)
def _worth(reading: Reading, root: Bids) -> tuple[dict[int, Numbers], Numbers]:
    """By hand: each answer's worth there, and the best's."""
    (duel, player, _), sound = reading, _sound(reading)
    counts = range(root[-1] + 1 if root else 1, duel.board + 1) if len(root) % 2 == player else ()
    lines = {*fallible.likely_lines(duel, player, _DECISIONS, root), *((*root, n) for n in counts)}
    guessed = fallible.plan_of(_heard(reading, root), duel, 1 - player, sorted(lines), root)
    rival = plans.blend([(_SLIP, guessed)], sound)
    likely, needed = plans.raises_in(sorted(lines)), plans.any_raise(duel, sound)

    def raises(bids: Bids) -> list[int]:
        return sorted({*likely(bids), *(needed(bids) if bids in sound else ())})

    worth = plans.Reply(plans.gains_against(duel, player, rival, raises, root)).worth
    reach, none = sum(rival[root]), [0.0] * (duel.lives[player] + 1)
    fails = plans.failing(duel, rival, root) if root else none
    more = ({CALL: none} if root else {}) | {count: worth[(*root, count)] for count in counts}
    answers: dict[int, Numbers] = {
        count: [(a + b) / reach for a, b in zip(fails, gains, strict=True)]
        for count, gains in more.items()
    }
    return answers, [whole / reach for whole in worth[root[:-1]]]
