"""Made-up boards of any size, to try the bots on ground that they have never seen."""

import math
from collections.abc import Sequence
from random import Random
from typing import Any

from volcano.island.boardfile import shipped_board


def random_board(
    seed: int, size: int, shortcuts: int = 4, die: Sequence[str] = shipped_board().die
) -> dict[str, Any]:
    """A ring with a tangle of trails inside it. Obstacles and shrines may lie on the ring too."""
    random = Random(seed)
    ring = random.randint(max(6, size // 5), min(90, size // 2))
    circuit = [f"ring{n}" for n in range(ring)]
    inland = [f"inland{n}" for n in range(size - ring - 1)]
    spaces = {"temple": [0.0, 0.0]}
    for n, name in enumerate(circuit):
        angle = math.tau * n / ring
        spaces[name] = [500 + 480 * math.sin(angle), 500 - 480 * math.cos(angle)]
    for n, name in enumerate(inland):
        spaces[name] = [220 + 43 * (n % 14), 220 + 43 * (n // 14)]
    trails = [[random.choice(circuit + inland[:n]), name] for n, name in enumerate(inland)]
    trails += [random.sample(circuit + inland, 2) for _ in range(shortcuts)]
    start, *places = random.sample(circuit[1:] + inland, 13)
    return {
        "format": 1,
        "name": f"Island {seed}",
        "die": list(die),
        "start": start,
        "temple": "temple",
        "circuit": circuit,
        "tiki_spaces": circuit[:: random.randint(1, min(4, ring // 3))],
        "trails": trails,
        "obstacle_spaces": places[:8],
        "shrines": places[8:],
        "spaces": spaces,
    }
