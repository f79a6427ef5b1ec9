"""Thirty ways in which people play. No bot is ever tuned on those that are held out.

Of the first twenty-four, every second one is held out, and so are all of the last six. Each style
is a way to hide, to bid and to walk.
"""

from collections.abc import Callable, Sequence
from functools import partial

from benchmarks import tiptoe_habits as habits
from benchmarks.tiptoe_habits import Habit, Part, bids, lays, sensibly, wanders
from volcano.core.bot import Bot, Policy, RandomBot
from volcano.core.game import Action, Event
from volcano.tiptoe.actions import CHALLENGE, Bid, Hide
from volcano.tiptoe.bots import moves
from volcano.tiptoe.bots.rookie import Rookie
from volcano.tiptoe.events import BiddingOpened, Raised, RoundEnded, Stepped
from volcano.tiptoe.view import View

anyhow: Part = RandomBot().policy
hopefully: Part = Rookie().policy


def either(first: Part, second: Part, often: float) -> Part:
    """The second, so often."""
    shares = (first, 1 - often), (second, often)
    return lambda view: moves.weighted(
        (action, share * chance) for part, share in shares for action, chance in part(view)
    )


def flips(lava: float) -> Part:
    return lambda view: moves.hiding(view, moves.coin_flips(view.lives[moves.seat_of(view)], lava))


def raises_below(limit: Callable[[View], int]) -> Part:
    return lambda view: bids(
        view, (moves.standing(view) + 1) * (moves.standing(view) < limit(view))
    )


def leaps_to(limit: Callable[[View], int]) -> Part:
    return lambda view: bids(view, limit(view))


def if_behind(then: Part, otherwise: Part) -> Part:
    def part(view: View) -> Policy:
        return (then if view.lives[moves.seat_of(view)] < max(view.lives) else otherwise)(view)

    return part


def _safe(view: View) -> int:
    return moves.held(view, "safe")


def _others(view: View) -> int:
    return moves.on_board(view) - len(view.tiles or ())


def _small_numbers(view: View) -> Policy:
    """Says the next number or the one after, or challenges, without a look at its tiles."""
    near = [CHALLENGE, Bid(moves.standing(view) + 1), Bid(moves.standing(view) + 2)]
    return moves.evenly([action for action in near if action in view.legal])


class Watcher(Bot):
    """Remembers the last round, and the tiles that it laid."""

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self.last: list[Event] = []
        self._current: list[Event] = []
        self.laid = 1

    def observe(self, events: Sequence[Event]) -> None:
        for event in events:
            self._current = [] if isinstance(event, BiddingOpened) else [*self._current, event]
            if isinstance(event, RoundEnded):
                self.last = self._current

    def policy(self, view: View) -> Policy:
        if view.phase == "hide":
            return self.hide(view)
        return self.bid(view) if view.phase == "bid" else sensibly(view)

    def choose(self, view: View) -> Action:
        action = super().choose(view)
        if isinstance(action, Hide):
            self.laid = action.tiles.count("lava")
        return action

    def hide(self, view: View) -> Policy:
        return sensibly(view)

    def bid(self, view: View) -> Policy:
        return sensibly(view)

    def lost(self, view: View) -> bool:
        return any(isinstance(e, RoundEnded) and e.loser == view.seat for e in self.last)

    def lava_was_met(self) -> bool:
        return any(isinstance(event, Stepped) and event.lava for event in self.last)

    def last_bid(self) -> int:
        return max((event.count for event in self.last if isinstance(event, Raised)), default=3)


class Repeater(Watcher):
    """Lays the same again until it loses a round."""

    def hide(self, view: View) -> Policy:
        return flips(0.4)(view) if self.lost(view) or not self.last else lays(view, self.laid)


class Copier(Watcher):
    """Lays traps if the last walk met one, and bids as high as the last bid went."""

    def hide(self, view: View) -> Policy:
        return lays(view, 1, 2) if self.lava_was_met() else lays(view, 0)

    def bid(self, view: View) -> Policy:
        return raises_below(lambda _: self.last_bid() * bool(_safe(view)))(view)


