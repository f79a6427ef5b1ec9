"""How a table runs and shows any game. The rules never see it. The protocol calls it `house`."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from volcano.core.checks import whole_number
from volcano.core.errors import BadOption
from volcano.core.options import Option, Switch
from volcano.core.parsing import plain, unknown
from volcano.registry import GAMES
from volcano.rooms.table.model import Table


class _TurnTimer(Option, frozen=True):
    def check(self, value: Any, earlier: Mapping[str, Any]) -> int | None:
        return None if value is None else whole_number(self.name, value, 5, 600)

    def form(self) -> dict[str, Any]:
        return {"kind": "stepper", "values": [None, 15, 30, 45, 60, 90, 120], "unit": 1000}


HINTS, TURN_TIMER = Switch("hints", True), _TurnTimer("turn_seconds", None)
# For a game with a clock: bots wait less, and the clock is charged the difference.
QUICK_BOTS = Switch("quick_bots", False)
_OF_GAMES = {each.name: each for game in GAMES.values() for each in game.table_settings}
_DECLARED: dict[str, Option] = {
    HINTS.name: HINTS,
    **_OF_GAMES,
    TURN_TIMER.name: TURN_TIMER,
    QUICK_BOTS.name: QUICK_BOTS,
}
_USUAL = {name: setting.default for name, setting in _DECLARED.items()}


def is_scored(table: Table) -> bool:
    """Whether its challenge gives a score of one's own, so that nothing advises or stands in."""
    return GAMES[table.game].scored_by in table.seeds


def in_force(table: Table) -> dict[str, Any]:
    return _USUAL | table.settings | ({HINTS.name: False} if is_scored(table) else {})


def change(table: Table, settings: Mapping[str, Any]) -> Table:
    for name in plain(settings, BadOption):
        if name not in _DECLARED:
            raise BadOption(unknown("faults.unknown.house_rule", name, _DECLARED))
    checked = {name: _DECLARED[name].check(value, {}) for name, value in settings.items()}
    return replace(table, settings=checked)
