"""Importing this registers both games with OpenSpiel. See docs/programmers/environments.md."""

import copy
from collections.abc import Callable, Mapping
from pkgutil import resolve_name
from random import Random
from typing import Any, ClassVar

from msgspec import to_builtins

from volcano.core import referee
from volcano.core.bot import Bot, check_game, memory_of
from volcano.core.checks import whole_number
from volcano.core.errors import BadOption, IllegalAction, brief
from volcano.core.game import Action, Event, Game
from volcano.core.options import Amount, File, Option, Unlisted
from volcano.core.playout import SECONDS_PER_TURN, turn_length
from volcano.core.text import title_of
from volcano.lab.extras import require
from volcano.registry import find_game

require("pyspiel", "openspiel")

import numpy as np  # noqa: E402
import pyspiel  # noqa: E402
from open_spiel.python.policy import Policy  # noqa: E402

from volcano.core.encoding import Encoding  # noqa: E402
from volcano.lab.nodes import Nodes  # noqa: E402

_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)
# OpenSpiel's parameters cannot be None, so this stands for it.
_NONE = -1
_TIMED = {"seconds_per_turn": float(SECONDS_PER_TURN), "max_decisions": 10_000}


def _parameter(option: Option) -> Any:
    """Its default, of the one type that OpenSpiel will take for it."""
    default = _NONE if option.default is None else option.default
    return float(default) if isinstance(option, Amount) else default


def _type_of(rules: Game[Any], name: str) -> Any:
    kind, options = pyspiel.GameType, rules.options.by_name.values()
    parameters = {o.name: _parameter(o) for o in options if not isinstance(o, Unlisted)}
    return kind(
        short_name=name,
        long_name=title_of(rules.name),
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kind.Information.IMPERFECT_INFORMATION,
        utility=kind.Utility.IDENTICAL if rules.team else kind.Utility.ZERO_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        max_num_players=rules.max_players,
        min_num_players=rules.options.players[0],
        provides_information_state_string=True,
        provides_information_state_tensor=rules.private_views,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=parameters | (_TIMED if rules.timing else {}),
    )


def _options(rules: Game[Any], params: Mapping[str, Any]) -> Any:
    """OpenSpiel fills in every default, which must not count as having been asked for."""
    given = {}
    for name, value in params.items():
        option = rules.options.by_name.get(name)
        if option is None or value != _parameter(option):
            value = option.find(value) if isinstance(option, File) else value
            given[name] = None if value == _NONE else value
    return rules.options(given)


class _Game(pyspiel.Game):  # type: ignore[misc]
    rules: ClassVar[Game[Any]]
    kind: ClassVar[Any]

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        rules, rest = self.rules, dict(params or {})
        timed = {name: rest.pop(name, usual) for name, usual in _TIMED.items() if rules.timing}
        options = _options(rules, rest)
        self._encoding: Encoding = resolve_name(str(rules.encoding))(options)
        self._tree = tree = resolve_name(str(rules.tree))(options)
        most = whole_number(
            "max_decisions", tree.most_decisions or timed["max_decisions"], 1, 10**8
        )
        info = pyspiel.GameInfo(
            num_distinct_actions=self._encoding.action_count,
            max_chance_outcomes=len(tree.outcomes),
            num_players=options.players,
            min_utility=-1.0 if rules.team else -1 / (options.players - 1),
            max_utility=1.0,
            utility_sum=None if rules.team else 0.0,
            max_game_length=most,
        )
        super().__init__(self.kind, info, dict(params or {}))
        self._nodes = Nodes(rules, tree, turn_length(timed.get("seconds_per_turn", 0)), most)
        self._root = self._nodes.root(options)
        self.actions = self._encoding.by_id

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.get_parameters(),)

    def action_id(self, action: Action | Mapping[str, Any]) -> int:
        """The id of an action or its dict form. `actions[id]` goes the other way."""
        if action not in self.actions:
            action = referee.parse_action(action, self.rules.actions)
        if action not in self.actions:
            raise IllegalAction(
                f"{brief(action)} can never be played with these parameters, "
                "or its id depends on the position: see state.legal()."
            )
        return int(self.actions.index(action))

    def new_initial_state(self) -> "State":
        return State(self)

    def max_chance_nodes_in_history(self) -> int:
        most = self._tree.most_draws
        # One draw at most follows a decision, and no deal is longer than the list of actions.
        return int(
            self._nodes.most_decisions + self._encoding.action_count if most is None else most
        )

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "_Observer":
        if isinstance(iig_obs_type, Mapping):  # OpenSpiel's call for the default observer
            iig_obs_type, params = None, iig_obs_type
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if params:
            raise BadOption(f"This game's observers take no parameters, not {brief(params)}.")
        if not kind.public_info or kind.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER:
            raise BadOption("This game's observers show what one player knows, public and private.")
        return _Observer(self, kind.perfect_recall)


