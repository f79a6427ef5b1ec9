"""The games as PettingZoo AEC environments. See docs/programmers/environments.md."""

import numbers
import os
from collections.abc import Mapping
from pkgutil import resolve_name
from random import Random
from typing import Any

from volcano.core import referee
from volcano.core.checks import generator, whole_number
from volcano.core.errors import BadOption, IllegalAction, brief
from volcano.core.game import Action
from volcano.core.match import Match, state_of
from volcano.core.options import File
from volcano.core.parsing import unknown
from volcano.core.playout import SECONDS_PER_TURN, pass_time, turn_length
from volcano.lab.extras import require
from volcano.registry import find_game

require("pettingzoo", "rl")

import numpy as np  # noqa: E402
from gymnasium import spaces  # noqa: E402
from pettingzoo import AECEnv  # noqa: E402

from volcano.core.encoding import Encoding, Vector  # noqa: E402

_RENDER_MODES = ["ansi", "human"]


def env(
    game: str,
    *,
    seconds_per_turn: float = SECONDS_PER_TURN,
    max_decisions: int = 10_000,
    render_mode: str | None = None,
    **options: Any,
) -> "Environment":
    """An environment for a game, with the options of `volcano.new`."""
    return Environment(game, options, seconds_per_turn, max_decisions, render_mode)


# No wrappers: the checks that they would add are made here, at a fraction of their cost.
class Environment(AECEnv):  # type: ignore[misc]
    def __init__(
        self,
        game: str,
        options: dict[str, Any],
        seconds_per_turn: float,
        max_decisions: int,
        render_mode: str | None,
    ) -> None:
        self._game = find_game(game)
        if "seed" in options:
            raise BadOption("An environment takes its seed later, as reset(seed=...).")
        for name, option in self._game.options.by_name.items():
            if isinstance(option, File) and isinstance(options.get(name), str | os.PathLike):
                options[name] = option.find(options[name])
        self._options = self._game.options(options)
        self._turn_ms = turn_length(seconds_per_turn)
        self._max_decisions = whole_number("max_decisions", max_decisions, 1, 10**9)
        if render_mode is not None and not (
            isinstance(render_mode, str) and render_mode in _RENDER_MODES
        ):
            raise BadOption(unknown("faults.unknown.render_mode", render_mode, _RENDER_MODES))
        self.render_mode = render_mode
        self.metadata = {
            "name": f"volcano_{self._game.name}_v0",
            "render_modes": _RENDER_MODES,
            "is_parallelizable": False,
        }
        if self._game.encoding is None:
            raise BadOption(f"The game {self._game.name} has no encoding as numbers.")
        self._encoding: Encoding = resolve_name(self._game.encoding)(self._options)
        self._seats = {f"player_{n}": n for n in range(self._game.begin(self._options).players)}
        self.possible_agents = list(self._seats)
        size, count = self._encoding.layout.size, self._encoding.action_count
        self.action_spaces: dict[str, Any] = {name: spaces.Discrete(count) for name in self._seats}
        self.observation_spaces = {
            name: spaces.Dict(
                observation=spaces.Box(0, 1, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for name in self._seats
        }
        self.state_space = spaces.Box(0, 1, (size + self._encoding.secret_layout.size,), np.float32)
        self.agents: list[str] = []
        self._seeds = Random()
        self._match: Match | None = None
        self._choices: dict[int, Action] = {}

    @property
    def match(self) -> Match:
        """The episode's match, for its views, events and record. Play through `step` alone."""
        if self._match is None:
            raise IllegalAction("There is no game yet: call reset() first.")
        return self._match

    def observation_space(self, agent: str) -> spaces.Dict:
        self._seat(agent)
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        self._seat(agent)
        return self.action_spaces[agent]

    def legal(self) -> dict[int, Action]:
        """The selected agent's legal actions by id."""
        return dict(self._choices)

    def parts(self, observation: Vector) -> dict[str, Vector]:
        """The parts of an observation, or of a `state()`, by name."""
        seen, secret = self._encoding.layout, self._encoding.secret_layout
        if isinstance(observation, np.ndarray) and observation.shape == self.state_space.shape:
            return seen.split(observation) | secret.split(observation[seen.size :])
        if not isinstance(observation, np.ndarray) or observation.shape != (seen.size,):
            raise BadOption(f"An observation is an array of {seen.size}, not {brief(observation)}.")
        return seen.split(observation)

    def state(self) -> Vector:
        """What a spectator sees, and then every secret: for a critic, never for a player."""
        secrets = self._encoding.secrets(self._game.secrets(state_of(self.match)))
        return np.concatenate([self._encoding.observation(self.match.view()), secrets])

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed also fixes the episodes after this one. `options` cannot change the game's."""
        if seed is not None:
            self._seeds = generator(seed)
        self._match = Match(self._game, self._options, self._seeds.getrandbits(64))
        self._decisions = 0
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]
        self._select_next(self._match)

    def observe(self, agent: str) -> dict[str, Any]:
        seat, mask = self._seat(agent), bytearray(self._encoding.action_count)
        if self._choices and agent == self.agent_selection:
            view = self._view
            for number in self._choices:
                mask[number] = 1
        else:
            view = self.match.view(seat)
        return {
            "observation": self._encoding.observation(view),
            "action_mask": np.frombuffer(mask, np.int8),
        }

    def last(self, observe: bool = True) -> Any:
        self._check_under_way()
        return super().last(observe)

    def step(self, action: Any) -> None:
        if self._choices:
            match = self.match
            match.play(self._seats[self.agent_selection], self._chosen(action), self._now)
            self._decisions += 1
            self._select_next(match)
            return
        self._check_under_way()
        if action is not None:
            raise IllegalAction(f"The episode has ended, so step takes None, not {brief(action)}.")
        self._was_dead_step(None)

    def render(self) -> str | None:
        """What a spectator sees, as text."""
        text = self._encoding.describe(self.match.view())
        if self.render_mode != "human":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _seat(self, agent: str) -> int:
        if not isinstance(agent, str) or agent not in self._seats:
            raise BadOption(unknown("faults.unknown.agent", agent, self._seats))
        return self._seats[agent]

    def _check_under_way(self) -> None:
        if not self.agents:
            raise IllegalAction("No episode is under way: call reset() first.")

    def _chosen(self, number: Any) -> Action:
        if isinstance(number, Action | Mapping):  # the match says so if it is not legal
            return referee.parse_action(number, self._game.actions)
        if isinstance(number, np.ndarray) and number.shape == ():
            number = number.item()
        whole = isinstance(number, int | np.integer | numbers.Integral) and type(number) is not bool
        if not whole or number not in self._choices:
            raise IllegalAction(
                f"{self.agent_selection} cannot play {brief(number)} now; "
                f"its action mask allows {', '.join(map(str, sorted(self._choices)))}."
            )
        return self._choices[number]

    def _select_next(self, match: Match) -> None:
        self._now = pass_time(match, self._turn_ms)
        self._choices = {}
        if (outcome := match.outcome) is not None:
            self.rewards = dict(zip(self.agents, self._encoding.rewards(outcome), strict=True))
            self._accumulate_rewards()
            self.terminations = dict.fromkeys(self.agents, True)
        elif self._decisions >= self._max_decisions:
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            seat = match.to_act[0]
            self.agent_selection = self.possible_agents[seat]
            self._view = match.view(seat)
            self._choices = self._encoding.actions(self._view)
        if self.render_mode == "human":
            self.render()
