"""The coach's look back at a game: who was likely to win, round by round."""

from collections.abc import Sequence

from msgspec import Struct

from volcano.core.game import Step
from volcano.tiptoe.coach.chances import Form, chances, shipped
from volcano.tiptoe.state import State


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


def _points(steps: Sequence[Step]) -> list[Point]:
    fitted = shipped()
    form, laid = Form(steps[0].before.players, fitted.deeds), 0

    def point(state: State, number: int, loser: int | None) -> Point:
        rounded = [round(chance, 6) for chance in chances(state, form, fitted)]
        return Point(number, laid, loser, state.lives, rounded)

    points = [point(steps[0].before, 0, None)]
    for entries, step in enumerate(steps, 1):
        before, after = step.before, step.after
        form.note(step)
        if after.phase == "bid" and not after.bids:
            laid = entries
        elif after.lives != before.lives:
            loser = next(seat for seat, left in enumerate(after.lives) if left < before.lives[seat])
            points.append(point(after, before.round, loser))
    return points
