"""Letting bots finish a match."""

import math
import numbers
from collections.abc import Iterator, Sequence

from volcano.core.bot import Bot, check_game, memory_of
from volcano.core.errors import BadOption, VolcanoError, brief
from volcano.core.game import Outcome
from volcano.core.match import Match, catch_up, game_of, state_of, time_of

# With no clock, a team that never makes progress would play for ever.
MAX_DECISIONS = 200_000
SECONDS_PER_TURN = 8


def _check(match: Match, bots: Sequence[Bot]) -> None:
    if not isinstance(match, Match):
        raise BadOption(f"play_out needs a match from volcano.new, not {brief(match)}.")
    players = state_of(match).players
    if not isinstance(bots, Sequence) or len(bots) != players:
        raise BadOption(f"This match needs a list of {players} bots, one for each seat.")
    for seat, bot in enumerate(bots):
        if isinstance(bot, type) or not hasattr(bot, "choose"):
            raise BadOption(f"Seat {seat} needs a bot from volcano.bot, not {brief(bot)}.")
        check_game(bot, match.view(seat))


def turn_length(seconds: float) -> int:
    """A caller's seconds_per_turn, in milliseconds."""
    if type(seconds) is bool or not isinstance(seconds, numbers.Real) or not 0 <= seconds <= 86_400:
        raise BadOption(f"seconds_per_turn must be 0 to 86400, not {brief(seconds)}.")
    return math.floor(float(seconds) * 1000 + 0.5)


def pass_time(match: Match, turn_ms: int) -> int:
    """Starts the clock and lets a new turn's time pass. Gives the time of the next decision."""
    timing, now = game_of(match).timing, time_of(match)
    if timing is None or match.outcome is not None:
        return now
    if not match.to_act and timing.start in match.legal(None):
        match.play(None, timing.start)
    while not match.to_act and (deadline := match.deadline) is not None:
        catch_up(match, deadline)  # a pause runs out by itself
    now = time_of(match) + (turn_ms if timing.starts_turn(state_of(match)) else 0)
    catch_up(match, now)
    return now


def decisions(match: Match, bots: Sequence[Bot], turn_ms: int) -> Iterator[None]:
    """Plays on to the end, and yields after each decision."""
    seen = [0] * len(bots)

    def feed(seat: int) -> None:
        if (observe := memory_of(bots[seat])) is not None:
            events = match.events(seat, seen[seat])
            seen[seat] += len(events)
            observe(events)

    for _ in range(MAX_DECISIONS):
        now = pass_time(match, turn_ms)
        if match.outcome is not None:
            for seat in range(len(bots)):
                feed(seat)
            return
        seat = match.to_act[0]
        feed(seat)
        match.play(seat, bots[seat].choose(match.view(seat)), now)
        yield
    raise VolcanoError(f"The bots did not finish the game in {MAX_DECISIONS:,} decisions.")


def play_out(
    match: Match, bots: Sequence[Bot], seconds_per_turn: float = SECONDS_PER_TURN
) -> Outcome:
    """Plays any match to its end: starts it, passes time and feeds the bots their events."""
    _check(match, bots)
    for _ in decisions(match, bots, turn_length(seconds_per_turn)):
        pass
    assert match.outcome is not None
    return match.outcome
