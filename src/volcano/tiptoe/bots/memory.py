"""The expert's memory of a match, built from public events alone."""

from collections.abc import Sequence
from operator import mul

from volcano.core.game import Event
from volcano.tiptoe.bots.rounds import Round, Rounds
from volcano.tiptoe.odds import blind_curve, dot, normalised, own_curve
from volcano.tiptoe.strategy import casual
from volcano.tiptoe.strategy.casual import Read
from volcano.tiptoe.strategy.position import HANDS, position_of, seats_in
from volcano.tiptoe.strategy.spot import spot_at
from volcano.tiptoe.view import View

# How sure it ever is that someone goes by habit. The rest is its guard against being baited.
SUREST = 0.97
# One odd player among sound ones may well be laying a bait.
SUREST_OF_ONE = 0.3
LEAST_SURE = 0.005
# Most people do, and one who plays the strategy soon shows it. They mostly lay a trap or two.
STRANGER = Read(0.7, hiding=(0.12, 0.13, 0.62, 0.09, 0.04))
_PRESUMED_SOUND = Read(0.02)
# Those who play together play alike, so each round also draws a read this far to the others'.
_ALIKE = 0.3
# People change their ways, so each lesson also lets this much of the old ones fade.
_FADE = 0.04
# How often a bidder steps elsewhere with a safe tile of their own to spare, or forgets a trap.
_WANDER = 0.15
_FORGET = 0.02


class Memory:
    """Lessons are drawn once, at the first view of each round, so a round has one plan."""

    def __init__(self) -> None:
        self._rounds = Rounds()
        self._reads: list[Read] = []

    def observe(self, events: Sequence[Event]) -> None:
        self._rounds.observe(events)

    def reads(self, view: View) -> list[Read]:
        """By seat."""
        anew, lessons = self._rounds.catch_up(view)
        if anew:
            # With one life each, there is no later round in which to mend a wrong guess.
            sudden = max(lessons[0].lives if lessons else view.lives) == 1
            self._reads = [_PRESUMED_SOUND if sudden else STRANGER] * len(view.lives)
        for past in lessons:
            self._reads = _learnt(self._reads, past, view.chaos_mode)
        return self._reads


def _median(values: Sequence[float]) -> float:
    """The `statistics` module would bring three others into the static edition."""
    ordered = sorted(values)
    return (ordered[len(values) // 2] + ordered[(len(values) - 1) // 2]) / 2


def _times(first: Sequence[float], second: Sequence[float]) -> list[float]:
    return list(map(mul, first, second))


def _learnt(reads: Sequence[Read], past: Round, chaotic: bool) -> list[Read]:
    seats = seats_in(past.lives, past.said[0][0])
    position = position_of(past.lives, past.chaos, seats[0], chaotic)
    said, learnt = tuple(count for _, count in past.said), list(reads)
    for player, seat in enumerate(seats):
        lives, chaos, read = past.lives[seat], past.chaos[seat], reads[seat]
        shown = shown_by(past, seat)
        if len(seats) > 2:
            belief = spot_at(position, tuple(reads[s] for s in seats), said).beliefs[player]
            odds = normalised([dot(belief[:HANDS], shown), dot(belief[HANDS:], shown)])
            read = read._replace(casual=max(LEAST_SURE, odds[1]))
        # By hand and nerve, the likelihood of all that it did.
        did = [[chance] * len(read.nerve) for chance in shown]
        for standing, count in list(zip((0, *said), said, strict=False))[player :: len(seats)]:
            facing = casual.Facing(standing, position.board, position.lives[player - 1])
            did = list(map(_times, did, casual.answering(lives, chaos, facing, count)))
        by_hand, traps = [dot(row, read.nerve) for row in did], read.traps(lives)
        learnt[seat] = read._replace(
            hiding=_revised(read.hiding, casual.hiding(lives), by_hand, STRANGER.hiding),
            nerve=_revised(read.nerve, did, traps, STRANGER.nerve),
        )
    chances = {seat: learnt[seat].casual for seat in seats}
    for seat, own in chances.items():
        others = _median([chances[other] for other in seats if other != seat])
        learnt[seat] = learnt[seat]._replace(casual=own + _ALIKE * (others - own))
    odd = sum(learnt[seat].casual > SUREST_OF_ONE for seat in seats)
    surest = SUREST if odd > 1 else SUREST_OF_ONE
    return [read._replace(casual=min(surest, read.casual)) for read in learnt]


def _revised(
    blend: Sequence[float],
    by_hand: Sequence[Sequence[float]],
    hands: Sequence[float],
    usual: Sequence[float],
) -> tuple[float, ...]:
    revised = normalised(_times(blend, [dot(hands, way) for way in zip(*by_hand, strict=True)]))
    return tuple((1 - _FADE) * new + _FADE * old for new, old in zip(revised, usual, strict=True))


def shown_by(past: Round, owner: int) -> list[float]:
    """For each of the owner's hands, the likelihood of what the walk showed."""
    lives, chaos = past.lives[owner], past.chaos[owner]
    steps, shown = [step for step in past.steps if step.owner == owner], [0.0] * HANDS
    if not steps:
        return [1.0] * HANDS
    safe, erupted = len(steps) - steps[-1].lava, steps[-1].lava
    left_after = next((n for n, step in enumerate(past.steps) if step.owner != owner), lives)
    for traps in range(lives + 1):
        blind, own = blind_curve(lives, chaos, traps), own_curve(lives - traps, chaos, traps)
        by_luck, by_choice = (c[safe] - c[safe + 1] if erupted else c[safe] for c in (blind, own))
        wandered = _WANDER if lives - traps > left_after else 1
        walks = steps[0].seat == owner
        shown[traps] = wandered * by_choice + _FORGET * by_luck if walks else by_luck
    return shown
