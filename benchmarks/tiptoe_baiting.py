"""The exact best response to a bot over a whole match of two.

It plays through the real rules, and values each way in which a round can end by what the bot will
do once it has seen that. So it may throw a round, or feign a habit and drop it. It takes tiles of
one kind to be alike; `tiptoe_exploit` is what would find a bot that favours a place.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import product
from math import prod

from msgspec.structs import replace

from volcano.core import game
from volcano.core.bot import Bot, Policy
from volcano.core.game import Action, Event
from volcano.tiptoe import TIPTOE, rules
from volcano.tiptoe.actions import Settle, Step
from volcano.tiptoe.bots import moves
from volcano.tiptoe.events import BiddingOpened, Stepped, events
from volcano.tiptoe.solver.book import match_chance
from volcano.tiptoe.state import State
from volcano.tiptoe.view import view

Told = tuple[Event, ...]
# The states that the responder cannot tell apart, each with the chance of coming to it.
Worlds = list[tuple[State, float]]


class _Baiter:
    def __init__(self, kind: Callable[[], Bot], seat: int) -> None:
        self._kind, self._seat, self._bots_seat = kind, seat, 1 - seat
        self.values: dict[tuple[object, ...], float] = {}

    def value(self, start: State, told: Told) -> float:
        """The responder's chance of winning, from the start of a round."""
        if start.outcome:
            return float(start.outcome.winners == (self._seat,))
        key = tuple((e.owner, e.lava) if isinstance(e, Stepped) else e for e in told)
        if key not in self.values:
            bot, policies = self._kind(), dict[str, Policy]()
            bot.observe(told)

            def policy(state: State) -> Policy:
                seen = view(state, self._bots_seat)
                if (name := repr(replace(seen, legal=[]))) not in policies:
                    policies[name] = bot.policy(seen)
                return policies[name]

            told = (*told, BiddingOpened(start.round, start.opener))
            lives, chaos = start.lives[self._seat], start.chaos[self._seat]
            hides = (moves.layouts_with(lives, chaos, traps)[0] for traps in range(lives + 1))
            self.values[key] = max(
                self._play(list(self._laid(start, hide, policy)), told, policy) for hide in hides
            )
        return self.values[key]

    def _laid(
        self, start: State, own: Action, policy: Callable[[State], Policy]
    ) -> Iterator[tuple[State, float]]:
        lava = start.options.lava_percent / 100
        for hide, chance in policy(start):
            state = rules.apply(rules.apply(start, self._seat, own), self._bots_seat, hide)
            for fates in product((False, True), repeat=sum(start.chaos)):
                if luck := prod(lava if fate else 1 - lava for fate in fates):
                    yield rules.apply(state, None, Settle(fates)) if fates else state, chance * luck

    def _play(self, worlds: Worlds, told: Told, policy: Callable[[State], Policy]) -> float:
        first = worlds[0][0]
        if first.phase in ("hide", "over"):
            return sum(reach for _, reach in worlds) * self.value(first, told)

        def onward(choose: Callable[[State], Policy]) -> float:
            seen: dict[Told, Worlds] = defaultdict(list)
            for state, reach in worlds:
                for action, chance in choose(state):
                    after = rules.apply(state, seat := state.to_act[0], action)
                    news = events(game.Step(seat, action, 0, state, after), None)
                    seen[tuple(news)].append((after, reach * chance))
            return sum(self._play(then, (*told, *news), policy) for news, then in seen.items())

        if first.to_act[0] == self._bots_seat:
            return onward(policy)
        unlike = {self._kind_of(first, action): action for action in first.choices}
        return max(onward(lambda _, do=action: [(do, 1.0)]) for action in unlike.values())

    def _kind_of(self, state: State, action: Action) -> object:
        if not isinstance(action, Step):
            return action
        return action.owner == self._seat and (state.layouts[self._seat] or ())[action.tile]


def baiting_gain(kind: Callable[[], Bot], seat: int, **options: object) -> tuple[float, int]:
    """What a responder in that seat adds to its chance in perfect play, and the rounds searched."""
    start, baiter = rules.begin(TIPTOE.options(options)), _Baiter(kind, seat)
    fair = match_chance(start.lives, start.chaos, 0, start.options.chaos, start.options.rules)
    return baiter.value(start, ()) - (1 - fair if seat else fair), len(baiter.values)
