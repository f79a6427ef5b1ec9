"""Bots play a game out by themselves, so that its moves can be saved and told all at once."""

from collections.abc import Callable, Sequence

from volcano.core import referee
from volcano.core.game import Step
from volcano.rooms.play.minds import Minds
from volcano.rooms.play.session import Session
from volcano.rooms.services import Services

# Keeps one write and one frame small, however long a game may go on.
MOST_STEPS = 200


async def race(
    services: Services,
    code: str,
    session: Session,
    players: Sequence[str | int],
    is_wanted: Callable[[], bool],
) -> list[Step]:
    """The steps that follow for as long as bots are asked. Nothing changes yet."""
    game, state, steps = session.game, session.state, list[Step]()
    # Minds of their own, since these steps may never be taken.
    minds = Minds(services, code, session)
    while state.outcome is None and len(steps) < MOST_STEPS and is_wanted():
        seat = state.to_act[0]
        if not isinstance(level := players[seat], str):
            break
        action, _ = await minds.choose(seat, level)
        move = [referee.play(game, state, session.at, seat, action, session.at)]
        move += referee.draw_chance(game, move[0].after, session.at, services.random)
        minds.suppose(move)
        steps += move
        state = move[-1].after
    return steps
