"""The daily island's days: python -m benchmarks.daily check, or choose to add more."""

import datetime
import json
import statistics
import time
from collections import Counter, deque
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from itertools import count, islice
from random import Random
from typing import Any

import click
from msgspec.structs import replace

from volcano.core.game import Action
from volcano.island import ISLAND, rules
from volcano.island.bots.planner import Expert, Steady
from volcano.island.bots.rookie import Rookie
from volcano.island.cards import OBSTACLES, TOTEMS
from volcano.island.challenges import daily
from volcano.island.challenges.pacer import TURN, Pacer, after_paying
from volcano.island.challenges.shapes import Cramped, draw_board
from volcano.island.state import Options
from volcano.island.view import View

PARS = range(20, 33)
# A day is a lottery unless three in four good players finish within so many turns of par.
NEAR = 4
# No day was chosen by the players of these seeds.
GOOD_SEEDS, CARELESS_SEEDS = range(2000, 2020), range(2000, 2010)


class Good:
    """Plans as the pacer does, but misjudges goals by up to two turns, and moves a little."""

    def __init__(self, pacer: Pacer, seed: object) -> None:
        self._pacer, self._random = pacer, Random(str(seed))
        self._error = cache(lambda goal, stage: self._random.randrange(2 * TURN))

    def choose(self, view: View) -> Action:
        if view.phase != "move":
            return self._pacer.choose(view)
        stage = 2 * view.placed + view.carrying[0]
        goals = {g: rest + self._error(g, stage) for g, rest in self._pacer.goals(view).items()}
        costs = self._pacer.costs(view, goals)
        return min(costs, key=lambda move: costs[move] + self._random.randrange(TURN // 4))


def turns(options: Options, choose: Callable[[View], Action]) -> int:
    """An eruption counts as the turns that were allowed."""
    return daily.turns_taken(deque(daily.play_alone(options, choose), 1)[0].after)


@cache
def _options(shape: int) -> Any:
    with suppress(Cramped):
        board = draw_board("Island", daily.shape_of(shape), daily.DIE)
        return ISLAND.options({"players": 1, "board": board, "par": PARS[-1], **daily.RULES})
    return None


def _pays_for(tools: tuple[str, ...], obstacles: tuple[str, ...], wanted: int) -> bool:
    lefts = ((after_paying(tools, each), obstacles[n + 1 :]) for n, each in enumerate(obstacles))
    return not wanted or any(_pays_for(t, rest, wanted - 1) for t, rest in lefts if t is not None)


def fair_par(luck: int) -> int | None:
    """None unless the first hand is enough, good players agree, and careless ones fall behind."""
    if (options := _options(luck % daily.SHAPES)) is None:
        return None
    options = replace(options, luck=luck)
    deal: Any = rules.draw(rules.begin(options), Random(0))
    if not _pays_for(deal.cards[: options.cards_each], OBSTACLES, TOTEMS):
        return None
    pacer = Pacer(options.board)
    par = turns(options, pacer.choose)
    if par not in PARS:
        return None
    # Those who are far behind need not play to the end.
    options = replace(options, par=(par + NEAR + 2) // 2)
    careless = (turns(options, Rookie(seed).choose) for seed in range(5))
    good = (abs(turns(options, Good(pacer, (luck, seed)).choose) - par) for seed in count())
    if any(each < par + 3 for each in careless) or any(off >= NEAR for off in islice(good, 16)):
        return None
    return par if sum(off > NEAR for off in islice(good, 60)) <= 4 else None


@click.group()
def main() -> None:
    pass


@main.command()
@click.option("--days", type=click.IntRange(1), required=True, help="In the book, in all.")
def choose(days: int) -> None:
    """Adds days to the end of the book. Run scripts/types afterwards."""
    book = list(daily.book())
    for luck in count(book[-1][0] + 1 if book else 0):
        if len(book) >= days:
            break
        if par := fair_par(luck):
            book.append((luck, par))
            daily.BOOK.write_text(json.dumps(book, separators=(",", ":")) + "\n", "utf-8")


@main.command()
@click.option("--days", type=click.IntRange(1), default=365, help="From 1 January 2027.")
def check(days: int) -> None:
    """Plays each day with players that neither set its par nor chose it."""
    over: dict[str, list[float]] = {name: [] for name in ("good", "expert", "steady", "careless")}
    counts, pars, laying_out = Counter[str](), [], 0.0
    for number in range(days):
        began = time.process_time()
        chosen = daily.daily(str(datetime.date(2027, 1, 1) + datetime.timedelta(number))).options
        laying_out += time.process_time() - began
        options = ISLAND.options({**chosen, "players": 1})
        pacer, par = Pacer(options.board), options.par
        good = [turns(options, Good(pacer, (number, seed)).choose) for seed in GOOD_SEEDS]
        careless = [turns(options, Rookie(seed).choose) for seed in CARELESS_SEEDS]
        scores = {"good": statistics.mean(good), "careless": statistics.mean(careless)}
        scores |= {"expert": turns(options, Expert(0).choose)}
        scores |= {"steady": turns(options, Steady(0).choose)}
        pars.append(par)
        counts["par is made"] += turns(options, pacer.choose) == par
        counts["lotteries"] += sum(abs(each - par) <= NEAR for each in good) < 0.75 * len(good)
        for name, score in scores.items():
            over[name].append(score - par)
            counts[f"{name} beats careless"] += score < scores["careless"]
    del counts["careless beats careless"]
    print(f"{days} days, par {min(pars)} to {max(pars)}, mean {statistics.mean(pars):.1f}")
    print(f"laid out in {1000 * laying_out / days:.1f} ms each")
    for name, days_so in counts.items():
        print(f"{name}: {days_so}")
    for name, turns_over in over.items():
        print(f"{name}: {statistics.mean(turns_over):+.1f} turns on par")


if __name__ == "__main__":
    main()
