"""The solved rounds that ship with the game, each decoded when it is first needed."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from volcano.core.errors import BadFile
from volcano.tiptoe.solver.duel import Bids, Duel, duel_at

FORMAT = 1
PATH = Path(__file__).with_name("book.json")

# A probability for each choice.
Mix = dict[int, float]


class Strategy(Struct, frozen=True):
    """Both players' play, by `spot`. It leaves out spots that a player's own play avoids."""

    traps: tuple[Mix, Mix]
    answers: dict[str, Mix]
    walks: dict[str, Mix]


class Solution(Struct, frozen=True):
    # The opener's chance of winning the round.
    value: float
    # Equilibria all, each the hardest on one kind of fallible rival.
    against: dict[str, Strategy]


class _Book(Struct, frozen=True):
    format: int
    duels: dict[str, msgspec.Raw]


def spot(traps: int, bids: Bids) -> str:
    """All that a player knows: their own traps and the bids so far."""
    return f"{traps}:{','.join(map(str, bids))}"


def encode(solutions: Mapping[Duel, Solution]) -> bytes:
    """One round a line."""
    lines = b",\n".join(
        msgspec.json.encode({duel.name: solution})[1:-1] for duel, solution in solutions.items()
    )
    return b'{"format":%d,"duels":{\n%s\n}}\n' % (FORMAT, lines)


def read(path: Path) -> dict[str, msgspec.Raw]:
    remedy = "Install the game again, or run python -m volcano.tiptoe.solver."
    try:
        book = msgspec.json.decode(path.read_bytes(), type=_Book)
    except (OSError, msgspec.DecodeError) as error:
        raise BadFile(f"The expert's strategy file is missing or damaged. {remedy}") from error
    if book.format != FORMAT:
        raise BadFile(f"The expert's strategy file has format {book.format}. {remedy}")
    return book.duels


@cache
def _shipped() -> dict[str, msgspec.Raw]:
    return read(PATH)


@cache
def solution(duel: Duel) -> Solution:
    return msgspec.json.decode(_shipped()[duel.name], type=Solution)


def match_chance(lives: Sequence[int], chaos: Sequence[int], opener: int, chaotic: bool) -> float:
    """The opener's chance of winning the game when both of the last two players play perfectly."""
    return _match_chance(duel_at(lives, chaos, opener), chaotic)


@cache
def _match_chance(duel: Duel, chaotic: bool) -> float:
    (mine, theirs), (my_chaos, their_chaos) = duel.lives, duel.chaos
    won, lost = 1.0, 0.0
    if theirs > 1:
        ahead = Duel((mine, theirs - 1), (my_chaos, their_chaos + chaotic), duel.spare)
        won = _match_chance(ahead, chaotic)
    if mine > 1:  # the round's winner opens the next
        behind = Duel((theirs, mine - 1), (their_chaos, my_chaos + chaotic), duel.spare)
        lost = 1 - _match_chance(behind, chaotic)
    return lost + solution(duel).value * (won - lost)
