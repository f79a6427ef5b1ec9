"""Saying why Tip-Toe refuses an entry. The reasons give away no secret."""

from volcano.core.errors import IllegalAction, brief
from volcano.core.game import Action
from volcano.core.referee import name_of
from volcano.core.text import Phrase, phrase, when
from volcano.tiptoe.actions import Bid, Challenge, Hide, Settle, Step
from volcano.tiptoe.rules import tiles_on_board
from volcano.tiptoe.state import State


def verify(state: State, seat: int | None, action: Action) -> Action:
    if not isinstance(action, Settle):
        raise IllegalAction(_reason(state, seat, action))
    if (found := len(action.lava)) != sum(state.chaos):
        raise IllegalAction(phrase("tiptoe_faults.settle", tiles=sum(state.chaos), found=found))
    if (percent := state.options.lava_percent) in (0, 100) and (not percent) in action.lava:
        raise IllegalAction(phrase("tiptoe_faults.certain", context=percent))
    return action


def _reason(state: State, seat: int | None, action: Action) -> Phrase:
    if seat is None:
        return phrase("faults.action.needs_seat", name=name_of(action))
    if not state.lives[seat]:
        return phrase("tiptoe_faults.out", seat=seat)
    if seat not in state.to_act:
        if state.phase == "hide":
            return phrase("tiptoe_faults.has_hidden", seat=seat)
        return phrase("faults.action.out_of_turn", active=state.to_act[0], seat=seat)
    match state.phase, action:
        case "hide", Hide():
            chaos = state.chaos[seat]
            size = state.lives[seat] + chaos
            return phrase(
                "tiptoe_faults.layout",
                seat=seat,
                size=size,
                chaos=chaos,
                context=when(chaos, "chaos"),
            )
        case "bid", Challenge():
            return phrase("tiptoe_faults.no_bid")
        case "bid", Bid(count):
            least, most = state.bids[-1][1] + 1 if state.bids else 1, tiles_on_board(state)
            if least > most:
                return phrase("tiptoe_faults.top_bid", most=most, seat=seat)
            return phrase("tiptoe_faults.bid", least=least, most=most, found=brief(count))
        case "step", Step(owner, tile):
            if not (0 <= owner < state.players and 0 <= tile < len(state.ground[owner])):
                return phrase("tiptoe_faults.no_tile", owner=brief(owner), tile=brief(tile))
            if action in state.stepped:
                return phrase("tiptoe_faults.stepped", owner=owner, tile=tile)
            return phrase("tiptoe_faults.first_step")
    return phrase("tiptoe_faults.phase", seat=seat, context=state.phase, name=name_of(action))
