"""What a Tip-Toe player or spectator may know."""

from msgspec import Struct

from volcano.core.game import Action
from volcano.tiptoe.actions import Tile
from volcano.tiptoe.rules import legal
from volcano.tiptoe.state import HouseRules, Phase, State


class View(Struct, frozen=True):
    seat: int | None
    chaos_mode: bool
    round: int
    phase: Phase
    to_act: list[int]
    lives: list[int]
    chaos: list[int]
    opener: int
    # (seat, count) for this round, oldest first.
    bids: list[tuple[int, int]]
    challenger: int | None
    # (owner, tile) for this round's steps. All were safe, or the round would be over.
    stepped: list[tuple[int, int]]
    winner: int | None
    # The viewer's own layout, once hidden. Its Chaos tiles stay "chaos".
    tiles: list[Tile] | None
    legal: list[Action]
    rules: HouseRules = HouseRules()


def view(state: State, seat: int | None) -> View:
    own = None if seat is None else state.layouts[seat]
    return View(
        seat=seat,
        chaos_mode=state.options.chaos,
        round=state.round,
        phase=state.phase,
        to_act=list(state.to_act),
        lives=list(state.lives),
        chaos=list(state.chaos),
        opener=state.opener,
        bids=list(state.bids),
        challenger=state.challenger,
        stepped=[(step.owner, step.tile) for step in state.stepped],
        winner=state.outcome.winners[0] if state.outcome else None,
        tiles=None if own is None else list(own),
        legal=list(legal(state, seat)),
        rules=state.options.rules,
    )


class Secrets(Struct, frozen=True):
    """By seat: the layout as hidden, and the same once its Chaos tiles have settled."""

    layouts: tuple[tuple[Tile, ...] | None, ...]
    ground: tuple[tuple[Tile, ...], ...]


def secrets(state: State) -> Secrets:
    return Secrets(state.layouts, state.ground)


def has_secrets(state: State) -> bool:
    """Whoever is out has only Chaos tiles, as everyone knows."""
    hidden = (layout for layout, lives in zip(state.layouts, state.lives, strict=True) if lives)
    return any(layout is not None for layout in hidden)
