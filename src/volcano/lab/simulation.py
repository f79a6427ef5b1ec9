"""Playing many games, on any executor."""

import secrets
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait
from typing import Any

from msgspec.structs import replace

from volcano.core.checks import check_seed, true_or_false, whole_number
from volcano.core.errors import BadOption, VolcanoError, brief
from volcano.core.game import Team
from volcano.core.intervals import rate
from volcano.lab.batch import LENGTH, STATISTIC, Batch, BatchResult, Tally, play_batch
from volcano.lab.entrants import check_portable
from volcano.lab.pairing import Pairing
from volcano.lab.results import BotResult, Result, SeatResult, Simulation, Spread, spread
from volcano.lab.sweep import Setting, settings
from volcano.lab.workers import MAX_WORKERS, cores, local_workers
from volcano.registry import find_game

FORMAT = 1
MAX_GAMES = 10**12
# Long enough that sending a batch costs little, short enough that progress is smooth.
BATCH_SECONDS = 0.2
# How many workers an executor is taken to have; it cannot be asked.
ASSUMED_WORKERS = 64


class Interrupted(KeyboardInterrupt):
    """Ctrl-C during `simulate`. `simulation` holds the games that were done."""

    def __init__(self, simulation: Simulation) -> None:
        super().__init__()
        self.simulation = simulation


def simulate(
    game: str,
    *,
    games: int = 1000,
    bots: Any = "steady",
    seed: int | None = None,
    rotate: bool = False,
    compare: str | None = None,
    workers: int | None = None,
    executor: Executor | None = None,
    progress: Callable[[int, int], object] | None = None,
    **options: Any,
) -> Simulation:
    """Plays `games` games of each setting. An option given as a list makes a sweep.

    `bots` is one bot, a list of them by seat, or a list of such lists. Each setting is compared
    with the first, or with the one that differs only in having the first value of `compare`.
    `progress` is called with the games done and the games in all. A seed gives the same result on
    any workers.
    """
    rules = find_game(game)
    games = whole_number("games", games, 1, MAX_GAMES)
    seed = secrets.randbelow(1_000_000) if seed is None else check_seed(seed)
    rotate = true_or_false("rotate", rotate)
    if executor is not None and not hasattr(executor, "submit"):
        raise BadOption(f"executor must be a concurrent.futures.Executor, not {brief(executor)}.")
    if progress is not None and not callable(progress):
        raise BadOption(f"progress must be a function of (done, total), not {brief(progress)}.")
    if workers is not None:
        workers = whole_number("workers", workers, 1, MAX_WORKERS if executor is None else 10**6)
    sweep = settings(rules, bots, options, compare)
    run = _Run(rules.name, sweep, games, seed, rotate, progress)
    try:
        if executor is not None:
            run.play_on_borrowed(executor, workers or ASSUMED_WORKERS)
        else:
            workers = min(workers or cores(), run.total)
            if workers > 1:
                check_portable(bot for setting in sweep for bot in setting.bots)
            with local_workers(workers) as pool:
                run.play(pool, workers)
    except KeyboardInterrupt:
        raise Interrupted(run.simulation()) from None
    except BrokenExecutor as problem:
        raise VolcanoError(
            "A worker process died: a bot may have ended it, memory may have run out, or a script"
            ' may be calling simulate outside `if __name__ == "__main__":`.'
        ) from problem
    return run.simulation()


def _submit(executor: Executor, batch: Batch) -> Future[BatchResult]:
    try:
        return executor.submit(play_batch, batch)
    except RuntimeError as problem:
        if isinstance(problem, BrokenExecutor):
            raise
        raise BadOption(f"The executor takes no work: {problem}.") from problem


