"""Volcano Island Countdown: bring four totems to their shrines before the volcano erupts."""

from collections.abc import Sequence
from operator import attrgetter

from volcano.core.game import Game, Team, Timing
from volcano.core.options import Switch
from volcano.island import actions, events, refusals, rules, view
from volcano.island.boardfile import BOARD_FILE
from volcano.island.cards import TOTEMS
from volcano.island.clock import TAUNT_AT
from volcano.island.options import OPTIONS
from volcano.island.state import State
from volcano.island.wishes import wishes


def _bot_delay(state: State) -> int:
    """A roll and its move come to about four seconds."""
    return {"roll": 2300, "move": 1700, "card": 1700}.get(state.phase, 1200)


def _places(state: State) -> Sequence[str]:
    return list(state.options.board.spaces)


def _running(state: State) -> bool:
    return state.clock.status == "running"


def _starts_turn(state: State) -> bool:
    return state.phase == "roll"


def _lengths(last: view.View) -> dict[str, int]:
    # The view counts the turns that were completed, and the winning one never is.
    return {"turns": last.turns + (last.result == "won"), "seconds": round(last.played_ms / 1000)}


ISLAND = Game(
    name="island",
    options=OPTIONS,
    table_settings=(Switch("drums_only", False),),
    actions=(
        *(actions.Roll, actions.Move, actions.Draw, actions.Take),
        *(actions.Pass, actions.Clear, actions.Carry),
        *(actions.Start, actions.Pause, actions.Resume, actions.Tick),
    ),
    chances=(actions.Deal, actions.Die),
    begin=rules.begin,
    legal=rules.legal,
    verify=refusals.verify,
    apply=rules.apply,
    draw=rules.draw,
    view=view.view,
    view_type=view.View,
    events=events.events,
    secret_entries=(),
    secrets=view.secrets,
    bot_delay=_bot_delay,
    places=_places,
    wishes=wishes,
    asks_first=("pace", "level"),
    scored_by="par",
    eases=("pace", "time_scale"),
    files=(BOARD_FILE,),
    kept_answers=("pace",),
    kept_lists={"boards": "board"},
    timing=Timing(
        advance=rules.advance,
        deadline=attrgetter("clock.deadline"),
        running=_running,
        starts_turn=_starts_turn,
        urgent_ms=TAUNT_AT,
        start=actions.START,
        pause=actions.PAUSE,
        resume=actions.RESUME,
        tick=actions.TICK,
    ),
    team=Team(TOTEMS, attrgetter("placed")),
    lengths=_lengths,
    bot_levels="volcano.island.bots:LEVELS",
    screen="volcano.island.screen:IslandScreen",
    aids="volcano.island.aids:aids",
    review="volcano.island.review:review",
    coach="volcano.island.coach:COACH",
    story="volcano.island.story:story",
    challenges={
        "daily": "volcano.island.challenges.daily:daily",
        "expedition": "volcano.island.challenges.expedition:expedition",
    },
    statistics="volcano.island.review:statistics",
    dealer="volcano.island.dealing:imagine",
    tree="volcano.island.tree:IslandTree",
    tools={
        "par": "volcano.island.challenges.daily:route_of_par",
        "check": "volcano.island.editor_tools:check",
        "shipped": "volcano.island.editor_tools:shipped",
        "trial": "volcano.island.editor_tools:trial",
    },
    trials=("trial",),
    tuner="volcano.island.bots.tuning:tune",
    encoding="volcano.island.encoding:IslandEncoding",
    commands={"board": "volcano.island.commands:board"},
)
