"""Each seat's chance of winning the game between rounds."""

from collections.abc import Sequence
from functools import lru_cache

from volcano.tiptoe.rules import after_round
from volcano.tiptoe.solver.book import USUAL, match_chance
from volcano.tiptoe.state import MAX_PLAYERS, HouseRules
from volcano.tiptoe.strategy import features, network
from volcano.tiptoe.strategy.position import Position, position_of, seats_in
from volcano.tiptoe.view import View


@lru_cache(maxsize=1024)
def _learnt(position: Position) -> list[float]:
    players = len(position.lives)
    tiles = [*zip(position.lives, position.chaos, strict=True), *[(0, 0)] * (MAX_PLAYERS - players)]
    told = [fact for seat in tiles for fact in features.of_tiles(*seat)]
    logits = network.run(
        "value", position.lava, told + features.of_box(position.each, position.out)
    )
    return network.softmax(logits[:players])


def chances(
    lives: Sequence[int],
    chaos: Sequence[int],
    opener: int,
    chaotic: bool,
    rules: HouseRules = USUAL,
) -> list[float]:
    """Exact for two players who play perfectly. For more, it is what self-play found."""
    seats, shares = seats_in(lives, opener), [1.0]
    if len(seats) > 2:
        shares = _learnt(position_of(lives, chaos, opener, chaotic, rules))
    elif len(seats) == 2:
        shares = [first := match_chance(lives, chaos, opener, chaotic, rules), 1 - first]
    return [shares[seats.index(seat)] if left else 0.0 for seat, left in enumerate(lives)]


def chances_after(view: View, winner: int, loser: int) -> list[float]:
    then = after_round(
        view.lives, view.chaos, view.opener, view.chaos_mode, view.rules, winner, loser
    )
    return chances(*then, view.chaos_mode, view.rules)
