"""The work that is sent to a worker: some games of one setting, counted up."""

import hashlib
import json
import time
import traceback
from collections import Counter
from collections.abc import Callable
from functools import cache
from pkgutil import resolve_name
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from volcano.core.bot import memory_of
from volcano.core.errors import IllegalAction, VolcanoError, brief
from volcano.core.match import Match, encoded, game_of, state_of, steps_of
from volcano.core.playout import play_out
from volcano.lab.entrants import describe, maker
from volcano.lab.results import Failure
from volcano.lab.sweep import Setting
from volcano.registry import find_game

# What the names of a measure of length, and of a game's own count, start with.
LENGTH, STATISTIC = "length in ", "count of "

# What can be compared between settings in one game, by measure and what it is of.
Scores = dict[tuple[str, int | str | None], int]


class Batch(Struct, frozen=True):
    game: str
    setting: Setting
    seed: int
    rotate: bool
    numbers: range
    # Whether its games will be compared one by one with another setting's.
    paired: bool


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


_part = cache(resolve_name)


class _Played(NamedTuple):
    facts: list[tuple[str, Any]]
    scores: Scores = {}  # noqa: RUF012
    failure: Failure | None = None


def _measured(match: Match, names: list[str]) -> _Played:
    """A finished game, with its bots' names by seat."""
    game, last, winners = game_of(match), match.view(), state_of(match).outcome.winners
    lengths = game.lengths(last)
    counts = _part(game.statistics)(steps_of(match)) if game.statistics else {}
    facts: list[tuple[str, Any]] = [("end", "finished")]
    facts += [(LENGTH + unit, length) for unit, length in lengths.items()]
    facts += [(STATISTIC + name, count) for name, count in counts.items()]
    scores: Scores = {}
    if game.team is not None:
        facts.append(("team", "won" if winners else game.team.reached(last)))
        scores["team_wins", None] = bool(winners)
    else:
        winning = {names[seat] for seat in winners}
        facts += [("winner", seat) for seat in winners]
        facts += [("winning_bot", name) for name in winning]
        if len(set(names)) > 1:
            scores |= {("bot_wins", name): name in winning for name in sorted(set(names))}
        scores |= {("seat_wins", seat): seat in winners for seat in range(len(names))}
    return _Played(facts, scores | {(unit, "mean"): length for unit, length in lengths.items()})


def _play(batch: Batch, makers: list[Callable[[int], Any]], number: int) -> _Played:
    setting, players = batch.setting, len(makers)
    shift = number if batch.rotate else 0
    seating = [(seat - shift) % players for seat in range(players)]
    seeds = [seed_for(batch.seed, number, seat) for seat in range(players)]
    game = find_game(batch.game)
    match = Match(game, setting.options, seed_for(batch.seed, number, "chance"))
    try:
        bots: list[Any] = [_Watched(s, makers[seating[s]], seeds[s]) for s in range(players)]
        play_out(match, bots, setting.seconds_per_turn)
    except _BotRaised as raised:
        cause = raised.__cause__ or raised
        seat, problem = raised.seat, f"raised {describe(cause)}."
        trace: str | None = "".join(traceback.format_exception(cause))
    except IllegalAction as refusal:
        seat, trace = match.to_act[0], None
        problem = f"chose {_quoted(bots[seat].chosen)}, which is illegal: {refusal}"
    except VolcanoError:
        return _Played([("end", "unfinished")])
    else:
        return _measured(match, [setting.bots[place].name for place in seating])
    name, record = setting.bots[seating[seat]].name, json.loads(encoded(match))
    failure = Failure(number, seat, name, seeds[seat], problem, trace, record)
    return _Played([("end", "failed")], failure=failure)


class BatchResult(Struct, frozen=True):
    tally: Tally
    # Game by game. One that did not finish has none.
    scores: list[Scores]
    seconds: float


def play_batch(batch: Batch) -> BatchResult:
    began = time.perf_counter()
    makers = [maker(batch.game, bot) for bot in batch.setting.bots]
    counts: dict[str, Counter[Any]] = {}
    first_failure, scores = None, []
    for number in batch.numbers:
        played = _play(batch, makers, number)
        first_failure = first_failure or played.failure
        scores += [played.scores] * batch.paired
        for name, value in played.facts:
            counts.setdefault(name, Counter())[value] += 1
    return BatchResult(Tally(counts, first_failure), scores, time.perf_counter() - began)
