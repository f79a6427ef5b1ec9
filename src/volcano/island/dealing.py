"""Making up the secrets that a view, or a game so far, leaves open."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations
from random import Random

from msgspec.structs import asdict, replace

from volcano.core.game import Action, Outcome, Step
from volcano.island import rules
from volcano.island.actions import Carry, Deal
from volcano.island.cards import BACKPACK, CARD_COUNTS, DECK, OBSTACLES, SHORTCUT
from volcano.island.clock import Clock
from volcano.island.state import PACES, Options, State
from volcano.island.view import Secrets, View


def _filled_in(seen: Sequence[str | None], box: Iterable[str], random: Random) -> tuple[str, ...]:
    rest = list((Counter(box) - Counter(filter(None, seen))).elements())
    random.shuffle(rest)
    return tuple(tile or rest.pop() for tile in seen)


def _pile(view: View, random: Random) -> tuple[str, ...]:
    """A view does not say for which tools a Backpack stood in, so that is made up too."""
    unheld = Counter(DECK) - Counter(card for hand in view.hands for card in hand)
    needs = [tool for site in view.sites if site.mystery for tool in site.needs]
    shortcuts = [SHORTCUT] * (unheld.total() - view.pile - len(needs))
    ways = [
        Counter(BACKPACK if n in packed else tool for n, tool in enumerate(needs + shortcuts))
        for packs in range(CARD_COUNTS[BACKPACK] + 1)
        for packed in combinations(range(len(needs)), packs)
    ]
    spent = random.choice([way for way in ways if way <= unheld])
    return tuple(random.sample(list((unheld - spent).elements()), view.pile))


def imagine(view: View, random: Random) -> State:
    players = len(view.movers)
    scale = view.time_scale and round(view.time_scale / PACES[view.pace], 12)
    options = Options(players, view.level, scale, view.board, view.pace, **asdict(view.rules))
    winners = tuple(range(players)) if view.result == "won" else ()
    state = State(
        options,
        players,
        Clock(view.clock, view.remaining_ms, 0, view.played_ms, view.pause_left_ms),
        movers=tuple(view.movers),
        tiki=view.tiki,
        hands=tuple(map(tuple, view.hands)),
        carrying=tuple(view.carrying),
        pile=_pile(view, random),
        obstacles=_filled_in([site.obstacle for site in view.sites], OBSTACLES, random),
        mysteries=_filled_in([site.mystery for site in view.sites], options.mysteries, random),
        sites=tuple(
            "cleared" if site.mystery else "open" if site.obstacle else "hidden"
            for site in view.sites
        ),
        filled=tuple(view.filled),
        active=view.active,
        turns=view.turns,
        face=view.face,
        phase=view.phase,
        to_act=tuple(view.to_act),
        chance_due=False,
        outcome=Outcome(winners) if view.result else None,
    )
    if view.phase == "carry":  # only the view of the seat that is to act says who helped
        present = rules.seats_on(state, view.movers[view.active])
        return replace(state, choices=tuple(view.legal or map(Carry, present)))
    return replace(state, choices=rules.choices_in(state, view.phase, view.face or ""))


def unseen(state: State, random: Random) -> Secrets:
    """What is still face down, in a fresh order that owes nothing to the true one."""

    def shuffled(things: Iterable[str]) -> tuple[str, ...]:
        ordered = sorted(things)
        random.shuffle(ordered)
        return tuple(ordered)

    tiles = list(zip(state.sites, state.obstacles, state.mysteries, strict=True))
    return Secrets(
        shuffled(obstacle for site, obstacle, _ in tiles if site == "hidden"),
        shuffled(mystery for site, _, mystery in tiles if site != "cleared"),
        shuffled(state.pile),
    )


def redeal(steps: Sequence[Step], seat: int, random: Random) -> list[Action]:
    """Everyone sees the same, so the seat makes no difference."""
    if not steps:
        return []
    deal, last = steps[0].action, steps[-1].after
    assert isinstance(deal, Deal)
    fresh = unseen(last, random)
    obstacles, mysteries = iter(fresh.obstacles), iter(fresh.mysteries)
    tiles = list(zip(last.sites, last.obstacles, last.mysteries, strict=True))
    again = Deal(
        deal.cards[: len(deal.cards) - len(last.pile)] + fresh.pile,
        tuple(next(obstacles) if site == "hidden" else seen for site, seen, _ in tiles),
        tuple(seen if site == "cleared" else next(mysteries) for site, _, seen in tiles),
    )
    return [again, *(step.action for step in steps[1:])]
