"""What Tip-Toe's log can hold."""

from functools import cache
from itertools import product
from typing import Literal

from volcano.core.game import Action

Tile = Literal["safe", "lava", "chaos"]
TILES: tuple[Tile, ...] = ("safe", "lava", "chaos")


class Hide(Action, frozen=True):
    tiles: tuple[Tile, ...]


class Settle(Action, frozen=True):
    """Chance: whether each Chaos tile is lava, by seat and then position."""

    lava: tuple[bool, ...]


class Bid(Action, frozen=True):
    count: int


class Challenge(Action, frozen=True):
    pass


class Step(Action, frozen=True):
    owner: int
    tile: int


CHALLENGE = Challenge()


@cache
def layouts(lives: int, chaos: int) -> tuple[Hide, ...]:
    every = product(TILES, repeat=lives + chaos)
    return tuple(Hide(tiles) for tiles in every if tiles.count("chaos") == chaos)


@cache
def answers(standing: int, on_board: int) -> tuple[Action, ...]:
    """Every higher bid, and a challenge if there is a bid to challenge."""
    bids = tuple(Bid(count) for count in range(standing + 1, on_board + 1))
    return (*bids, CHALLENGE) if standing else bids


@cache
def steps_on(owner: int, tiles: int) -> tuple[Step, ...]:
    return tuple(Step(owner, tile) for tile in range(tiles))
