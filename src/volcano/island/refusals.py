"""Saying why the island refuses an entry. The reasons give away no secret."""

from collections import Counter

from volcano.core.errors import IllegalAction, brief
from volcano.core.game import Action
from volcano.core.parsing import unknown
from volcano.core.referee import name_of
from volcano.core.text import Phrase, phrase
from volcano.island import actions
from volcano.island.cards import CARD_COUNTS, DECK, NEEDS, OBSTACLES
from volcano.island.rules import legal
from volcano.island.state import State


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
        raise IllegalAction(phrase("island_faults.chance", due=state.phase, name=name_of(chance)))
    if isinstance(chance, actions.Die):
        if chance.face not in (faces := state.options.board.die):
            raise IllegalAction(
                unknown("island_faults.unknown.face", chance.face, dict.fromkeys(faces))
            )
        return
    for given, box in (
        (chance.cards, DECK),
        (chance.obstacles, OBSTACLES),
        (chance.mysteries, state.options.mysteries),
    ):
        dealt, wanted = Counter(given), Counter(box)
        for name in dealt | wanted:
            if dealt[name] != wanted[name]:
                counts = {"dealt": dealt[name], "name": brief(name), "box": wanted[name]}
                raise IllegalAction(phrase("island_faults.deal", **counts))


def _reason(state: State, seat: int | None, action: Action) -> Phrase:
    of_clock = isinstance(action, actions.Start | actions.Pause | actions.Resume | actions.Tick)
    if of_clock != (seat is None):
        return phrase(
            f"faults.action.{'takes_no' if of_clock else 'needs'}_seat", name=name_of(action)
        )
    if seat is None or not state.to_act:
        return phrase("island_faults.clock", context=state.clock.status)
    if seat != state.active:
        return phrase("faults.action.out_of_turn", active=state.active, seat=seat)
    board = state.options.board
    match state.phase, action:
        case "move", actions.Move(to):
            return _why_no_move(state, to)
        case "card" | "move", actions.Draw() if not state.pile:
            return phrase("island_faults.no_pile")
        case "card", actions.Take(holder, card):
            if card not in CARD_COUNTS:
                return unknown("island_faults.unknown.card", card, CARD_COUNTS)
            if holder == seat:
                return phrase("island_faults.own_card")
            return phrase("island_faults.not_held", holder=brief(holder), card=card)
        case "clear", actions.Clear():
            obstacle = state.obstacles[board.site_numbers[state.movers[seat]]]
            return phrase("island_faults.payment", obstacle=obstacle, needs=NEEDS[obstacle])
        case "carry", actions.Carry(carrier):
            return phrase("island_faults.no_helper", carrier=brief(carrier))
    return phrase("island_faults.phase", seat=seat, context=state.phase, name=name_of(action))


def _why_no_move(state: State, to: str) -> Phrase:
    board = state.options.board
    if to not in board.spaces:
        return phrase("island_faults.no_space", to=brief(to))
    if to == board.temple:
        return phrase("island_faults.temple")
    steps = board.paths.distances(state.movers[state.active], state.tiki).get(to)
    if steps is None:
        return phrase("island_faults.blocked", to=to)
    return phrase("island_faults.too_far", to=to, steps=steps, face=state.face)
