"""The rules of Volcano Island Countdown."""

from bisect import insort
from collections.abc import Callable, Iterable
from random import Random
from typing import Any, TypeVar

from msgspec.structs import replace

from volcano.core.game import Action, Outcome
from volcano.island import actions, luck
from volcano.island.actions import DRAW, PASS, PAUSE, RESUME, ROLL, START, TICK, Carry, Take
from volcano.island.board import tiki_count
from volcano.island.cards import DECK, OBSTACLES, SHORTCUT, TOTEMS
from volcano.island.clock import Clock, Status
from volcano.island.payments import helpers, payments
from volcano.island.state import MAX_MOVERS, Options, Phase, State

T = TypeVar("T")

_CLOCK_ENTRIES: dict[Status, tuple[Action, ...]] = {
    "waiting": (START, TICK),
    "running": (PAUSE, TICK),
    "paused": (RESUME, TICK),
    "stopped": (TICK,),
}
_TAKES = [{card: Take(holder, card) for card in DECK} for holder in range(MAX_MOVERS)]


def begin(options: Options) -> State:
    players, board = options.players, options.board
    return State(
        options,
        players,
        Clock("waiting", options.countdowns[0]),
        movers=(board.start,) * players,
        tiki=board.orange,
        hands=((),) * players,
        carrying=(0,) * players,
    )


def legal(state: State, seat: int | None) -> tuple[Action, ...]:
    if seat is None:
        return () if state.outcome else _CLOCK_ENTRIES[state.clock.status]
    return state.choices if seat in state.to_act else ()


def draw(state: State, random: Random) -> Action:
    rolls, fixed = state.options.board.rolls, state.options.luck
    if state.phase == "die":
        return (
            random.choice(rolls)
            if fixed is None
            else luck.one_of(fixed, f"turn {state.turns}", rolls)
        )
    piles = DECK, OBSTACLES, state.options.mysteries
    if fixed is not None:
        return actions.Deal(*(luck.shuffled(fixed, f"pile {n}", p) for n, p in enumerate(piles)))
    return actions.Deal(*(tuple(random.sample(pile, len(pile))) for pile in piles))


def advance(state: State, at: int) -> State:
    clock = state.clock.advance(at)
    if clock.status == state.clock.status:
        return replace(state, clock=clock)
    return _with_clock(state, clock)


def _with_clock(state: State, clock: Clock) -> State:
    return replace(state, clock=clock, to_act=(state.active,) if clock.status == "running" else ())