class OnceBitten(Watcher):
    """Bold, until it loses a round: then it keeps to its own tiles for the next."""

    def bid(self, view: View) -> Policy:
        return (raises_below(_safe) if self.lost(view) else habits.creeps)(view)


class Gambler(Watcher):
    """Thinks that lava is due after a safe walk, and that none is after an eruption."""

    def bid(self, view: View) -> Policy:
        return raises_below(lambda _: _safe(view) + 2 * self.lava_was_met())(view)


class Suspicious(Watcher):
    """After a bid that failed, it believes none. It lays traps when it has just lost."""

    def hide(self, view: View) -> Policy:
        return lays(view, 1, 2) if self.lost(view) else flips(0.15)(view)

    def bid(self, view: View) -> Policy:
        return (habits.counts_own if self.lava_was_met() else habits.creeps)(view)


def _raises_once(view: View) -> Policy:
    has_bid = any(seat == view.seat for seat, _ in view.bids)
    return (habits.challenges if has_bid else habits.raises)(view)


def _traps_at_the_end(view: View) -> Policy:
    return flips(0.6 if view.lives[moves.seat_of(view)] <= 2 else 0.05)(view)


def _improves(view: View) -> Policy:
    return either(hopefully, sensibly, min(1, view.round / 5))(view)


def _style(hide: Part, bid: Part, step: Part = sensibly) -> Callable[[int], Bot]:
    return partial(Habit, hide, bid, step)


_STYLES: dict[str, Callable[[int], Bot]] = {
    "beginner": Rookie,
    "small child": _style(
        anyhow, either(_small_numbers, anyhow, 0.2), either(wanders, anyhow, 0.3)
    ),
    "older child": habits.CHILD,
    "timid": _style(flips(0.25), raises_below(lambda view: _safe(view) - 1)),
    "never bluffs": _style(sensibly, raises_below(_safe)),
    "greedy": _style(flips(0.2), raises_below(lambda view: _safe(view) + 3 * _others(view) // 4)),
    "never traps": _style(habits.no_traps, sensibly),
    "always lays a trap": _style(lambda view: lays(view, 1, 2, 3), sensibly),
    "repeats what worked": Repeater,
    "copies": Copier,
    "doubts everyone": _style(sensibly, either(habits.challenges, sensibly, 0.3)),
    "trusts everyone": _style(flips(0.15), either(habits.raises, sensibly, 0.3), wanders),
    "bluffs": _style(flips(0.6), habits.claims_own),
    "shows off": _style(flips(0.3), leaps_to(lambda view: _safe(view) + 1), wanders),
    "once bitten": OnceBitten,
    "gambler": Gambler,
    "all or nothing": _style(habits.all_or_nothing, habits.creeps),
    "sore loser": _style(if_behind(flips(0.7), flips(0.2)), if_behind(hopefully, sensibly)),
    "favourite tile": _style(habits.same_place, habits.creeps),
    "favourite number": _style(flips(0.35), either(leaps_to(lambda _: 3), sensibly, 0.3)),
    "distracted": _style(sensibly, either(sensibly, anyhow, 0.25), either(sensibly, wanders, 0.5)),
    "counts the odds": _style(flips(0.3), sensibly),
    "bears a grudge": habits.Grudge,
    "takes turns": _style(
        habits.by_turns(habits.one_trap, habits.no_traps),
        habits.by_turns(raises_below(_safe), habits.half_the_board),
    ),
}
_LAST_SIX: dict[str, Callable[[int], Bot]] = {
    "guards a lead": _style(flips(0.3), if_behind(habits.half_the_board, raises_below(_safe))),
    "raises once": _style(lambda view: lays(view, 0, 1, 2), _raises_once),
    "saves its traps": _style(_traps_at_the_end, either(habits.creeps, sensibly, 0.5), wanders),
    "suspicious": Suspicious,
    "poker face": _style(
        lambda view: lays(view, 0, 2), either(leaps_to(lambda v: len(v.tiles or ())), sensibly, 0.3)
    ),
    "learns as it goes": _style(flips(0.4), _improves, either(sensibly, wanders, 0.5)),
}
TUNED_ON = dict(list(_STYLES.items())[::2])
HELD_OUT = dict(list(_STYLES.items())[1::2]) | _LAST_SIX
