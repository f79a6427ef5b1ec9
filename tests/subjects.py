"""What the conformance suite needs to know about each game."""

from itertools import product
from typing import ClassVar

from hypothesis import strategies as st

from volcano.core.match import state_of, steps_of
from volcano.island import actions as island
from volcano.island.boardfile import shipped_board, shipped_names
from volcano.island.cards import CARD_COUNTS, HAND_SIZES, NEEDS
from volcano.island.events import Cleared, Moved
from volcano.tiptoe import actions as tiptoe
from volcano.tiptoe.events import RoundEnded


class Tiptoe:
    options = st.integers(2, 6).flatmap(
        lambda players: st.fixed_dictionaries(
            {
                "players": st.just(players),
                "blinks": st.integers(players, 24),
                "chaos": st.booleans(),
            },
            optional={
                "opens": st.sampled_from(["loser", "next"]),
                "lava_percent": st.sampled_from([0, 30, 100]),
                "chaos_stays": st.just(False),
            },
        )
    )
    # A view's lists that can hold more than ten items, and their bounds.
    longest: ClassVar = {"bids": 24, "stepped": 23, "legal": 32}
    # Actions to try at any moment, most of them wrong.
    probes = (
        *[tiptoe.CHALLENGE] * 5,
        *(tiptoe.Bid(count) for count in range(-1, 26)),
        *(tiptoe.Step(*place) for place in product(range(-1, 7), range(-1, 5))),
        *(tiptoe.Hide(tiles) for size in range(4) for tiles in product(tiptoe.TILES, repeat=size)),
        tiptoe.Settle((True,)),
    )

    def choose(self, view, random):
        return random.choice(view.legal)

    def pieces(self, match):
        """Each tile's owner, wherever the tile now is."""
        view = match.view()
        for seat, lives in enumerate(view.lives):
            yield from [seat] * (lives + view.chaos[seat])
        for event in match.events():
            if isinstance(event, RoundEnded) and not (view.chaos_mode and view.chaos[event.loser]):
                yield event.loser

    def with_other_secret(self, steps, random):
        """The steps' actions with one seat's unseen tiles swapped, and that seat."""
        keeper = random.randrange(steps[0].before.players)
        actions, seen = [], set()
        for step in reversed(steps):
            action = step.action
            if isinstance(action, tiptoe.Step):
                seen.add((step.before.round, action.owner, action.tile))
            elif isinstance(action, tiptoe.Hide) and step.seat == keeper:
                swap = {"safe": "lava", "lava": "safe", "chaos": "chaos"}
                tiles = [
                    tile if (step.before.round, keeper, place) in seen else swap[tile]
                    for place, tile in enumerate(action.tiles)
                ]
                action = tiptoe.Hide(tuple(tiles))
            elif isinstance(action, tiptoe.Settle) and step.before.options.lava_percent % 100:
                places = [
                    (step.before.round, owner, place)
                    for owner, layout in enumerate(step.before.layouts)
                    for place, tile in enumerate(layout)
                    if tile == "chaos"
                ]
                fates = zip(action.lava, places, strict=True)
                action = tiptoe.Settle(tuple(lava == (place in seen) for lava, place in fates))
            actions.append(action)
        return actions[::-1], keeper


class Island:
    options = st.fixed_dictionaries(
        {
            "players": st.integers(1, 4),
            "level": st.sampled_from(list(HAND_SIZES)),
            "time_scale": st.sampled_from([1, 0.25, 2.5, None]),
            "board": st.sampled_from(shipped_names()),
        },
        optional={
            "hand": st.integers(0, 7),
            "totems": st.integers(4, 6),
            "ambushes": st.integers(0, 2),
            "countdown_2": st.sampled_from([0.5, 12]),
            "carry_over": st.just(True),
            "shortcut_any_face": st.just(True),
            "draw_instead": st.just(True),
            "die": st.just("+draw,+tiki3"),
        },
    )
    _spaces = max(len(shipped_board(name).spaces) for name in shipped_names())
    longest: ClassVar = {"threatened": _spaces, "shortcut_spaces": _spaces, "legal": 100}
    probes = (
        *[island.START, island.PAUSE, island.RESUME, island.TICK] * 2,
        *[island.ROLL, island.DRAW, island.PASS] * 4,
        *(island.Move(space) for space in (*shipped_board().spaces, "moon")),
        *(island.Take(*pair) for pair in product((-1, 0, 1, 4), CARD_COUNTS)),
        *(island.Clear(tuple((0, tool) for tool in sorted(tools))) for tools in NEEDS.values()),
        *(island.Carry(seat) for seat in range(-1, 5)),
        island.Die("6"),
    )

    def choose(self, view, random):
        """Random, but keen on obstacles and shrines: aimless play would never find a totem."""
        goals = [site.space for site in view.sites if site.mystery is None]
        if view.carrying[view.seat]:
            goals = set(view.board.shrines) - set(view.filled)
        keen = [
            action
            for action in view.legal
            if isinstance(action, island.Clear | island.Draw) or getattr(action, "to", 0) in goals
        ]
        return random.choice(keen if keen and random.random() < 0.8 else view.legal)

    def pieces(self, match):
        """Each card and totem, wherever it now is."""
        state = state_of(match)
        yield from (card for cards in (state.pile, *state.hands) for card in cards)
        for event in match.events():
            if isinstance(event, Cleared):
                yield from (card for _, card in event.cards)
            elif isinstance(event, Moved) and event.shortcut:
                yield "shortcut"
        tiles = zip(state.mysteries, state.sites, strict=True)
        buried = sum(mystery == "totem" and site != "cleared" for mystery, site in tiles)
        changing_hands = state.phase == "carry" or self._erupted_before_carry(match)
        yield from ["totem"] * (buried + changing_hands + sum(state.carrying) + len(state.filled))

    def _erupted_before_carry(self, match):
        return match.outcome is not None and steps_of(match)[-1].before.phase == "carry"

    def with_other_secret(self, steps, random):
        """The steps' actions after a deal in which all that is still unseen is shuffled."""
        deal, end = steps[0].action, steps[-1].after

        def shuffled(items, unseen):
            places = [place for place in range(len(items)) if unseen(place)]
            swaps = dict(zip(places, random.sample(places, len(places)), strict=True))
            return tuple(items[swaps.get(place, place)] for place in range(len(items)))

        other = island.Deal(
            shuffled(deal.cards, lambda place: place >= len(deal.cards) - len(end.pile)),
            shuffled(deal.obstacles, lambda site: end.sites[site] == "hidden"),
            shuffled(deal.mysteries, lambda site: end.sites[site] != "cleared"),
        )
        return [other, *(step.action for step in steps[1:])], None


SUBJECTS = {"tiptoe": Tiptoe(), "island": Island()}
