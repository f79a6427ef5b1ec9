"""The island as a game tree. A card or tile is drawn only as it is seen, so no search can peek."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from volcano.core.game import Action
from volcano.core.tree import Drawn
from volcano.island.actions import DRAW, Clear, Deal, Die, Move
from volcano.island.cards import DECK, OBSTACLES
from volcano.island.state import Options, State


def _unseen(state: State, chosen: Action) -> tuple[str, list[int]]:
    """The field that an action shows an item of, and that field's unseen places, its own first."""
    if chosen == DRAW:
        return "pile", list(range(len(state.pile)))
    space = chosen.to if isinstance(chosen, Move) else state.movers[state.active]
    site = state.options.board.site_numbers.get(space)
    if site is not None and isinstance(chosen, Move) and state.sites[site] == "hidden":
        field, unseen = "obstacles", ["hidden"]
    elif site is not None and isinstance(chosen, Clear):
        field, unseen = "mysteries", ["hidden", "open"]
    else:
        return "pile", []
    return field, [site, *(n for n, each in enumerate(state.sites) if each in unseen and n != site)]


class IslandTree:
    most_decisions = most_draws = None

    def __init__(self, options: Options) -> None:
        every = (*DECK, *OBSTACLES, *options.mysteries, *options.board.die)
        self.outcomes = tuple(dict.fromkeys(every))
        self._dealt = options.players * options.cards_each

    def _undealt(self, drawn: Drawn) -> list[str]:
        return list((Counter(DECK) - Counter(self.outcomes[n] for n in drawn)).elements())

    def chances(self, state: State, chosen: Action | None, drawn: Drawn) -> list[tuple[int, float]]:
        bag: Sequence[str] = ()
        if state.phase == "deal":
            bag = self._undealt(drawn) if len(drawn) < self._dealt else ()
        elif chosen is None and not drawn:
            bag = state.options.board.die
        elif chosen is not None and not drawn:
            field, places = _unseen(state, chosen)
            bag = [getattr(state, field)[place] for place in places]
        counts = Counter(map(self.outcomes.index, bag))
        return [(number, counts[number] / len(bag)) for number in sorted(counts)]

    def entry(self, state: State, chosen: Action | None, drawn: Drawn) -> tuple[State, Action]:
        names = [self.outcomes[number] for number in drawn]
        if state.phase == "deal":
            return state, Deal((*names, *self._undealt(drawn)), OBSTACLES, state.options.mysteries)
        if chosen is None:
            return state, Die(*names)
        if names:
            field, places = _unseen(state, chosen)
            items = list(getattr(state, field))
            found = next(place for place in places if items[place] == names[0])
            items[places[0]], items[found] = items[found], items[places[0]]
            state = replace(state, **{field: tuple(items)})
        return state, chosen
