"""Whether the score tells the levels apart in five games, and how much luck moves it."""

import time
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise, product
from random import Random
from typing import NamedTuple

from benchmarks.marks import marks_by
from benchmarks.tiptoe_coach.games import Rows, line_up, played
from benchmarks.tiptoe_tournament import FIRST_SEED
from volcano.core.coaching import Marks
from volcano.core.game import Step
from volcano.tiptoe import actions, rules
from volcano.tiptoe.coach import COACH
from volcano.tiptoe.coach.chances import LEVELS
from volcano.tiptoe.coach.habits import HABITS

GAMES = {2: 240, 3: 80, 4: 60, 6: 40}
# The score's rates were set on the games before these.
_FIRST = FIRST_SEED + 1000
_RUN = 5
_REDEALT = 4


class Marked(NamedTuple):
    marks: Marks
    won: bool
    lucky: bool


def mean(games: Sequence[Marked]) -> float:
    weight = sum(game.marks.weight for game in games)
    return sum(game.marks.score * game.marks.weight for game in games) / (weight or float("nan"))


def _in_order(worse: Sequence[Marked], better: Sequence[Marked]) -> str:
    """Of all pairs of runs of five games."""
    runs = (
        [mean(of[n - _RUN : n]) for n in range(_RUN, len(of) + 1, _RUN)] for of in (worse, better)
    )
    pairs = [low < high for low, high in product(*runs)]
    return f"{sum(pairs) / len(pairs):.0%}" if pairs else ""


def _moved_by_a_redeal(steps: Sequence[Step], own: Marks | None) -> int:
    again, state = [], steps[0].before
    for step, action in zip(steps, COACH.redeal(steps, 0, Random(0)), strict=True):
        before, state = state, rules.apply(state, step.seat, action)
        again.append(Step(step.seat, action, step.at, before, state))
    other = marks_by(COACH, again, lambda entry: steps[entry].seat == 0)[0]
    return abs(other.score - own.score) if other and own else 0


def _luck(steps: Sequence[Step], seat: int) -> float:
    """How much better the blind steps fell for the seat than the hidden tiles made likely."""
    luck = 0.0
    for step in steps:
        state, tile = step.before, step.action
        if isinstance(tile, actions.Step) and tile.owner != step.seat:
            ground = state.ground[tile.owner]
            free = [ground[each.tile] for each in state.choices if each.owner == tile.owner]
            surprise = (ground[tile.tile] == "safe") - free.count("safe") / len(free)
            luck += surprise * ((seat == step.seat) - (seat == state.challenger))
    return luck


def marked(players: int, games: int, first: int) -> tuple[dict[str, list[Marked]], float, int]:
    """By level; then the mean seconds for marking every seat, and the most that a redeal moved."""
    by_level, seconds, moved = defaultdict(list), 0.0, 0
    # Marking a game straight after playing it would find the experts' work still in the caches.
    line_ups = {seed: line_up("mixed", players, seed) for seed in range(first, first + games)}
    for seed, steps in [(seed, played(levels, seed)) for seed, levels in line_ups.items()]:
        began = time.process_time()
        found = marks_by(COACH, steps)
        seconds += time.process_time() - began
        if seed < first + _REDEALT:
            moved = max(moved, _moved_by_a_redeal(steps, found[0]))
        for seat, own in enumerate(found):
            if own:
                won = seat in steps[-1].after.outcome.winners
                by_level[line_ups[seed][seat]].append(Marked(own, won, _luck(steps, seat) > 0))
    return by_level, seconds / games, moved


def _rate(games: Sequence[Marked], habit: str) -> str:
    counts = [game.marks.habits[habit] for game in games if habit in game.marks.habits]
    return f"{sum(n.times for n in counts) / max(1, sum(n.chances for n in counts)):.2f}"


def report(scale: float) -> Rows:
    steps_up = [f"{better} over {worse} in five games" for worse, better in pairwise(LEVELS)]
    yield "Players", *LEVELS, *steps_up, "Moved by a redeal", "ms a game"
    tables = {}
    for players, games in GAMES.items():
        tables[players], seconds, moved = marked(players, round(games * scale), _FIRST)
        levels = [tables[players][level] for level in LEVELS]
        apart = (_in_order(*pair) for pair in pairwise(levels))
        yield players, *(f"{mean(of):.0f}" for of in levels), *apart, moved, round(1000 * seconds)
    yield ()
    yield "Level", "Players", "Score in games won", "Lost", "With good luck", "Without", *HABITS
    for level, (players, by_level) in product(LEVELS, tables.items()):
        own = by_level[level]
        ends = [mean([game for game in own if game.won == won]) for won in (True, False)]
        ends += [mean([game for game in own if game.lucky == lucky]) for lucky in (True, False)]
        yield level, players, *(f"{end:.0f}" for end in ends), *(_rate(own, h) for h in HABITS)
