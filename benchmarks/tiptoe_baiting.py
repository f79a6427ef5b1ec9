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

import volcano
from benchmarks.tiptoe_panel import TUNED_ON
from volcano.core import game
from volcano.core.bot import Bot, Policy
from volcano.core.game import Action, Event
from volcano.core.match import steps_of
from volcano.tiptoe import TIPTOE, rules
from volcano.tiptoe.actions import Settle, Step
from volcano.tiptoe.bots import moves
from volcano.tiptoe.bots.expert import Expert
from volcano.tiptoe.events import BiddingOpened, Stepped, events
from volcano.tiptoe.solver.book import match_chance
from volcano.tiptoe.state import State
from volcano.tiptoe.view import view

Told = tuple[Event, ...]
# The states that the responder cannot tell apart, each with the chance of coming to it.
Worlds = list[tuple[State, float]]


def _gist(told: Told) -> tuple[object, ...]:
    return tuple(
        (event.owner, event.lava) if isinstance(event, Stepped) else event for event in told
    )


def _in_perfect_play(start: State, seat: int) -> float:
    options = start.options
    chance = match_chance(start.lives, start.chaos, start.opener, options.chaos, options.rules)
    return chance if seat == start.opener else 1 - chance


class _Baiter:
    def __init__(self, kind: Callable[[], Bot], seat: int) -> None:
        self._kind, self._seat, self._bots_seat = kind, seat, 1 - seat
        self.values: dict[tuple[object, ...], float] = {}

    def value(self, start: State, told: Told) -> float:
        """The responder's chance of winning, from the start of a round."""
        if start.outcome:
            return float(start.outcome.winners == (self._seat,))
        if (key := _gist(told)) not in self.values:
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
    return baiter.value(start, ()) - _in_perfect_play(start, seat), len(baiter.values)


class _Auditor(_Baiter):
    """Searches one round, and takes all that the ledger holds after it to be its own to win."""

    def __init__(self, seat: int, number: int) -> None:
        super().__init__(Expert, seat)
        self._number, self._owed = number, dict[tuple[object, ...], float]()

    def owed(self, start: State, told: Told) -> float:
        if (key := _gist(told)) not in self._owed:
            expert = Expert()
            expert.observe(told)
            credit = expert.memory.ledger(view(start, self._bots_seat)).credit(start.round)
            self._owed[key] = _in_perfect_play(start, self._seat) + credit
        return self._owed[key]

    def value(self, start: State, told: Told) -> float:
        searched = start.outcome or start.round == self._number
        return super().value(start, told) if searched else self.owed(start, told)


def overdraft(start: State, told: Told, seat: int) -> float:
    """The most that the seat can add, in one round, to its chance in perfect play plus the ledger.

    That it is never above 0 is the step of the proof, for a match too long to search whole.
    """
    auditor = _Auditor(seat, start.round)
    return auditor.value(start, told) - auditor.owed(start, told)


def late_rounds(
    rival: Bot, seed: int, most: int, **options: object
) -> Iterator[tuple[State, Told]]:
    """Those with so many lives left or fewer, in a game between that seat 0 and the expert."""
    match = volcano.new("tiptoe", seed=seed, **options)
    volcano.play_out(match, [rival, Expert(seed)])
    told: Told = ()
    for step in steps_of(match):
        start = step.before
        if all(layout is None for layout in start.layouts) and sum(start.lives) <= most:
            yield start, told
        told += tuple(events(step, None))


def main() -> None:
    """Checks each round that it can afford to, in a game with each of the tuning styles."""
    for most, options in ((6, {}), (4, {"tiles_each": 3, "chaos": True})):
        found = [
            overdraft(start, told, seat=0)
            for seed, style in enumerate(TUNED_ON.values())
            for start, told in late_rounds(style(seed), seed, most, **options)
        ]
        print(f"{len(found)} rounds of {options}: at most {100 * max(found):.6f} points")


if __name__ == "__main__":
    main()
