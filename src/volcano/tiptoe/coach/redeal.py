"""A game so far, with all that one seat could not know drawn afresh."""

from collections.abc import Sequence
from itertools import groupby
from math import comb
from random import Random

from volcano.core import game
from volcano.core.game import Action
from volcano.tiptoe.actions import Bid, Challenge, Hide, Settle, Step, Tile, layouts
from volcano.tiptoe.bots.expert import Expert
from volcano.tiptoe.coach.worth import beliefs, number_of, opinions
from volcano.tiptoe.events import events
from volcano.tiptoe.rules import tiles_on_board
from volcano.tiptoe.state import State
from volcano.tiptoe.strategy.casual import Facing, Read
from volcano.tiptoe.view import view

# No hand is ruled out by a bid, and no layout by its owner's odd walk over it.
_SURPRISE = 0.01
_ANYONE = Read(1.0)
_SAFEST_FIRST: tuple[Tile, ...] = ("safe", "chaos", "lava")


def redeal(steps: Sequence[game.Step], seat: int, random: Random) -> list[Action]:
    dealt: list[Action] = []
    for number, group in groupby(steps, lambda step: step.before.round):
        played, now = list(group), steps[-1].after
        open_round = number == now.round and now.phase != "over" and now.lives[seat]
        hands = _as_the_coach_reads(steps, seat) if open_round else _as_anyone_bids(played)
        dealt += _round(played, seat, hands, random)
    return dealt


def _as_the_coach_reads(steps: Sequence[game.Step], seat: int) -> list[Sequence[float]]:
    """By seat, the chance of each number of traps. It is what the seat's choices are graded on."""
    coach = Expert()
    for step in steps:
        coach.observe(events(step, None))
    return beliefs(opinions(coach, view(steps[-1].after, seat)))


def _as_anyone_bids(played: Sequence[game.Step]) -> list[Sequence[float]]:
    """The same for a round that is over, and so need not be as sharp."""
    lives, chaos = played[0].before.lives, played[0].before.chaos
    hands: list[Sequence[float]] = [_ANYONE.traps(left) for left in lives]
    for step in played:
        if step.seat is not None and isinstance(step.action, Bid | Challenge):
            seat, (bidder, standing) = step.seat, (step.before.bids or [(step.seat, 0)])[-1]
            facing = Facing(standing, tiles_on_board(step.before), lives[bidder])
            said = _ANYONE.answer(lives[seat], chaos[seat], facing, number_of(step.action))
            hands[seat] = [a * b for a, b in zip(hands[seat], said, strict=True)]
    return hands


def _round(
    played: Sequence[game.Step], seat: int, hands: Sequence[Sequence[float]], random: Random
) -> list[Action]:
    start: State = played[0].before
    lava = start.options.lava_percent / 100
    walk = [step for step in played if isinstance(step.action, Step)]
    shown = {
        step.action: step.before.ground[step.action.owner][step.action.tile] == "lava"
        for step in walk
        if isinstance(step.action, Step)
    }
    laid, dealt = list(start.layouts), list[Action]()
    for step in played:
        action, owner = step.action, step.seat
        if isinstance(action, Hide) and owner is not None:
            if owner != seat:
                walked = bool(walk) and walk[0].seat == owner
                possible = layouts(start.lives[owner], start.chaos[owner])
                weights = [
                    _share(hide, hands[owner]) * _fit(hide, owner, shown, lava, walked)
                    for hide in possible
                ]
                action = random.choices(possible, weights)[0]
            laid[owner] = action.tiles
        elif isinstance(action, Settle):
            tiles = (
                (Step(at, n), k) for at, own in enumerate(laid) for n, k in enumerate(own or ())
            )
            chaos = (tile for tile, kind in tiles if kind == "chaos")
            action = Settle(tuple(shown.get(tile, random.random() < lava) for tile in chaos))
        dealt.append(action)
    return dealt


def _share(hide: Hide, hands: Sequence[float]) -> float:
    traps, lives = number_of(hide), len(hide.tiles) - hide.tiles.count("chaos")
    return (hands[traps] / sum(hands) + _SURPRISE) / comb(lives, traps)


def _fit(hide: Hide, owner: int, shown: dict[Step, bool], lava: float, walked: bool) -> float:
    """The likelihood of the walk. An owner who walks takes the best of their own tiles first."""
    fit, left = 1.0, list(hide.tiles)
    for step, erupted in shown.items():
        if step.owner == owner:
            kind = hide.tiles[step.tile]
            odds = {"safe": 0.0, "lava": 1.0, "chaos": lava}[kind]
            fit *= odds if erupted else 1 - odds
            if walked:
                best = min(left, key=_SAFEST_FIRST.index)
                fit *= 1 / left.count(kind) if kind == best else _SURPRISE
            left.remove(kind)
        elif walked and "safe" in left:
            fit, walked = fit * 10 * _SURPRISE, False
    return fit
