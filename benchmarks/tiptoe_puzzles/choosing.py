"""Finding positions, and dealing them out over a year."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from fractions import Fraction
from itertools import chain, count, islice, product, zip_longest
from random import Random

from benchmarks.tiptoe_puzzles.judging import REACHED, by_the_book, duel_of, hardness, is_clear
from volcano.tiptoe import rules
from volcano.tiptoe.bots.reckoning import reckoned
from volcano.tiptoe.puzzles import worth
from volcano.tiptoe.puzzles.daily import puzzle_at
from volcano.tiptoe.puzzles.position import PLAYER, Hand, Position
from volcano.tiptoe.puzzles.reasons import in_tenths
from volcano.tiptoe.solver import book
from volcano.tiptoe.solver.duel import CALL
from volcano.tiptoe.solver.reading import Reading
from volcano.tiptoe.state import Options, State
from volcano.tiptoe.view import view

WEEKS = 52
A_WEEK = {"challenge": 6, "raise": 3, "clued challenge": 1, "clued raise": 1, "leap": 4, "step": 6}
MOST_BIDS = 5
# The most of the round that one of the player's earlier bids may have given up.
SLIP = 0.1


def kind_of(position: Position) -> str:
    if position.crossed:
        return "step"
    worths = position.tenths or [*worth.answers(position.hands, PLAYER, position.standing).values()]
    rise = worths.index(max(worths))
    return "leap" if rise > 1 else "clued " * (not position.tenths) + ("challenge", "raise")[rise]


def gist(position: Position) -> Hashable:
    """Positions with the same gist differ only in how they came about."""
    if not position.crossed:
        return position.hands, position.standing
    piles = worth.piles_for(position.hands, PLAYER, position.crossed)
    return tuple(sorted(piles.values())), position.standing - len(position.crossed)


def _duels() -> Iterator[Position]:
    """Those that the book's rival comes to, against a player who has bid sensibly."""
    tables = [((a, 0), (b, 0)) for a, b in product(range(1, 5), repeat=2)] + [
        ((a, each - a), (b, each - b), *out)
        for each in (2, 3, 4)
        for a, b in product(range(1, each + 1), repeat=2)
        for out in ([], [(0, each)])
        if out or a + b < 2 * each
    ]
    for (own, rival, *out), player in product(tables, (0, 1)):
        for traps in range(own[0] + 1):
            hands = Hand(*own, traps), Hand(*rival, None), *(Hand(*each, 0) for each in out)
            duel, _ = duel_of(Position(hands, (1,) * player))
            for bids, reach in book.plan(duel, 1 - player).items():
                is_open = bids and CALL not in bids and bids[-1] < duel.board
                if is_open and len(bids) <= MOST_BIDS and sum(reach) >= REACHED:
                    earlier = (
                        (Reading(duel, player).worth_of_answers(traps, bids[:n]), bids[n])
                        for n in range(player, len(bids), 2)
                    )
                    if all(max(then.values()) - then[bid] <= SLIP for then, bid in earlier):
                        yield Position(hands, bids)


def _unclued(duels: Iterable[Position]) -> Iterator[Position]:
    """Of so few that call for more than the next number, none is kept."""
    for position in filter(is_clear, duels):
        worths = by_the_book(position)
        tenths = [in_tenths(Fraction(round(100 * each), 100)) for each in worths.values()]
        while not tenths[-1]:
            tenths.pop()
        best = tenths.index(max(tenths))
        # There are challenges to spare, so each must beat a raise that needs no bluff to explain.
        is_plain = best == 1 or (not best and tenths[0] >= 5 > max(tenths[1:], default=0))
        if is_plain and tenths.count(tenths[best]) == 1:
            yield position._replace(tenths=tuple(tenths))


def _clued(duels: Iterable[Position]) -> Iterator[Position]:
    """With each hand that the rival may hold as a clue, if the answer then probably wins."""
    for position in duels:
        (duel, player), (own, rival, *out) = duel_of(position), position.hands
        for traps, reach in enumerate(book.plan(duel, 1 - player)[position.bids]):
            clued = Position((own, rival._replace(traps=traps), *out), position.bids)
            worths = worth.answers(clued.hands, PLAYER, position.standing)
            if reach >= REACHED and max(worths.values()) >= Fraction(1, 2):
                yield clued


