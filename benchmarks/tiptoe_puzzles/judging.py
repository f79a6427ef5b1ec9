"""Whether one choice is clearly best, and how hard it is to find."""

from collections.abc import Iterator, Mapping
from math import exp

from volcano.core.game import Action
from volcano.tiptoe.actions import Bid, Step
from volcano.tiptoe.bots import moves
from volcano.tiptoe.puzzles import worth
from volcano.tiptoe.puzzles.position import PLAYER, RIVAL, Position
from volcano.tiptoe.solver import book, fallible, plans
from volcano.tiptoe.solver.duel import CALL, Bids, Duel, duel_at
from volcano.tiptoe.solver.reading import Reading
from volcano.tiptoe.view import view

# In chance of winning the round: the lead over every other choice, and that against other rivals.
MARGIN, AGAINST_OTHERS = 0.1, 0.05
# A plan comes to a position if it does so this often.
REACHED = 0.005
# How blurred the sight of the player is by whom hardness is defined, and what Chaos adds.
BLUR, CHAOS = 0.5, 0.1
# Habits: a stranger's, and those of one whose bids mostly say nothing of their tiles.
STRANGERS = fallible.kinds()[0], fallible.kinds()[2]


def lead(worths: Mapping[int, float], answer: int) -> float:
    return worths[answer] - max(each for other, each in worths.items() if other != answer)


def duel_of(position: Position) -> tuple[Duel, int]:
    lives, chaos, _ = zip(*position.hands, strict=True)
    player = len(position.bids) % 2
    return duel_at(lives, chaos, RIVAL if player else PLAYER), player


def by_the_book(position: Position) -> dict[int, float]:
    traps = position.hands[PLAYER].traps or 0
    return Reading(*duel_of(position)).worth_of_answers(traps, position.bids)


def _against_other_rivals(position: Position) -> Iterator[dict[int, float]]:
    """The book's other equilibria that come here, and the strangers."""
    (duel, player), bids, traps = (
        duel_of(position),
        position.bids,
        position.hands[PLAYER].traps or 0,
    )
    lives = duel.lives[1 - player]

    def raises(so_far: Bids) -> range:
        return range(so_far[-1] + 1, duel.board + 1)

    for leaning in book.solution(duel).leanings[1 - player]:
        plan = book.unwritten(leaning.written, lives + 1)
        if not leaning.risk and (reach := sum(plan.get(bids, ()))) >= REACHED:
            gains = plans.Reply(plans.gains_against(duel, player, plan, raises, bids)).worth
            yield {CALL: 0.0} | {n: gains[(*bids, n)][traps] / reach for n in raises(bids)}
    for habits in STRANGERS:
        yield Reading(duel, player, fallible.guess(habits, lives)).worth_of_answers(traps, bids)


def _worths(position: Position) -> dict[Action, float]:
    if position.hands[RIVAL].traps is None:
        return {moves.answer(count): each for count, each in by_the_book(position).items()}
    exact = worth.worths(position, view(position.laid_out(), PLAYER))
    return {action: float(each) for action, each in exact.items()}


def options(position: Position) -> list[float]:
    """The worth of each, best first. Tiles that are alike are one."""
    own, alike = view(position.laid_out(), PLAYER), {}
    for action, each in _worths(position).items():
        source = worth.source_of(action, own) if isinstance(action, Step) else action
        is_spare = isinstance(source, int) and not own.lives[source]
        alike["chaos" if is_spare else source] = each
    return sorted(alike.values(), reverse=True)


def is_clear(position: Position) -> bool:
    worths = options(position)
    if len(worths) < 2 or worths[0] - worths[1] < MARGIN:
        return False
    if position.hands[RIVAL].traps is not None:
        return True
    answer = max(sound := by_the_book(position), key=sound.__getitem__)
    return all(lead(each, answer) >= AGAINST_OTHERS for each in _against_other_rivals(position))


def _urge(action: Action, position: Position) -> float:
    """At first sight any tile will do, a high bid asks for a challenge, and a raise is small."""
    doubt = position.standing / position.board
    if isinstance(action, Bid):
        return (1 - doubt) / 2 ** (action.count - position.standing)
    return doubt


def hardness(position: Position) -> float:
    """How often the best is missed, if each choice's pull is its urge times e^(worth / BLUR)."""
    worths = _worths(position)
    pulls = {action: _urge(action, position) * exp(w / BLUR) for action, w in worths.items()}
    most = max(worths.values())
    found = sum(pull for action, pull in pulls.items() if worths[action] == most)
    return 1 - found / sum(pulls.values()) + CHAOS * position.has_chaos
