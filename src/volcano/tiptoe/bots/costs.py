"""What a decision cost, judged by what its player could know and not by how it turned out."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from volcano.core.game import Action
from volcano.core.text import Phrase
from volcano.tiptoe.actions import TILES, Bid, Hide, Step
from volcano.tiptoe.bots import moves
from volcano.tiptoe.bots.duelist import Duelist, is_duel
from volcano.tiptoe.bots.memory import Memory
from volcano.tiptoe.bots.search import Search
from volcano.tiptoe.bots.standings import chances_after
from volcano.tiptoe.odds import after, best_walk, own_curve
from volcano.tiptoe.solver import reading
from volcano.tiptoe.solver.duel import CALL
from volcano.tiptoe.view import View

# Choices this close are a tie, and the book's own is the one to recommend.
_TIE = 0.005


class Verdict(NamedTuple):
    # The chance of winning the game that was given up.
    cost: float
    played: Phrase
    better: Phrase


def judge(view: View, action: Action, memory: Memory) -> Verdict:
    if isinstance(action, Step):
        beliefs = Duelist(view).beliefs if is_duel(view) else memory.beliefs(view)
        return _judge_step(view, action, beliefs)
    if isinstance(action, Hide):
        played = action.tiles.count("lava")
    else:
        played = action.count if isinstance(action, Bid) else CALL
    best, cost = _by_book(view, played) if is_duel(view) else _by_search(view, played, memory)
    return Verdict(cost, _choice("played", view, played), _choice("better", view, best))


def _stake(view: View, rival: int) -> float:
    seat = moves.seat_of(view)
    won = chances_after(view.lives, view.chaos, seat, rival, view.chaos_mode)
    lost = chances_after(view.lives, view.chaos, rival, seat, view.chaos_mode)
    return won[seat] - lost[seat]


def _by_book(view: View, played: int) -> tuple[int, float]:
    side = Duelist(view)
    if view.phase == "hide":
        book, hands = side.hides(), range(side.duel.lives[side.player] + 1)
        worth = {traps: reading.worth_of_traps(side.duel, side.player, traps) for traps in hands}
    else:
        book, worth = side.answers(), reading.worth_of_answers(side.duel, side.traps, side.bids)
        if played not in worth:
            worth[played] = reading.worth_of_answer(side.duel, side.traps, side.bids, played)
    if played in book:
        return played, 0.0
    best = max(worth, key=lambda choice: worth[choice] + _TIE * book.get(choice, 0))
    return best, (worth[best] - worth[played]) * _stake(view, side.rival)


def _by_search(view: View, played: int, memory: Memory) -> tuple[int, float]:
    search = Search(view, memory)
    worth = search.worth_of_traps() if view.phase == "hide" else search.worth_of_answers()
    best = max(worth, key=worth.__getitem__)
    return best, worth[best] - (
        worth[played] if played in worth else search.worth_of_answer(played)
    )


def _judge_step(view: View, step: Step, beliefs: Sequence[Sequence[float]]) -> Verdict:
    assert view.challenger is not None
    best = moves.safest_steps(view, beliefs)[0]
    lost = _chance_by_way_of(view, best, beliefs) - _chance_by_way_of(view, step, beliefs)
    cost = lost * _stake(view, view.challenger)
    return Verdict(cost, _footfall("played", view, step), _footfall("better", view, best))


def _chance_by_way_of(view: View, step: Step, beliefs: Sequence[Sequence[float]]) -> float:
    """That the bid is made by this step and then the safest walk."""
    curves = moves.curves_ahead(view, beliefs)
    if step.owner == view.seat and view.tiles:
        kind = view.tiles[step.tile]
        survives = {"safe": 1.0, "chaos": 0.5, "lava": 0.0}[kind]
        left = {each: len(moves.own_tiles(view, each)) - (each == kind) for each in TILES}
        curves[step.owner] = own_curve(left["safe"], left["chaos"], left["lava"])
    else:
        survives = curves[step.owner][1]
        curves[step.owner] = after(curves[step.owner], 1)
    return survives * best_walk(curves, moves.standing(view) - len(view.stepped) - 1)[0]


def _phrase(key: str, view: View, **values: Any) -> Phrase:
    return Phrase(f"tiptoe_coach.{key}", {"seat": view.seat, **values})


def _choice(mood: str, view: View, choice: int) -> Phrase:
    if view.phase == "hide":
        return _phrase(f"{mood}.hide", view, traps=choice)
    if choice != CALL:
        safe = moves.held(view, "safe")
        return _phrase(f"{mood}.bid", view, count=choice, safe=safe, covered=choice <= safe)
    bidder, count = view.bids[-1]
    return _phrase(f"{mood}.challenge", view, bidder=bidder, count=count)


def _footfall(mood: str, view: View, step: Step) -> Phrase:
    if step.owner == view.seat and view.tiles:
        return _phrase(f"{mood}.own_step", view, kind=view.tiles[step.tile])
    return _phrase(f"{mood}.step", view, owner=step.owner)
