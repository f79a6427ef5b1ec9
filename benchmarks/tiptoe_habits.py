"""Simple players with one habit each, to measure the expert against.

A habit is a way to hide and a way to bid. All of them walk as `steady` does unless they say not.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from volcano.core.bot import Bot, Policy
from volcano.core.game import Event
from volcano.tiptoe.actions import CHALLENGE, Bid, Hide
from volcano.tiptoe.bots import moves
from volcano.tiptoe.bots.reckoning import reckoned
from volcano.tiptoe.events import Challenged, Stepped
from volcano.tiptoe.view import View

Part = Callable[[View], Policy]

sensibly: Part = reckoned


def lays(view: View, *counts: int) -> Policy:
    lives = view.lives[moves.seat_of(view)]
    counts = tuple(min(count, lives) for count in counts)
    return moves.hiding(view, [counts.count(k) / len(counts) for k in range(lives + 1)])


def no_traps(view: View) -> Policy:
    return lays(view, 0)


def all_traps(view: View) -> Policy:
    return lays(view, 4)


def all_or_nothing(view: View) -> Policy:
    return lays(view, 0, 4)


def one_trap(view: View) -> Policy:
    return lays(view, int(view.lives[moves.seat_of(view)] > 1))


def same_place(view: View) -> Policy:
    layouts = [action for action, _ in one_trap(view) if isinstance(action, Hide)]
    return [(layouts[-1], 1.0)]


def bids(view: View, count: int) -> Policy:
    """That bid if it is a raise; otherwise a challenge, or the least that an opener may bid."""
    count = min(count, moves.on_board(view))
    if count > moves.standing(view):
        return [(Bid(count), 1.0)]
    return [(CHALLENGE if view.bids else Bid(1), 1.0)]


def challenges(view: View) -> Policy:
    return bids(view, 0)


def raises(view: View) -> Policy:
    return bids(view, moves.standing(view) + 1)


def bids_everything(view: View) -> Policy:
    return bids(view, moves.on_board(view))


def counts_own(view: View) -> Policy:
    return bids(view, moves.held(view, "safe"))


def claims_own(view: View) -> Policy:
    """Bids as if it had no traps, and one more."""
    lives = view.lives[moves.seat_of(view)]
    return bids(view, max(lives, min(moves.standing(view), lives) + 1))


def creeps(view: View) -> Policy:
    """Raises by one while that needs at most two tiles from the others."""
    safe = moves.held(view, "safe")
    return raises(view) if safe and moves.standing(view) < safe + 2 else challenges(view)


def raises_if_clean(view: View) -> Policy:
    return challenges(view) if moves.held(view, "lava") else raises(view)


def half_the_board(view: View) -> Policy:
    return raises(view) if 2 * moves.standing(view) < moves.on_board(view) else challenges(view)


def two_traps(view: View) -> Policy:
    return lays(view, min(2, view.lives[moves.seat_of(view)] - 1) or 1)


def lets_them_climb(view: View) -> Policy:
    """Bids low, as if it had no traps, and challenges a bid that is likely to need its tiles."""
    needs_mine = moves.standing(view) > moves.on_board(view) // 3
    return challenges(view) if needs_mine else raises(view)


def after_round(number: int, first: Part, then: Part) -> Part:
    """Shows one habit to lay a bait, and then keeps another."""
    return lambda view: (first if view.round <= number else then)(view)


def by_turns(odd: Part, even: Part) -> Part:
    return lambda view: (odd if view.round % 2 else even)(view)


def wanders(view: View) -> Policy:
    """Own safe tiles, then anyone else's at random."""
    if not view.stepped or moves.own_tiles(view, "safe"):
        return moves.evenly(moves.best_own_tiles(view))
    traps = moves.own_tiles(view, "lava")
    return moves.evenly([step for step in view.legal if step not in traps] or view.legal)


class Habit(Bot):
    def __init__(self, hide: Part, bid: Part, step: Part, seed: int | None = None) -> None:
        super().__init__(seed)
        self._parts = {"hide": hide, "bid": bid, "step": step}

    def policy(self, view: View) -> Policy:
        return self._parts[view.phase](view)


class Grudge(Bot):
    """Lays traps only after a round in which it was trusted, and steps on whoever has been safe."""

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self._record = Counter[int]()
        self._trodden: set[int] = set()

    def observe(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Challenged):
                self._trodden = set()
            elif isinstance(event, Stepped) and event.owner != event.seat:
                self._record[event.owner] += -3 if event.lava else 1
                self._trodden |= set() if event.lava else {event.owner}

    def policy(self, view: View) -> Policy:
        if view.phase == "hide":
            return (two_traps if view.seat in self._trodden else no_traps)(view)
        if view.phase == "bid" or not view.stepped or moves.own_tiles(view, "safe"):
            return sensibly(view)
        rivals = [s for s, left in enumerate(view.lives) if left and s != view.seat]
        free = [
            tiles
            for s in sorted(rivals, key=self._record.__getitem__)
            if (tiles := moves.free_tiles(view, s))
        ]
        return moves.evenly(free[-1]) if free else wanders(view)


def _habit(hide: Part, bid: Part, step: Part = sensibly) -> Callable[[int], Bot]:
    return partial(Habit, hide, bid, step)


HABITS = {
    "never traps": _habit(no_traps, sensibly),
    "always traps": _habit(all_traps, sensibly),
    "all or nothing": _habit(all_or_nothing, sensibly),
    "one trap, same place": _habit(same_place, sensibly),
    "always challenges": _habit(sensibly, challenges),
    "always raises": _habit(sensibly, raises),
    "bids the whole board": _habit(sensibly, bids_everything),
    "always bluffs": _habit(all_traps, claims_own),
    "never traps, always raises": _habit(no_traps, raises),
    "never traps, bids own tiles": _habit(no_traps, counts_own),
    "never traps, two past own tiles": _habit(no_traps, creeps),
    "one trap, claims every tile": _habit(one_trap, claims_own),
    "one trap, two past own tiles": _habit(one_trap, creeps),
    "one trap, up to half the board": _habit(one_trap, half_the_board),
    "all or nothing, raises if clean": _habit(all_or_nothing, raises_if_clean),
    "all or nothing, bids own tiles": _habit(all_or_nothing, counts_own),
}

# Habits that bait, or remember.
WILES = {
    "lets them climb": _habit(two_traps, lets_them_climb),
    "lets them climb, all traps": _habit(all_traps, lets_them_climb),
    "gentle, then fierce": _habit(
        after_round(3, no_traps, two_traps), after_round(3, creeps, lets_them_climb)
    ),
    "fierce, then gentle": _habit(
        after_round(3, all_traps, no_traps), after_round(3, challenges, creeps)
    ),
    "gentle and fierce by turns": _habit(
        by_turns(no_traps, two_traps), by_turns(creeps, lets_them_climb)
    ),
    "bears a grudge": Grudge,
}

# A stand-in for a child: one trap, bids only what its own safe tiles cover, and reads nobody.
CHILD = _habit(one_trap, counts_own, wanders)
# Counts the odds in a duel too, as `steady` did in 1.0.0.
RECKONER = _habit(sensibly, sensibly)