class _Run:
    """Keeps a few batches under way and only sums of the rest, so that memory stays flat."""

    def __init__(
        self,
        game: str,
        sweep: list[Setting],
        games: int,
        seed: int,
        rotate: bool,
        progress: Callable[[int, int], object] | None,
    ) -> None:
        self._game, self._sweep, self._games = game, sweep, games
        self._seed, self._rotate, self._progress = seed, rotate, progress
        self.total = games * len(sweep)
        self._tallies = [Tally()] * len(sweep)
        self._sizes = [1] * len(sweep)
        self._under_way: dict[Future[BatchResult], tuple[int, range]] = {}
        self._pairing = Pairing(sweep)

    def _batches(self, workers: int) -> Iterator[tuple[int, Batch]]:
        """The settings take turns at the same games, so that few wait to be paired, and an
        interrupted sweep has something for each."""
        first, paired = 0, len(self._sweep) > 1
        while (left := self._games - first) > 0:
            size = min(*self._sizes, left, max(1, left * len(self._sweep) // (2 * workers)))
            span, first = range(first, first + size), first + size
            for place, setting in enumerate(self._sweep):
                yield place, Batch(self._game, setting, self._seed, self._rotate, span, paired)

    def play(self, executor: Executor, workers: int) -> None:
        batches, done = self._batches(workers), 0
        while done < self.total:
            if self._progress:
                self._progress(done, self.total)
            for place, batch in batches:
                future = _submit(executor, batch)
                self._under_way[future] = place, batch.numbers
                if future.done() or len(self._under_way) >= 2 * workers:
                    break
            # The timeout lets Ctrl-C through on Windows, and keeps a progress display ticking.
            for future in wait(self._under_way, 0.25, FIRST_COMPLETED).done:
                place, span = self._under_way.pop(future)
                report = future.result()
                self._tallies[place] += report.tally
                self._pairing.add(place, span.start, report.scores)
                growth = min(4, BATCH_SECONDS / (report.seconds + 1e-9))
                self._sizes[place] = max(1, int(len(span) * growth))
                done += len(span)
        if self._progress:
            self._progress(done, self.total)

    def play_on_borrowed(self, executor: Executor, workers: int) -> None:
        """The executor is the caller's: it stays open, with none of our work left waiting."""
        try:
            self.play(executor, workers)
        finally:
            for future in self._under_way:
                future.cancel()

    def simulation(self) -> Simulation:
        team = find_game(self._game).team
        results = [_result(team, *pair) for pair in zip(self._sweep, self._tallies, strict=True)]
        results = [
            replace(result, differences=self._pairing.differences(place))
            for place, result in enumerate(results)
        ]
        complete = sum(tally.of("end").total() for tally in self._tallies) == self.total
        return Simulation(
            FORMAT, self._game, self._seed, self._games, self._rotate, complete, results
        )


def _result(team: Team | None, setting: Setting, tally: Tally) -> Result:
    ends, reached, winners = tally.of("end"), tally.of("team"), tally.of("winner")
    games, players = ends["finished"], len(setting.bots)
    rivals = games and team is None
    seats = [rate(winners[seat], games) for seat in range(players)] if rivals else []
    stages = range(team.stages if team and games else 0)
    return Result(
        setting=setting.labels,
        games=games,
        failed=ends["failed"],
        unfinished=ends["unfinished"],
        first_failure=tally.first_failure,
        team=rate(reached["won"], games) if reached else None,
        lost_at=[rate(reached[stage], games) for stage in stages],
        seats=[SeatResult(seat, wins, wins.rate - 1 / players) for seat, wins in enumerate(seats)],
        bots=[
            BotResult(name, count, rate(tally.of("winning_bot")[name], games))
            for name, count in Counter(bot.name for bot in setting.bots).items()
            if rivals
        ],
        length=_spreads(tally, LENGTH),
        statistics=_spreads(tally, STATISTIC),
        baseline=setting.baseline,
        same_as=setting.same_as,
    )


def _spreads(tally: Tally, prefix: str) -> dict[str, Spread]:
    named = (name for name in tally.counts if name.startswith(prefix))
    # Not every game has every statistic, so they come in no steady order.
    ordered = sorted(named) if prefix == STATISTIC else named
    return {name.removeprefix(prefix): spread(tally.counts[name]) for name in ordered}
