"""The coach's look back at a game: who was likely to win, round by round."""

from collections.abc import Sequence

from msgspec import Struct

from volcano.core.game import Step
from volcano.tiptoe.state import State
from volcano.tiptoe.strategy.standings import chances


class Point(Struct, frozen=True):
    """How things stood after a round. Round 0 is the start of the game."""

    round: int
    # The entries to replay to see the round with its tiles laid.
    entry: int
    loser: int | None
    lives: tuple[int, ...]
    # By seat, the chance of winning the game.
    chances: list[float]


class Review(Struct, frozen=True):
    # Empty if nothing has been played.
    points: list[Point]
    winner: int | None


def review(steps: Sequence[Step]) -> Review:
    if not steps:
        return Review([], None)
    outcome = steps[-1].after.outcome
    return Review(_points(steps), outcome.winners[0] if outcome else None)


def _point(state: State, number: int, entry: int, loser: int | None) -> Point:
    odds = chances(state.lives, state.chaos, state.opener, state.options.chaos, state.options.rules)
    rounded = [round(chance, 6) for chance in odds]
    return Point(number, entry, loser, state.lives, rounded)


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
