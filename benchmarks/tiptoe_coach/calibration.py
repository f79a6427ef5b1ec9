"""Fitting the review's chances, and how often they come true in other games."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from math import log

import msgspec
import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

from benchmarks.tiptoe_coach.games import Rows, line_up, played
from benchmarks.tiptoe_tournament import FIRST_SEED
from volcano.core.game import Step
from volcano.core.intervals import Z
from volcano.tiptoe.coach import chances
from volcano.tiptoe.coach.chances import LEVELS, Fitted, Form
from volcano.tiptoe.review import review
from volcano.tiptoe.state import MAX_PLAYERS

# Experts' games are the slow ones.
GAMES = {"rookie": 1500, "steady": 1500, "expert": 400, "mixed": 700}
SIZES = (2, 3, 2, 4, 3, 2, 4, 5, 3, 6)
# How hard the weights are held to the standings, and those for Chaos to those without.
_RIDGE = 12.0
# A deed's evidence is discounted, since a game's deeds are not independent, nor people bots.
_TRUST = 0.8

Game = tuple[list[str], Sequence[Step]]


def _games(table: str, scale: float, first: int) -> Iterator[Game]:
    for seed in range(first, first + round(GAMES[table] * scale)):
        levels = line_up(table, SIZES[seed % len(SIZES)], seed)
        yield levels, played(levels, seed)


def _deeds(games: Sequence[Game]) -> dict[str, list[float]]:
    done = Counter(
        (deed, levels[step.seat])
        for levels, steps in games
        for step in steps
        if step.seat is not None and (deed := chances.deed_of(step))
    )
    faced = Counter[tuple[str, str]]()
    for (deed, level), times in done.items():
        faced[deed.partition(":")[0], level] += times

    def fit(deed: str, level: str) -> float:
        often = (done[deed, level] + 1) / (faced[deed.partition(":")[0], level] + 4)
        return round(_TRUST * log(0.02 + often), 2)

    return {deed: [fit(deed, level) for level in LEVELS] for deed in sorted({d for d, _ in done})}


def _weights(
    rounds: Sequence[tuple[dict[int, list[float]], int]], start: Sequence[float]
) -> list[float]:
    """A logit over the seats that are in, for the one that won."""
    facts = np.zeros((len(rounds), MAX_PLAYERS, len(start)))
    out, won = np.full(facts.shape[:2], -1e9), np.zeros(facts.shape[:2])
    for row, (by_seat, winner) in enumerate(rounds):
        facts[row, list(by_seat)], out[row, list(by_seat)] = list(by_seat.values()), 0
        won[row, winner] = 1

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        logs, moved = log_softmax(facts @ weights + out, axis=1), weights - start
        slope = np.tensordot(np.exp(logs) - won, facts) + 2 * _RIDGE * moved
        return _RIDGE * moved @ moved - (logs * won).sum(), slope

    return [round(float(n), 3) for n in minimize(loss, start, jac=True, method="L-BFGS-B").x]


def fit(scale: float) -> Rows:
    games = [game for table in GAMES for game in _games(table, scale, 0)]
    deeds, rounds = _deeds(games), defaultdict(list)
    for levels, steps in games:
        form, number = Form(len(levels), deeds), 0
        for step in steps:
            if step.before.round != number:
                number, facts = step.before.round, chances.facts(step.before, form.likeness())
                rounds[chances.kind_of(step.before)].append(
                    (facts, *steps[-1].after.outcome.winners)
                )
            form.note(step)
    standings = [1.0] + [0.0] * (len(next(iter(facts.values()))) - 1)
    weights = {kind: _weights(rounds[kind], standings) for kind in ("two", "more")}
    for kind in ("two in chaos", "more in chaos"):
        weights[kind] = _weights(rounds[kind], weights[kind.split()[0]])
    chances.PATH.write_bytes(msgspec.json.encode(Fitted(deeds, weights)) + b"\n")
    chances.shipped.cache_clear()
    yield [f"Fitted the chances on {len(games)} games."]


def _cell(by_game: Sequence[Sequence[tuple[float, bool]]]) -> str:
    """Forecasts in one game go together, so the interval counts games."""
    size = sum(map(len, by_game))
    gaps = [sum(won - said for said, won in game) for game in by_game]
    gap = sum(gaps) / size
    spread = sum((own - gap * len(game)) ** 2 for own, game in zip(gaps, by_game, strict=True))
    return f"{100 * gap:+.1f} ±{100 * Z * spread**0.5 / size:.1f}"


def report(scale: float) -> Rows:
    yield "Won less said, in points, where it said", *(f"{n}-{n + 10}" for n in range(0, 100, 10))
    for table in GAMES:
        tenths: list[dict[int, list[tuple[float, bool]]]] = [defaultdict(list) for _ in range(10)]
        for number, (_, steps) in enumerate(_games(table, scale, FIRST_SEED)):
            found = review(steps)
            for point in found.points[:-1]:
                for seat, said in enumerate(point.chances):
                    if point.lives[seat]:
                        tenths[min(9, int(said * 10))][number].append((said, seat == found.winner))
        yield table, *(_cell(list(each.values())) if each else "" for each in tenths)
