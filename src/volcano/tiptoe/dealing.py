"""Making up the secrets that a view leaves open."""

from collections.abc import Mapping
from math import prod
from random import Random

from msgspec.structs import asdict

from volcano.core.game import Action
from volcano.tiptoe import rules
from volcano.tiptoe.actions import CHALLENGE, Bid, Hide, Settle, Step, layouts
from volcano.tiptoe.state import Options, State
from volcano.tiptoe.view import View


def secrets_for(
    view: View, trodden: Mapping[tuple[int, int], bool], random: Random
) -> tuple[list[Hide], Settle]:
    """Every seat's layout and what its Chaos became, given which (owner, tile) were lava.

    They come as often as they would among players who pick their layouts at random.
    """
    hides, fates = [], list[bool]()
    for seat, tiles in enumerate(zip(view.lives, view.chaos, strict=True)):
        known = view.tiles is not None and seat == view.seat
        possible = [Hide(tuple(view.tiles or ()))] if known else layouts(*tiles)
        seen = {tile: lava for (owner, tile), lava in trodden.items() if owner == seat}
        lava = view.rules.lava_percent / 100
        odds = {"safe": 0.0, "lava": 1.0, "chaos": lava}
        weights = [
            prod(odds[hide.tiles[n]] if hot else 1 - odds[hide.tiles[n]] for n, hot in seen.items())
            for hide in possible
        ]
        hides += random.choices(possible, weights)
        chaos = (n for n, kind in enumerate(hides[-1].tiles) if kind == "chaos")
        fates += (seen.get(n, random.random() < lava) for n in chaos)
    return hides, Settle(tuple(fates))


def imagine(view: View, random: Random) -> State:
    lives, chaos = tuple(view.lives), tuple(view.chaos)
    blinks = len(lives) * max(map(sum, zip(lives, chaos, strict=True)))
    options = Options(len(lives), blinks, view.chaos_mode, **asdict(view.rules))
    number = view.round + (view.phase == "over")
    state = rules.new_round(options, number, lives, chaos, view.opener)
    hides, fates = secrets_for(view, dict.fromkeys(view.stepped, False), random)
    for seat in state.to_act:
        if view.phase != "hide" or seat not in view.to_act:
            state = rules.apply(state, seat, hides[seat])
    if state.chance_due:
        state = rules.apply(state, None, fates)
    played: list[Action] = [Bid(count) for _, count in view.bids]
    played += [CHALLENGE] * (view.challenger is not None) + [Step(*at) for at in view.stepped]
    for action in played:
        state = rules.apply(state, state.to_act[0], action)
    return state
