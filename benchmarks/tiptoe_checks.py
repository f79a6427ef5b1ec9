"""What a tournament cannot show of Tip-Toe's bots: speed and best responses."""

import argparse
import statistics
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from typing import Any

import volcano
from benchmarks import tiptoe_baiting, tiptoe_exploit, tiptoe_farming
from benchmarks.tiptoe_tournament import FIRST_SEED, PLAYERS, interval
from volcano.tiptoe.bots.expert import Expert
from volcano.tiptoe.solver import book, leaning
from volcano.tiptoe.solver.duel import every_family

_SMALL_MATCHES: Sequence[dict[str, Any]] = ({"tiles_each": 2}, {"tiles_each": 2, "chaos": True})


def _timed_game(players: int, others: str, seed: int, cold: bool) -> Iterator[float]:
    """Seat 0's CPU seconds. Cold, each decision is a new expert's, who reads the whole log."""
    match = volcano.new("tiptoe", players=players, chaos=seed % 2 == 1, lava_percent=30, seed=seed)
    bots = [Expert(seed), *(PLAYERS[others](seed * 7 + seat) for seat in range(1, players))]
    seen = [0] * players
    while match.outcome is None and match.view().lives[0]:
        seat = match.to_act[0]
        if cold and seat == 0:
            _empty_caches()
            bots[0], seen[0] = Expert(seed + seen[0]), 0
        view, events = match.view(seat), match.events(seat, seen[seat])
        seen[seat] += len(events)
        started = time.thread_time()
        bots[seat].observe(events)
        action = bots[seat].choose(view)
        if seat == 0:
            yield time.thread_time() - started
        match.play(seat, action)


def _empty_caches() -> None:
    for name, module in list(sys.modules.items()):
        if name.startswith("volcano.tiptoe"):
            for value in vars(module).values():
                if hasattr(value, "cache_clear"):
                    value.cache_clear()


def speed(asked: argparse.Namespace) -> Iterator[dict[str, Any]]:
    tables = list(product(("expert", "steady", "always raises"), range(2)))
    for players, cold in product(asked.players, (False, True)):
        times = [1000 * took for table in tables for took in _timed_game(players, *table, cold)]
        yield {
            "players": players,
            "cold": cold,
            "decisions": len(times),
            "mean_ms": round(statistics.fmean(times), 2),
            "p99_ms": round(statistics.quantiles(times, n=100)[-1], 2),
            "most_ms": round(max(times), 2),
        }


def best_responses() -> Iterator[dict[str, Any]]:
    rounds = list(tiptoe_exploit.every_round())
    gains = [gain for start in rounds for gain in tiptoe_exploit.gains(start)]
    yield {"rounds": len(rounds), "strategies": len(gains), "most_points_gained": 100 * max(gains)}


def book_risks() -> Iterator[dict[str, Any]]:
    """By the solver's own best response, which is quick enough for every odds of Chaos."""
    duels = [duel for family in every_family() for duel in family]
    for lava in sorted({duel.lava for duel in duels}):
        risks = [
            leaning.offer(
                duel, player, book.plan(duel, player), leaning.guarantee(duel, player)
            ).risk
            for duel, player in product(duels, (0, 1))
            if duel.lava == lava
        ]
        yield {"lava": lava, "rounds": len(risks) // 2, "most_points_gained": 100 * max(risks)}


def baits() -> Iterator[dict[str, Any]]:
    for options, seat in product(_SMALL_MATCHES, (0, 1)):
        gain, rounds = tiptoe_baiting.baiting_gain(Expert, seat, **options)
        yield {**options, "seat": seat, "rounds": rounds, "points_gained": 100 * gain}


def openspiel() -> Iterator[dict[str, Any]]:
    for blinks in (2, 4):
        found = tiptoe_exploit.openspiel_exploitability(Expert(), blinks)
        yield {"blinks": blinks, "exploitability": found}
    gains = tiptoe_exploit.openspiel_gains(Expert(), players=3, blinks=3)
    yield {"nash_conv_of_three": sum(gains)}


def farming(asked: argparse.Namespace) -> Iterator[dict[str, Any]]:
    """The best response's wins as a multiple of a fair share: as they fell, and less their luck."""
    for players in (size for size in asked.players if size > 2):
        seeds = range(FIRST_SEED, FIRST_SEED + -(-asked.games // players) * players)
        with ProcessPoolExecutor(asked.jobs) as pool:
            games = list(
                pool.map(partial(tiptoe_farming.farm, Expert, players, asked.chaos), seeds)
            )
        # A seat's advantage is no noise, so the spread is taken over whole turns round the table.
        laps = [sum(g.skill for g in games[n : n + players]) for n in range(0, len(games), players)]
        spread = statistics.stdev(laps) / len(laps) ** 0.5 if len(laps) > 1 else float("inf")
        low, high = interval(won := sum(game.won for game in games), len(games))
        yield {
            "players": players,
            "games": len(games),
            "won": won / len(laps),
            "low": low * players,
            "high": high * players,
            "less_luck": statistics.fmean(laps),
            "give_or_take": 2 * spread,
        }


CHECKS: dict[str, Callable[[argparse.Namespace], Iterator[dict[str, Any]]]] = {
    "farm-expert": farming,
    "speed": speed,
    "best-response": lambda _: best_responses(),
    "book": lambda _: book_risks(),
    "baits": lambda _: baits(),
    "openspiel": lambda _: openspiel(),
}
