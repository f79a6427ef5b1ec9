"""What a hide or an answer is worth in a duel, against the plan that the expert rival really has.

Play-outs overstate the loss of a sound choice that an expert would follow up badly. This follows
every choice with the best play. It shares the solver's arithmetic with the coach, but not its
opinion of the rival.
"""

from collections.abc import Sequence

from volcano.core.game import Action, Step
from volcano.tiptoe.bots import moves
from volcano.tiptoe.bots.duelist import Duelist
from volcano.tiptoe.bots.expert import Expert
from volcano.tiptoe.coach.worth import number_of
from volcano.tiptoe.events import events
from volcano.tiptoe.solver import plans
from volcano.tiptoe.solver.duel import CALL, Bids
from volcano.tiptoe.view import view


def loss(steps: Sequence[Step]) -> float:
    """The last step's, in chance of winning the round, beside what an expert does there."""
    *earlier, last = steps
    expert, seen = Expert(), view(last.before, last.seat)
    for step in earlier:
        expert.observe(events(step, None))
    own = expert.side(seen)
    rival = expert.side(view(last.before, moves.next_in(seen, moves.seat_of(seen))))
    assert isinstance(own, Duelist) and isinstance(rival, Duelist)

    def raises(bids: Bids) -> range:
        return range(bids[-1] + 1 if bids else 1, own.duel.board + 1)

    gains = plans.Reply(plans.gains_against(own.duel, own.player, rival.plan, raises, own.bids))

    def worth(action: Action) -> float:
        number = number_of(action)
        if seen.phase == "hide":
            return gains.worth[()][number]
        return 0.0 if number == CALL else gains.worth[(*own.bids, number)][own.traps]

    usual = sum(share * worth(action) for action, share in own.policy())
    return (usual - worth(last.action)) / sum(rival.plan[own.bids])
