"""All that a Tip-Toe player has seen, as text and as numbers: OpenSpiel's information states."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from volcano.core.encoding import Layout, Vector
from volcano.core.game import Event
from volcano.tiptoe.actions import TILES
from volcano.tiptoe.events import BiddingOpened, Challenged, Hid, Raised, RoundEnded, Stepped


def recall_text(seat: int, events: Sequence[Event]) -> str:
    return f"p{seat}:" + "".join(map(_words, events))


@cache
def _words(event: Event) -> str:
    match event:
        case Hid(seat, tiles):
            return f" p{seat} hides {'-'.join(tiles or '?')},"
        case BiddingOpened(_, opener):
            return f" p{opener} opens,"
        case Raised(seat, count):
            return f" p{seat} bids {count},"
        case Challenged(seat):
            return f" p{seat} challenges,"
        case Stepped(_, owner, tile, lava):
            return f" {owner}.{tile} is {'lava' if lava else 'safe'},"
        case RoundEnded(_, loser):
            return f" p{loser} loses;"
    return ""


class Recall:
    """A row for each round that a match can have."""

    def __init__(self, players: int, tiles: int) -> None:
        self._on_board = on_board = players * tiles
        rounds = on_board - 1
        self.layout = Layout(
            seat=(players,),
            hidden=(rounds, players),
            tiles=(rounds, tiles, len(TILES)),
            opener=(rounds, players),
            bids=(rounds, players, on_board),
            challenger=(rounds, players),
            stepped=(rounds, players, tiles),
            loser=(rounds, players),
        )

    def observation(self, viewer: int, events: Sequence[Event]) -> Vector:
        vector = np.zeros(self.layout.size, np.float32)
        parts, row, steps = self.layout.split(vector), 0, 0
        parts["seat"][viewer] = 1
        for event in events:
            match event:
                case Hid(seat, tiles):
                    parts["hidden"][row, seat] = 1
                    for place, kind in enumerate(tiles or ()):
                        parts["tiles"][row, place, TILES.index(kind)] = 1
                case BiddingOpened(_, opener):
                    parts["opener"][row, opener] = 1
                case Raised(seat, count):
                    parts["bids"][row, seat, count - 1] = 1
                case Challenged(seat):
                    parts["challenger"][row, seat] = 1
                case Stepped(_, owner, tile):
                    steps += 1  # the value keeps the order of the steps
                    parts["stepped"][row, owner, tile] = steps / self._on_board
                case RoundEnded(_, loser):
                    parts["loser"][row, loser] = 1
                    row, steps = row + 1, 0
        return vector
