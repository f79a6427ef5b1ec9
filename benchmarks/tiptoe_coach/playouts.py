"""What a choice is really worth among experts, found by playing its round out many times.

It takes nothing from the coach. Secrets are dealt as the experts' own policies make likely, the
real rules are played, and a round's end is worth the chance of winning from there.
"""

from collections.abc import Hashable, Sequence
from math import prod
from random import Random
from typing import Any

from msgspec.structs import replace

from volcano.core.game import Action, Step
from volcano.tiptoe import actions, rules
from volcano.tiptoe.bots.expert import Expert
from volcano.tiptoe.events import events
from volcano.tiptoe.state import State
from volcano.tiptoe.strategy.standings import chances
from volcano.tiptoe.view import view

Mix = tuple[list[Any], list[float]]


class PlayOuts:
    """From the moment at which the last of the steps was chosen."""

    def __init__(self, steps: Sequence[Step]) -> None:
        *earlier, last = steps
        assert last.seat is not None
        self._seat, self._expert = last.seat, Expert()
        for step in earlier:
            self._expert.observe(events(step, None))
        self._round = [step for step in steps if step.before.round == last.before.round]
        self._mixes: dict[Hashable, Mix] = {}
        self._ends: dict[Hashable, float] = {}
        self._hides = {seat: self._likely(seat) for seat in self._round[0].before.to_act}

    def loss(self, action: Action, times: int) -> float:
        """Beside what an expert does there, as a share of the span of the round's ends."""
        lost = 0.0
        for seed in range(times):
            random = Random(seed)
            state, draws = self._dealt(random), random.getrandbits(32)
            usual = self._choose(state, self._seat, random)
            lost += self._end(state, usual, Random(draws)) - self._end(state, action, Random(draws))
        return lost / times / (max(self._ends.values()) - min(self._ends.values()) or 1)

    def _likely(self, seat: int) -> Mix:
        own = [step for step in self._round[:-1] if step.seat == seat]
        if seat == self._seat and own:
            return [own[0].action], [1.0]

        def likelihood(hide: Action, step: Step) -> float:
            assert isinstance(hide, actions.Hide)
            seen = replace(view(step.before, seat), tiles=list(hide.tiles))
            return dict(self._expert.policy(seen)).get(step.action, 0.0)

        policy = self._expert.policy(view(self._round[0].before, seat))
        weights = [by * prod(likelihood(hide, step) for step in own[1:]) for hide, by in policy]
        return [hide for hide, _ in policy], weights

    def _dealt(self, random: Random) -> State:
        """A deal in which the walk so far would have met lava is thrown away."""
        while True:
            state: State = self._round[0].before
            for seat in state.to_act:
                if seat != self._seat or self._round[-1].before.phase != "hide":
                    state = rules.apply(state, seat, random.choices(*self._hides[seat])[0])
            if state.chance_due:
                state = rules.apply(state, None, rules.draw(state, random))
            for step in self._round[:-1]:
                if step.before.phase == state.phase != "hide":
                    state = rules.apply(state, step.seat, step.action)
            if state.lives == self._round[0].before.lives:
                return state

    def _end(self, state: State, action: Action, random: Random) -> float:
        lives, state = state.lives, rules.apply(state, self._seat, action)
        while state.lives == lives:
            seat = None if state.chance_due else state.to_act[0]
            chosen = (
                rules.draw(state, random) if seat is None else self._choose(state, seat, random)
            )
            state = rules.apply(state, seat, chosen)
        end, options = (state.lives, state.chaos, state.opener), state.options
        if end not in self._ends:
            self._ends[end] = chances(*end, options.chaos, options.rules)[self._seat]
        return self._ends[end]

    def _choose(self, state: State, seat: int, random: Random) -> Action:
        """An expert treats alike the tiles that it cannot tell apart, so few policies are asked."""
        tiles = state.layouts[seat] or ()

        def sort(action: Action) -> Hashable:
            if not isinstance(action, actions.Step):
                return action
            return tiles[action.tile] if action.owner == seat else action.owner

        known = seat, tiles.count("lava"), state.phase, state.bids, *map(sort, state.stepped)
        if known not in self._mixes:
            policy = self._expert.policy(view(state, seat))
            self._mixes[known] = [sort(each) for each, _ in policy], [by for _, by in policy]
        chosen = random.choices(*self._mixes[known])[0]
        if isinstance(chosen, Action):
            return chosen
        return random.choice([step for step in state.choices if sort(step) == chosen])
