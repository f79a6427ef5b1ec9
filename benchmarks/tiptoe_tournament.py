"""How often one Tip-Toe player wins at a table of others."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from typing import Any, NamedTuple

import volcano
from benchmarks.tiptoe_habits import CHILD, HABITS, RECKONER, WILES
from benchmarks.tiptoe_panel import HELD_OUT, TUNED_ON
from volcano.core.bot import Bot, memory_of
from volcano.tiptoe.bots import BOTS


def _any_of(kinds: Mapping[str, Callable[[int], Bot]], seed: int) -> Bot:
    return Random(f"habit {seed}").choice(list(kinds.values()))(seed)


PLAYERS: dict[str, Callable[[int], Bot]] = {
    **BOTS,
    **TUNED_ON,
    **HELD_OUT,
    **HABITS,
    **WILES,
    "child": CHILD,
    "reckoner": RECKONER,
    "mixed habits": partial(_any_of, HABITS),
    "mixed wiles": partial(_any_of, WILES),
}
# A whole number of turns round any table, so every seat is played equally often.
BATCH = 60
# Nothing was chosen by games from here on.
FIRST_SEED = 900_000


class Row(NamedTuple):
    """One player at a table of others, and the multiple of a fair share that it should win."""

    one: str
    others: str
    target: float
    at_most: bool = False
    # Options of the game.
    rules: Mapping[str, Any] = {}


class Cell(NamedTuple):
    players: int
    games: int
    share: float
    low: float
    high: float


def wins(row: Row, players: int, chaos: bool, seed: int) -> bool:
    """One game, which stops once the one player is out."""
    match = volcano.new("tiptoe", players=players, seed=seed, **{"chaos": chaos, **row.rules})
    one, seeds = seed % players, Random(f"bots {seed}")
    bots = [PLAYERS[row.others](seeds.getrandbits(64)) for _ in range(players)]
    if row.others == "expert":
        # Experts remember only what is public, so one can play every seat, and sooner.
        bots = bots[:1] * players
    bots[one] = PLAYERS[row.one](seeds.getrandbits(64))
    seen = {bot: 0 for bot in bots if memory_of(bot)}
    while match.outcome is None:
        seat = match.to_act[0]
        bot, view = bots[seat], match.view(seat)
        if not view.lives[one]:
            return False
        if bot in seen and view.phase == "hide":
            events = match.events(None, seen[bot])
            seen[bot] += len(events)
            bot.observe(events)
        match.play(seat, bot.choose(view))
    return match.outcome.winners == (one,)


def interval(won: int, games: int, z: float = 1.96) -> tuple[float, float]:
    """Wilson's interval, by default at 95%."""
    middle = (won + z * z / 2) / (games + z * z)
    half = z * (won * (games - won) / games + z * z / 4) ** 0.5 / (games + z * z)
    return middle - half, middle + half


def measure(row: Row, least: int, most: int, chaos: bool, players: int) -> Cell:
    """Plays on while the target lies within a 99.7% interval: stopping early must not flatter."""
    won, games = 0, 0
    while games < most:
        seeds = range(FIRST_SEED + games, FIRST_SEED + games + BATCH)
        won += sum(wins(row, players, chaos, seed) for seed in seeds)
        games += BATCH
        low, high = interval(won, games, z=3)
        if games >= least and not low < row.target / players < high:
            break
    low, high = interval(won, games)
    return Cell(players, games, won / games * players, low * players, high * players)


def verdict(row: Row, cell: Cell) -> str:
    if cell.low <= row.target <= cell.high:
        return "unclear"
    return "met" if (cell.share < row.target) == row.at_most else "missed"


def tournament(
    rows: Sequence[Row], least: int, most: int, jobs: int, sizes: Sequence[int], chaos: bool
) -> Iterator[dict[str, Any]]:
    with ProcessPoolExecutor(jobs) as pool:
        for row in rows:
            cells = pool.map(partial(measure, row, least, most, chaos), sizes)
            judged = [{**cell._asdict(), "verdict": verdict(row, cell)} for cell in cells]
            yield {**row._asdict(), "cells": judged}
