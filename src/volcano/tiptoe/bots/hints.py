"""The reason for a hint, in a sentence."""

from collections.abc import Sequence
from typing import Any, Protocol

from volcano.core.game import Action
from volcano.core.text import Phrase, when
from volcano.tiptoe.actions import Bid, Hide, Step
from volcano.tiptoe.bots import moves
from volcano.tiptoe.view import View


class Odds(Protocol):
    """A seat's reading of the round, by the learnt strategy or by the book."""

    @property
    def beliefs(self) -> Sequence[Sequence[float]]: ...
    def chance_to_make(self, count: int) -> float: ...
    def chance_of_challenge(self, count: int) -> float: ...
    def chance_bidder_fails(self) -> float: ...


def _hint(key: str, **values: Any) -> Phrase:
    if "chance" in values:  # it is a judgement, so it is rounded and never certain
        values["chance"] = min(19, max(1, round(values["chance"] * 20))) / 20
    return Phrase(f"tiptoe_coach.hint.{key}", values)


def reason(view: View, action: Action, odds: Odds) -> Phrase:
    match action:
        case Hide(tiles):
            traps = tiles.count("lava")
            if not traps:
                return _hint("no_traps")
            return (
                _hint("some_traps", traps=traps, count=traps)
                if "safe" in tiles
                else _hint("all_traps")
            )
        case Bid(count):
            return _for_bid(view, count, odds)
        case Step():
            return _for_step(view, action, odds)
    if len(view.legal) == 1:
        return _hint("must_challenge")
    chance = odds.chance_bidder_fails()
    key = "challenge" if chance >= 0.475 else "lesser_risk"
    return _hint(key, bidder=view.bids[-1][0], chance=chance)


def _for_bid(view: View, count: int, odds: Odds) -> Phrase:
    if count <= moves.held(view, "safe"):
        return _hint("covered", count=count)
    chance = odds.chance_to_make(count)
    if chance >= 0.475:
        return _hint("likely", count=count, chance=chance)
    if odds.chance_of_challenge(count) < 0.75:
        return _hint("bluff", count=count, rival=moves.next_in(view, moves.seat_of(view)))
    return _hint("long_shot" if view.bids else "must_open", count=count)


def _for_step(view: View, step: Step, odds: Odds) -> Phrase:
    if step.owner == view.seat and view.tiles:
        first = not view.stepped
        return _hint(f"own_{view.tiles[step.tile]}", first=first, context=when(first, "first"))
    if not view.lives[step.owner]:
        return _hint("spare", owner=step.owner)
    chance = moves.curves_ahead(view, odds.beliefs)[step.owner][1]
    return _hint("their_tile", owner=step.owner, chance=chance)
