"""What each choice leads to, as a picture and a sentence. Both say only what can be counted."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any, Literal

from msgspec import Struct

from volcano.core.game import Action
from volcano.core.text import Phrase
from volcano.tiptoe.actions import Bid, Step, Tile
from volcano.tiptoe.puzzles import worth
from volcano.tiptoe.puzzles.position import PLAYER, RIVAL, Hand, Position, tiles_of
from volcano.tiptoe.view import View

Face = Tile | Literal["unknown"]
_CERTAIN = "impossible", "sure", "overreach", "no_start"


class Stretch(Struct, frozen=True):
    """Some tiles, each with its owner, and how many of them must be stepped on."""

    tiles: list[tuple[int, Face]]
    steps: int


class Walk(Struct, frozen=True):
    walker: int
    stretches: list[Stretch]
    # The player's chance of winning the round, or that of a step's being safe.
    tenths: int


def _why(key: str, **values: Any) -> Phrase:
    return Phrase(f"tiptoe_puzzles.why.{key}", {"rival": RIVAL, **values})


def in_tenths(chance: Fraction) -> int:
    """Only what is certain is 0 or 10."""
    return int(10 * chance) if chance in (0, 1) else min(9, max(1, (20 * chance + 1) // 2))


def _stretches(hands: Sequence[Hand], walker: int, count: int) -> list[Stretch]:
    """The board as a bidder meets it: the surest tiles, those that take luck, their own traps."""
    tiles: tuple[list[tuple[int, Face]], ...] = [], [], []
    for seat, hand in sorted(enumerate(hands), key=lambda each: each[0] != walker):
        is_clear = hand.traps == hand.chaos == 0 and (walker == PLAYER or hands[walker].traps == 0)
        for kind in tiles_of(hand):
            is_sure = kind == "safe" and (seat == walker or is_clear)
            place = 0 if is_sure else 2 if kind == "lava" and seat == walker else 1
            tiles[place].append(
                (seat, "unknown" if hand.traps is None and kind == "safe" else kind)
            )
    stretches = []
    for part in tiles:
        stretches.append(Stretch(part, min(count, len(part))))
        count -= stretches[-1].steps
    return stretches


class Reasons:
    def __init__(self, position: Position, view: View, worths: dict[Action, Fraction]) -> None:
        self._position, self._view, self._worths = position, view, worths
        self._best = max(worths, key=worths.__getitem__)

    def explain(self, action: Action) -> tuple[Phrase, Walk]:
        if isinstance(action, Step):
            return self._step(action)
        why, walker, count = self._bid(action.count) if isinstance(action, Bid) else self._doubt()
        hands = self._position.hands
        stretches = _stretches(hands, walker, count)
        if not hands[walker].safe + hands[walker].chaos:
            stretches = [Stretch(stretches[2].tiles, 1)]
        tenths = in_tenths(self._worths[action])
        # The solver may be sure of what its rival holds, but a player is sure only of a count.
        if self._position.tenths and not why.key.endswith(_CERTAIN):
            tenths = min(9, max(1, tenths))
        return why, Walk(walker, stretches, tenths)

    def _bid(self, bid: int) -> tuple[Phrase, int, int]:
        """With who then walks, and how far."""
        hands, is_open = self._position.hands, not self._position.tenths
        if isinstance(self._best, Bid) and bid < self._best.count:
            replies = worth.answers(hands, RIVAL, bid)
            reply = max(replies, key=replies.__getitem__)
            assert isinstance(reply, Bid)
            return _why("too_low", bid=reply.count), RIVAL, reply.count
        sure, risky, _ = _stretches(hands, PLAYER, bid)
        context = "top" if is_open and Bid(bid) == self._best else None
        bluff = "bluff" if self._worths[Bid(bid)] else None
        if not hands[PLAYER].safe + hands[PLAYER].chaos:
            why = _why("no_start", context=bluff)
        elif bid > self._position.room:
            why = _why("overreach", context=bluff)
        elif bid == sure.steps:
            why = _why("sure", context=context)
        elif self._worths[Bid(bid)] < self._worths[self._best]:
            why = _why("risky", count=risky.steps)
        else:
            why = _why("fair", count=risky.steps, context=context)
        return why, PLAYER, bid

    def _doubt(self) -> tuple[Phrase, int, int]:
        position, bid = self._position, self._position.standing
        own, rival = position.hands[PLAYER], position.hands[RIVAL]
        beyond = bid - rival.safe
        if isinstance(self._best, Bid):
            key = "own_enough" if beyond <= 0 else "near" if own.traps else "no_traps"
        elif bid > position.room:
            key = "impossible"
        else:
            key = "stretched" if beyond > 0 and (own.traps or position.has_chaos) else "their_walk"
        return _why(key, count=max(0, beyond)), RIVAL, bid

    def _step(self, step: Step) -> tuple[Phrase, Walk]:
        hands, source = self._position.hands, worth.source_of(step, self._view)
        pile = worth.piles_for(hands, PLAYER, self._position.crossed)[source]
        if isinstance(source, str) or not hands[source].lives:
            why = _why(source if isinstance(source, str) else "chaos")
        elif pile.safe == sum(pile):
            why = _why("clear", owner=source)
        else:
            counts = {"left": sum(pile), "traps": pile.traps, "chaos": pile.chaos}
            context = ("mixed" if pile.traps else "chaos") if pile.chaos else None
            why = _why("pile", owner=source, **counts, context=context)
        tiles = tiles_of(Hand(pile.safe + pile.traps, pile.chaos, pile.traps))
        stretch = Stretch([(step.owner, kind) for kind in tiles], 1)
        return why, Walk(PLAYER, [stretch], in_tenths(pile.chance(1)))
