"""How much the best response wins at a table of experts."""

from typing import NamedTuple

import volcano
from benchmarks.tiptoe_response import Responder, prospect
from volcano.tiptoe.actions import Bid
from volcano.tiptoe.bots import moves
from volcano.tiptoe.bots.duelist import is_duel
from volcano.tiptoe.bots.expert import Expert
from volcano.tiptoe.solver.duel import CALL


class Farmed(NamedTuple):
    won: bool
    # The result less its luck. It has the same mean, and far less spread.
    skill: float


def farm(kind: type[Expert], players: int, chaos: bool, seed: int, tiles: int = 4) -> Farmed:
    """One game. Luck is what each bot's answer and each walk brought, beyond what was expected.

    The responder knows those chances, so luck has a mean of 0 however roughly it values what
    follows; the better it values it, the less spread is left. All luck is taken off once two are
    left, since both play the book.
    """
    match = volcano.new("tiptoe", players=players, chaos=chaos, blinks=players * tiles, seed=seed)
    one, bot, responder = seed % players, kind(seed), Responder(kind(), seed)
    luck, expected, skill, seen = 0.0, None, None, 0
    while match.outcome is None:
        seat, own = match.to_act[0], match.view(one)
        if own.phase == "hide":
            events = match.events(None, seen)
            seen += len(events)
            bot.observe(events)
            responder.observe(events)
            if expected is not None:
                luck, expected = luck + prospect(own) - expected, None
            if skill is None and (is_duel(own) or not own.lives[one]):
                skill = prospect(own) - luck
            if not own.lives[one]:
                break
        action = (responder if seat == one else bot).choose(match.view(seat))
        if own.phase == "bid" and skill is None:
            judged = responder.search(own).at(tuple(count for _, count in own.bids))
            count = action.count if isinstance(action, Bid) else CALL
            worth = judged.worth[:, moves.held(own, "lava")]
            luck += 0 if seat == one else worth[count] - judged.chances @ worth
            expected = worth[CALL] if count == CALL else None
        match.play(seat, action)
    assert skill is not None
    return Farmed(match.outcome is not None and match.outcome.winners == (one,), float(skill))
