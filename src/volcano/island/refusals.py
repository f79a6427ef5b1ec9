"""Saying why the island refuses an entry. The reasons give away no secret."""

from collections import Counter

from volcano.core.errors import IllegalAction, brief
from volcano.core.game import Action
from volcano.core.parsing import unknown
from volcano.core.referee import name_of
from volcano.island import actions
from volcano.island.cards import CARD_COUNTS, DECK, MYSTERIES, NEEDS, OBSTACLES
from volcano.island.rules import legal
from volcano.island.state import State

_TASKS = {
    "roll": "roll",
    "move": "move",
    "card": "draw, take or pass",
    "clear": "clear the obstacle or pass",
    "carry": "say who carries the totem",
}
_CLOCK = {
    "waiting": "The volcano has not been started.",
    "running": "The volcano is already running.",
    "paused": "The game is paused.",
    "stopped": "The volcano has erupted; only a 'tick' can follow.",
}


def verify(state: State, seat: int | None, action: Action) -> Action:
    action = actions.respell(action)
    if isinstance(action, actions.Deal | actions.Die):
        _verify_chance(state, action)
        return action
    listed = action
    if isinstance(action, actions.Clear):
        listed = actions.Clear(tuple(sorted(action.cards)))
    if listed not in legal(state, seat):
        raise IllegalAction(_reason(state, seat, action))
    return action


def _verify_chance(state: State, chance: actions.Deal | actions.Die) -> None:
    if name_of(chance) != state.phase:
        raise IllegalAction(f"A '{state.phase}' is due here, not a '{name_of(chance)}'.")
    if isinstance(chance, actions.Die):
        if chance.face not in (faces := state.options.board.die):
            raise IllegalAction(unknown("die face", chance.face, dict.fromkeys(faces)))
        return
    for given, box in (
        (chance.cards, DECK),
        (chance.obstacles, OBSTACLES),
        (chance.mysteries, MYSTERIES),
    ):
        dealt, wanted = Counter(given), Counter(box)
        for name in dealt | wanted:
            if dealt[name] != wanted[name]:
                counts = f"{dealt[name]} of {brief(name)}, and the box has {wanted[name]}"
                raise IllegalAction(f"The deal has {counts}.")


def _reason(state: State, seat: int | None, action: Action) -> str:
    of_clock = isinstance(action, actions.Start | actions.Pause | actions.Resume | actions.Tick)
    if of_clock != (seat is None):
        return f"A '{name_of(action)}' {'takes no' if of_clock else 'needs a'} seat."
    if seat is None or not state.to_act:
        return _CLOCK[state.clock.status]
    if seat != state.active:
        return f"It is seat {state.active}'s turn, not seat {seat}'s."
    board = state.options.board
    match state.phase, action:
        case "move", actions.Move(to):
            return _why_no_move(state, to)
        case "card", actions.Draw():
            return "The pile is empty."
        case "card", actions.Take(holder, card):
            if card not in CARD_COUNTS:
                return unknown("card", card, CARD_COUNTS)
            if holder == seat:
                return "A card is taken from another player, not from oneself."
            return f"Seat {brief(holder)} holds no {card}."
        case "clear", actions.Clear():
            obstacle = state.obstacles[board.site_numbers[state.movers[seat]]]
            return (
                f"The {obstacle} takes {', '.join(NEEDS[obstacle])} (a backpack stands for any "
                "one), each from a player on its space who holds it."
            )
        case "carry", actions.Carry(carrier):
            return f"Seat {brief(carrier)} did not help, so it cannot carry the totem."
    return f"Seat {seat} must {_TASKS[state.phase]} now, not '{name_of(action)}'."


def _why_no_move(state: State, to: str) -> str:
    board = state.options.board
    if to not in board.spaces:
        return f"The board has no space {brief(to)}."
    if to == board.temple:
        return "Nobody can walk into the Temple."
    steps = board.paths.distances(state.movers[state.active], state.tiki).get(to)
    if steps is None:
        return f"The Tiki blocks the way to {to}."
    return f"The open way to {to} is {steps} steps, too far for a roll of {state.face}."
