"""What everyone on the island sees happen."""

from collections.abc import Iterator, Sequence
from string import digits
from typing import Literal

from volcano.core.game import Details, Event, Step
from volcano.island import actions, rules
from volcano.island.cards import TOTEMS
from volcano.island.payments import helpers
from volcano.island.state import State

Place = Literal[
    "site", "obstacle", "cleared", "shrine", "full_shrine",
    "orange", "tiki", "path", "start", "trail",
]  # fmt: skip
Waste = Literal["no_cards", "trapped", "blocked"]


class Dealt(Event, frozen=True):
    hands: tuple[tuple[str, ...], ...]


class Started(Event, frozen=True):
    pass


class Paused(Event, frozen=True):
    pass


class Resumed(Event, frozen=True):
    pass


class Taunted(Event, frozen=True):
    pass


class Luck(Details, frozen=True):
    # Why the roll asked for nothing.
    wasted: Waste | None = None


class Rolled(Event, frozen=True):
    seat: int
    face: str

    def details(self, step: Step, seats: Sequence[int] | None) -> Luck | None:
        after: State = step.after
        if self.face == "draw" and after.phase != "card":
            return Luck("no_cards", context="no_cards")
        if not self.face.isdigit():
            return Luck(context=self.face.rstrip(digits))
        if after.phase == "move":
            return None
        trapped = after.movers[self.seat] == after.options.board.temple
        wasted: Waste = "trapped" if trapped else "blocked"
        return Luck(wasted, context=wasted)


class Destination(Details, frozen=True):
    """As it looked before the move."""

    place: Place
    obstacle: str | None = None


def _place(state: State, space: str) -> tuple[Place, str | None]:
    """What kind of space it is, and its obstacle if that is face up."""
    board = state.options.board
    if (site := board.site_numbers.get(space)) is not None:
        if state.sites[site] == "hidden":
            return "site", None
        return "obstacle" if state.sites[site] == "open" else "cleared", state.obstacles[site]
    if space in board.shrines:
        return "full_shrine" if space in state.filled else "shrine", None
    if space == board.orange:
        return "orange", None
    if space in board.circuit:
        return "tiki" if space in board.tiki_spaces else "path", None
    return "start" if space == board.start else "trail", None


class Moved(Event, frozen=True):
    seat: int
    to: str
    # The spaces entered; none if the mover stayed.
    path: tuple[str, ...]
    shortcut: bool

    def details(self, step: Step, seats: Sequence[int] | None) -> Destination:
        place, obstacle = _place(step.before, self.to)
        noun = obstacle if place == "obstacle" else place
        context = "stayed" if not self.path else f"shortcut_{noun}" if self.shortcut else noun
        return Destination(place, obstacle, context=context)


class TikiWalked(Event, frozen=True):
    path: tuple[str, ...]


class Captured(Event, frozen=True):
    """These seats go to the Temple, and the Tiki to the orange space."""

    seats: tuple[int, ...]
    ambush: bool

    def details(self, step: Step, seats: Sequence[int] | None) -> Details | None:
        return Details(context="ambush") if self.ambush else None


class Drew(Event, frozen=True):
    seat: int
    card: str

    def details(self, step: Step, seats: Sequence[int] | None) -> Details:
        return Details(context=self.card)


class Took(Event, frozen=True):
    seat: int
    holder: int
    card: str

    def details(self, step: Step, seats: Sequence[int] | None) -> Details:
        return Details(context=self.card)


class Passed(Event, frozen=True):
    seat: int


class Revealed(Event, frozen=True):
    seat: int
    space: str
    obstacle: str

    def details(self, step: Step, seats: Sequence[int] | None) -> Details:
        return Details(context=self.obstacle)


class Cleared(Event, frozen=True):
    seat: int
    space: str
    obstacle: str
    cards: tuple[tuple[int, str], ...]
    helpers: tuple[int, ...]
    mystery: str

    def details(self, step: Step, seats: Sequence[int] | None) -> Details:
        return Details(context=f"{self.mystery}_{self.obstacle}")


class TotemTaken(Event, frozen=True):
    seat: int
    space: str


class TotemPlaced(Event, frozen=True):
    seat: int
    space: str
    placed: int
    remaining_ms: int | None

    def details(self, step: Step, seats: Sequence[int] | None) -> Details | None:
        if self.placed == TOTEMS:
            return Details(context="last")
        return Details(context="untimed") if self.remaining_ms is None else None


class Erupted(Event, frozen=True):
    pass


class Won(Event, frozen=True):
    pass


def events(step: Step, viewer: int | None) -> list[Event]:
    before: State = step.before
    after: State = step.after
    told: list[Event] = []
    if step.at > before.clock.at:
        earlier, before = before.clock, rules.advance(before, step.at)
        if earlier.status == "paused" != before.clock.status:
            told.append(Resumed())
        if before.clock.in_last_minute and not earlier.in_last_minute:
            told.append(Taunted())
    told += _of_action(step, before, after)
    told += _of_consequences(step, before, after)
    return told


def _of_action(step: Step, before: State, after: State) -> Iterator[Event]:
    seat, board = before.active, before.options.board
    space = before.movers[seat]
    match step.action:
        case actions.Die(face):
            yield Rolled(seat, str(face))
            if str(face).startswith("tiki"):
                yield TikiWalked(rules.tiki_path(before, str(face)))
        case actions.Move(to):
            path = board.paths.route(space, to, before.tiki)
            yield Moved(seat, to, path, rules.needs_shortcut(before, to))
        case actions.Draw():
            yield Drew(seat, before.pile[0])
        case actions.Take(holder, card):
            yield Took(seat, holder, card)
        case actions.Pass():
            yield Passed(seat)
        case actions.Clear(cards):
            site = board.site_numbers[space]
            obstacle, mystery = before.obstacles[site], before.mysteries[site]
            yield Cleared(seat, space, obstacle, cards, helpers(cards, seat), mystery)
        case actions.Deal():
            yield Dealt(after.hands)
        case actions.Start():
            yield Started()
        case actions.Pause():
            yield Paused()
        case actions.Resume():
            yield Resumed()


def _of_consequences(step: Step, before: State, after: State) -> Iterator[Event]:
    seat, board = before.active, before.options.board
    if after.movers != before.movers:
        jailed = rules.seats_on(after, board.temple)
        if captives := tuple(s for s in jailed if before.movers[s] != board.temple):
            yield Captured(captives, ambush=isinstance(step.action, actions.Clear))
    if after.sites.count("hidden") < before.sites.count("hidden"):
        space = after.movers[seat]
        yield Revealed(seat, space, after.obstacles[board.site_numbers[space]])
    if sum(after.carrying) > sum(before.carrying):
        carrier = step.action.carrier if isinstance(step.action, actions.Carry) else seat
        yield TotemTaken(carrier, after.movers[carrier])
    if after.filled != before.filled:
        yield TotemPlaced(seat, after.filled[-1], len(after.filled), after.clock.remaining)
        if after.clock.in_last_minute and after.outcome is None:  # a countdown of a minute
            yield Taunted()
    if after.outcome is not None:
        yield Won() if after.outcome.winners else Erupted()
