"""The story of a finished game: who carried what, the closest call, and what each player did."""

from collections.abc import Sequence

from msgspec import Struct

from volcano.core.game import Step
from volcano.core.story import Moment, Scene, Story, hand_out, start_afresh
from volcano.island import events
from volcano.island.clock import TAUNT_AT
from volcano.island.state import State

_AWARDS = ("carrier", "finder", "helper", "explorer", "collector", "survivor", "walker")


class Totem(Moment, frozen=True):
    seat: int
    obstacle: str
    home: bool
    # From 0, in the order of their finding.
    totem: int
    context: str


class Close(Moment, frozen=True):
    # Milliseconds.
    left: int
    seat: int


class Almost(Moment, frozen=True):
    # Of steps to a shrine.
    count: int
    seat: int


class Unfound(Moment, frozen=True):
    hidden: int
    pile: int
    count: int
    context: str | None


class _Find(Struct):
    seat: int
    obstacle: str
    # The entry at which it was placed.
    placed: int | None = None


def story(steps: Sequence[Step], since: Sequence[int] = ()) -> Story:
    last: State = steps[-1].after
    deeds = {name: [0] * last.players for name in _AWARDS}
    # The totems in the order of their finding, and the time that was left as each went in.
    totems, calls, obstacle = list[_Find](), list[tuple[int, int, int]](), ""
    for entry, step in enumerate(steps):
        start_afresh(deeds, since, entry)
        for event in events.events(step, None):
            match event:
                case events.Revealed(seat):
                    deeds["explorer"][seat] += 1
                case events.Moved(seat, _, path):
                    deeds["walker"][seat] += len(path)
                case events.Drew(seat) | events.Took(seat):
                    deeds["collector"][seat] += 1
                case events.Captured(seats):
                    for seat in seats:
                        deeds["survivor"][seat] += 1
                case events.Cleared(seat, _, obstacle, cards, _, mystery):
                    deeds["finder"][seat] += mystery == "totem"
                    for giver, _ in cards:
                        deeds["helper"][giver] += 1
                case events.TotemTaken(seat):
                    totems.append(_Find(seat, obstacle))
                case events.TotemPlaced(seat):
                    deeds["carrier"][seat] += 1
                    next(t for t in totems if t.seat == seat and t.placed is None).placed = entry
                    if (left := step.before.clock.advance(step.at).remaining) is not None:
                        calls.append((left, seat, entry))
    moments = [_totem(number, totem) for number, totem in enumerate(totems)]
    # Its advice is for a race against the clock.
    if last.outcome is not None and not last.outcome.winners and not last.options.par:
        moments.insert(0, _how_close(last))
    elif calls and min(calls)[0] <= TAUNT_AT:
        left, seat, entry = min(calls)
        moments.insert(0, Close(left, seat).scene(entry))
    return Story(moments, hand_out(deeds, otherwise="cheerer"))


def _totem(number: int, find: _Find) -> Scene:
    home = find.placed is not None
    context = f"home_{find.obstacle}" if home else find.obstacle
    return Totem(find.seat, find.obstacle, home, number, context).scene(find.placed)


def _how_close(last: State) -> Scene:
    board = last.options.board
    walks = [
        (board.paths.distances(space)[shrine], seat)
        for seat, space in enumerate(last.movers)
        for shrine in board.shrines
        if last.carrying[seat] and shrine not in last.filled
    ]
    if walks:
        return Almost(*min(walks)).scene()
    hidden, pile = last.sites.count("hidden"), len(last.pile)
    return Unfound(hidden, pile, hidden or pile, None if hidden else "tools").scene()
