"""Geyser: listen to your own vent, then call the pressure of all the vents together."""

from msgspec import Struct
from msgspec.structs import replace

from volcano.core.bot import LEVEL_NAMES, RandomBot
from volcano.core.errors import IllegalAction
from volcano.core.game import Action, Details, Event, Game, Outcome
from volcano.core.options import Choice, Declared, Switch, Whole
from volcano.core.text import phrase

TOPS = {"pond": 2, "lake": 4}
LEVELS = dict.fromkeys(LEVEL_NAMES, RandomBot)


class Options(Struct, frozen=True):
    players: int
    board: str


class Fill(Action, frozen=True):
    vents: tuple[int, ...]


class Listen(Action, frozen=True):
    pass


class Call(Action, frozen=True):
    total: int


class Heard(Event, frozen=True):
    seat: int
    vent: int | None

    def details(self, step, seats) -> Details | None:
        return None if self.vent is None else Details(context="own")


class Called(Event, frozen=True):
    seat: int
    total: int


class State(Struct, frozen=True):
    options: Options
    players: int
    vents: tuple[int, ...] = ()
    listened: bool = False
    calls: tuple[int, ...] = ()
    to_act: tuple[int, ...] = ()
    chance_due: bool = True
    outcome: Outcome | None = None


class View(Struct, frozen=True):
    board: str
    calls: list[int]
    to_act: list[int]
    legal: list[Action]


def legal(state, seat):
    if seat not in state.to_act:
        return ()
    totals = range(state.players, state.players * TOPS[state.options.board] + 1)
    return tuple(map(Call, totals)) if state.listened else (Listen(),)


def verify(state, seat, action):
    if not isinstance(action, Fill) or len(action.vents) != state.players:
        raise IllegalAction(phrase("geyser_faults.not_now"))
    return action


def apply(state, seat, action):
    if isinstance(action, Fill):
        return replace(state, vents=action.vents, to_act=(0,), chance_due=False)
    if isinstance(action, Listen):
        return replace(state, listened=True)
    state = replace(state, calls=(*state.calls, action.total), listened=False, to_act=(seat + 1,))
    if len(state.calls) < state.players:
        return state
    misses = [abs(call - sum(state.vents)) for call in state.calls]
    winners = tuple(seat for seat, miss in enumerate(misses) if miss == min(misses))
    return replace(state, to_act=(), outcome=Outcome(winners))


def draw(state, random):
    return Fill(tuple(random.randint(1, TOPS[state.options.board]) for _ in range(state.players)))


def view(state, seat):
    return View(state.options.board, [*state.calls], [*state.to_act], [*legal(state, seat)])


def events(step, viewer):
    if isinstance(step.action, Listen):
        return [Heard(step.seat, step.before.vents[viewer] if viewer == step.seat else None)]
    return [Called(step.seat, step.action.total)] if isinstance(step.action, Call) else []


GEYSER = Game(
    name="geyser",
    options=Declared(
        Options,
        Whole("players", 2, least=2, most=3),
        Choice("board", "pond", "pond or lake.", values=list(TOPS)),
    ),
    table_settings=(Switch("steam", False),),
    actions=(Listen, Call),
    chances=(Fill,),
    begin=lambda options: State(options, options.players),
    legal=legal,
    verify=verify,
    apply=apply,
    draw=draw,
    view=view,
    view_type=View,
    events=events,
    has_secrets=lambda state: state.outcome is None,
    secrets=lambda state: state.vents,
    bot_delay=lambda state: 50,
    lengths=lambda last: {"calls": len(last.calls)},
    bot_levels="volcano.geyser:LEVELS",
    screen="volcano.geyser.screen:GeyserScreen",
)
