"""The plain facts that the networks are told, scaled to about 1."""

from functools import cache

from volcano.tiptoe.state import MAX_TILES

# What counts of tiles are divided by.
MANY = 12


@cache
def of_tiles(lives: int, chaos: int) -> list[float]:
    return [*(float(lives == left) for left in range(1, MAX_TILES + 1)), chaos / 3]


def of_box(each: int, out: int) -> list[float]:
    return [float(each > 0), each * out / MANY]


def of_answer(lives: int, standing: int, board: int, count: int) -> list[float]:
    """A count of 0 is a challenge."""
    if not count:
        return [1.0] + [0.0] * 10
    jump, short = count - standing, board - count
    past_own = max(-1, min(1, (count - lives) / MAX_TILES))
    marks = [jump == 1, jump == 2, jump == 3, short == 0, short == 1, short == 2]
    return [0.0, *map(float, marks), jump / MANY, short / MANY, count / MANY, past_own]
