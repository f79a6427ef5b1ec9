"""What a Tip-Toe player or spectator sees happen."""

from volcano.core import game
from volcano.core.game import Event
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


class Stepped(Event, frozen=True):
    """A Chaos tile shows only what it became, as the real tiles do."""

    seat: int
    owner: int
    tile: int
    lava: bool


class RoundEnded(Event, frozen=True):
    winner: int
    loser: int
    # Whether the bidder reached the bid.
    made: bool
    lives_left: int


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
