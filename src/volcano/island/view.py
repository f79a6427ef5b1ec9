"""What everyone on the island may know. Seats differ only in their legal actions."""

from functools import lru_cache
from typing import Literal

from msgspec import Struct

from volcano.core.game import Action
from volcano.island.actions import Move
from volcano.island.board import Board
from volcano.island.cards import NEEDS, SHORTCUT, Level
from volcano.island.clock import Status
from volcano.island.rules import legal, needs_shortcut
from volcano.island.state import HouseRules, Pace, Phase, State

Names = tuple[str, ...]


class Site(Struct, frozen=True):
    """An obstacle space."""

    space: str
    # None while it is face down.
    obstacle: str | None
    needs: tuple[str, ...]
    # None until the obstacle is cleared.
    mystery: str | None


class View(Struct, frozen=True):
    seat: int | None
    level: Level
    time_scale: float | None
    board: Board
    phase: Phase
    # Whose turn it is, even while the clock is stopped and nobody is to act.
    active: int
    to_act: list[int]
    turns: int
    # The last face rolled.
    face: str | None
    movers: list[str]
    tiki: str
    # The spaces that the next Tiki roll could sweep, nearest first.
    threatened: list[str]
    hands: list[list[str]]
    pile: int
    sites: list[Site]
    carrying: list[int]
    placed: int
    filled: list[str]
    clock: Status
    remaining_ms: int | None
    # The length of the countdown that is under way, without any time carried over.
    countdown_ms: int | None
    pause_left_ms: int | None
    played_ms: int
    result: Literal["won", "lost"] | None
    legal: list[Action]
    # The legal moves' destinations that would spend a Shortcut.
    shortcut_spaces: list[str]
    # `time_scale` already allows for it.
    pace: Pace = "printed"
    rules: HouseRules = HouseRules()


def view(state: State, seat: int | None) -> View:
    options, clock = state.options, state.clock
    board = options.board
    choices = () if seat is None else legal(state, seat)
    return View(
        seat=seat,
        level=options.level,
        time_scale=options.scale,
        board=board,
        phase=state.phase,
        active=state.active,
        to_act=list(state.to_act),
        turns=state.turns,
        face=state.face,
        movers=list(state.movers),
        tiki=state.tiki,
        threatened=list(board.paths.tiki_walk(state.tiki, board.most_tikis)),
        hands=[list(hand) for hand in state.hands],
        pile=len(state.pile),
        sites=list(_sites(board.obstacle_spaces, state.sites, state.obstacles, state.mysteries)),
        carrying=list(state.carrying),
        placed=len(state.filled),
        filled=list(state.filled),
        clock=clock.status,
        remaining_ms=clock.remaining,
        countdown_ms=options.countdowns[min(len(state.filled), 3)],
        pause_left_ms=clock.pause_left,
        played_ms=clock.played,
        result=None if state.outcome is None else "won" if state.outcome.winners else "lost",
        legal=list(choices),
        shortcut_spaces=_shortcut_spaces(state, choices),
        pace=options.pace,
        rules=options.rules,
    )


def _shortcut_spaces(state: State, choices: tuple[Action, ...]) -> list[str]:
    if SHORTCUT not in state.hands[state.active]:
        return []
    return [move.to for move in choices if type(move) is Move and needs_shortcut(state, move.to)]


@lru_cache(maxsize=32)  # for one game's next views; more would keep finished games in memory
def _sites(spaces: Names, sites: Names, obstacles: Names, mysteries: Names) -> tuple[Site, ...]:
    return tuple(
        Site(space, None, (), None)
        if site == "hidden"
        else Site(space, obstacle, NEEDS[obstacle], mystery if site == "cleared" else None)
        for space, site, obstacle, mystery in zip(spaces, sites, obstacles, mysteries, strict=False)
    )


class Secrets(Struct, frozen=True):
    """The tiles in the order of the view's sites, and the pile from the top."""

    obstacles: tuple[str, ...]
    mysteries: tuple[str, ...]
    pile: tuple[str, ...]


def secrets(state: State) -> Secrets:
    return Secrets(state.obstacles, state.mysteries, state.pile)
