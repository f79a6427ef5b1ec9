"""Admitting one entry to a game. Matches, records and rooms all come through here."""

import numbers
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from random import Random
from typing import Any

import msgspec

from volcano.core.errors import IllegalAction, brief
from volcano.core.game import Action, Game, State, Step
from volcano.core.parsing import convert, folded, unknown
from volcano.core.text import phrase

# The largest whole number that every JSON reader keeps exactly.
MAX_TIME = 2**53 - 1


def name_of(action: Action | type[Action]) -> str:
    return str(action.__struct_config__.tag)


def check_seat(state: State, seat: Any) -> int | None:
    if seat is None:
        return None
    if type(seat) is bool or not isinstance(seat, numbers.Integral):
        raise IllegalAction(phrase("faults.seat.not_whole", found=brief(seat)))
    if not 0 <= int(seat) < state.players:
        raise IllegalAction(phrase("faults.seat.none", found=brief(seat), last=state.players - 1))
    return int(seat)


def check_time(at: Any, now: int) -> int:
    if type(at) is bool or not isinstance(at, int | numbers.Integral):
        raise IllegalAction(phrase("faults.time.not_whole", found=brief(at)))
    at = int(at)
    if at < now:
        raise IllegalAction(phrase("faults.time.back", now=now, found=brief(at)))
    if at > MAX_TIME:
        raise IllegalAction(phrase("faults.time.too_late", most=MAX_TIME))
    return int(at)


@cache
def _by_name(kinds: tuple[type[Action], ...]) -> dict[str, type[Action]]:
    return {name_of(kind): kind for kind in kinds}


def parse_action(given: Any, kinds: tuple[type[Action], ...]) -> Action:
    """One of `kinds`, checked field by field, from its dict form or an unchecked struct."""
    known = _by_name(kinds)
    if isinstance(given, Action):
        name = name_of(given)
    elif isinstance(given, dict | Mapping) and isinstance(given.get("do"), str):
        name = given["do"]
        if name not in known:
            name = folded(name)
            given = {**given, "do": name}
    else:
        raise IllegalAction(phrase("faults.action.no_name", found=brief(given)))
    if name not in known:
        raise IllegalAction(unknown("faults.unknown.action", name, known))
    if type(given) is dict:
        with suppress(msgspec.ValidationError, UnicodeError):  # most are sound as they are
            return msgspec.convert(given, known[name])
    return convert(given, known[name], IllegalAction, phrase("faults.action.bad", name=name))


def play(game: Game[Any], state: Any, now: int, seat: Any, action: Any, at: Any) -> Step:
    """The step that a seat's action, or with no seat a clock entry, makes from `state`."""
    if type(seat) is not int or not 0 <= seat < state.players:
        seat = check_seat(state, seat)
    current = state
    if at is not None:
        if type(at) is not int or not now <= at <= MAX_TIME:
            at = check_time(at, now)
        if game.timing is not None and at > now and state.outcome is None:
            now, current = at, game.timing.advance(state, at)
    choices = game.legal(current, seat)
    try:
        action = choices[choices.index(action)]
    except (ValueError, ArithmeticError):  # not listed, or its fields cannot even be compared
        if state.outcome is not None:
            raise IllegalAction(phrase("faults.action.over")) from None
        action = parse_action(action, game.actions)
        if action not in choices:
            action = game.verify(current, seat, action)
    return Step(seat, action, now, state, game.apply(current, seat, action))


def settle(game: Game[Any], state: Any, now: int, chance: Action) -> Step:
    """The step that a draw of chance makes. The caller vouches that it is possible."""
    return Step(None, chance, now, state, game.apply(state, None, chance))


def draw_chance(game: Game[Any], state: Any, now: int, random: Random) -> list[Step]:
    """The steps that chance makes from `state`, until none is due."""
    steps = []
    while state.chance_due:
        steps.append(settle(game, state, now, game.draw(state, random)))
        state = steps[-1].after
    return steps


def lapse(game: Game[Any], state: Any, until: int, random: Random) -> list[Step]:
    """The steps that deadlines make from `state`, up to that table time."""
    timing, steps = game.timing, list[Step]()
    while timing and (due := timing.deadline(state)) is not None and due <= until:
        after = game.apply(timing.advance(state, due), None, timing.tick)
        steps += Step(None, timing.tick, due, state, after), *draw_chance(game, after, due, random)
        state = steps[-1].after
    return steps
