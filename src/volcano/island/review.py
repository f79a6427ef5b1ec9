"""Where the time went in a game, finished or not. Times are milliseconds of running clock."""

from collections.abc import Iterator, Sequence
from typing import Literal, get_args

from msgspec import Struct

from volcano.core.game import Step
from volcano.core.text import Phrase
from volcano.island import actions, events
from volcano.island.cards import TOTEMS
from volcano.island.clock import TAUNT_AT
from volcano.island.payments import helpers
from volcano.island.state import State

Activity = Literal["exploring", "obstacles", "cards", "carrying", "waiting", "tiki", "trapped"]
Ending = Literal["placed", "delivered", "won", "erupted", "unfinished"]
ACTIVITIES: tuple[Activity, ...] = get_args(Activity)
_IDLE = ("waiting", "tiki", "trapped")

# A seat is called slow when its turns take this many times as long as the others'.
SLOW = 1.5
MOST_LESSONS = 3


class Turn(Struct):
    # How many entries the log held when the turn began.
    entry: int
    seat: int
    # Which countdown it was played in, from 0.
    countdown: int
    ms: int
    activity: Activity


class Countdown(Struct, frozen=True):
    # Both None with no clock.
    length_ms: int | None
    left_ms: int | None
    used_ms: int
    # "placed" throws away what was left. "delivered" does not: it was kept, or no longer needed.
    ending: Ending
    # How many entries the log held at its end.
    entry: int


class Share(Struct, frozen=True):
    activity: Activity
    turns: int
    ms: int


class TimeTaken(Struct, frozen=True):
    seat: int
    turns: int
    ms: int
    longest: Turn | None


class Lesson(Struct, frozen=True):
    phrase: Phrase
    # The moment to look at, and the time that was at stake.
    entry: int
    ms: int


class Review(Struct, frozen=True):
    result: Literal["won", "lost"] | None = None
    placed: int = 0
    played_ms: int = 0
    thrown_away_ms: int = 0
    turns: list[Turn] = []
    countdowns: list[Countdown] = []
    activities: list[Share] = []
    seats: list[TimeTaken] = []
    lessons: list[Lesson] = []


def review(steps: Sequence[Step]) -> Review:
    if not steps:
        return Review()
    last: State = steps[-1].after
    turns, countdowns = _turns(steps), list(_countdowns(steps))
    seats = [_time_taken(seat, turns) for seat in range(last.players)]
    if len(last.filled) == TOTEMS:  # winners need no telling that they were slow
        lessons = [*_of_close_call(countdowns), *_of_temple(turns)]
    else:
        losses = [*_of_temple(turns), *_of_slow_seats(seats)]
        lessons = [*_of_eruption(steps), *sorted(losses, key=lambda loss: -loss.ms)]
    return Review(
        result=None if last.outcome is None else "won" if last.outcome.winners else "lost",
        placed=len(last.filled),
        played_ms=last.clock.played,
        thrown_away_ms=sum(each.left_ms or 0 for each in countdowns if each.ending == "placed"),
        turns=turns,
        countdowns=countdowns,
        activities=[_share(activity, turns) for activity in ACTIVITIES],
        seats=seats,
        lessons=lessons[:MOST_LESSONS],
    )


def statistics(steps: Sequence[Step]) -> dict[str, int]:
    """A turn is idle if its mover went nowhere, got no card and cleared nothing."""
    told = (event for step in steps for event in events.events(step, None))
    counts = {
        "captures": sum(len(event.seats) for event in told if isinstance(event, events.Captured)),
        "idle_turns": sum(turn.activity in _IDLE for turn in _turns(steps)),
    }
    last: State = steps[-1].after
    if last.clock.remaining is not None and len(last.filled) == TOTEMS:
        counts["seconds_left_at_a_win"] = round(last.clock.remaining / 1000)
    return counts


def _by_turn(steps: Sequence[Step]) -> Iterator[tuple[int, Sequence[Step]]]:
    """Each turn's steps, and the number of entries before them. The deal is no part of a turn."""
    first = 1
    for end, step in enumerate(steps[1:], 2):
        if step.after.turns > step.before.turns or end == len(steps):
            if any(s.seat is not None or _ms([s]) for s in steps[first:end]):
                yield first, steps[first:end]
            first = end


def _ms(steps: Sequence[Step]) -> int:
    return int(steps[-1].after.clock.played - steps[0].before.clock.played)


def _turns(steps: Sequence[Step]) -> list[Turn]:
    """Goes backwards, because a walk is named after what the mover did at the end of it."""
    purposes: dict[int, Activity] = {}
    turns = []
    for entry, played in reversed(list(_by_turn(steps))):
        before: State = played[0].before
        after: State = played[-1].after
        seat = before.active
        for step in played:
            if isinstance(step.action, actions.Clear):
                purposes.update(dict.fromkeys(helpers(step.action.cards, seat), "obstacles"))
        if after.filled != before.filled:
            purposes[seat] = "carrying"
        elif after.sites.count("hidden") < before.sites.count("hidden"):
            purposes[seat] = "exploring"
        activity = _activity(played, purposes.get(seat) or _likely_purpose(before))
        turns.append(Turn(entry, seat, len(before.filled), _ms(played), activity))
    return turns[::-1]


