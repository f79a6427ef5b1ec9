"""Tip-Toe as numbers. docs/programmers/environments.md describes them."""

from collections.abc import Sequence

import numpy as np

from volcano.core.encoding import Layout, Vector
from volcano.core.game import Action, Outcome
from volcano.tiptoe.actions import CHALLENGE, TILES, answers, layouts, steps_on
from volcano.tiptoe.state import Options, tiles_each
from volcano.tiptoe.view import Secrets, View

PHASES = ("hide", "bid", "step")


class TiptoeEncoding:
    def __init__(self, options: Options) -> None:
        self.players = players = options.players
        self.tiles = tiles = tiles_each(options)
        hides = [
            hide
            for lives in range(tiles, 0, -1)
            for hide in layouts(lives, tiles - lives if options.chaos else 0)
        ]
        steps = [step for owner in range(players) for step in steps_on(owner, tiles)]
        self.by_id: tuple[Action, ...] = (CHALLENGE, *answers(0, players * tiles), *steps, *hides)
        self.ids = {action: number for number, action in enumerate(self.by_id)}
        self.action_count = len(self.by_id)
        self.layout = Layout(
            seat=(players,),
            phase=(len(PHASES),),
            to_act=(players,),
            opener=(players,),
            challenger=(players,),
            lives=(players, tiles + 1),
            chaos=(players, tiles + 1),
            tiles=(tiles, len(TILES)),
            standing_bid=(players * tiles,),
            bids=(players, players * tiles),
            stepped=(players, tiles),
        )
        self.secret_layout = Layout(layouts=(players, tiles, len(TILES)), lava=(players, tiles))

    def secrets(self, secrets: Secrets) -> Vector:
        vector = np.zeros(self.secret_layout.size, np.float32)
        parts = self.secret_layout.split(vector)
        for seat, layout in enumerate(secrets.layouts):
            for place, tile in enumerate(layout or ()):
                parts["layouts"][seat, place, TILES.index(tile)] = 1
        for seat, ground in enumerate(secrets.ground):
            parts["lava"][seat, : len(ground)] = [tile == "lava" for tile in ground]
        return vector

    def observation(self, view: View) -> Vector:
        out, start, tiles = self.layout.blank(), self.layout.starts, self.tiles
        if view.seat is not None:
            out[start["seat"] + view.seat] = 1
        if view.phase in PHASES:
            out[start["phase"] + PHASES.index(view.phase)] = 1
        for seat in view.to_act:
            out[start["to_act"] + seat] = 1
        out[start["opener"] + view.opener] = 1
        if view.challenger is not None:
            out[start["challenger"] + view.challenger] = 1
        for seat, lives in enumerate(view.lives):
            out[start["lives"] + seat * (tiles + 1) + lives] = 1
            out[start["chaos"] + seat * (tiles + 1) + view.chaos[seat]] = 1
        for place, tile in enumerate(view.tiles or ()):
            out[start["tiles"] + place * len(TILES) + TILES.index(tile)] = 1
        if view.bids:
            out[start["standing_bid"] + view.bids[-1][1] - 1] = 1
        for seat, count in view.bids:
            out[start["bids"] + seat * self.players * tiles + count - 1] = 1
        for owner, place in view.stepped:
            out[start["stepped"] + owner * tiles + place] = 1
        return np.frombuffer(out, np.float32)

    def actions(self, view: View) -> dict[int, Action]:
        return {self.ids[action]: action for action in view.legal}

    def rewards(self, outcome: Outcome) -> list[float]:
        loss = -1 / (self.players - 1)
        return [1.0 if seat in outcome.winners else loss for seat in range(self.players)]

    def describe(self, view: View) -> str:
        lines = [f"Round {view.round}: {view.phase}"]
        for seat, lives in enumerate(view.lives):
            facts: dict[str, Sequence[object]] = {
                "lives": [lives],
                "chaos": [view.chaos[seat]] if view.chaos_mode else [],
                "tiles": (view.tiles or []) if seat == view.seat else [],
                "bids": [count for bidder, count in view.bids if bidder == seat],
                "stepped on": [tile for owner, tile in view.stepped if owner == seat],
            }
            told = [f"{name} {' '.join(map(str, fact))}" for name, fact in facts.items() if fact]
            told += ["challenged"] * (seat == view.challenger) + ["won"] * (seat == view.winner)
            told += ["opener"] * (seat == view.opener and view.winner is None)
            lines.append(f"{'>' if seat in view.to_act else ' '} player_{seat}: {', '.join(told)}")
        return "\n".join(lines)
