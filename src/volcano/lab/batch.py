"""The work that is sent to a worker: some games of one setting, counted up."""

import hashlib
import json
import time
import traceback
from collections import Counter
from collections.abc import Callable
from typing import Any

import msgspec
from msgspec import Struct

from volcano.core.bot import memory_of
from volcano.core.errors import IllegalAction, VolcanoError, brief
from volcano.core.match import Match, encoded
from volcano.core.playout import play_out
from volcano.lab.entrants import describe, maker
from volcano.lab.results import Failure
from volcano.lab.sweep import Setting
from volcano.registry import find_game

# What the name of a measure of length starts with.
LENGTH = "length in "


class Batch(Struct, frozen=True):
    game: str
    setting: Setting
    seed: int
    rotate: bool
    numbers: range


class Tally(Struct, frozen=True):
    """Whole numbers only, so that tallies add up to the same in any grouping and order."""

    # Games, by what was measured and the value that it had.
    counts: dict[str, Counter[Any]] = {}
    first_failure: Failure | None = None

    def __add__(self, other: "Tally") -> "Tally":
        counts = {name: self.of(name) + other.of(name) for name in self.counts | other.counts}
        failures = filter(None, (self.first_failure, other.first_failure))
        return Tally(counts, min(failures, key=lambda failure: failure.game_number, default=None))

    def of(self, name: str) -> Counter[Any]:
        return self.counts.get(name, Counter())


def seed_for(seed: int, number: int, role: int | str) -> int:
    """Game `number` has the same seeds in every setting, whichever worker plays it."""
    digest = hashlib.blake2b(f"{seed:x} {number} {role}".encode(), digest_size=6).digest()
    return int.from_bytes(digest)


class _BotRaised(Exception):
    def __init__(self, seat: int) -> None:
        self.seat = seat


class _Watched:
    """Stands between a bot and the game, to know whose fault a failure is."""

    def __init__(self, seat: int, make: Callable[[int], Any], seed: int) -> None:
        self._seat = seat
        self._bot = self._call(make, seed)
        self.chosen: Any = None
        if (observe := memory_of(self._bot)) is not None:
            self.observe = lambda events: self._call(observe, events)

    def choose(self, view: Any) -> Any:
        self.chosen = self._call(self._bot.choose, view)
        return self.chosen

    def _call(self, function: Callable[[Any], Any], argument: Any) -> Any:
        try:
            return function(argument)
        except (Exception, SystemExit) as problem:
            raise _BotRaised(self._seat) from problem


def _quoted(action: Any) -> str:
    try:
        return json.dumps(msgspec.to_builtins(action))[:200]
    except (TypeError, ValueError, RecursionError):
        return brief(action)


def _play(
    batch: Batch, makers: list[Callable[[int], Any]], number: int
) -> tuple[list[tuple[str, Any]], Failure | None]:
    setting, players = batch.setting, len(makers)
    shift = number if batch.rotate else 0
    seating = [(seat - shift) % players for seat in range(players)]
    seeds = [seed_for(batch.seed, number, seat) for seat in range(players)]
    game = find_game(batch.game)
    match = Match(game, setting.options, seed_for(batch.seed, number, "chance"))
    try:
        bots: list[Any] = [_Watched(s, makers[seating[s]], seeds[s]) for s in range(players)]
        outcome = play_out(match, bots, setting.seconds_per_turn)
    except _BotRaised as raised:
        cause = raised.__cause__ or raised
        seat, problem = raised.seat, f"raised {describe(cause)}."
        trace: str | None = "".join(traceback.format_exception(cause))
    except IllegalAction as refusal:
        seat, trace = match.to_act[0], None
        problem = f"chose {_quoted(bots[seat].chosen)}, which is illegal: {refusal}"
    except VolcanoError:
        return [("end", "unfinished")], None
    else:
        last, winners = match.view(), outcome.winners
        facts: list[tuple[str, Any]] = [("end", "finished")]
        facts += [(LENGTH + unit, length) for unit, length in game.lengths(last).items()]
        if game.team is not None:
            facts.append(("team", "won" if winners else game.team.reached(last)))
        else:
            names = {setting.bots[seating[seat]].name for seat in winners}
            facts += [("winner", seat) for seat in winners]
            facts += [("winning_bot", name) for name in names]
        return facts, None
    name, record = setting.bots[seating[seat]].name, json.loads(encoded(match))
    return [("end", "failed")], Failure(number, seat, name, seeds[seat], problem, trace, record)


def play_batch(batch: Batch) -> tuple[Tally, float]:
    """The tally, and the seconds that it took."""
    began = time.perf_counter()
    makers = [maker(batch.game, bot) for bot in batch.setting.bots]
    counts: dict[str, Counter[Any]] = {}
    first_failure = None
    for number in batch.numbers:
        facts, failure = _play(batch, makers, number)
        first_failure = first_failure or failure
        for name, value in facts:
            counts.setdefault(name, Counter())[value] += 1
    return Tally(counts, first_failure), time.perf_counter() - began
