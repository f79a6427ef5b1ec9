"""Finished rounds, put together from public events."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import cycle, pairwise
from operator import add

from volcano.core.game import Event
from volcano.tiptoe.bots import moves
from volcano.tiptoe.events import BiddingOpened, Challenged, Raised, RoundEnded, Stepped
from volcano.tiptoe.odds import blind_curve, own_curve
from volcano.tiptoe.solver.duel import CALL
from volcano.tiptoe.state import MAX_TILES
from volcano.tiptoe.strategy.position import HANDS, seats_in
from volcano.tiptoe.view import View

# How often a bidder steps elsewhere with a safe tile of their own to spare, or forgets a trap.
_WANDER = 0.15
_FORGET = 0.02


@dataclass
class Round:
    number: int
    # (seat, bid or CALL)
    said: list[tuple[int, int]] = field(default_factory=list)
    steps: list[Stepped] = field(default_factory=list)
    loser: int = 0
    lives: Sequence[int] = ()
    chaos: Sequence[int] = ()
    # How often a Chaos tile is safe.
    luck: float = 0.5


class Rounds:
    def __init__(self) -> None:
        self._seats = self._round = 0
        self._watching: Round | None = None
        self._watched: dict[int, Round] = {}

    def observe(self, events: Sequence[Event]) -> None:
        for event in events:
            current = self._watching
            if isinstance(event, BiddingOpened):
                self._watching = Round(event.round)
            elif current is None:
                continue
            elif isinstance(event, Raised):
                current.said.append((event.seat, event.count))
            elif isinstance(event, Challenged):
                current.said.append((event.seat, CALL))
            elif isinstance(event, Stepped):
                current.steps.append(event)
            elif isinstance(event, RoundEnded):
                current.loser = event.loser
                self._watched[current.number], self._watching = current, None

    def catch_up(self, view: View) -> tuple[bool, list[Round]]:
        """Whether this is another match than the last view's, and the rounds since that view.

        Events do not say who had how many lives, so that is worked back from the view.
        """
        anew = view.round < self._round or len(view.lives) != self._seats
        lives, chaos, found = view.lives, view.chaos, []
        each = lives[view.opener] + chaos[view.opener]
        for number in range(view.round - 1, 0 if anew else self._round - 1, -1):
            past = self._watched.pop(number, None)
            if past is None:
                break
            lost = [seat == past.loser for seat in range(len(lives))]
            past.lives = lives = list(map(add, lives, lost))
            past.chaos = chaos = [
                (each - left) * view.chaos_mode if gone else n
                for n, left, gone in zip(chaos, lives, lost, strict=True)
            ]
            past.luck = moves.luck(view)
            if not _fits(past):
                break
            found.append(past)
        self._seats, self._round = len(view.lives), view.round
        return anew, found[::-1]


def _fits(past: Round) -> bool:
    """Whether the events add up to one round at this table. With gaps they may not."""
    tiles, counts = list(map(add, past.lives, past.chaos)), [count for _, count in past.said]
    if len(counts) < 2 or past.said[0][0] >= len(tiles):
        return False
    turns = zip(past.said, cycle(seats_in(past.lives, past.said[0][0])))
    return (
        max(tiles) <= MAX_TILES
        and min(past.chaos) >= 0
        and counts[-1] == CALL
        and all(low < high for low, high in pairwise([0, *counts[:-1], sum(tiles) + 1]))
        and all(seat == due for (seat, _), due in turns)
        and all(step.owner < len(tiles) and step.tile < tiles[step.owner] for step in past.steps)
        and len({(step.owner, step.tile) for step in past.steps}) == len(past.steps)
    )


def shown_by(past: Round, owner: int) -> list[float]:
    """For each of the owner's hands, the likelihood of what the walk showed."""
    lives, chaos = past.lives[owner], past.chaos[owner]
    steps, shown = [step for step in past.steps if step.owner == owner], [0.0] * HANDS
    if not steps:
        return [1.0] * HANDS
    safe, erupted = len(steps) - steps[-1].lava, steps[-1].lava
    left_after = next((n for n, step in enumerate(past.steps) if step.owner != owner), lives)
    for traps in range(lives + 1):
        blind = blind_curve(lives, chaos, traps, past.luck)
        own = own_curve(lives - traps, chaos, traps, past.luck)
        by_luck, by_choice = (c[safe] - c[safe + 1] if erupted else c[safe] for c in (blind, own))
        wandered = _WANDER if lives - traps > left_after else 1
        walks = steps[0].seat == owner
        shown[traps] = wandered * by_choice + _FORGET * by_luck if walks else by_luck
    return shown