def _put(items: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[place] = item
    return tuple(changed)


def _give(state: State, seat: int, card: str) -> State:
    hand = list(state.hands[seat])
    insort(hand, card)
    return replace(state, hands=_put(state.hands, seat, tuple(hand)))


def _spend(state: State, seat: int, card: str) -> State:
    hand = list(state.hands[seat])
    hand.remove(card)
    return replace(state, hands=_put(state.hands, seat, tuple(hand)))


def _end(state: State, winners: Iterable[int]) -> State:
    state = _with_clock(state, state.clock.stop())
    return replace(state, phase="over", choices=(), outcome=Outcome(tuple(winners)))


def _deal(state: State, _: None, deal: actions.Deal) -> State:
    size = state.options.cards_each
    hands = (deal.cards[seat * size : (seat + 1) * size] for seat in range(state.players))
    return replace(
        state,
        hands=tuple(tuple(sorted(hand)) for hand in hands),
        pile=deal.cards[state.players * size :],
        obstacles=deal.obstacles,
        mysteries=deal.mysteries,
        sites=("open" if state.options.par else "hidden",) * len(deal.obstacles),
        phase="roll",
        choices=(ROLL,),
        chance_due=False,
    )


def _run(state: State, _: None, action: Action) -> State:
    return _with_clock(state, state.clock.run())


def _pause(state: State, _: None, action: Action) -> State:
    return _with_clock(state, state.clock.pause())


def _tick(state: State, _: None, action: Action) -> State:
    return _end(state, winners=()) if state.clock.remaining == 0 else state


def _roll(state: State, seat: int, action: Action) -> State:
    return replace(state, phase="die", chance_due=True)


def choices_in(state: State, phase: Phase, face: str) -> tuple[Action, ...]:
    """What the active seat may do in a phase, apart from naming a carrier."""
    seat, options = state.active, state.options
    if phase == "move":
        steps, shortcut = _steps_on(face), SHORTCUT in state.hands[seat]
        moves = options.board.paths.moves(state.movers[seat], state.tiki, steps, shortcut)
        return (*moves, DRAW) if options.draw_instead and steps and state.pile else moves
    if phase == "card":
        choices: tuple[Action, ...] = (DRAW,) if state.pile else ()
        for holder, hand in enumerate(state.hands):
            if holder != seat:
                choices += tuple(map(_TAKES[holder].__getitem__, dict.fromkeys(hand)))
        return (*choices, PASS)
    if phase == "clear":
        space = state.movers[seat]
        obstacle = state.obstacles[options.board.site_numbers[space]]
        return (*payments(obstacle, state.hands, seats_on(state, space), seat), PASS)
    return (ROLL,) if phase == "roll" else ()


def _asking(state: State, phase: Phase, face: str) -> State | None:
    """Nobody is asked when they could only stay put or pass."""
    if len(choices := choices_in(state, phase, face)) < 2:
        return None
    return replace(state, face=face, phase=phase, choices=choices, chance_due=False)


def _die(state: State, _: None, die: actions.Die) -> State:
    face = str(die.face)
    if face.startswith("tiki"):
        state = _walk_tiki(state, face)
    elif asked := _asking(state, "card" if face == "draw" else "move", face):
        return asked
    return _after_face(replace(state, face=face, chance_due=False))


def _after_face(state: State) -> State:
    """Once a face has been dealt with, a house rule may still allow a Shortcut."""
    face = state.face or ""
    allowed = state.options.shortcut_any_face and not _steps_on(face)
    return (allowed and _asking(state, "move", face)) or _arrive(state)


def _steps_on(face: str | None) -> int:
    return int(face) if face and face.isdigit() else 0


def _walk_tiki(state: State, face: str) -> State:
    stop = tiki_path(state, face)[-1]
    if stop in state.movers:
        return _capture(state, seats_on(state, stop))
    return replace(state, tiki=stop)


def tiki_path(state: State, face: str) -> tuple[str, ...]:
    """The spaces that the Tiki enters: it stops at the first that holds a mover."""
    walk = state.options.board.paths.tiki_walk(state.tiki, tiki_count(face))
    for steps, space in enumerate(walk, 1):
        if space in state.movers:
            return walk[:steps]
    return walk


def seats_on(state: State, space: str) -> list[int]:
    return [seat for seat, place in enumerate(state.movers) if place == space]


def _capture(state: State, captives: Iterable[int]) -> State:
    board, movers = state.options.board, list(state.movers)
    for seat in (*captives, *seats_on(state, board.orange)):
        movers[seat] = board.temple
    return replace(state, movers=tuple(movers), tiki=board.orange)


def needs_shortcut(state: State, space: str) -> bool:
    steps = state.options.board.paths.distances(state.movers[state.active], state.tiki)
    return steps[space] > _steps_on(state.face)


def _move(state: State, seat: int, move: actions.Move) -> State:
    if SHORTCUT in state.hands[seat] and needs_shortcut(state, move.to):
        state = _spend(state, seat, SHORTCUT)
    return _arrive(replace(state, movers=_put(state.movers, seat, move.to)))


def _draw_card(state: State, seat: int, action: Action) -> State:
    return _after_face(_give(replace(state, pile=state.pile[1:]), seat, state.pile[0]))


def _take(state: State, seat: int, take: Take) -> State:
    return _after_face(_give(_spend(state, take.holder, take.card), seat, take.card))


def _pass(state: State, seat: int, action: Action) -> State:
    return _after_face(state) if state.phase == "card" else _next_turn(state)


def _arrive(state: State) -> State:
    board, seat = state.options.board, state.active
    space = state.movers[seat]
    site = board.site_numbers.get(space)
    if site is not None and state.sites[site] != "cleared":
        if state.sites[site] == "hidden":
            state = replace(state, sites=_put(state.sites, site, "open"))
        if asked := _asking(state, "clear", state.face or ""):
            return asked
    elif state.carrying[seat] and space in board.shrines and space not in state.filled:
        state = replace(_add_totems(state, seat, -1), filled=(*state.filled, space))
        if len(state.filled) == TOTEMS:
            return _end(state, winners=range(state.players))
        remaining = state.options.countdowns[len(state.filled)]
        if remaining is not None and state.options.carry_over:
            remaining += state.clock.remaining or 0
        state = replace(state, clock=state.clock.set_to(remaining))
    return _next_turn(state)


def _add_totems(state: State, seat: int, count: int) -> State:
    return replace(state, carrying=_put(state.carrying, seat, state.carrying[seat] + count))


def _clear(state: State, seat: int, clear: actions.Clear) -> State:
    for giver, card in clear.cards:
        state = _spend(state, giver, card)
    site = state.options.board.site_numbers[state.movers[seat]]
    state = replace(state, sites=_put(state.sites, site, "cleared"))
    team = helpers(clear.cards, seat)
    if state.mysteries[site] == "ambush":
        state = _capture(state, team)
    elif state.mysteries[site] == "totem":
        if len(team) > 1:
            return replace(state, phase="carry", choices=tuple(map(Carry, team)))
        state = _add_totems(state, seat, 1)
    return _next_turn(state)


def _carry(state: State, seat: int, carry: Carry) -> State:
    return _next_turn(_add_totems(state, carry.carrier, 1))


def _next_turn(state: State) -> State:
    if state.turns + 1 == state.options.most_turns:
        return _end(replace(state, turns=state.turns + 1), winners=())
    seat = (state.active + 1) % state.players
    return replace(
        state, active=seat, to_act=(seat,), turns=state.turns + 1, phase="roll", choices=(ROLL,)
    )


_EFFECTS: dict[type[Action], Callable[[State, Any, Any], State]] = {
    actions.Deal: _deal,
    actions.Start: _run,
    actions.Pause: _pause,
    actions.Resume: _run,
    actions.Tick: _tick,
    actions.Roll: _roll,
    actions.Die: _die,
    actions.Move: _move,
    actions.Draw: _draw_card,
    actions.Take: _take,
    actions.Pass: _pass,
    actions.Clear: _clear,
    actions.Carry: _carry,
}


def apply(state: State, seat: int | None, action: Action) -> State:
    """The state after an entry that is known to be legal."""
    return _EFFECTS[type(action)](state, seat, action)
