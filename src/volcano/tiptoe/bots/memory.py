"""The expert's memory of a match, built from public events alone."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from operator import add

from volcano.core.game import Event
from volcano.tiptoe.bots.habits import Answer, Habits, times
from volcano.tiptoe.bots.styles import Turn
from volcano.tiptoe.events import BiddingOpened, Challenged, Raised, RoundEnded, Stepped
from volcano.tiptoe.odds import blind_curve, normalised, own_curve
from volcano.tiptoe.solver.duel import CALL
from volcano.tiptoe.state import MAX_TILES
from volcano.tiptoe.view import View

# How often a bidder steps elsewhere with a safe tile of their own to spare, or forgets a trap.
_WANDER = 0.15
_FORGET = 0.02


@dataclass
class _Round:
    number: int
    # (seat, bid or CALL)
    said: list[tuple[int, int]] = field(default_factory=list)
    steps: list[Stepped] = field(default_factory=list)
    loser: int = 0


class Memory:
    """Lessons are drawn once, at the first view of each round, so a round has one plan."""

    def __init__(self) -> None:
        self.habits: list[Habits] = []
        self._round = 0
        self._watching: _Round | None = None
        self._watched: dict[int, _Round] = {}

    def observe(self, events: Sequence[Event]) -> None:
        for event in events:
            current = self._watching
            if isinstance(event, BiddingOpened):
                self._watching = _Round(event.round)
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

    def catch_up(self, view: View) -> None:
        """Events do not say who had how many lives, so that is worked back from the view."""
        if view.round < self._round or len(view.lives) != len(self.habits):
            self.habits, self._round = [Habits() for _ in view.lives], 1
        each = max(map(sum, zip(view.lives, view.chaos, strict=True)))
        lives, lessons = view.lives, []
        for number in range(view.round - 1, self._round - 1, -1):
            past = self._watched.pop(number, None)
            if past is None:
                break
            lives = [left + (seat == past.loser) for seat, left in enumerate(lives)]
            chaos = [each - left if view.chaos_mode else 0 for left in lives]
            if not _fits(past, lives, chaos):
                break
            lessons.append((past, lives, chaos))
        for lesson in reversed(lessons):
            self._learn(*lesson)
        self._round = view.round

    def beliefs(self, view: View) -> list[Sequence[float]]:
        """By seat, how likely each number of traps looks to the table, given the bidding."""
        said = view.bids if view.challenger is None else [*view.bids, (view.challenger, CALL)]
        beliefs: list[Sequence[float]] = []
        for seat, answers in enumerate(_answers(said, view.lives, view.chaos)):
            belief = self.habits[seat].traps(view.lives[seat])
            for answer in answers:
                belief = normalised(times(belief, self.habits[seat].likelihood(*answer)))
            beliefs.append(belief)
        return beliefs

    def _learn(self, past: _Round, lives: Sequence[int], chaos: Sequence[int]) -> None:
        for seat, answers in enumerate(_answers(past.said, lives, chaos)):
            steps = [step for step in past.steps if step.owner == seat]
            if lives[seat] and (answers or steps):
                shown = _shown(past.steps, seat, lives[seat], chaos[seat])
                self.habits[seat].learn(lives[seat], answers, shown)
            for step in steps:
                self.habits[seat].saw_tile(step.tile, step.lava)


def _fits(past: _Round, lives: Sequence[int], chaos: Sequence[int]) -> bool:
    """Whether the events add up to one round at this table. With gaps they may not."""
    tiles, counts = list(map(add, lives, chaos)), [count for _, count in past.said]
    return (
        max(tiles) <= MAX_TILES
        and min(chaos) >= 0
        and len(counts) > 1
        and counts[-1] == CALL
        and all(low < high for low, high in pairwise([0, *counts[:-1], sum(tiles) + 1]))
        and all(seat < len(lives) and lives[seat] for seat, _ in past.said)
        and all(step.owner < len(tiles) and step.tile < tiles[step.owner] for step in past.steps)
        and len({(step.owner, step.tile) for step in past.steps}) == len(past.steps)
    )


def _answers(
    said: Sequence[tuple[int, int]], lives: Sequence[int], chaos: Sequence[int]
) -> list[list[Answer]]:
    """By seat, what it was asked and what it said."""
    answers: list[list[Answer]] = [[] for _ in lives]
    board, standing, bidder_lives = sum(lives) + sum(chaos), 0, 0
    for seat, count in said:
        answers[seat].append((Turn(lives[seat], chaos[seat], standing, bidder_lives, board), count))
        standing, bidder_lives = count, lives[seat]
    return answers


def _shown(walk: Sequence[Stepped], owner: int, lives: int, chaos: int) -> list[float]:
    """For each number of the owner's traps, the likelihood of what the walk showed."""
    steps = [step for step in walk if step.owner == owner]
    if not steps:
        return [1.0] * (lives + 1)
    safe, erupted = len(steps) - steps[-1].lava, steps[-1].lava
    left_after = next((n for n, step in enumerate(walk) if step.owner != owner), lives)
    shown = []
    for traps in range(lives + 1):
        blind, own = blind_curve(lives, chaos, traps), own_curve(lives - traps, chaos, traps)
        by_luck, by_choice = (c[safe] - c[safe + 1] if erupted else c[safe] for c in (blind, own))
        if steps[0].seat != owner:
            shown.append(by_luck)
        else:
            wandered = _WANDER if lives - traps > left_after else 1
            shown.append(wandered * by_choice + _FORGET * by_luck)
    return shown
