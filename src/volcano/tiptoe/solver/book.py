"""The solved rounds that ship with the game, each decoded when it is first needed."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from volcano.core.errors import BadFile
from volcano.tiptoe.rules import after_round
from volcano.tiptoe.solver.duel import ODDS_APART, Duel, duel_at
from volcano.tiptoe.solver.plans import Plan, decisions
from volcano.tiptoe.state import HouseRules

FORMAT = 3
PATH = Path(__file__).with_name("book.json")
USUAL = HouseRules()

# A plan in whole numbers, without the zeros that end a line's. A line is a letter for each number.
Written = dict[str, list[int]]
_A = ord("a")


class Leaning(Struct, frozen=True, array_like=True):
    """The plan that is hardest on some kind of rival, for some risk, which may be none."""

    risk: float
    written: Written


class Solution(Struct, frozen=True, array_like=True):
    # The opener's chance of winning the round.
    value: float
    # By player, an equilibrium: of them all, the hardest on a stranger who goes by habit.
    written: tuple[Written, Written]
    leanings: tuple[Sequence[Leaning], Sequence[Leaning]]


class _Book(Struct, frozen=True):
    format: int
    duels: dict[str, msgspec.Raw]


def unwritten(plan: Written, hands: int) -> Plan:
    whole = sum(plan[""])
    return {
        tuple(ord(letter) - _A for letter in word): [
            n / whole for n in [*parts, *[0] * hands][:hands]
        ]
        for word, parts in plan.items()
    }


def rounded(plan: Plan, whole: int) -> Written:
    """A decision's lines still add up to no more than the line before, and to all if they did."""
    parts = {line: [round(share * whole) for share in reach] for line, reach in plan.items()}
    for decision, lines in decisions(plan).items():
        for hand, due in enumerate(parts.get(decision[:-1], [0] * len(plan[()]))):
            left = due - sum(parts[line][hand] for line in lines)
            for line in sorted(lines, key=lambda each: -parts[each][hand]):
                if left <= len(lines) and (left < 0 or parts[line][hand] or not decision):
                    left -= (change := max(left, -parts[line][hand]))
                    parts[line][hand] += change
    written = {}
    for line, numbers in sorted(parts.items()):
        if any(numbers):
            last = max(hand for hand, part in enumerate(numbers) if part)
            written["".join(chr(_A + number) for number in line)] = numbers[: last + 1]
    return written


def encode(solutions: Mapping[str, Solution]) -> bytes:
    """One round a line."""
    lines = b",\n".join(msgspec.json.encode(dict([entry]))[1:-1] for entry in solutions.items())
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


@lru_cache(maxsize=1024)
def solution(duel: Duel) -> Solution:
    """At the nearest odds that it has. It leaves out rounds that fewer spare tiles solve."""
    lava = (duel.lava + ODDS_APART // 2) // ODDS_APART * ODDS_APART
    names = (replace(duel, lava=lava, spare=spare).name for spare in range(duel.spare, -1, -1))
    return msgspec.json.decode(next(filter(None, map(_shipped().get, names))), type=Solution)


@lru_cache(maxsize=512)
def plan(duel: Duel, player: int) -> Plan:
    """The equilibrium."""
    return unwritten(solution(duel).written[player], duel.lives[player] + 1)


def match_chance(
    lives: Sequence[int],
    chaos: Sequence[int],
    opener: int,
    chaotic: bool,
    rules: HouseRules = USUAL,
) -> float:
    """The opener's chance of winning the game when both of the last two players play perfectly."""
    return _match_chance(duel_at(lives, chaos, opener, rules.lava_percent), chaotic, rules)


def _match_chance(duel: Duel, chaotic: bool, rules: HouseRules) -> float:
    won, lost = endings(duel, chaotic, rules)
    return lost + solution(duel).value * (won - lost)


@lru_cache(maxsize=4096)
def endings(duel: Duel, chaotic: bool, rules: HouseRules) -> tuple[float, float]:
    """The opener's chance of winning the game once it has won this round, and once it has lost."""

    def after(loser: int) -> float:
        before = (*duel.lives, 0), (*duel.chaos, duel.spare), 0
        lives, chaos, opener = after_round(*before, chaotic, rules, 1 - loser, loser)
        if not lives[loser]:
            return float(loser)
        chance = match_chance(lives, chaos, opener, chaotic, rules)
        return 1 - chance if opener else chance

    return after(1), after(0)
