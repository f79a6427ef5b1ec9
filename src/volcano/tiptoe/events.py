"""What a Tip-Toe player or spectator sees happen."""

from collections.abc import Sequence

from volcano.core import game
from volcano.core.game import Details, Event
from volcano.core.text import when
from volcano.tiptoe import actions
from volcano.tiptoe.actions import Tile
from volcano.tiptoe.state import State


class Hid(Event, frozen=True):
    seat: int
    # Only the seat itself is told.
    tiles: tuple[Tile, ...] | None


class BiddingOpened(Event, frozen=True):
    round: int
    opener: int


class Raised(Event, frozen=True):
    """A bid, the opening one included."""

    seat: int
    count: int


class Challenged(Event, frozen=True):
    seat: int
    bidder: int
    count: int


class Footing(Details, frozen=True):
    own: bool = False
    # Only for a screen that may know.
    chaos: bool = False


def _may_know_layout(state: State, owner: int, seats: Sequence[int] | None) -> bool:
    """Whoever is out has only Chaos. A screen that rivals share knows no more than each does."""
    if seats is None or not state.lives[owner]:
        return True
    return [seat for seat in seats if state.lives[seat]] == [owner]


class Stepped(Event, frozen=True):
    """A Chaos tile shows only what it became, as the real tiles do."""

    seat: int
    owner: int
    tile: int
    lava: bool

    def details(self, step: game.Step, seats: Sequence[int] | None) -> Footing:
        state: State = step.before
        own, laid = self.seat == self.owner, (state.layouts[self.owner] or ())[self.tile]
        chaos = laid == "chaos" and _may_know_layout(state, self.owner, seats)
        context = "own_" * own + "chaos_" * chaos + ("lava" if self.lava else "safe")
        return Footing(own, chaos, context=context)


class Loss(Details, frozen=True):
    # The lives that are left, by which the catalogue chooses its sentence.
    count: int
    to_chaos: bool = False


class RoundEnded(Event, frozen=True):
    winner: int
    loser: int
    # Whether the bidder reached the bid.
    made: bool
    lives_left: int

    def details(self, step: game.Step, seats: Sequence[int] | None) -> Loss:
        to_chaos = bool(step.after.chaos[self.loser])
        return Loss(self.lives_left, to_chaos, context=when(to_chaos, "chaos"))


class Won(Event, frozen=True):
    seat: int


def events(step: game.Step, viewer: int | None) -> list[Event]:
    before: State = step.before
    after: State = step.after
    seat, told = step.seat, list[Event]()
    if seat is not None:
        match step.action:
            case actions.Hide(tiles):
                told.append(Hid(seat, tiles if viewer == seat else None))
            case actions.Bid(count):
                return [Raised(seat, count)]
            case actions.Challenge():
                return [Challenged(seat, *before.bids[-1])]
            case actions.Step(owner, tile):
                lava = before.ground[owner][tile] == "lava"
                return [Stepped(seat, owner, tile, lava), *_round_end(before, after, lava)]
    if after.phase == "bid":
        told.append(BiddingOpened(after.round, after.opener))
    return told


def _round_end(before: State, after: State, lava: bool) -> list[Event]:
    if after.phase == "step":
        return []
    assert before.challenger is not None
    bidder, challenger = before.to_act[0], before.challenger
    winner, loser = (challenger, bidder) if lava else (bidder, challenger)
    ended = RoundEnded(winner, loser, not lava, after.lives[loser])
    return [ended, Won(winner)] if after.outcome else [ended]
