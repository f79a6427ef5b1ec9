"""Tip-Toe Volcano: hide traps, bid, and tiptoe."""

from volcano.core import game
from volcano.core.options import Switch
from volcano.tiptoe import actions, events, refusals, rules, view
from volcano.tiptoe.state import OPTIONS, Options, State, tiles_each


def _bot_delay(state: State) -> int:
    """Long enough to hide a bot's thinking. Each screen then gives a move the time it deserves."""
    if state.phase == "hide":  # while the last round's end is shown, and people hide
        return 1200 if state.round == 1 else 4500
    return 150 if state.phase == "bid" else 200


def _still_in(state: State) -> list[int]:
    return [seat for seat, left in enumerate(state.lives) if left]


def _withheld(options: Options) -> list[str]:
    """See "Under house rules" in docs/designers/bots.md. A duel is solved under every rule."""
    no_better = tiles_each(options) == 1 or (options.chaos and options.lava_percent == 0)
    return ["expert"] if no_better and options.players > 2 else []


def _lengths(last: view.View) -> dict[str, int]:
    return {"rounds": last.round}


TIPTOE = game.Game(
    name="tiptoe",
    options=OPTIONS,
    table_settings=(Switch("peek", False),),
    actions=(actions.Hide, actions.Bid, actions.Challenge, actions.Step),
    chances=(actions.Settle,),
    begin=rules.begin,
    legal=rules.legal,
    verify=refusals.verify,
    apply=rules.apply,
    draw=rules.draw,
    view=view.view,
    view_type=view.View,
    events=events.events,
    secret_entries=(actions.Hide,),
    has_secrets=view.has_secrets,
    secrets=view.secrets,
    bot_delay=_bot_delay,
    still_in=_still_in,
    kept_answers=("handicap",),
    asks_first=("tiles_each", "chaos", "handicap"),
    characters=("pip", "coco", "polly", "zigzag", "snap", "hoot", "shelly", "magma"),
    withheld=_withheld,
    lengths=_lengths,
    bot_levels="volcano.tiptoe.bots:BOTS",
    screen="volcano.tiptoe.screen:TiptoeScreen",
    review="volcano.tiptoe.review:review",
    coach="volcano.tiptoe.coach:COACH",
    story="volcano.tiptoe.story:story",
    challenges={"rival": "volcano.tiptoe.bots.rivals:rival"},
    tools={"puzzles": "volcano.tiptoe.puzzles.daily:puzzles"},
    statistics="volcano.tiptoe.story:statistics",
    dealer="volcano.tiptoe.dealing:imagine",
    tree="volcano.tiptoe.tree:TiptoeTree",
    tuner="volcano.tiptoe.training.tuning:tune",
    encoding="volcano.tiptoe.encoding:TiptoeEncoding",
)
