"""Other choices planted in experts' games: which the coach blames, and which really cost."""

from collections.abc import Iterator, Sequence
from random import Random

from benchmarks.tiptoe_coach import exact
from benchmarks.tiptoe_coach.games import Rows, played
from benchmarks.tiptoe_coach.playouts import PlayOuts
from benchmarks.tiptoe_tournament import FIRST_SEED
from volcano.core.game import Action, Step
from volcano.core.intervals import rate
from volcano.tiptoe import rules
from volcano.tiptoe.actions import Bid
from volcano.tiptoe.bots.duelist import is_duel
from volcano.tiptoe.bots.expert import Expert
from volcano.tiptoe.coach import COACH
from volcano.tiptoe.events import events
from volcano.tiptoe.state import State
from volcano.tiptoe.view import view

GAMES = {2: 60, 3: 24, 4: 14, 6: 7}
PLAY_OUTS = 400
# Shares of what hangs on the round. Play-outs are good to about 0.05, so a gap lies between.
COSTLY, SOUND = 0.15, 0.03
# Past the games by which the threshold of blame was chosen.
_FIRST_SEED = FIRST_SEED + 1000
_PHASES = ("hide", "bid", "bid", "bid", "step")


def _other_choices(steps: Sequence[Step]) -> list[Action]:
    """For the last step: none that a hint could give, and no bid so high that anyone would see."""
    *earlier, last = steps
    expert, seen = Expert(), view(last.before, last.seat)
    for step in earlier:
        expert.observe(events(step, None))
    hints = dict(expert.policy(seen))
    highest = 2 + max([0, *(each.count for each in hints if isinstance(each, Bid))])
    highest = max(highest, 2 + (seen.bids[-1][1] if seen.bids else 0))
    near = (each for each in seen.legal if not isinstance(each, Bid) or each.count <= highest)
    return [each for each in near if each not in hints]


def _planted(steps: Sequence[Step], random: Random) -> Iterator[Sequence[Step]]:
    def is_due(state: State, phase: str) -> bool:
        """A larger table's last duel is left to the games for two."""
        return state.phase == phase and (state.players == 2 or sum(map(bool, state.lives)) > 2)

    for phase in _PHASES:
        entries = [entry for entry, step in enumerate(steps) if is_due(step.before, phase)]
        for entry in random.sample(entries, len(entries)):
            if others := _other_choices(steps[: entry + 1]):
                step, action = steps[entry], random.choice(others)
                after = rules.apply(step.before, step.seat, action)
                yield [*steps[:entry], Step(step.seat, action, step.at, step.before, after)]
                break


def _blamed(steps: Sequence[Step], seats: Sequence[int]) -> list[int]:
    found = (each for _, spell in COACH.highlights(steps, seats, {}) for each in spell)
    return [each.entry for each in found if each.played.grade == "costly"]


def trials(players: int, games: int, first: int) -> Iterator[tuple[Step, float, bool]]:
    """Each planted step, its true loss, and whether it was blamed."""
    for seed in range(first, first + games):
        for steps in _planted(played(["expert"] * players, seed), Random(seed)):
            last = steps[-1]
            solved = last.before.phase != "step" and is_duel(view(last.before, last.seat))
            loss = exact.loss(steps) if solved else PlayOuts(steps).loss(last.action, PLAY_OUTS)
            yield last, loss, len(steps) - 1 in _blamed(steps, [last.seat or 0])


def _share(blamed: Sequence[bool]) -> str:
    if not blamed:
        return ""
    found = rate(sum(blamed), len(blamed))
    return f"{sum(blamed)} of {len(blamed)}, {found.rate:.0%} ({found.low:.0%}-{found.high:.0%})"


def report(scale: float) -> Rows:
    yield "Players", "Costly, and found", "Sound, and blamed", "In between, and blamed"
    for players, games in GAMES.items():
        found = list(trials(players, max(1, round(games * scale)), _FIRST_SEED))
        bands = (COSTLY, float("inf")), (-float("inf"), SOUND), (SOUND, COSTLY)
        shares = ([blamed for _, loss, blamed in found if a <= loss < b] for a, b in bands)
        yield players, *map(_share, shares)
