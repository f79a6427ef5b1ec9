"""Volcano Island Countdown: bring four totems to their shrines before the volcano erupts."""

from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import Any

from volcano.core.bot import Bot
from volcano.core.game import Game, Step, Timing
from volcano.island import actions, details, events, refusals, rules, view
from volcano.island.state import MAX_MOVERS, State, read_options


def _pace(state: State) -> int:
    """A roll and its move come to about four seconds."""
    return {"roll": 2300, "move": 1700, "card": 1700}.get(state.phase, 1200)


def _still_in(state: State) -> Sequence[int]:
    return range(state.players)


def _places(state: State) -> Sequence[str]:
    return list(state.options.board.spaces)


def _running(state: State) -> bool:
    return state.clock.status == "running"


def _starts_turn(state: State) -> bool:
    return state.phase == "roll"


def _bots() -> Mapping[str, type[Bot]]:
    from volcano.island.bots import LEVELS

    return LEVELS


def _review(steps: Sequence[Step]) -> Any:
    from volcano.island.review import review

    return review(steps)


ISLAND = Game(
    name="island",
    max_players=MAX_MOVERS,
    private_views=False,
    actions=(
        *(actions.Roll, actions.Move, actions.Draw, actions.Take),
        *(actions.Pass, actions.Clear, actions.Carry),
        *(actions.Start, actions.Pause, actions.Resume, actions.Tick),
    ),
    chances=(actions.Deal, actions.Die),
    options=read_options,
    begin=rules.begin,
    legal=rules.legal,
    verify=refusals.verify,
    apply=rules.apply,
    draw=rules.draw,
    view=view.view,
    view_type=view.View,
    events=events.events,
    details=details.details,
    secrets=view.secrets,
    pace=_pace,
    still_in=_still_in,
    places=_places,
    bots=_bots,
    review=_review,
    timing=Timing(
        advance=rules.advance,
        deadline=attrgetter("clock.deadline"),
        running=_running,
        starts_turn=_starts_turn,
        start=actions.START,
        tick=actions.TICK,
    ),
)