class TiptoeGame(_Game):
    rules = find_game("tiptoe")
    kind = _type_of(rules, "python_tiptoe_volcano")


class IslandGame(_Game):
    rules = find_game("island")
    kind = _type_of(rules, "python_volcano_island")


class State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: _Game) -> None:
        super().__init__(game)
        self._node = game._root

    def view(self, seat: int | None = None) -> Any:
        """What `Match.view` would give."""
        state = self._node.state
        return self.get_game().rules.view(state, referee.check_seat(state, seat))

    def events(self, seat: int) -> list[Event]:
        """What `Match.events` would give."""
        if (checked := referee.check_seat(self._node.state, seat)) is None:
            raise IllegalAction("A seat is a whole number, not None.")
        return list(self._node.seen[checked])

    def legal(self) -> dict[int, Action]:
        """The current player's actions by id."""
        player = self.current_player()
        actions: dict[int, Action] = (
            self.get_game()._encoding.actions(self.view(player)) if player >= 0 else {}
        )
        return actions

    def current_player(self) -> int:
        node = self._node
        return _TERMINAL if node.ended else _CHANCE if node.chances else node.state.to_act[0]

    def is_terminal(self) -> bool:
        return self._node.ended

    def returns(self) -> list[float]:
        state, encoding = self._node.state, self.get_game()._encoding
        return list(encoding.rewards(state.outcome)) if state.outcome else [0.0] * state.players

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return list(self._node.chances)

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "State":
        """A state that looks the same to that player, with all that they never saw drawn anew."""
        game: _Game = self.get_game()
        if not game.rules.private_views:
            twin: State = self.clone()
            return twin
        random, twin = Random(int(sampler() * 2**53)), State(game)
        for entry in game._tree.disguised(self._node.steps, player, random):
            twin.apply_action(entry if isinstance(entry, int) else game.action_id(entry))
        for _ in self._node.drawn:
            twin.apply_action(*random.choices(*zip(*twin.chance_outcomes(), strict=True)))
        return twin

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self.legal())

    def _apply_action(self, number: int) -> None:
        node, game = self._node, self.get_game()
        if not node.chances:
            self._node = game._nodes.after_choice(node, self._action(number))
        elif number in dict(node.chances):
            self._node = game._nodes.after_draw(node, number)
        else:
            possible = " or ".join(f"{n} ({game._tree.outcomes[n]})" for n, _ in node.chances)
            raise IllegalAction(f"Chance can give {possible} here, not {number}.")

    def _action(self, number: int) -> Action:
        encoding: Encoding = self.get_game()._encoding
        if not 0 <= number < encoding.action_count:
            last = encoding.action_count - 1
            raise IllegalAction(f"Action ids run from 0 to {last}, not {number}.")
        if number < len(encoding.by_id):
            return encoding.by_id[number]
        if number not in (legal := self.legal()):
            raise IllegalAction(f"The action {number} is not legal here.")
        return legal[number]

    def _action_to_string(self, player: int, number: int) -> str:
        game: _Game = self.get_game()
        if player == _CHANCE:
            return f"{'draw' if game.rules.team else 'settle'} {game._tree.outcomes[number]}"
        if len(game.actions) <= number < game._encoding.action_count and number not in self.legal():
            return f"action {number}"
        fields = to_builtins(self._action(number))
        name = fields.pop("do")
        return " ".join([name, *map(str, fields.get("tiles", fields.values()))])

    def __str__(self) -> str:
        game, node = self.get_game(), self._node
        secrets = game.rules.secrets(node.state) if game.rules.private_views else ""
        drawn = f"drawing {node.chosen or ''}{node.drawn}" if node.chances else ""
        return f"{game._encoding.describe(self.view())}\n{secrets} {drawn}".rstrip()


