"""The island as numbers. docs/programmers/environments.md describes them."""

from itertools import product

import numpy as np

from volcano.core.encoding import Layout, Vector
from volcano.core.game import Action, Outcome
from volcano.core.text import clock_text
from volcano.island.actions import DRAW, PASS, ROLL, Carry, Clear, Move, Take
from volcano.island.cards import BACKPACK, CARD_COUNTS, DECK, OBSTACLES, TOTEMS
from volcano.island.state import Options
from volcano.island.view import Secrets, View

PHASES = ("roll", "move", "card", "clear", "carry")
MYSTERIES = ("totem", "nothing", "ambush")
# What a site shows: its face-down tile, its obstacle, or the mystery that lay beneath.
SITE_FACES = (None, *OBSTACLES, *MYSTERIES)
TOOLS_NEEDED = 3


class IslandEncoding:
    def __init__(self, options: Options) -> None:
        self._players = players = options.players
        lengths = [length or 0 for length in options.countdowns]
        self._longest = sum(lengths) if options.carry_over else max(lengths)
        board, seats = options.board, range(players)
        fixed: list[Action] = [ROLL, DRAW, PASS, *map(Move, board.spaces)]
        fixed += [Take(holder, card) for holder in seats for card in CARD_COUNTS]
        fixed += map(Carry, seats)
        self.by_id = tuple(fixed)
        self._ids = {action: number for number, action in enumerate(fixed)}
        # A payment says, for each need in turn, who gives it and whether as a Backpack.
        payments = product(product(seats, (False, True)), repeat=TOOLS_NEEDED)
        self._payment_ids = {way: number for number, way in enumerate(payments, len(fixed))}
        self.action_count = len(fixed) + len(self._payment_ids)

        faces = tuple(dict.fromkeys(board.die))
        self.layout = layout = Layout(
            seat=(players,),
            active=(players,),
            phase=(len(PHASES),),
            face=(len(faces),),
            movers=(players, len(board.spaces)),
            tiki=(len(board.circuit),),
            hands=(players, len(CARD_COUNTS)),
            sites=(len(board.obstacle_spaces), len(SITE_FACES)),
            carrying=(players,),
            filled=(len(board.shrines),),
            pile=(1,),
            remaining=(1,),
        )
        (self._phases,) = layout.places("phase", PHASES)
        (self._faces,) = layout.places("face", faces)
        (self._tiki,) = layout.places("tiki", board.circuit)
        (self._filled,) = layout.places("filled", board.shrines)
        self._movers = layout.places("movers", board.spaces)
        self._hands = layout.places("hands", CARD_COUNTS)
        self._sites = layout.places("sites", SITE_FACES)
        sites = len(board.obstacle_spaces)
        self.secret_layout = Layout(
            obstacles=(sites, len(OBSTACLES)),
            mysteries=(sites, len(MYSTERIES)),
            pile_order=(len(DECK), len(CARD_COUNTS)),
        )

    def secrets(self, secrets: Secrets) -> Vector:
        out = self.secret_layout.blank()
        for part, names, items in (
            ("obstacles", OBSTACLES, secrets.obstacles),
            ("mysteries", MYSTERIES, secrets.mysteries),
            ("pile_order", tuple(CARD_COUNTS), secrets.pile),
        ):
            for row, item in zip(self.secret_layout.places(part, names), items, strict=False):
                out[row[item]] = 1
        return np.frombuffer(out, np.float32)

    def observation(self, view: View) -> Vector:
        out, start = self.layout.blank(), self.layout.starts
        if view.seat is not None:
            out[start["seat"] + view.seat] = 1
        out[start["active"] + view.active] = 1
        if view.phase in self._phases:
            out[self._phases[view.phase]] = 1
        if view.face is not None:
            out[self._faces[view.face]] = 1
        out[self._tiki[view.tiki]] = 1
        for seat, hand in enumerate(view.hands):
            out[self._movers[seat][view.movers[seat]]] = 1
            out[start["carrying"] + seat] = view.carrying[seat] / view.rules.totems
            cards = self._hands[seat]
            for card in hand:
                out[cards[card]] += 1 / CARD_COUNTS[card]
        for faces, site in zip(self._sites, view.sites, strict=False):  # none before the deal
            out[faces[site.mystery or site.obstacle]] = 1
        for shrine in view.filled:
            out[self._filled[shrine]] = 1
        out[start["pile"]] = view.pile / len(DECK)
        out[start["remaining"]] = (view.remaining_ms or 0) / self._longest if self._longest else 1
        return np.frombuffer(out, np.float32)

    def actions(self, view: View) -> dict[int, Action]:
        return {
            self._payment_id(view, action) if type(action) is Clear else self._ids[action]: action
            for action in view.legal
        }

    def _payment_id(self, view: View, clear: Clear) -> int:
        needs = view.sites[view.board.site_numbers[view.movers[view.active]]].needs
        givers = {card: seat for seat, card in clear.cards}
        packs = (seat for seat, card in clear.cards if card == BACKPACK)
        way = [(givers[need], False) if need in givers else (next(packs), True) for need in needs]
        return self._payment_ids[tuple(way)]

    def rewards(self, outcome: Outcome) -> list[float]:
        return [1.0 if outcome.winners else -1.0] * self._players

    def describe(self, view: View) -> str:
        left = "no clock" if view.remaining_ms is None else f"{clock_text(view.remaining_ms)} left"
        lines = [
            f"Turn {view.turns + 1}: {view.result or view.phase}, {left}, die {view.face or '-'}",
            f"Tiki on {view.tiki}, pile {view.pile}, shrines filled {view.placed} of {TOTEMS}",
        ]
        for seat, hand in enumerate(view.hands):
            lines.append(
                f"{'>' if seat in view.to_act else ' '} player_{seat} on {view.movers[seat]}, "
                f"totems {view.carrying[seat]}: {' '.join(hand) or 'no cards'}"
            )
        for site in view.sites:
            shown = (
                f"{site.obstacle} needs {' '.join(site.needs)}" if site.obstacle else "face down"
            )
            lines.append(f"  {site.space}: {f'cleared, {site.mystery}' if site.mystery else shown}")
        return "\n".join(lines)
