"""Plants mistakes in experts' games of the island, and sees which the coach finds.

A planted choice is costly if it loses a round (two turns for a lone mover) against the expert's
own, and sound if it loses a quarter of that or less. That is judged by play-outs of its own, on
other seeds and up to three times as many. Real experts then play on from some, as a second opinion.
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from statistics import mean, median, stdev
from typing import Any

from msgspec import Struct

import volcano
from volcano.core.game import Action, Step
from volcano.core.intervals import rate
from volcano.core.match import state_of, steps_of
from volcano.core.playout import pass_time, play_out
from volcano.island.actions import Move
from volcano.island.coach import COACH
from volcano.island.coach.glance import Glance, decisions
from volcano.island.coach.highlights import round_turns
from volcano.island.coach.judge import Judge
from volcano.island.view import view

TABLES: list[dict[str, Any]] = [
    {"players": 4},
    {"players": 2},
    {"players": 3, "level": "tricky"},
    {"players": 1, "time_scale": None},
    {"players": 3, "pace": "family", "board": "starfish-reef"},
    {"players": 2, "level": "freaky", "pace": "family"},
]
TURN_MS = 8000
# A review always has room for this many of a seat's mistakes.
PLANTS_A_SEAT = 2
PLANTING = 0.12
FEWEST_FUTURES, MOST_FUTURES = 300, 1200


class Plant(Struct):
    entry: int
    step: Step
    instead_of: Action
    truth: str = ""
    blamed: bool = False


def _mistake(glance: Glance, own: Action, random: Random) -> Action | None:
    """One of a kind picked at random: a beginner's, into the Tiki's path, a totem placed, any."""
    others = [action for action in glance.view.legal if action not in (own, glance.hint)]
    kinds = [
        [action for action in others if action == glance.obvious],
        [a for a in others if isinstance(a, Move) and a.to in glance.view.threatened],
        [action for action in others if glance.places(action)],
        others,
    ]
    return random.choice(random.choice([kind for kind in kinds if kind])) if others else None


def planted_game(seed: int, options: dict[str, Any]) -> tuple[Sequence[Step], list[Plant]]:
    match, random = volcano.new("island", seed=seed, **options), Random(seed)
    team = [volcano.bot("island", "expert", seed) for _ in range(options["players"])]
    plants: list[Plant] = []
    while (now := pass_time(match, TURN_MS), match.outcome)[1] is None:
        seat, entry = match.to_act[0], len(steps_of(match))
        own, mistake = team[seat].choose(match.view(seat)), None
        room = sum(plant.step.seat == seat for plant in plants) < PLANTS_A_SEAT
        if room and len(match.legal(seat)) > 1 and random.random() < PLANTING * len(team) / 4:
            mistake = _mistake(Glance(state_of(match)), own, random)
        match.play(seat, mistake or own, now)
        if mistake:
            plants.append(Plant(entry, steps_of(match)[entry], own))
    return steps_of(match), plants


def truth_of(plant: Plant, judge: Judge) -> str:
    state = plant.step.before
    trial, bar = judge.trial(state, 10**6 + plant.entry), round_turns(state.players)
    gap = trial.gap(plant.step.action, plant.instead_of, FEWEST_FUTURES)
    if any(gap.at_least(2) < edge < gap.at_most(2) for edge in (bar / 4, bar)):
        gap = trial.gap(plant.step.action, plant.instead_of, MOST_FUTURES)
    return "costly" if gap.turns >= bar else "sound" if gap.turns <= bar / 4 else "between"


def _played_on(plant: Plant, action: Action, seed: int) -> int | None:
    """The turns that real experts take to win from there."""
    seat = plant.step.seat
    match = volcano.deal(view(plant.step.before, seat), seed=seed)
    match.play(seat, action)
    team = [volcano.bot("island", "expert") for _ in plant.step.before.movers]
    return match.view().turns if play_out(match, team, TURN_MS / 1000).winners else None


def second_opinion(plants: Sequence[Plant], pairs: int) -> str:
    ends = [
        (_played_on(plant, plant.step.action, n), _played_on(plant, plant.instead_of, n))
        for n, plant in ((n, plants[n % len(plants)]) for n in range(pairs))
    ]
    more = [planted - own for planted, own in ends if planted and own]
    lost = [sum(end[side] is None for end in ends) for side in (0, 1)]
    turns = f"{mean(more):.1f} ± {stdev(more) / len(more) ** 0.5:.1f} turns more"
    return f"{turns}, and lose {lost[0]} of {pairs} games against {lost[1]}"


def _share(times: int, of: int) -> str:
    if not of:
        return "none of 0"
    share = rate(times, of)
    return f"{times} of {of}, {share.rate:.1%} ({share.low:.1%} to {share.high:.1%})"


def report(games: int, seed: int, pairs: int) -> Iterator[str]:
    plants: list[Plant] = []
    own, seconds = Counter[str](), []
    for game in range(games):
        steps, planted = planted_game(seed + game, TABLES[game % len(TABLES)])
        options, blamed = steps[0].after.options, set()
        for seat in range(options.players):
            start = time.process_time()
            found = [each for _, news in COACH.highlights(steps, [seat], {}) for each in news]
            seconds.append(time.process_time() - start)
            blamed |= {each.entry for each in found if each.played.grade == "costly"}
        judge = Judge(options)
        for plant in planted:
            plant.truth, plant.blamed = truth_of(plant, judge), plant.entry in blamed
        plants += planted
        for entry, step in decisions(steps):
            if all(entry != plant.entry for plant in planted):
                unhinted = step.action != Glance(step.before).hint
                own.update(all=1, unhinted=unhinted, blamed=entry in blamed)
    for truth, target in (("costly", " (target: 80%)"), ("between", ""), ("sound", " (5%)")):
        kind = [plant for plant in plants if plant.truth == truth]
        yield f"Planted, {truth}, blamed{target}: {_share(sum(p.blamed for p in kind), len(kind))}"
    yield f"Experts' own choices, blamed: {_share(own['blamed'], own['all'])}"
    yield f"  of those that were not the hint: {_share(own['blamed'], own['unhinted'])}"
    yield f"Processor seconds a seat: median {median(seconds):.1f}, {max(seconds):.1f} at most"
    if pairs and (found_out := [plant for plant in plants if plant.blamed]):
        yield f"After a blamed choice, real experts take {second_opinion(found_out, pairs)}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.island_coach", description=__doc__)
    parser.add_argument("--games", type=int, default=72)
    parser.add_argument("--seed", type=int, default=9000, help="of the first game")
    parser.add_argument("--pairs", type=int, default=500, help="of games for the second opinion")
    given = parser.parse_args()
    if given.games < 1 or (given.pairs and given.pairs < 10):
        parser.error("--games must be at least 1, and --pairs 0 or at least 10")
    for line in report(given.games, given.seed, given.pairs):
        print(line, flush=True)


if __name__ == "__main__":
    main()