TiptoeState = State


class _Observer:
    """A seat's view or, with perfect recall, all that it has seen."""

    def __init__(self, game: _Game, perfect_recall: bool) -> None:
        self._encoding, self._tree, self._recalls = game._encoding, game._tree, perfect_recall
        self._secretive = game.rules.private_views
        self.tensor: Any = None
        self.dict: dict[str, Any] = {}
        if self._secretive or not perfect_recall:
            layout = (game._tree if perfect_recall else game._encoding).layout
            self.tensor = np.zeros(layout.size, np.float32)
            self.dict = layout.split(self.tensor)

    def set_from(self, state: State, player: int) -> None:
        if not self._recalls:
            self.tensor[:] = self._encoding.observation(state.view(player))
        elif self._secretive:
            self.tensor[:] = self._tree.recalled(player, state.events(player))

    def string_from(self, state: State, player: int) -> str:
        if not self._recalls:
            return f"player_{player} sees\n{self._encoding.describe(state.view(player))}"
        if self._secretive:
            return str(self._tree.recalled_text(player, state._node.seen[player]))
        return f"p{player}: {state.history_str()}"


class BotPolicy(Policy):  # type: ignore[misc]
    """A bot as an OpenSpiel policy for every seat. One that remembers is copied for each."""

    def __init__(self, game: _Game, bot: Bot) -> None:
        if not isinstance(bot, Bot):
            raise BadOption(f"BotPolicy needs a bot from volcano.bot, not {brief(bot)}.")
        check_game(bot, game.new_initial_state().view())
        super().__init__(game, list(range(game.num_players())))
        self._bot = bot
        # By seat, the copy that was last asked, and the events that it has been told.
        self._minds: dict[int, tuple[Bot, tuple[Event, ...]]] = {}

    def _having_seen(self, seat: int, seen: tuple[Event, ...]) -> Bot:
        """A search jumps about the tree, and a bot cannot forget, so a new line gets a new one."""
        if memory_of(self._bot) is None:
            return self._bot
        bot, told = self._minds.get(seat, (None, ()))
        if bot is None or seen[: len(told)] != told:
            bot, told = copy.deepcopy(self._bot, {id(self._bot.random): self._bot.random}), ()
        bot.observe(list(seen[len(told) :]))
        self._minds[seat] = bot, seen
        return bot

    def action_probabilities(self, state: State, player_id: int | None = None) -> dict[int, float]:
        seat = state.current_player() if player_id is None else player_id
        chances = dict.fromkeys(state.legal_actions(seat), 0.0)
        if chances:
            ids = {action: number for number, action in state.legal().items()}
            bot = self._having_seen(seat, state._node.seen[seat])
            for given, chance in bot.policy(state.view(seat)):
                action = referee.parse_action(given, self.game.rules.actions)
                if action not in ids:
                    raise IllegalAction(f"The bot gave {brief(given)}, which is not legal here.")
                chances[ids[action]] += chance
        return chances


for _each in (TiptoeGame, IslandGame):
    pyspiel.register_game(_each.kind, _each)
