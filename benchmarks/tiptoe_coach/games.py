"""The games that the coach is measured on."""

from collections.abc import Iterator, Sequence
from random import Random

import volcano
from benchmarks.tiptoe_tournament import PLAYERS
from volcano.core.game import Step
from volcano.core.match import steps_of
from volcano.tiptoe.coach.chances import LEVELS

Rows = Iterator[Sequence[object]]


def line_up(table: str, players: int, seed: int) -> list[str]:
    """All of one level, or for "mixed" any that are not."""
    random, levels = Random(f"levels {seed}"), [table] * players
    while table == "mixed" and len(set(levels)) == 1:
        levels = random.choices(LEVELS, k=players)
    return levels


def played(levels: Sequence[str], seed: int) -> Sequence[Step]:
    """One game in four has Chaos."""
    random = Random(f"bots {seed}")
    match = volcano.new("tiptoe", players=len(levels), chaos=random.random() < 0.25, seed=seed)
    volcano.play_out(match, [PLAYERS[level](random.getrandbits(64)) for level in levels])
    return steps_of(match)
