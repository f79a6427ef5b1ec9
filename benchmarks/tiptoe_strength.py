"""How strong Tip-Toe's bots are: python -m benchmarks.tiptoe_strength [TABLE ...]"""

import argparse
import json
import statistics
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from random import Random
from typing import Any, NamedTuple

import volcano
from benchmarks import tiptoe_baiting, tiptoe_exploit, tiptoe_farming
from benchmarks.reader.bot import Reader
from benchmarks.tiptoe_habits import CHILD, HABITS, WILES
from benchmarks.tiptoe_panel import HELD_OUT, TUNED_ON
from volcano.core.bot import Bot, Policy, memory_of
from volcano.core.match import steps_of
from volcano.tiptoe.bots import BOTS
from volcano.tiptoe.bots.expert import Expert
from volcano.tiptoe.solver import book, leaning
from volcano.tiptoe.solver.duel import every_family
from volcano.tiptoe.strategy.standings import chances
from volcano.tiptoe.view import View


class _FromViews(Bot):
    """The expert, never told of events."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._expert = Expert()

    def policy(self, view: View) -> Policy:
        return self._expert.policy(view)


def _any_of(kinds: Mapping[str, Callable[[int], Bot]], seed: int) -> Bot:
    return Random(f"habit {seed}").choice(list(kinds.values()))(seed)


PLAYERS: dict[str, Callable[[int], Bot]] = {
    **BOTS,
    **TUNED_ON,
    **HELD_OUT,
    **HABITS,
    **WILES,
    "reader": Reader,
    "expert from views": _FromViews,
    "child": CHILD,
    "mixed habits": partial(_any_of, HABITS),
}
# A whole number of turns round any table, so every seat is played equally often.
BATCH = 60
# Nothing was chosen by games from here on.
FIRST_SEED = 900_000


class Row(NamedTuple):
    """One player at a table of others, and the multiple of a fair share that it should win."""

    one: str
    others: str
    target: float
    at_most: bool = False
    tiles: int = 4
    sizes: Sequence[int] = (3, 4, 6)
    # House rules. With any, it is measured in Chaos alone.
    rules: Mapping[str, Any] = {}


class Cell(NamedTuple):
    players: int
    chaos: bool
    games: int
    share: float
    low: float
    high: float


_ALL_SIZES = (2, 3, 4, 6)
# The habits that short games suit best.
_SHORT_HABITS = ("never traps", "always bluffs", "one trap, claims every tile")


_SMALL_MATCHES: Sequence[dict[str, Any]] = ({"tiles_each": 2}, {"tiles_each": 2, "chaos": True})


def _short_game(tiles: int) -> list[Row]:
    return [
        Row("expert", "steady", 1.25, tiles=tiles),
        Row("expert", "mixed habits", 1.8, tiles=tiles),
        *(Row(habit, "expert", 1.1, at_most=True, tiles=tiles) for habit in _SHORT_HABITS),
    ]


ROWS = {
    "expert": [Row("expert", "steady", 1.25), Row("expert", "mixed habits", 1.8)],
    "levels": [
        Row("rookie", "random", 1, sizes=_ALL_SIZES),
        Row("steady", "rookie", 1, sizes=_ALL_SIZES),
        Row("child", "rookie", 1, sizes=_ALL_SIZES),
        Row("expert", "steady", 1, sizes=(2,)),
        Row("expert", "mixed habits", 1, sizes=(2,)),
    ],
    "habits": [Row(habit, "expert", 1.1, at_most=True) for habit in HABITS | WILES],
    "bots": [Row(bot, "expert", 1.1, at_most=True) for bot in ("steady", "reader")],
    "one-habit": [Row("expert", habit, 1.8) for habit in HABITS],
    "house-rules": [
        Row("expert", "steady", 1, sizes=(2, 4), rules=rules)
        for rules in (
            *({"lava_percent": percent} for percent in (0, 20, 80, 100)),
            *({"opens": who} for who in ("loser", "next")),
            {"chaos_stays": False},
        )
    ],
    "views": [
        Row("expert from views", "steady", 1.25),
        Row("expert from views", "mixed habits", 1.8),
    ],
    **{f"tiles-{tiles}": _short_game(tiles) for tiles in (3, 2, 1)},
}


def wins(row: Row, players: int, chaos: bool, seed: int) -> bool:
    """One game, which stops once the one player is out."""
    match = volcano.new(
        "tiptoe", players=players, chaos=chaos, blinks=players * row.tiles, seed=seed, **row.rules
    )
    one, seeds = seed % players, Random(f"bots {seed}")
    bots = [PLAYERS[row.others](seeds.getrandbits(64)) for _ in range(players)]
    if row.others == "expert":
        # Experts remember only what is public, so one can play every seat, and sooner.
        bots = bots[:1] * players
    bots[one] = PLAYERS[row.one](seeds.getrandbits(64))
    seen = {bot: 0 for bot in bots if memory_of(bot)}
    while match.outcome is None:
        seat = match.to_act[0]
        bot, view = bots[seat], match.view(seat)
        if not view.lives[one]:
            return False
        if bot in seen and view.phase == "hide":
            events = match.events(None, seen[bot])
            seen[bot] += len(events)
            bot.observe(events)
        match.play(seat, bot.choose(view))
    return match.outcome.winners == (one,)


def interval(won: int, games: int, z: float = 1.96) -> tuple[float, float]:
    """Wilson's interval, by default at 95%."""
    middle = (won + z * z / 2) / (games + z * z)
    half = z * (won * (games - won) / games + z * z / 4) ** 0.5 / (games + z * z)
    return middle - half, middle + half


