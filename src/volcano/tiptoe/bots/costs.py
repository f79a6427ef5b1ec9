"""What a decision cost, judged by what its player could know and not by how it turned out."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from volcano.core.game import Action
from volcano.core.text import Phrase, when
from volcano.tiptoe.actions import TILES, Bid, Hide, Step
from volcano.tiptoe.bots import moves
from volcano.tiptoe.bots.duelist import Duelist
from volcano.tiptoe.bots.player import Player
from volcano.tiptoe.odds import after, best_walk, own_curve
from volcano.tiptoe.solver.duel import CALL
from volcano.tiptoe.strategy.standings import chances_after
from volcano.tiptoe.view import View


class Verdict(NamedTuple):
    # The chance of winning the game that was given up.
    cost: float
    played: Phrase
    better: Phrase


def judge(side: Duelist | Player, action: Action) -> Verdict:
    """What it recommends is always a choice that a hint could have given."""
    view = side.view
    if isinstance(action, Step):
        best_step = max(side.policy(), key=lambda choice: choice[1])[0]
        assert isinstance(best_step, Step)
        beliefs = (Duelist(view) if isinstance(side, Duelist) else side).beliefs
        return _judge_step(view, action, best_step, beliefs)
    if isinstance(action, Hide):
        played = action.tiles.count("lava")
    else:
        played = action.count if isinstance(action, Bid) else CALL
    best, cost = _by_book(side, played) if isinstance(side, Duelist) else _as_learnt(side, played)
    return Verdict(cost, _choice("played", view, played), _choice("better", view, best))


def _stake(view: View, rival: int) -> float:
    seat = moves.seat_of(view)
    return chances_after(view, seat, rival)[seat] - chances_after(view, rival, seat)[seat]


def _by_book(side: Duelist, played: int) -> tuple[int, float]:
    view, perfect = side.view, Duelist(side.view).reading
    if view.phase == "hide":
        mix, worth = side.hides(), dict(enumerate(perfect.worth_of_traps()))
    else:
        mix, worth = side.answers(), perfect.worth_of_answers(side.traps, side.bids)
    if played in mix:
        return played, 0.0
    best = max(mix, key=lambda choice: (round(worth[choice], 3), mix[choice]))
    return best, (worth[best] - worth[played]) * _stake(view, side.rival)


def _as_learnt(side: Player, played: int) -> tuple[int, float]:
    view, (mix, worth) = side.view, side.choices()
    best, seats = max(mix, key=mix.__getitem__), [s for s, left in enumerate(view.lives) if left]
    pairs = [(seat, moves.next_in(view, seat)) for seat in seats]
    ends = [
        chances_after(view, winner, loser)[moves.seat_of(view)]
        for pair in pairs
        for winner, loser in (pair, pair[::-1])
    ]
    return best, min(1, worth[best] - worth[played]) * (max(ends) - min(ends))


def _judge_step(view: View, step: Step, best: Step, beliefs: Sequence[Sequence[float]]) -> Verdict:
    assert view.challenger is not None
    lost = _chance_by_way_of(view, best, beliefs) - _chance_by_way_of(view, step, beliefs)
    cost = lost * _stake(view, view.challenger)
    return Verdict(cost, _footfall("played", view, step), _footfall("better", view, best))


def _chance_by_way_of(view: View, step: Step, beliefs: Sequence[Sequence[float]]) -> float:
    """That the bid is made by this step and then the safest walk."""
    curves = moves.curves_ahead(view, beliefs)
    if step.owner == view.seat and view.tiles:
        kind = view.tiles[step.tile]
        survives = {"safe": 1.0, "chaos": moves.luck(view), "lava": 0.0}[kind]
        left = {each: len(moves.own_tiles(view, each)) - (each == kind) for each in TILES}
        curves[step.owner] = own_curve(left["safe"], left["chaos"], left["lava"], moves.luck(view))
    else:
        survives = curves[step.owner][1]
        curves[step.owner] = after(curves[step.owner], 1)
    return survives * best_walk(curves, moves.standing(view) - len(view.stepped) - 1)[0]


def _phrase(key: str, view: View, **values: Any) -> Phrase:
    return Phrase(f"tiptoe_coach.{key}", {"seat": view.seat, **values})


def _choice(mood: str, view: View, choice: int) -> Phrase:
    if view.phase == "hide":
        return _phrase(f"{mood}.hide", view, traps=choice, count=choice)
    if choice != CALL:
        safe = moves.held(view, "safe")
        covered = choice <= safe
        context = safe if mood == "played" else when(covered, "covered")
        return _phrase(
            f"{mood}.bid", view, count=choice, safe=safe, covered=covered, context=context
        )
    bidder, count = view.bids[-1]
    return _phrase(f"{mood}.challenge", view, bidder=bidder, count=count)


def _footfall(mood: str, view: View, step: Step) -> Phrase:
    if step.owner == view.seat and view.tiles:
        kind = view.tiles[step.tile]
        return _phrase(f"{mood}.own_step", view, kind=kind, context=kind)
    return _phrase(f"{mood}.step", view, owner=step.owner)
