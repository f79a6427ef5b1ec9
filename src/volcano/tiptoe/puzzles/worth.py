"""What each choice is worth. Given a clue it is solved in fractions, so no machine can differ."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import NamedTuple

from volcano.core.game import Action
from volcano.tiptoe.actions import CHALLENGE, Bid, Step, Tile
from volcano.tiptoe.puzzles.position import PLAYER, Hand, Position
from volcano.tiptoe.view import View

# A seat's tiles, or the walker's own of one kind.
Source = int | Tile


class Pile(NamedTuple):
    """Tiles that the walker cannot tell apart."""

    safe: int = 0
    chaos: int = 0
    traps: int = 0

    def chance(self, steps: int) -> Fraction:
        """That so many of them are all safe."""
        ways = (
            Fraction(comb(self.chaos, tosses) * comb(self.safe, steps - tosses), 2**tosses)
            for tosses in range(steps + 1)
        )
        return sum(ways, Fraction(0)) / comb(sum(self), steps)


def piles_for(
    hands: Sequence[Hand], walker: int, crossed: Sequence[int] = ()
) -> dict[Source, Pile]:
    """What is left to step on. Of a rival who has Chaos tiles, none may have been crossed."""
    own, taken = hands[walker], crossed.count(walker)
    piles: dict[Source, Pile] = {
        "safe": Pile(safe=max(0, own.safe - taken)),
        "chaos": Pile(chaos=own.chaos - max(0, taken - own.safe)),
        "lava": Pile(traps=own.traps or 0),
    }
    for seat, hand in enumerate(hands):
        if seat != walker:
            piles[seat] = Pile(hand.safe - crossed.count(seat), hand.chaos, hand.traps or 0)
    return {source: pile for source, pile in piles.items() if any(pile)}


@lru_cache(maxsize=4096)
def _across(piles: tuple[Pile, ...], steps: int, least: int = 0) -> Fraction:
    """The safest walk that takes at least so many steps on the first pile."""
    if not piles:
        return Fraction(not steps)
    taken = range(least, min(steps, sum(piles[0])) + 1)
    return max(piles[0].chance(n) * _across(piles[1:], steps - n) for n in taken)


def _starting_on(first: Source, piles: dict[Source, Pile], steps: int) -> Fraction:
    others = (pile for source, pile in piles.items() if source != first)
    return _across((piles[first], *others), steps, 1)


def chance_to_make(hands: Sequence[Hand], bidder: int, count: int) -> Fraction:
    piles = piles_for(hands, bidder)
    return max(_starting_on(own, piles, count) for own in piles if isinstance(own, str))


@lru_cache(maxsize=256)
def answers(hands: tuple[Hand, ...], seat: int, standing: int) -> dict[Action, Fraction]:
    """Each one's chance of winning, for two players who know how many traps the other hid."""
    worths: dict[Action, Fraction] = {CHALLENGE: 1 - chance_to_make(hands, 1 - seat, standing)}
    for count in range(standing + 1, Position(hands, ()).board + 1):
        worths[Bid(count)] = 1 - max(answers(hands, 1 - seat, count).values())
    return worths


def source_of(step: Step, view: View) -> Source:
    return view.tiles[step.tile] if step.owner == PLAYER and view.tiles else step.owner


def worths(position: Position, view: View) -> dict[Action, Fraction]:
    """Each legal action's chance of winning the round."""
    hands, standing, crossed = position.hands, position.standing, position.crossed
    if crossed:
        piles, to_go = piles_for(hands, PLAYER, crossed), standing - len(crossed)
        steps = (step for step in view.legal if isinstance(step, Step))
        return {step: _starting_on(source_of(step, view), piles, to_go) for step in steps}
    if not position.tenths:
        return answers(hands, PLAYER, standing)
    actions = CHALLENGE, *map(Bid, range(standing + 1, position.board + 1))
    tenths = position.tenths + (0,) * (len(actions) - len(position.tenths))
    return {action: Fraction(n, 10) for action, n in zip(actions, tenths, strict=True)}