def _walking(state: State) -> Position | None:
    """With the walker in the first seat. None if it is awkward to count."""
    seats = [(state.to_act[0] + n) % state.players for n in range(state.players)]
    hands = tuple(
        Hand(state.lives[s], state.chaos[s], (state.layouts[s] or ()).count("lava")) for s in seats
    )
    crossed = tuple(seats.index(step.owner) for step in state.stepped)
    if len(state.bids) > MOST_BIDS or any(seat and hands[seat].chaos for seat in crossed):
        return None
    piles = worth.piles_for(hands, PLAYER, crossed)
    rivals = [pile for source, pile in piles.items() if isinstance(source, int)]
    if len(piles) < 3 or any(sum(pile) < 2 for pile in rivals):
        return None
    return Position(hands, tuple(count for _, count in state.bids), crossed)


def _walks(random: Random) -> Iterator[Position]:
    """From games between players who count the odds."""
    seen = set[Hashable]()
    for game in count():
        state = rules.begin(Options(3 + game % 2, 24, chaos=game % 3 == 0))
        while state.outcome is None:
            if state.chance_due:
                state = rules.apply(state, None, rules.draw(state, random))
                continue
            if state.stepped and (position := _walking(state)) and gist(position) not in seen:
                seen.add(gist(position))
                yield position
            actions, shares = zip(*reckoned(view(state, state.to_act[0])), strict=True)
            state = rules.apply(state, state.to_act[0], random.choices(actions, shares)[0])


def _shows(position: Position) -> bool:
    """Whether it is clear, and the figures and reasons on the screen all favour its answer."""
    if not is_clear(position):
        return False
    puzzle = puzzle_at(position)
    best, shown = puzzle.walks[0].tenths, zip(puzzle.choices, puzzle.walks, strict=True)
    wrong = [(choice.why.key, walk.tenths) for choice, walk in shown if choice.cost]
    return all(tenths < best and not why.endswith(".sure") for why, tenths in wrong)


def _varied(pool: list[Position], by: Callable[[Position], Hashable]) -> list[Position]:
    """One of each sort before a second of any."""
    sorts: dict[Hashable, list[Position]] = {}
    for position in pool:
        sorts.setdefault(by(position), []).append(position)
    return [each for each in chain(*zip_longest(*sorts.values())) if each]


def year() -> list[list[Position]]:
    """Rank within a kind counts beside hardness, so that every weekday has every answer."""
    random, duels = Random(0), list(_duels())
    # A step that cannot fail is soon learnt, so few are kept.
    walks = filter(_shows, _walks(random))
    walks = filter(lambda p: puzzle_at(p).walks[0].tenths < 10 or random.random() < 0.15, walks)
    steps = list(islice(walks, 2 * WEEKS * A_WEEK["step"]))
    pool = [*filter(_shows, chain(_unclued(duels), _clued(duels))), *steps]
    random.shuffle(pool)
    # Most games have no Chaos, so it is brought in only for the hardest of the rest.
    pool.sort(key=lambda each: each.has_chaos and 2 - hardness(each))
    ranked: list[tuple[float, Position]] = []
    for kind, weekly in A_WEEK.items():
        found = _varied([each for each in pool if kind_of(each) == kind], gist)
        print(f"{kind}: {len(found)} found, of {len(set(map(gist, found)))} gists")
        chosen = sorted(found[: WEEKS * weekly], key=hardness)
        ranked += [(hardness(each) + 2 * n / len(chosen), each) for n, each in enumerate(chosen)]
    if len(ranked) < 21 * WEEKS:
        raise RuntimeError("There are too few positions for a year.")
    ranked.sort(key=lambda each: each[0])
    weekdays = []
    for start in range(0, len(ranked), 3 * WEEKS):
        share = [each for _, each in ranked[start : start + 3 * WEEKS]]
        days = [share]
        while any(len(set(map(kind_of, day))) == 1 or len(day) > 3 for day in days):
            random.shuffle(share)
            days = [sorted(share[n::WEEKS], key=hardness) for n in range(WEEKS)]
        weekdays.append(days)
    return list(chain(*zip(*weekdays, strict=True)))
