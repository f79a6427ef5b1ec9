"""What each choice gives up, as a share of all that hangs on the round."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from volcano.core.game import Action
from volcano.tiptoe.actions import TILES, Bid, Hide, Step
from volcano.tiptoe.bots import moves
from volcano.tiptoe.bots.duelist import Duelist, is_duel
from volcano.tiptoe.bots.expert import Expert
from volcano.tiptoe.bots.player import Player
from volcano.tiptoe.odds import Curve, after, best_walk, own_curve
from volcano.tiptoe.solver.duel import CALL
from volcano.tiptoe.strategy.standings import chances_after
from volcano.tiptoe.view import View

Side = Duelist | Player
Worth = Mapping[Action, float]

# The book is exact, but a rival is not the book. The networks are rougher still.
_NOISE_FOR_TWO, _NOISE_FOR_MORE = 0.06, 0.11
# The chance that an ordinary player goes by habit.
_ORDINARY = 0.85


class Appraisal(NamedTuple):
    best: Action
    losses: Worth
    # A smaller loss says nothing.
    noise: float


def opinions(coach: Expert, view: View) -> list[Side]:
    """The seat's side against strong rivals, as far as they may be, and against ordinary ones."""
    side = coach.side(view)
    if isinstance(side, Duelist):
        return [Duelist(view), side]
    reads = coach.memory.reads(view)
    return [side, Player(view, [r._replace(casual=max(r.casual, _ORDINARY)) for r in reads])]


def beliefs(sides: Sequence[Side]) -> list[Sequence[float]]:
    """By seat, the chance of each number of traps."""
    by_seat = zip(*(side.beliefs for side in sides), strict=True)
    return [[sum(by) / len(by) for by in zip(*each, strict=True)] for each in by_seat]


def appraise(sides: Sequence[Side], hints: Collection[Action]) -> Appraisal:
    """The best is one of the hints. A choice loses only what it does both on the first opinion
    and on the mean of all, so that neither a sound bluff nor a bet on a habit is blamed."""
    view, worths = sides[0].view, [_worth(side) for side in sides]
    legal = view.legal
    mean = {action: sum(worth[action] for worth in worths) / len(worths) for action in legal}
    best = max((action for action in legal if action in hints), key=mean.__getitem__)
    most = max(worths[0].values())
    losses = {
        action: max(0.0, min(1.0, mean[best] - mean[action], most - worths[0][action]))
        for action in legal
    }
    return Appraisal(best, losses, _NOISE_FOR_TWO if is_duel(view) else _NOISE_FOR_MORE)


def stake(view: View) -> float:
    """The seat's chance of winning the game after the round's best end, less that of its worst."""
    seat, seats = moves.seat_of(view), [each for each, left in enumerate(view.lives) if left]
    pairs = [(each, moves.next_in(view, each)) for each in seats]
    if view.challenger is not None:
        pairs = [(seat, view.challenger)]
    ends = [chances_after(view, *order)[seat] for pair in pairs for order in (pair, pair[::-1])]
    return max(ends) - min(ends)


def number_of(action: Action) -> int:
    """A hide's traps, a bid's count, or CALL."""
    if isinstance(action, Hide):
        return action.tiles.count("lava")
    return action.count if isinstance(action, Bid) else CALL


def _worth(side: Side) -> Worth:
    view = side.view
    if view.phase == "step":
        return _worth_of_steps(view, side.beliefs)
    if isinstance(side, Player):
        worth = side.choices().worth
    elif view.phase == "hide":
        worth = dict(enumerate(side.reading.worth_of_traps()))
    else:
        worth = side.reading.worth_of_answers(side.traps, side.bids)
    return {action: worth[number_of(action)] for action in view.legal}


def _worth_of_steps(view: View, hands: Sequence[Sequence[float]]) -> Worth:
    curves, worth = moves.curves_ahead(view, hands), dict[Action, float]()
    own = [moves.own_tiles(view, kind) for kind in TILES]
    for owner in range(len(view.lives)):
        for alike in own if owner == view.seat else [moves.free_tiles(view, owner)]:
            if alike and alike[0] in view.legal:
                worth |= dict.fromkeys(alike, _chance_by_way_of(view, alike[0], list(curves)))
    return worth


def _chance_by_way_of(view: View, step: Step, curves: list[Curve]) -> float:
    """That the bid is made by this step and then the safest walk."""
    if step.owner == view.seat and view.tiles:
        kind = view.tiles[step.tile]
        survives = {"safe": 1.0, "chaos": moves.luck(view), "lava": 0.0}[kind]
        left = {each: len(moves.own_tiles(view, each)) - (each == kind) for each in TILES}
        curves[step.owner] = own_curve(left["safe"], left["chaos"], left["lava"], moves.luck(view))
    else:
        survives = curves[step.owner][1]
        curves[step.owner] = after(curves[step.owner], 1)
    return survives * best_walk(curves, moves.standing(view) - len(view.stepped) - 1)[0]