def measure(row: Row, least: int, most: int, table: tuple[bool, int]) -> Cell:
    """Plays on while the target lies within a 99.7% interval: stopping early must not flatter."""
    (chaos, players), won, games = table, 0, 0
    while games < most:
        seeds = range(FIRST_SEED + games, FIRST_SEED + games + BATCH)
        won += sum(wins(row, players, chaos, seed) for seed in seeds)
        games += BATCH
        low, high = interval(won, games, z=3)
        if games >= least and not low < row.target / players < high:
            break
    low, high = interval(won, games)
    return Cell(players, chaos, games, won / games * players, low * players, high * players)


def verdict(row: Row, cell: Cell) -> str:
    if cell.low <= row.target <= cell.high:
        return "unclear"
    return "met" if (cell.share < row.target) == row.at_most else "missed"


def tournament(
    name: str, least: int, most: int, jobs: int, sizes: Sequence[int]
) -> Iterator[dict[str, Any]]:
    with ProcessPoolExecutor(jobs) as pool:
        for row in ROWS[name]:
            tables = list(
                product(
                    [True] if row.rules else (False, True),
                    [size for size in row.sizes if size in sizes],
                )
            )
            cells = pool.map(partial(measure, row, least, most), tables)
            judged = [{**cell._asdict(), "verdict": verdict(row, cell)} for cell in cells]
            yield {**row._asdict(), "cells": judged}


