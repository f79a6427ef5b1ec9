"""A puzzle's position, as it is written down and as the rules lay it out."""

from itertools import permutations
from typing import NamedTuple, Self

from volcano.core.game import Action
from volcano.tiptoe import rules
from volcano.tiptoe.actions import CHALLENGE, Bid, Hide, Settle, Step, Tile
from volcano.tiptoe.state import MAX_TILES, Options, State

PLAYER, RIVAL = 0, 1
_DIGITS = "0123456789abcdefg"
_UNKNOWN = "?"


class Hand(NamedTuple):
    lives: int
    chaos: int
    # A rival's are given as a clue, or else unknown.
    traps: int | None

    @property
    def safe(self) -> int:
        """At most, if its traps are unknown."""
        return self.lives - (self.traps or 0)


class Position(NamedTuple):
    """The first seat is to act."""

    hands: tuple[Hand, ...]
    bids: tuple[int, ...]
    # Whose tiles the player has crossed since being challenged.
    crossed: tuple[int, ...] = ()
    # With no clue: the solver's chances of winning, in tenths, for a challenge and then each raise.
    tenths: tuple[int, ...] = ()

    @classmethod
    def read(cls, written: str) -> Self:
        hands, *numbers = written.split("/")
        digits = [None if each == _UNKNOWN else int(each) for each in hands]
        seats = zip(digits[::3], digits[1::3], digits[2::3], strict=True)
        return cls(
            tuple(Hand(lives or 0, chaos or 0, traps) for lives, chaos, traps in seats),
            *(tuple(map(_DIGITS.index, part)) for part in numbers),
        )

    def __str__(self) -> str:
        parts = [n for hand in self.hands for n in hand], self.bids, self.crossed, self.tenths
        spelt = ("".join(_UNKNOWN if n is None else _DIGITS[n] for n in part) for part in parts)
        return "/".join(spelt).rstrip("/")

    @property
    def standing(self) -> int:
        return self.bids[-1]

    @property
    def board(self) -> int:
        return sum(hand.lives + hand.chaos for hand in self.hands)

    @property
    def room(self) -> int:
        """The most tiles that may be safe."""
        return sum(hand.safe + hand.chaos for hand in self.hands)

    @property
    def has_chaos(self) -> bool:
        return any(hand.chaos for hand in self.hands)

    def laid_out(self, number: int = 0) -> State:
        """The number decides where the player's traps lie, and which tiles have been crossed."""
        lives, chaos, _ = zip(*self.hands, strict=True)
        each = lives[PLAYER] + chaos[PLAYER] if self.has_chaos else MAX_TILES
        options = Options(len(lives), each * len(lives), self.has_chaos)
        playing = [seat for seat, left in enumerate(lives) if left]
        opener = playing[(bool(self.crossed) - len(self.bids)) % len(playing)]
        state = rules.new_round(options, options.blinks - sum(lives) + 1, lives, chaos, opener)

        def play(action: Action) -> None:
            nonlocal state
            state = rules.apply(state, state.to_act[0] if state.to_act else None, action)

        orders = sorted(set(permutations(tiles_of(self.hands[PLAYER]))))
        own = orders[number % len(orders)]
        play(Hide(own))
        # No view shows a rival's tiles, so these need only be safe to cross.
        for seat in playing[1:]:
            play(Hide(tiles_of(self.hands[seat]._replace(traps=0))))
        if state.chance_due:
            play(Settle((False,) * sum(chaos)))
        for count in self.bids:
            play(Bid(count))
        if self.crossed:
            play(CHALLENGE)
        for owner in self.crossed:
            free = [s for s in state.choices if isinstance(s, Step) and s.owner == owner]
            if owner == PLAYER:
                kind = "safe" if any(own[step.tile] == "safe" for step in free) else "chaos"
                free = [step for step in free if own[step.tile] == kind]
            play(free[number % len(free)])
        return state


def tiles_of(hand: Hand) -> tuple[Tile, ...]:
    counts: dict[Tile, int] = {"safe": hand.safe, "chaos": hand.chaos, "lava": hand.traps or 0}
    return tuple(kind for kind, count in counts.items() for _ in range(count))