def _likely_purpose(state: State) -> Activity:
    if state.carrying[state.active]:
        return "carrying"
    return "exploring" if "hidden" in state.sites else "obstacles"


def _activity(played: Sequence[Step], purpose: Activity) -> Activity:
    before: State = played[0].before
    after: State = played[-1].after
    seat, done = before.active, {type(step.action) for step in played}
    if done & {actions.Draw, actions.Take}:
        return "cards"
    if before.movers[seat] == after.movers[seat] == before.options.board.temple:
        return "trapped"
    if actions.Clear in done or (actions.Move in done and before.movers != after.movers):
        return purpose
    if actions.Die in done and str(after.face).startswith("tiki"):
        return "tiki"
    return "waiting"


def _countdowns(steps: Sequence[Step]) -> Iterator[Countdown]:
    began = carried = 0
    for entry, step in enumerate(steps, 1):
        after: State = step.after
        number = len(step.before.filled)
        placed = len(after.filled) > number
        if placed or entry == len(steps):
            length, used = after.options.countdowns[number], after.clock.played - began
            length = length and length + carried
            left = None if length is None else length - used
            yield Countdown(length, left, used, _ending(after, placed), entry)
            began, carried = after.clock.played, left or 0 if after.options.carry_over else 0


def _ending(after: State, placed: bool) -> Ending:
    if after.outcome is not None:
        return "won" if placed else "erupted"
    if not placed:
        return "unfinished"
    all_found = len(after.filled) + sum(after.carrying) >= TOTEMS
    return "delivered" if all_found or after.options.carry_over else "placed"


def _share(activity: Activity, turns: Sequence[Turn]) -> Share:
    times = [turn.ms for turn in turns if turn.activity == activity]
    return Share(activity, len(times), sum(times))


def _time_taken(seat: int, turns: Sequence[Turn]) -> TimeTaken:
    own = [turn for turn in turns if turn.seat == seat]
    longest = max(own, key=lambda turn: turn.ms, default=None)
    return TimeTaken(seat, len(own), sum(turn.ms for turn in own), longest)


def _lesson(name: str, entry: int, ms: int, **values: object) -> Lesson:
    return Lesson(Phrase(f"island_coach.lesson.{name}", {"ms": ms, **values}), entry, ms)


def _of_eruption(steps: Sequence[Step]) -> Iterator[Lesson]:
    last: State = steps[-1].after
    if last.outcome is None or last.outcome.winners or last.clock.remaining != 0:
        return
    carriers = [seat for seat, totems in enumerate(last.carrying) if totems]
    if not carriers:
        yield _lesson("not_found", len(steps), 0, pile=len(last.pile), count=len(last.pile))
        return

    # A carrier is to blame only if they were free, and had the totem in time to walk.
    free = [seat for seat in carriers if not _was_kept_from_placing(steps, seat)]
    last_minute = last.clock.played - TAUNT_AT
    then = next(step.before for step in steps if step.after.clock.played > last_minute)
    if any(then.carrying[seat] for seat in free):
        yield _lesson("in_hand", len(steps), 0, seats=carriers)
    else:
        yield _lesson("found_late" if free else "trapped", len(steps), 0, seats=free or carriers)


def _was_kept_from_placing(steps: Sequence[Step], seat: int) -> bool:
    """Whether they were trapped with a totem at the end, or for half of the last two minutes."""
    last: State = steps[-1].after
    since = last.clock.played - 2 * TAUNT_AT
    trapped_ms = sum(
        max(0, step.after.clock.played - max(since, step.before.clock.played))
        for step in steps
        if _is_trapped_with_totem(step.before, seat)
    )
    return _is_trapped_with_totem(last, seat) or trapped_ms >= TAUNT_AT


def _is_trapped_with_totem(state: State, seat: int) -> bool:
    board = state.options.board
    trapped = state.movers[seat] == board.temple and state.tiki == board.orange
    return trapped and state.carrying[seat] > 0


def _of_close_call(countdowns: Sequence[Countdown]) -> Iterator[Lesson]:
    calls = [
        _lesson("close", each.entry, each.left_ms, number=number)
        for number, each in enumerate(countdowns, 1)
        if each.left_ms is not None
    ]
    yield from sorted(calls, key=lambda lesson: lesson.ms)[:1]


def _of_temple(turns: Sequence[Turn]) -> Iterator[Lesson]:
    trapped = [turn for turn in turns if turn.activity == "trapped"]
    if len(trapped) > len(turns) / 10 and (ms := sum(turn.ms for turn in trapped)):
        yield _lesson("temple", trapped[0].entry, ms, turns=len(trapped))


def _of_slow_seats(seats: Sequence[TimeTaken]) -> Iterator[Lesson]:
    for taken in seats:
        others = [other for other in seats if other is not taken]
        if taken.longest and (their_turns := sum(other.turns for other in others)):
            usual = taken.turns * sum(other.ms for other in others) // their_turns
            if taken.ms > SLOW * usual:
                yield _lesson("slow", taken.longest.entry, taken.ms - usual, seat=taken.seat)
