"""Finding the decisions that are worth a second look: a glance picks a few, and play-outs judge."""

from collections.abc import Generator, Iterator, Sequence
from typing import TypeVar

from msgspec import Struct

from volcano.core.coaching import Highlight
from volcano.core.game import Action, Step
from volcano.island.coach.glance import Glance, chosen, decisions
from volcano.island.coach.judge import Judge
from volcano.island.coach.trial import Gap, Trial
from volcano.island.coach.wording import highlight

T = TypeVar("T")
# Work that stops between spells, to say how many turns it has just played out.
Spells = Generator[int, None, T]

MOST_SHOWN = 3
# How many of a seat's doubtful choices are played out, and how many of its promising ones.
MOST_DOUBTED = 12
MOST_PROMISING = 4
# A choice is promising if it seems to lose less than this many turns, and a tempting one more.
PROMISE = 1.0

# In rounds: a choice is costly if it loses this much, and is surely more than a trifle.
COSTLY = 0.625
TRIFLE = 0.25
# How many futures are tried before each look at the figures. Most choices drop out early.
LOOKS = (24, 48, 96, 192, 384)
QUICK_LOOKS = (12, 24, 48, 96, 192)
SPELL = 12

# In turns played out: the most that is spent on a seat's mistakes, on its good moves, and on
# grading the other choices at one decision.
DOUBTING = 100_000
PRAISING = 25_000
GRADING = 50_000


def round_turns(players: int) -> int:
    """A lone mover's single turn is too little to make a point of."""
    return max(2, players)


class Case(Struct):
    """The question whether `suspect` is costly, against `standard`."""

    entry: int
    step: Step
    glance: Glance
    trial: Trial
    suspect: Action
    standard: Action
    looks: int = 0
    gap: Gap = Gap(0, 0)

    @property
    def round_turns(self) -> int:
        return round_turns(len(self.glance.view.movers))

    @property
    def weight(self) -> float:
        """The play-outs' figure, drawn towards the glance's for as long as it is unsure."""
        trust = 1 / (1 + self.gap.error**2 / 4)
        return trust * self.gap.turns + (1 - trust) * min(self.glance.regret(self.suspect), 6)


def highlights(
    steps: Sequence[Step], seats: Sequence[int]
) -> Iterator[tuple[float, list[Highlight]]]:
    if steps:
        judge = Judge(steps[0].after.options)
        for done, seat in enumerate(seats):
            work = 0
            for news in _of_seat(steps, seat, judge):
                work += news if isinstance(news, int) else 0
                # How much is needed is known only at the end, so the share slows as it goes.
                share = (done + work / (work + DOUBTING / 2)) / len(seats)
                yield share, [news] if isinstance(news, Highlight) else []
    yield 1.0, []


def _of_seat(steps: Sequence[Step], seat: int, judge: Judge) -> Iterator[int | Highlight]:
    doubted, promising = yield from _cases(steps, seat, judge)
    mistakes, finds, shown = Race(doubted, DOUBTING), Race(promising, PRAISING), 0
    # The last place goes to a good choice if there is one.
    for race in (*[mistakes] * (MOST_SHOWN - 1), finds, mistakes):
        if shown < MOST_SHOWN and (case := (yield from race.next_proven())):
            shown += 1
            yield (yield from _graded(case))


def _cases(steps: Sequence[Step], seat: int, judge: Judge) -> Spells[tuple[list[Case], list[Case]]]:
    doubted, promising = [], []
    for entry, step in decisions(steps):
        if step.seat != seat:
            continue
        glance, played = judge.glance(step.before), chosen(step)
        hint, regret = glance.hint, glance.regret(played)
        if played != hint and played not in glance.blameless(step.at):
            doubted.append((regret, entry, glance, played, hint))
        if regret < PROMISE < (promise := glance.regret(glance.tempting) - regret):
            # To see past the obvious choice is the greater feat.
            promise *= 1 if glance.tempting == glance.obvious else 0.25
            if glance.tempting not in glance.blameless(step.at):
                promising.append((promise, entry, glance, glance.tempting, played))
        yield 100

    def likeliest(found: list[tuple[float, int, Glance, Action, Action]], most: int) -> list[Case]:
        return [
            Case(n, steps[n], glance, judge.trial(steps[n].before, n), suspect, standard)
            for _, n, glance, suspect, standard in sorted(found, key=lambda each: -each[0])[:most]
        ]

    return likeliest(doubted, MOST_DOUBTED), likeliest(promising, MOST_PROMISING)


def _compared(trial: Trial, action: Action, against: Action, futures: int) -> Spells[Gap]:
    for each in (action, against):
        while (tried := trial.tried(each)) < futures:
            before = trial.work
            trial.play(each, min(futures, tried + SPELL))
            yield trial.work - before
    return trial.gap(action, against, futures)


def _is_costly(gap: Gap, futures: int, round_turns: int) -> bool:
    """A few futures can miss the rare disaster, so they must agree more strongly."""
    least = gap.at_least(2.25 if futures > LOOKS[0] else 3)
    return gap.turns >= COSTLY * round_turns and least > TRIFLE * round_turns


class Race:
    """Each case gets a first look, and then the weightiest get longer ones."""

    def __init__(self, cases: list[Case], budget: int) -> None:
        self._racing, self._budget = cases, budget

    def next_proven(self) -> Spells[Case | None]:
        while self._racing and self._budget > 0:
            case = max(self._racing, key=lambda case: (not case.looks, case.weight))
            futures, before = LOOKS[case.looks], case.trial.work
            case.gap = yield from _compared(case.trial, case.suspect, case.standard, futures)
            case.looks += 1
            self._budget -= case.trial.work - before
            if case.looks > 1 and _is_costly(case.gap, futures, case.round_turns):
                self._racing.remove(case)
                return case
            if case.looks == len(LOOKS) or case.gap.at_most(1.5) <= COSTLY * case.round_turns:
                self._racing.remove(case)
        return None


def _graded(case: Case) -> Spells[Highlight]:
    """Every other choice is played out too, for as long as its grade is in doubt."""
    glance, trial, standard = case.glance, case.trial, case.standard
    gaps, costly = {standard: Gap(0, 0), case.suspect: case.gap}, [case.suspect]
    doubtful = [action for action in glance.view.legal if action not in gaps]
    glance.weigh(doubtful)
    blameless = glance.blameless(case.step.at)
    limit, bar = trial.work + GRADING, COSTLY * case.round_turns
    for futures in QUICK_LOOKS:
        for action in sorted(doubtful, key=glance.regret, reverse=True):
            if action in gaps and trial.work > limit:
                continue
            gaps[action] = gap = yield from _compared(trial, action, standard, futures)
            # One that looks no better than the choice that was proven costly needs less proof.
            alike = glance.regret(action) >= glance.regret(case.suspect) > 0
            likely = alike and futures > LOOKS[0] and gap.turns >= bar and gap.at_least(1) > 0
            if action not in blameless and (likely or _is_costly(gap, futures, case.round_turns)):
                costly.append(action)
            elif futures < LOOKS[0] or gap.at_most(1) > bar:
                continue
            doubtful.remove(action)
    turns = {action: max(0.0, round(gaps[action].turns, 1)) for action in glance.view.legal}
    return highlight(case.entry, glance, chosen(case.step), standard, case.suspect, turns, costly)
