"""One live game as a `volcano.Bot` takes it: from a socket's JSON to views and events."""

import secrets
from collections.abc import Callable
from random import Random
from typing import Any

import msgspec

from volcano.core.bot import memory_of
from volcano.core.errors import IllegalAction, brief
from volcano.core.game import Event, Game
from volcano.core.referee import parse_action
from volcano.lab.entrants import describe

Frame = dict[str, Any]


def typed_view(game: Game[Any], view: Frame) -> Any:
    legal = [parse_action(action, game.actions) for action in view["legal"]]
    typed: Any = msgspec.convert({**view, "legal": []}, game.view_type)
    return msgspec.structs.replace(typed, legal=legal)


def typed_events(game: Game[Any], events: list[Frame]) -> list[Event]:
    """A game's kinds of event are those in the module that tells them."""
    own = (kind for kind in Event.__subclasses__() if kind.__module__ == game.events.__module__)
    kinds = {kind.__struct_config__.tag: kind for kind in own}
    return [msgspec.convert(event, kinds[event["event"]]) for event in events]


class Sitter:
    def __init__(
        self,
        game: Game[Any],
        number: int,
        seat: int,
        make_bot: Callable[[str], Any],
        report: Callable[[str], None],
    ) -> None:
        self._game, self.number, self.seat = game, number, seat
        self._make_bot, self._report = make_bot, report
        self._bot: Any = None
        self._frame: Frame = {}
        # The events up to the last gap, the id under which they were asked for, and those since.
        self.past: list[Frame] | None = None
        self.asked = ""
        self._since: list[Frame] = []
        self._told = 0
        self._chosen: dict[int, Any] = {}

    @property
    def is_over(self) -> bool:
        return "winners" in self._frame

    @property
    def _own(self) -> Frame:
        own: Frame = self._frame["own"].get(str(self.seat), {})
        return own

    def see(self, frame: Frame) -> bool:
        """Whether events may have been missed, so that the past must be asked for."""
        gap, self._frame = frame.get("jump", False) or not self._frame, frame
        if gap:
            self.past, self.asked, self._since = None, secrets.token_hex(8), []
        else:
            self._since += self._own.get("events") or frame["events"]
        return bool(gap)

    def turn(self) -> tuple[int, Frame, list[Frame]] | None:
        """The decision that is due, if one is, with its view and all events so far."""
        if self.past is None or not self._own or not self._own["view"]["legal"]:
            return None
        return self._own["decision"], self._own["view"], self.past + self._since

    def choose(self, decision: int, view: Frame, events: list[Frame]) -> Any:
        """The bot is asked once for each decision. One that fails does not hold up the table."""
        if decision not in self._chosen:
            try:
                action = self._ask(typed_view(self._game, view), events)
            except (Exception, SystemExit) as problem:
                self._report(f"The bot failed, so chance plays once: {describe(problem)}.")
                action = Random().choice(view["legal"])
            self._chosen = {decision: action}
        return self._chosen[decision]

    def _ask(self, view: Any, events: list[Frame]) -> Any:
        if self._bot is None:
            self._bot = self._make_bot(self._game.name)
        news, self._told = events[self._told :], len(events)
        if (observe := memory_of(self._bot)) is not None:
            observe(typed_events(self._game, news))
        chosen = self._bot.choose(view)
        if (action := parse_action(chosen, self._game.actions)) not in view.legal:
            raise IllegalAction(f"it chose {brief(chosen)}, which is not among the legal actions")
        return msgspec.to_builtins(action)
