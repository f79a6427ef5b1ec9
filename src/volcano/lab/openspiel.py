"""Importing this registers Tip-Toe Volcano with OpenSpiel, as `python_tiptoe_volcano`."""

from collections.abc import Mapping
from typing import Any, Self

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from volcano.core import referee
from volcano.core.bot import Bot, check_game
from volcano.core.errors import BadOption, IllegalAction, brief
from volcano.core.game import Action, Event, Step
from volcano.lab.extras import require
from volcano.tiptoe import TIPTOE
from volcano.tiptoe.actions import Settle
from volcano.tiptoe.state import FULL_BOX, MAX_PLAYERS, OPTIONS, State
from volcano.tiptoe.view import View

require("pyspiel", "openspiel")

import numpy as np  # noqa: E402
import pyspiel  # noqa: E402
from open_spiel.python.policy import Policy  # noqa: E402

from volcano.tiptoe.encoding import TiptoeEncoding  # noqa: E402
from volcano.tiptoe.recall import Recall, recall_text  # noqa: E402

_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)
_FATES = ("safe", "lava")
_TYPE = pyspiel.GameType(
    short_name="python_tiptoe_volcano",
    long_name="Tip-Toe Volcano",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=MAX_PLAYERS,
    min_num_players=2,
    provides_information_state_string=True,
    provides_information_state_tensor=True,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification={"players": 2, "blinks": FULL_BOX, "chaos": False},
)


class _Position(Struct, frozen=True):
    """All that an OpenSpiel state holds. It never changes, so clones share it."""

    state: State
    # What each seat has seen happen.
    seen: tuple[tuple[Event, ...], ...]
    # The Chaos tiles settled so far. Each has its own node, as all at once have millions of ways.
    fates: tuple[bool, ...] = ()

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def after(self, step: Step) -> "_Position":
        seen = [(*old, *TIPTOE.events(step, seat)) for seat, old in enumerate(self.seen)]
        return _Position(step.after, tuple(seen))


class TiptoeGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        options = OPTIONS(params or {})
        encoding = TiptoeEncoding(options)
        players, on_board = options.players, options.players * encoding.tiles
        info = pyspiel.GameInfo(
            num_distinct_actions=encoding.action_count,
            max_chance_outcomes=len(_FATES),
            num_players=players,
            min_utility=-1 / (players - 1),
            max_utility=1.0,
            utility_sum=0.0,
            # Each round costs a life, and holds at most every hide, bid and step, and a challenge.
            max_game_length=(on_board - 1) * (players + 2 * on_board + 1),
        )
        super().__init__(_TYPE, info, dict(params or {}))
        self._encoding = encoding
        self._start = _Position(TIPTOE.begin(options), ((),) * players)
        self.actions = encoding.by_id

    def __reduce__(self) -> tuple[Any, ...]:
        return TiptoeGame, (self.get_parameters(),)

    def action_id(self, action: Action | Mapping[str, Any]) -> int:
        """The id of an action or its dict form. `actions[id]` goes the other way."""
        if action not in self.actions:
            action = referee.parse_action(action, TIPTOE.actions)
        if action not in self.actions:
            raise IllegalAction(f"{brief(action)} can never be played with these parameters.")
        return self.actions.index(action)

    def new_initial_state(self) -> "TiptoeState":
        return TiptoeState(self)

    def max_chance_nodes_in_history(self) -> int:
        start = self._start.state
        return sum(range(sum(start.lives) - 1)) if start.options.chaos else 0

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "_Observer":
        if isinstance(iig_obs_type, Mapping):  # OpenSpiel's call for the default observer
            iig_obs_type, params = None, iig_obs_type
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if params:
            raise BadOption(f"Tip-Toe's observers take no parameters, not {brief(params)}.")
        if not kind.public_info or kind.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER:
            raise BadOption("Tip-Toe's observers show what one player knows, public and private.")
        return _Observer(self._encoding, kind.perfect_recall)


