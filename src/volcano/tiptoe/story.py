"""The story of a finished game, with every secret out: traps, best bluff and closest call."""

from collections.abc import Sequence
from math import prod

from volcano.core.game import Step
from volcano.core.story import Moment, Scene, Story, hand_out, start_afresh
from volcano.tiptoe import actions
from volcano.tiptoe.actions import Tile
from volcano.tiptoe.state import State

_AWARDS = ("trapper", "bluffer", "tiptoer", "detective", "walker", "builder")


class Traps(Moment, frozen=True):
    round: int
    ground: tuple[tuple[Tile, ...], ...]


class Bluff(Moment, frozen=True):
    seat: int
    bid: int
    round: int
    tiles: tuple[Tile, ...]
    # Of the traps among them.
    count: int


class Close(Moment, frozen=True):
    seat: int
    # Of steps.
    count: int
    round: int
    chance: float


def _is_hopeless(state: State, seat: int, count: int) -> bool:
    """Whether the bidder could see that the bid was hopeless."""
    own = state.layouts[seat] or ()
    return own.count("lava") == len(own) or count > sum(map(len, state.ground)) - own.count("lava")


def _reach(state: State, seat: int, count: int) -> int:
    """How far a bid went past the bidder's own safe tiles."""
    return count - (state.layouts[seat] or ()).count("safe")


def _is_bluff(state: State, seat: int, count: int) -> bool:
    """Whether it was hopeless, or claimed more than the safe tiles of someone who laid traps."""
    past_traps = "lava" in (state.layouts[seat] or ()) and _reach(state, seat, count) > 0
    return past_traps or _is_hopeless(state, seat, count)


def statistics(steps: Sequence[Step]) -> dict[str, int]:
    counts = dict.fromkeys(("bids", "bids_made_good", "bluffs", "steps"), 0)
    for step in steps:
        state, action = step.before, step.action
        if isinstance(action, actions.Bid):
            counts["bids"] += 1
            counts["bluffs"] += _is_bluff(state, state.to_act[0], action.count)
        elif isinstance(action, actions.Step):
            counts["steps"] += 1
            safe = state.ground[action.owner][action.tile] == "safe"
            counts["bids_made_good"] += safe and step.after.phase != "step"
    return counts


def _luck(state: State, walk: Sequence[actions.Step], bidder: int) -> float:
    """The chance that as many blind steps on the same rivals' tiles would all have been safe."""
    chances = []
    for owner, tiles in enumerate(state.ground):
        taken = sum(step.owner == owner != bidder for step in walk)
        chances += [(tiles.count("safe") - n) / (len(tiles) - n) for n in range(taken)]
    return prod(chances)


def story(steps: Sequence[Step], since: Sequence[int] = ()) -> Story:
    deeds = {name: [0] * steps[-1].after.players for name in _AWARDS}
    bluffs, calls = list[tuple[tuple[int, ...], Scene]](), list[tuple[float, Scene]]()
    for entry, step in enumerate(steps):
        start_afresh(deeds, since, entry)
        state, seat, action = step.before, step.seat, step.action
        if seat is None:
            continue
        if isinstance(action, actions.Hide):
            deeds["builder"][seat] += action.tiles.count("lava")
        elif isinstance(action, actions.Bid) and state.bids:  # the bid before has gone unchallenged
            bidder, count = state.bids[-1]
            hopeless, own = _is_hopeless(state, bidder, count), state.layouts[bidder]
            if _is_bluff(state, bidder, count):
                deeds["bluffer"][bidder] += entry not in since[bidder : bidder + 1]
                rank = hopeless, own.count("lava"), _reach(state, bidder, count)
                bluff = Bluff(bidder, count, state.round, own, own.count("lava"))
                if count > 1:  # the least that can be bid makes no story
                    bluffs.append((rank, bluff.scene(entry - 1)))
        elif isinstance(action, actions.Step):
            if state.ground[action.owner][action.tile] == "lava":
                deeds["detective"][state.challenger] += 1
                laid = state.layouts[action.owner][action.tile] == "lava"
                deeds["trapper"][action.owner] += laid and action.owner != seat
                continue
            deeds["walker"][seat] += 1
            if step.after.phase != "step":
                deeds["tiptoer"][seat] += 1
                walk = (*state.stepped, action)
                luck = _luck(state, walk, seat)
                calls.append((luck, Close(seat, len(walk), state.round, luck).scene(entry)))
    last: State = steps[-1].before
    moments = [Traps(last.round, last.ground).scene()]
    if bluffs:
        moments.append(max(bluffs, key=lambda bluff: bluff[0])[1])
    if risky := [call for call in calls if call[0] < 1]:
        moments.append(min(risky, key=lambda call: call[0])[1])
    return Story(moments, hand_out(deeds, otherwise="gentle"))
