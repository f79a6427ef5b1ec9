"""The reader's memory of a match, built from public events alone."""

from collections.abc import Sequence

from benchmarks.reader.habits import Answer, Habits, times
from benchmarks.reader.styles import Turn
from volcano.core.game import Event
from volcano.tiptoe.bots.rounds import Round, Rounds, shown_by
from volcano.tiptoe.odds import normalised
from volcano.tiptoe.solver.duel import CALL
from volcano.tiptoe.view import View


class Memory:
    """Lessons are drawn once, at the first view of each round, so a round has one plan."""

    def __init__(self) -> None:
        self.habits: list[Habits] = []
        self._rounds = Rounds()

    def observe(self, events: Sequence[Event]) -> None:
        self._rounds.observe(events)

    def catch_up(self, view: View) -> None:
        anew, lessons = self._rounds.catch_up(view)
        if anew:
            self.habits = [Habits() for _ in view.lives]
        for past in lessons:
            self._learn(past, past.lives, past.chaos)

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

    def _learn(self, past: Round, lives: Sequence[int], chaos: Sequence[int]) -> None:
        for seat, answers in enumerate(_answers(past.said, lives, chaos)):
            steps = [step for step in past.steps if step.owner == seat]
            if lives[seat] and (answers or steps):
                shown = shown_by(past, seat)[: lives[seat] + 1]
                self.habits[seat].learn(lives[seat], answers, shown)
            for step in steps:
                self.habits[seat].saw_tile(step.tile, step.lava)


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
