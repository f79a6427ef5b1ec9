"""Saying why Tip-Toe refuses an entry. The reasons give away no secret."""

from volcano.core.errors import IllegalAction, brief
from volcano.core.game import Action
from volcano.core.referee import name_of
from volcano.tiptoe.actions import Bid, Challenge, Hide, Settle, Step
from volcano.tiptoe.rules import tiles_on_board
from volcano.tiptoe.state import State

_TASKS = {"hide": "hide tiles", "bid": "bid or challenge", "step": "step on a tile"}


def verify(state: State, seat: int | None, action: Action) -> Action:
    if not isinstance(action, Settle):
        raise IllegalAction(_reason(state, seat, action))
    if len(action.lava) != sum(state.chaos):
        raise IllegalAction(f"There are {sum(state.chaos)} Chaos tiles, not {len(action.lava)}.")
    return action


def _reason(state: State, seat: int | None, action: Action) -> str:
    if seat is None:
        return f"A '{name_of(action)}' needs a seat."
    if not state.lives[seat]:
        return f"Seat {seat} is out of the game."
    if seat not in state.to_act:
        if state.phase == "hide":
            return f"Seat {seat} has already hidden its tiles this round."
        return f"It is seat {state.to_act[0]}'s turn, not seat {seat}'s."
    match state.phase, action:
        case "hide", Hide():
            chaos = state.chaos[seat]
            size = state.lives[seat] + chaos
            return f"Seat {seat} must hide exactly {size} tiles, {chaos or 'none'} of them Chaos."
        case "bid", Challenge():
            return "There is no bid to challenge yet: the opener must bid."
        case "bid", Bid(count):
            least, most = state.bids[-1][1] + 1 if state.bids else 1, tiles_on_board(state)
            if least > most:
                return (
                    f"No bid can beat {most}, which is every tile, so seat {seat} must challenge."
                )
            return f"The bid must be from {least} to {most}, not {brief(count)}."
        case "step", Step(owner, tile):
            if not (0 <= owner < state.players and 0 <= tile < len(state.ground[owner])):
                return f"Seat {brief(owner)} has no tile {brief(tile)} on the board."
            if action in state.stepped:
                return f"Seat {owner}'s tile {tile} has already been stepped on."
            return "The first step must be on one of the bidder's own tiles."
    return f"Seat {seat} must {_TASKS[state.phase]} now, not '{name_of(action)}'."
