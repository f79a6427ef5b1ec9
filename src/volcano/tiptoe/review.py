"""The coach's look back at a game: who was likely to win, and which decisions cost most."""

from collections.abc import Sequence
from itertools import chain, product

from msgspec import Struct

from volcano.core.game import Action, Step
from volcano.core.text import Phrase
from volcano.tiptoe.bots.costs import judge
from volcano.tiptoe.bots.expert import Expert
from volcano.tiptoe.bots.habits import OF_HABIT
from volcano.tiptoe.events import events
from volcano.tiptoe.solver.duel import ODDS_APART
from volcano.tiptoe.state import State
from volcano.tiptoe.strategy.standings import chances
from volcano.tiptoe.view import View, view

# A decision that gave up less than this chance of winning is not worth a mention.
_NOTABLE = 0.015
_PER_SEAT = 3
_ROUNDS_OF_A_HABIT = 3


class Point(Struct, frozen=True):
    """How things stood after a round. Round 0 is the start of the game."""

    round: int
    # The entries to replay to see the round with its tiles laid.
    entry: int
    loser: int | None
    lives: tuple[int, ...]
    # By seat, the chance of winning the game.
    chances: list[float]
    # With two players left, at odds that the book has, the chances are those of perfect play.
    exact: bool


class Decision(Struct, frozen=True):
    seat: int
    round: int
    # The entries to replay to see the choice as its player faced it.
    entry: int
    # The chance of winning the game that it gave up.
    cost: float
    # Whether it was measured against perfect play rather than estimated.
    exact: bool
    played: Phrase
    better: Phrase


class Review(Struct, frozen=True):
    # Empty if nothing has been played.
    points: list[Point]
    # Each seat's costliest few, worst first.
    decisions: list[Decision]
    winner: int | None


def review(steps: Sequence[Step]) -> Review:
    if not steps:
        return Review([], [], None)
    outcome = steps[-1].after.outcome
    return Review(_points(steps), _costliest(steps), outcome.winners[0] if outcome else None)


def _solved(state: State) -> bool:
    odds_known = not state.options.chaos or state.options.lava_percent % ODDS_APART == 0
    return sum(map(bool, state.lives)) <= 2 and odds_known


def _point(state: State, number: int, entry: int, loser: int | None) -> Point:
    odds = chances(state.lives, state.chaos, state.opener, state.options.chaos, state.options.rules)
    rounded = [round(chance, 6) for chance in odds]
    return Point(number, entry, loser, state.lives, rounded, _solved(state))


def _points(steps: Sequence[Step]) -> list[Point]:
    points, laid = [_point(steps[0].before, 0, 0, None)], 0
    for entries, step in enumerate(steps, 1):
        before, after = step.before, step.after
        if after.phase == "bid" and not after.bids:
            laid = entries
        elif after.lives != before.lives:
            loser = next(seat for seat, left in enumerate(after.lives) if left < before.lives[seat])
            points.append(_point(after, before.round, laid, loser))
    return points


def _habits_kept(steps: Sequence[Step]) -> list[tuple[int, str]]:
    """Each seat that may be a rival, and which. A record does not say who was a bot."""
    if steps[0].before.players > 2 or steps[-1].after.round < _ROUNDS_OF_A_HABIT:
        return []
    turns = [(view(step.before, step.seat), step.action) for step in steps if step.seat is not None]
    broken = {
        (seen.seat, name)
        for name, kind in OF_HABIT.items()
        for seen, action in turns
        if (habit := kind(0).habit(seen)) and action not in dict(habit)
    }
    return [pair for pair in product((0, 1), OF_HABIT) if pair not in broken]


def _could_be_hinted(
    coach: Expert, seen: View, action: Action, kept: list[tuple[int, str]]
) -> bool:
    """Hints are drawn from a mix, or use a rival's habit, and none is a mistake."""
    informed = (coach.informed(seen, name) for seat, name in kept if seat != seen.seat)
    return any(action in dict(side.policy()) for side in chain([coach.side(seen)], informed))


def _decisions(steps: Sequence[Step]) -> list[Decision]:
    """Each is judged on its seat's view and on the habits that the table had seen by then."""
    coach, decisions, kept = Expert(), [], _habits_kept(steps)
    for entries, step in enumerate(steps):
        seen = view(step.before, step.seat)
        if step.seat is not None and len(seen.legal) > 1:
            cost, played, better = judge(coach.side(seen), step.action)
            if cost >= _NOTABLE and _could_be_hinted(coach, seen, step.action, kept):
                cost = 0.0
            # A layout can only be seen once it is laid.
            entry = entries + (seen.phase == "hide")
            exact = _solved(step.before)
            decisions.append(
                Decision(step.seat, seen.round, entry, round(cost, 4), exact, played, better)
            )
        coach.observe(events(step, None))
    return decisions


def _costliest(steps: Sequence[Step]) -> list[Decision]:
    """One slip often leads to another, so a seat is told of one a round at most."""
    kept: list[Decision] = []
    for decision in sorted(_decisions(steps), key=lambda each: -each.cost):
        rounds = [other.round for other in kept if other.seat == decision.seat]
        if decision.cost >= _NOTABLE and len(rounds) < _PER_SEAT and decision.round not in rounds:
            kept.append(decision)
    return kept
