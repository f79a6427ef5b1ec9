"""Tip-Toe Volcano: hide traps, bid, and tiptoe."""

from collections.abc import Mapping, Sequence
from typing import Any

from volcano.core import game
from volcano.core.bot import Bot
from volcano.tiptoe import actions, details, events, refusals, rules, view
from volcano.tiptoe.state import MAX_PLAYERS, State, read_options


def _pace(state: State) -> int:
    if state.phase == "hide":  # long enough for the last round's end to be shown
        return 1200 if state.round == 1 else 4500
    return 2000 if state.phase == "step" else 1700


def _still_in(state: State) -> list[int]:
    return [seat for seat, left in enumerate(state.lives) if left]


def _places(state: State) -> Sequence[str]:
    return ()


def _bots() -> Mapping[str, type[Bot]]:
    from volcano.tiptoe.bots import LEVELS

    return LEVELS


def _review(steps: Sequence[game.Step]) -> Any:
    from volcano.tiptoe.review import review

    return review(steps)


TIPTOE = game.Game(
    name="tiptoe",
    max_players=MAX_PLAYERS,
    private_views=True,
    actions=(actions.Hide, actions.Bid, actions.Challenge, actions.Step),
    chances=(actions.Settle,),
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
)
