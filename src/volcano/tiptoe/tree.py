"""Tip-Toe as a game tree, with all that a player has seen as text and as numbers."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby
from random import Random

import numpy as np

from volcano.core.encoding import Layout, Vector
from volcano.core.game import Action, Event, Step
from volcano.core.tree import Drawn
from volcano.tiptoe import actions
from volcano.tiptoe.actions import TILES
from volcano.tiptoe.dealing import secrets_for
from volcano.tiptoe.events import BiddingOpened, Challenged, Hid, Raised, RoundEnded, Stepped
from volcano.tiptoe.state import Options, State, tiles_each
from volcano.tiptoe.view import view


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


class TiptoeTree:
    """Each Chaos tile is a draw of its own, as all at once have millions of ways."""

    outcomes = ("safe", "lava")

    def __init__(self, options: Options) -> None:
        players, tiles = options.players, tiles_each(options)
        self._on_board = on_board = players * tiles
        rounds = on_board - 1
        # Each round costs a life, and holds at most every hide, bid and step, and a challenge.
        self.most_decisions = rounds * (players + 2 * on_board + 1)
        self.most_draws = sum(range(rounds)) if options.chaos else 0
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

    def chances(self, state: State, chosen: Action | None, drawn: Drawn) -> list[tuple[int, float]]:
        if chosen is not None or len(drawn) == sum(state.chaos):
            return []
        lava = state.options.lava_percent / 100
        return [(fate, chance) for fate, chance in enumerate((1 - lava, lava)) if chance]

    def entry(self, state: State, chosen: Action | None, drawn: Drawn) -> tuple[State, Action]:
        return state, chosen or actions.Settle(tuple(map(bool, drawn)))

    def disguised(self, steps: Sequence[Step], seat: int, random: Random) -> list[Action | int]:
        entries: list[Action | int] = []
        for _, group in groupby(steps, lambda step: step.before.round):
            played = list(group)
            last: State = played[-1].before if played[-1].before.ground else played[-1].after
            walk = [step.action for step in played if isinstance(step.action, actions.Step)]
            trodden = {(s.owner, s.tile): last.ground[s.owner][s.tile] == "lava" for s in walk}
            hides, fates = secrets_for(view(last, seat), trodden, random)
            for step in played:
                if step.seat is None:
                    entries += map(int, fates.lava)
                else:
                    hid = isinstance(step.action, actions.Hide)
                    entries.append(hides[step.seat] if hid else step.action)
        return entries

    def recalled_text(self, seat: int, events: Sequence[Event]) -> str:
        return f"p{seat}:" + "".join(map(_words, events))

    def recalled(self, viewer: int, events: Sequence[Event]) -> Vector:
        """A row for each round that a match can have."""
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
