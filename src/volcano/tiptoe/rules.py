"""The rules of Tip-Toe Volcano."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from volcano.core.game import Action, Outcome
from volcano.tiptoe.actions import (
    Bid,
    Challenge,
    Hide,
    Settle,
    Step,
    Tile,
    answers,
    layouts,
    steps_on,
)
from volcano.tiptoe.state import HouseRules, Options, State, tiles_each

_CHAOS: tuple[Tile, ...] = ("chaos",)


def begin(options: Options) -> State:
    elders = min(options.elders, options.players - 1)  # someone is always the youngest
    lost = (options.handicap,) * elders + (0,) * (options.players - elders)
    lives = tuple([tiles_each(options) - gone for gone in lost])
    return new_round(options, 1, lives, lost if options.chaos else (0,) * len(lost), opener=0)


def new_round(
    options: Options, number: int, lives: tuple[int, ...], chaos: tuple[int, ...], opener: int
) -> State:
    # Whoever is out hides nothing, but their Chaos tiles may stay on the board.
    hidden: tuple[tuple[Tile, ...] | None, ...] = tuple(
        [None if left else _CHAOS * chaos[seat] for seat, left in enumerate(lives)]
    )
    playing = tuple([seat for seat, left in enumerate(lives) if left])
    state = State(options, len(lives), number, lives, chaos, opener, "hide", playing, hidden)
    if len(playing) == 1:
        return replace(state, round=number - 1, phase="over", to_act=(), outcome=Outcome(playing))
    return state


def legal(state: State, seat: int | None) -> tuple[Action, ...]:
    if seat is None or seat not in state.to_act:
        return ()
    return state.choices or layouts(state.lives[seat], state.chaos[seat])


def tiles_on_board(state: State) -> int:
    return sum(state.lives) + sum(state.chaos)


def next_player(lives: tuple[int, ...], seat: int) -> int:
    seat = (seat + 1) % len(lives)
    while not lives[seat]:
        seat = (seat + 1) % len(lives)
    return seat


def draw(state: State, random: Random) -> Settle:
    lava = state.options.lava_percent / 100
    return Settle(tuple([random.random() < lava for _ in range(sum(state.chaos))]))


def _hide(state: State, seat: int, action: Hide) -> State:
    hidden = (*state.layouts[:seat], action.tiles, *state.layouts[seat + 1 :])
    place = state.to_act.index(seat)
    waiting = state.to_act[:place] + state.to_act[place + 1 :]
    if waiting:
        return replace(state, layouts=hidden, to_act=waiting)
    if any(state.chaos):
        return replace(state, layouts=hidden, to_act=(), phase="settle", chance_due=True)
    return _open_bidding(replace(state, layouts=hidden, ground=hidden))


def _settle(state: State, _: None, action: Settle) -> State:
    fates = iter(["lava" if lava else "safe" for lava in action.lava])
    ground = tuple(
        tuple([next(fates) if tile == "chaos" else tile for tile in layout or ()])
        for layout in state.layouts
    )
    return _open_bidding(replace(state, ground=ground, chance_due=False))


def _open_bidding(state: State) -> State:
    choices = answers(0, tiles_on_board(state))
    return replace(state, phase="bid", to_act=(state.opener,), choices=choices)


def _bid(state: State, seat: int, action: Bid) -> State:
    return replace(
        state,
        bids=(*state.bids, (seat, action.count)),
        to_act=(next_player(state.lives, seat),),
        choices=answers(action.count, tiles_on_board(state)),
    )


def _challenge(state: State, seat: int, _: Challenge) -> State:
    bidder = state.bids[-1][0]
    own_tiles = steps_on(bidder, len(state.ground[bidder]))
    return replace(state, phase="step", challenger=seat, to_act=(bidder,), choices=own_tiles)


def _step(state: State, bidder: int, action: Step) -> State:
    assert state.challenger is not None
    if state.ground[action.owner][action.tile] == "lava":
        return _end_round(state, winner=state.challenger, loser=bidder)
    stepped = (*state.stepped, action)
    if len(stepped) == state.bids[-1][1]:
        return _end_round(state, winner=bidder, loser=state.challenger)
    free = state.choices
    if not state.stepped:  # after the first step, the whole board is open
        free = ()
        for owner, tiles in enumerate(state.ground):
            free += steps_on(owner, len(tiles))
    place = free.index(action)
    return replace(state, stepped=stepped, choices=free[:place] + free[place + 1 :])


def after_round(
    lives: Sequence[int],
    chaos: Sequence[int],
    opener: int,
    chaotic: bool,
    rules: HouseRules,
    winner: int,
    loser: int,
) -> tuple[tuple[int, ...], tuple[int, ...], int]:
    """The next round's lives, Chaos tiles and opener."""
    lives, chaos = list(lives), list(chaos)
    lives[loser] -= 1
    if chaotic:
        chaos[loser] = chaos[loser] + 1 if lives[loser] or rules.chaos_stays else 0
    due = {"winner": winner, "loser": loser, "next": opener + 1}[rules.opens]
    return tuple(lives), tuple(chaos), next_player(tuple(lives), due - 1)


def _end_round(state: State, winner: int, loser: int) -> State:
    options = state.options
    then = after_round(
        state.lives, state.chaos, state.opener, options.chaos, options, winner, loser
    )
    return new_round(options, state.round + 1, *then)


_EFFECTS: dict[type[Action], Callable[[State, Any, Any], State]] = {
    Hide: _hide,
    Settle: _settle,
    Bid: _bid,
    Challenge: _challenge,
    Step: _step,
}


def apply(state: State, seat: int | None, action: Action) -> State:
    """The state after an action that is known to be legal."""
    return _EFFECTS[type(action)](state, seat, action)