class TiptoeState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: TiptoeGame) -> None:
        super().__init__(game)
        self._position = game._start

    def view(self, seat: int | None = None) -> View:
        """What `Match.view` would give."""
        state = self._position.state
        view: View = TIPTOE.view(state, referee.check_seat(state, seat))
        return view

    def events(self, seat: int) -> list[Event]:
        """What `Match.events` would give."""
        if (checked := referee.check_seat(self._position.state, seat)) is None:
            raise IllegalAction("A seat is a whole number, not None.")
        return list(self._position.seen[checked])

    def current_player(self) -> int:
        state = self._position.state
        return state.to_act[0] if state.to_act else _CHANCE if state.chance_due else _TERMINAL

    def is_terminal(self) -> bool:
        return self._position.state.outcome is not None

    def returns(self) -> list[float]:
        state = self._position.state
        return self._encoding().rewards(state.outcome) if state.outcome else [0.0] * state.players

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(0, 0.5), (1, 0.5)]

    def _encoding(self) -> TiptoeEncoding:
        game: TiptoeGame = self.get_game()
        return game._encoding

    def _legal_actions(self, player: int) -> list[int]:
        ids = self._encoding().ids
        return sorted([ids[action] for action in TIPTOE.legal(self._position.state, player)])

    def _apply_action(self, number: int) -> None:
        position = self._position
        state = position.state
        if not state.chance_due:
            action = self._action(number)
            step = referee.play(TIPTOE, state, 0, next(iter(state.to_act), None), action, None)
            self._position = position.after(step)
            return
        if number not in (0, 1):
            raise IllegalAction(f"A Chaos tile settles as 0 (safe) or 1 (lava), not {number}.")
        fates = (*position.fates, bool(number))
        if len(fates) < sum(state.chaos):
            self._position = replace(position, fates=fates)
        else:
            self._position = position.after(referee.settle(TIPTOE, state, 0, Settle(fates)))

    def _action(self, number: int) -> Action:
        actions = self._encoding().by_id
        if not 0 <= number < len(actions):
            raise IllegalAction(f"Action ids run from 0 to {len(actions) - 1}, not {number}.")
        return actions[number]

    def _action_to_string(self, player: int, number: int) -> str:
        if player == _CHANCE:
            return f"settle {_FATES[number]}"
        fields = to_builtins(self._action(number))
        name = fields.pop("do")
        return " ".join([name, *map(str, fields.get("tiles", fields.values()))])

    def __str__(self) -> str:
        state, fates = self._position.state, self._position.fates
        secrets = f"hidden {state.layouts}, settled {state.ground or fates}"
        return f"{self._encoding().describe(self.view())}\n{secrets}"


class _Observer:
    """A seat's view or, with perfect recall, all its events."""

    def __init__(self, encoding: TiptoeEncoding, perfect_recall: bool) -> None:
        self._encoding = encoding
        self._recall = Recall(encoding.players, encoding.tiles) if perfect_recall else None
        layout = (self._recall or encoding).layout
        self.tensor = np.zeros(layout.size, np.float32)
        self.dict = layout.split(self.tensor)

    def set_from(self, state: TiptoeState, player: int) -> None:
        if self._recall:
            self.tensor[:] = self._recall.observation(player, state.events(player))
        else:
            self.tensor[:] = self._encoding.observation(state.view(player))

    def string_from(self, state: TiptoeState, player: int) -> str:
        if self._recall:
            return recall_text(player, state._position.seen[player])
        return f"player_{player} sees\n{self._encoding.describe(state.view(player))}"


class BotPolicy(Policy):  # type: ignore[misc]
    """A bot as an OpenSpiel policy for every seat. It plays from views alone, with no memory."""

    def __init__(self, game: TiptoeGame, bot: Bot) -> None:
        if not isinstance(bot, Bot):
            raise BadOption(f"BotPolicy needs a bot from volcano.bot, not {brief(bot)}.")
        check_game(bot, game.new_initial_state().view())
        super().__init__(game, list(range(game.num_players())))
        self._bot = bot

    def action_probabilities(
        self, state: TiptoeState, player_id: int | None = None
    ) -> dict[int, float]:
        seat = state.current_player() if player_id is None else player_id
        chances = dict.fromkeys(state.legal_actions(seat), 0.0)
        if chances:
            for action, chance in self._bot.policy(state.view(seat)):
                if (number := self.game.action_id(action)) not in chances:
                    raise IllegalAction(f"The bot gave {brief(action)}, which is not legal here.")
                chances[number] += chance
        return chances


pyspiel.register_game(_TYPE, TiptoeGame)
