"""Finding the decisions that are worth a second look: a glance picks a few, and play-outs judge."""

from collections.abc import Generator, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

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
# With no mistake proven by then, there may be none, and a good move is quicker to find.
HEAD_START = 20_000
# As much work as a glance at one decision.
GLANCE = 50


def round_turns(players: int) -> int:
    """A lone mover's single turn is too little to make a point of."""
    return max(2, players)


class Lead(NamedTuple):
    """A glance's guess that `suspect` loses so many turns against `standard`."""

    turns: float
    entry: int
    suspect: Action
    standard: Action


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
    steps: Sequence[Step], seats: Sequence[int], _bots: Mapping[int, str]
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
    """Nothing is worked out before it is needed, since a page is waiting for the first."""
    glances, doubts = {}, []
    for entry, step in decisions(steps):
        if step.seat == seat:
            glances[entry] = glance = judge.glance(step.before)
            if (played := chosen(step)) != glance.hint:
                doubts.append(Lead(glance.regret(played), entry, played, glance.hint))
            yield GLANCE

    def cases(leads: list[Lead], most: int) -> Iterator[Case]:
        likeliest = (
            Case(n, steps[n], glances[n], judge.trial(steps[n].before, n), suspect, standard)
            for _, n, suspect, standard in sorted(leads, key=lambda lead: -lead.turns)
            if suspect not in glances[n].blameless(steps[n].at)
        )
        return islice(likeliest, most)

    mistakes = Race(cases(doubts, MOST_DOUBTED), DOUBTING)

    def first_mistakes() -> Iterator[int | Highlight]:
        for shown in range(MOST_SHOWN - 1):
            if case := (yield from mistakes.next_proven(hurry=not shown)):
                yield from _told(case)

    def good_choices() -> Generator[int | Highlight, None, bool]:
        """Whether the last place is taken. A choice that footprints point to is no feat for
        whoever saw them, so another is sought as well."""
        promises = []
        for entry, glance in glances.items():
            promises += _promise(entry, glance, chosen(steps[entry]))
            yield GLANCE
        while case := (yield from Race(cases(promises, MOST_PROMISING), PRAISING).next_proven()):
            yield from _told(case)
            if not case.glance.points_to(case.standard):
                return True
            promises = [p for p in promises if not glances[p.entry].points_to(p.standard)]
        return False

    slips, work = first_mistakes(), 0
    for news in slips:
        yield news
        if isinstance(news, Highlight):
            yield from slips
        elif (work := work + news) > HEAD_START:
            break
    is_taken = yield from good_choices()
    yield from slips
    if not is_taken and (case := (yield from mistakes.next_proven())):
        yield from _told(case)


def _promise(entry: int, glance: Glance, played: Action) -> list[Lead]:
    regret = glance.regret(played)
    if not regret < PROMISE < (promise := glance.regret(glance.tempting) - regret):
        return []
    # To see past the obvious choice is the greater feat.
    promise *= 1 if glance.tempting == glance.obvious else 0.25
    return [Lead(promise, entry, glance.tempting, played)]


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

    def __init__(self, cases: Iterator[Case], budget: int) -> None:
        self._unseen, self._budget = cases, budget
        self._racing: list[Case] = []

    def next_proven(self, hurry: bool = False) -> Spells[Case | None]:
        """In a `hurry`, a case whose first look leaves little doubt does not wait for the rest."""
        clear = None
        while self._budget > 0:
            if not clear and (unseen := next(self._unseen, None)):
                self._racing.append(case := unseen)
            elif self._racing:
                case = clear or max(self._racing, key=lambda case: case.weight)
            else:
                break
            futures, before = LOOKS[case.looks], case.trial.work
            case.gap = yield from _compared(case.trial, case.suspect, case.standard, futures)
            case.looks += 1
            self._budget -= case.trial.work - before
            is_costly = _is_costly(case.gap, futures, case.round_turns)
            if case.looks > 1 and is_costly:
                self._racing.remove(case)
                return case
            if case.looks == len(LOOKS) or case.gap.at_most(1.5) <= COSTLY * case.round_turns:
                self._racing.remove(case)
            clear = case if hurry and is_costly and case in self._racing else None
        return None


def _told(case: Case) -> Iterator[int | Highlight]:
    """Its card need not wait for the choices that were not made."""
    played, turns = chosen(case.step), {case.standard: 0, case.suspect: round(case.gap.turns, 1)}
    bare = highlight(
        case.entry, case.glance, played, case.standard, case.suspect, turns, [case.suspect]
    )
    yield replace(bare, choices=[])
    yield (yield from _graded(case))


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