def _timed_game(others: str, seed: int, cold: bool) -> Iterator[float]:
    """Seat 0's CPU seconds. Cold, each decision is a new expert's, who reads the whole log."""
    players = 2 + seed % 5
    lava = (50, 10, 50, 0, 90)[seed // 2 % 5]
    match = volcano.new(
        "tiptoe", players=players, chaos=seed % 2 == 1, lava_percent=lava, seed=seed
    )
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


def speed() -> Iterator[dict[str, Any]]:
    tables = list(product(("expert", "steady", "mixed habits", "always raises"), range(10)))
    for cold in (False, True):
        times = [1000 * took for table in tables for took in _timed_game(*table, cold)]
        yield {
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
    for name in ("expert", "reader"):
        gains = tiptoe_exploit.openspiel_gains(PLAYERS[name](0), players=3, blinks=3)
        yield {"bot": name, "nash_conv_of_three": sum(gains)}


def farming(asked: argparse.Namespace, name: str) -> Iterator[dict[str, Any]]:
    """The best response's wins as a multiple of a fair share: as they fell, and less their luck."""
    for players, chaos in product([n for n in asked.players if n > 2], (False, True)):
        seeds = range(FIRST_SEED, FIRST_SEED + -(-asked.games // players) * players)
        with ProcessPoolExecutor(asked.jobs) as pool:
            games = list(
                pool.map(partial(tiptoe_farming.farm, PLAYERS[name], players, chaos), seeds)
            )
        # A seat's advantage is no noise, so the spread is taken over whole turns round the table.
        laps = [sum(g.skill for g in games[n : n + players]) for n in range(0, len(games), players)]
        spread = statistics.stdev(laps) / len(laps) ** 0.5 if len(laps) > 1 else float("inf")
        low, high = interval(won := sum(game.won for game in games), len(games))
        yield {
            "players": players,
            "chaos": chaos,
            "games": len(games),
            "won": won / len(laps),
            "low": low * players,
            "high": high * players,
            "less_luck": statistics.fmean(laps),
            "give_or_take": 2 * spread,
        }


def coach(asked: argparse.Namespace) -> Iterator[dict[str, Any]]:
    """How often those win whom the coach gives each chance, and how often each seat wins."""
    for name in ("expert", "steady"):
        tables = list(
            product([n for n in asked.players if n > 2], (False, True), range(asked.games))
        )
        with ProcessPoolExecutor(asked.jobs) as pool:
            games = list(pool.map(partial(_forecasts, name), tables, chunksize=10))
        for tenth in range(10):
            said = [
                pair for _, pairs in games for pair in pairs if min(9, int(pair[0] * 10)) == tenth
            ]
            if said:
                chance, won = map(statistics.fmean, zip(*said, strict=True))
                yield {"among": name, "said": chance, "won": won, "forecasts": len(said)}
        for players in sorted({table[0] for table in tables}):
            won = Counter(
                w for table, (w, _) in zip(tables, games, strict=True) if table[0] == players
            )
            shares = {f"seat_{seat}": won[seat] / won.total() for seat in range(players)}
            yield {"among": name, "games": won.total(), **shares}


def _forecasts(name: str, table: tuple[int, bool, int]) -> tuple[int, list[tuple[float, bool]]]:
    """The winner, and each forecast that was made while three or more were in."""
    players, chaos, number = table
    match = volcano.new("tiptoe", players=players, chaos=chaos, seed=FIRST_SEED + number)
    bots = [PLAYERS[name](FIRST_SEED + number * 6 + seat) for seat in range(players)]
    (winner,) = volcano.play_out(match, bots).winners
    states = {step.before.round: step.before for step in steps_of(match)}.values()
    return winner, [
        (chance, seat == winner)
        for state in states
        if sum(map(bool, state.lives)) > 2
        for seat, chance in enumerate(chances(state.lives, state.chaos, state.opener, chaos))
        if state.lives[seat]
    ]


CHECKS: dict[str, Callable[[argparse.Namespace], Iterator[dict[str, Any]]]] = {
    "farm-expert": partial(farming, name="expert"),
    "farm-reader": partial(farming, name="reader"),
    "coach": coach,
    "speed": lambda _: speed(),
    "best-response": lambda _: best_responses(),
    "book": lambda _: book_risks(),
    "baits": lambda _: baits(),
    "openspiel": lambda _: openspiel(),
}


def as_text(result: dict[str, Any]) -> str:
    if "cells" not in result:
        return ", ".join(
            f"{name} {value:.4g}" if isinstance(value, float) else f"{name} {value}"
            for name, value in result.items()
        )
    aim = "at most" if result["at_most"] else "at least"
    lines = [
        "{one} against {others}, {tiles} tiles each".format(**result)
        + "".join(f", {rule} {value}" for rule, value in result["rules"].items())
        + f" ({aim} {result['target']}×)"
    ]
    for cell in result["cells"]:
        mode = "Chaos" if cell["chaos"] else "standard"
        figures = "{share:.2f}× ({low:.2f} to {high:.2f}) in {games} games: {verdict}"
        lines.append(f"  {cell['players']} players, {mode:8} {figures.format(**cell)}")
    return "\n".join(lines)


def main() -> None:
    names = [*ROWS, *CHECKS]
    parser = argparse.ArgumentParser("python -m benchmarks.tiptoe_strength", description=__doc__)
    parser.add_argument("tables", nargs="*", metavar="TABLE", help=f"{', '.join(names)}; or all")
    parser.add_argument("--games", type=int, default=240, help="the fewest games in a cell")
    parser.add_argument("--most", type=int, default=2400, help="the most, when a target is close")
    parser.add_argument(
        "--players",
        type=int,
        nargs="+",
        choices=range(2, 7),
        default=_ALL_SIZES,
        help="table sizes",
    )
    parser.add_argument("--jobs", type=int, default=1, help="how many processes play")
    parser.add_argument("--json", action="store_true", help="print a JSON object a line")
    asked = parser.parse_args()
    if unknown := [name for name in asked.tables if name not in names]:
        parser.error(f"there is no table {unknown[0]!r}; choose from {', '.join(names)}")
    if min(asked.games, asked.most, asked.jobs) < 1:
        parser.error("--games, --most and --jobs must be at least 1")
    games = asked.games, max(asked.games, asked.most)
    try:
        for name in asked.tables or names:
            for result in (
                CHECKS[name](asked)
                if name in CHECKS
                else tournament(name, *games, asked.jobs, asked.players)
            ):
                print(json.dumps({"table": name, **result}) if asked.json else as_text(result))
                sys.stdout.flush()
    except (volcano.VolcanoError, ModuleNotFoundError) as problem:
        sys.exit(str(problem))


if __name__ == "__main__":
    main()
