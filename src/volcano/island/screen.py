"""Volcano Island Countdown in a terminal."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from string import ascii_uppercase

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from volcano.core.game import Action, Told
from volcano.core.referee import name_of
from volcano.core.screen import (
    SEAT_STYLES,
    SLOTS,
    Choice,
    Question,
    coloured,
    numbered,
    seat_name,
    vocabulary,
)
from volcano.core.text import text, when
from volcano.island import actions, events
from volcano.island.board import Board
from volcano.island.charmap import IslandMap
from volcano.island.view import Site, View

words = vocabulary("island_terminal")
_MOVER_STYLES = tuple(f"bold color(16) on color({colour})" for colour in (220, 81, 212, 120))
_MARKS = {
    "tiki": ("T", "bold color(231) on color(160)"),
    "temple": ("[#]", "bold color(183)"),
    "hidden": ("?", "bold color(231) on color(90)"),
    "shrine": ("( )", "bold color(220)"),
    "filled": ("(*)", "bold color(220)"),
    "danger": ("x", "bold color(210)"),
    "circuit": ("o", "bold color(214)"),
    "path": ("o", "bold color(230)"),
}
_OBSTACLE = "bold color(231) on color(90)"
_NEEDED = "bold"
_BAD_NEWS = events.Taunted | events.Captured | events.Erupted
_GOOD_NEWS = events.TotemTaken | events.TotemPlaced | events.Won
# Beside the map, a list needs this many columns.
_SIDE = 32


def _card(card: str) -> str:
    return text(f"island.card.{card}")


def _tag(obstacle: str) -> str:
    return text(f"island.obstacle.{obstacle}")[:3].capitalize()


def _initials(names: Sequence[str]) -> list[str]:
    """A different letter for each mover, and none that the Tiki uses."""
    if len({name[:1].upper() for name in names}) < len(names):
        return list(ascii_uppercase[: len(names)])
    chosen: list[str] = []
    for name in names:
        letters = (c for c in name.upper() + ascii_uppercase if c in ascii_uppercase)
        chosen.append(next(c for c in letters if c not in (*chosen, _MARKS["tiki"][0])))
    return chosen


def _site_at(view: View, space: str) -> Site | None:
    """The obstacle on a space, until it is cleared."""
    return next((s for s in view.sites if s.space == space and s.mystery is None), None)


def _bearing(board: Board, space: str) -> str:
    x, y = board.spaces[space]
    return text(
        "island.compass", {"context": round(math.atan2(x - 500, 500 - y) / math.tau * 8) % 8}
    )


def _whereabouts(board: Board, space: str) -> str:
    kind = "site" if space in board.obstacle_spaces else "shrine" if space in board.shrines else ""
    return words("where", context=kind, bearing=_bearing(board, space))


def _kind(view: View, space: str) -> str:
    if _site_at(view, space):
        return "hidden"
    if space in view.board.shrines:
        return "filled" if space in view.filled else "shrine"
    if space == view.board.temple:
        return "temple"
    if space in view.threatened:
        return "danger"
    return "circuit" if space in view.board.circuit else "path"


def _asked(view: View) -> str:
    """A question offers only what is legal."""
    if view.phase != "move":
        return view.phase
    if actions.DRAW in view.legal:
        return "move_or_draw" if len(view.legal) > 2 else "stuck"
    return "move" if str(view.face).isdigit() else "shortcut"


class IslandScreen:
    def __init__(self, names: Sequence[str], width: int) -> None:
        self._names, self._width = names, width
        self._movers = [Text(*pair) for pair in zip(_initials(names), _MOVER_STYLES, strict=False)]
        self._map: IslandMap | None = None

    def options(self, view: View) -> str:
        board, scale = view.board.name, view.time_scale
        shown = f"{scale:g}" if scale else "untimed"
        return words("options", board=board, level=view.level, scale=shown, context=shown)

    def clock_ms(self, view: View) -> int | None:
        return view.remaining_ms

    def tell(self, told: Told) -> Text:
        event = told.event
        good, bad = isinstance(event, _GOOD_NEWS), isinstance(event, _BAD_NEWS)
        style = "bold green" if good else "bold red" if bad else ""
        # A player has seen the map. A story with none keeps the board file's names for spaces.
        if isinstance(event, events.Moved) and event.path:
            to = _whereabouts(self._map.board, event.to) if self._map else event.to
            moved = words("moved", seat=event.seat, to=to, context=when(event.shortcut, "shortcut"))
            return coloured(moved, self._names)
        return coloured(told.sentence("island", SLOTS), self._names, style)

    def board(self, view: View) -> RenderableType:
        return Group(self._status(view), "", self._beside_map(view, {}, Group(*self._key(view))))

    def question(self, view: View) -> Question:
        legal = list(view.legal)
        if view.phase == "move":
            legal.sort(key=lambda move: self._rank(view, move))
        choices = {
            n: Choice(action, self._label(view, action)) for n, action in enumerate(legal, 1)
        }
        prompt = coloured(words(f"ask.{_asked(view)}", seat=view.seat, face=view.face), self._names)
        if view.phase == "roll":
            return Question(None, prompt, choices)
        lines = [numbered(number, choice.label) for number, choice in choices.items()]
        if view.phase != "move":
            menu = Columns(lines, (0, 3), column_first=True)
            return Question(Group(self._status(view), "", menu), prompt, choices)
        numbers = {m.to: n for n, m in enumerate(legal, 1) if isinstance(m, actions.Move)}
        notable = sum(not self._rank(view, action)[0] for action in legal)
        notes = [Text(words("key.danger"), "dim")] * any(s in view.threatened for s in numbers)
        notes += [Text(words("key.shortcut"), "dim")] * bool(view.shortcut_spaces)
        side = Group(*lines[:notable], Columns(lines[notable:], (0, 2)), *notes)
        picture = Group(self._status(view), "", self._beside_map(view, numbers, side))
        return Question(picture, prompt, choices)

    def _rank(self, view: View, move: Action) -> tuple[bool, bool, bool]:
        """Places worth naming come first, and staying put or drawing is the last of those."""
        if not isinstance(move, actions.Move):
            return False, True, True
        staying = move.to == view.movers[view.active]
        return self._about(view, move.to) is None, staying, move.to in view.shortcut_spaces

    def _about(self, view: View, space: str) -> str | None:
        site, kind = _site_at(view, space), _kind(view, space)
        if space == view.movers[view.active]:
            return words("do.stay")
        if site is not None and site.obstacle is not None:
            return words("place.obstacle", obstacle=site.obstacle)
        return words(f"place.{kind}") if kind in ("hidden", "shrine") else None

    def _label(self, view: View, action: Action) -> Text:
        match action:
            case actions.Move(to):
                label = Text(_bearing(view.board, to))
                label.append("!" * (to in view.threatened), "bold red")
                label.append("+" * (to in view.shortcut_spaces), "bold cyan")
                about = self._about(view, to)
                return label.append(f": {about}") if about else label
            case actions.Take(holder, card):
                sentence = words("do.take", holder=holder, card=card)
            case actions.Clear(cards):
                paid = [words("do.give", seat=seat, card=card) for seat, card in cards]
                sentence = words("do.clear", cards=paid)
            case actions.Carry(carrier):
                sentence = words("do.carry", carrier=carrier)
            case _:
                sentence = words(f"do.{name_of(action)}", pile=view.pile)
        return coloured(sentence, self._names)

    def _status(self, view: View) -> RenderableType:
        """Hands and needs. A card that a face-up obstacle needs stands out."""
        waiting = [site for site in view.sites if site.obstacle and site.mystery is None]
        needed = {card for site in waiting for card in site.needs}
        grid = Table.grid(padding=(0, 1))
        for seat, hand in enumerate(view.hands):
            items = [
                Text(_card(card) + (f" ×{n}" if n > 1 else ""), _NEEDED if card in needed else "")
                for card, n in Counter(hand).items()
            ] or [Text(words("no_cards"), "dim")]
            if totems := view.carrying[seat]:
                items.insert(0, Text(words("carrying", count=totems), SEAT_STYLES[seat]))
            grid.add_row(self._movers[seat], seat_name(self._names, seat), Text(", ").join(items))
        for site in waiting:
            needs = words("needs", needs=site.needs, bearing=_bearing(view.board, site.space))
            name = text(f"island.obstacle.{site.obstacle}")
            grid.add_row(Text(_tag(site.obstacle or ""), _OBSTACLE), name, needs)
        summary = words("summary", placed=view.placed, pile=view.pile)
        return Group(Text(summary, "bold"), grid)

    def _key(self, view: View) -> Iterator[Text]:
        for seat, mover in enumerate(self._movers):
            yield Text.assemble(mover, "   ", seat_name(self._names, seat))
        for kind in ("tiki", "danger", "temple", "hidden", "shrine", "filled"):
            mark, style = _MARKS[kind]
            shown = Text(mark, style if " on " in style else f"{style} on color(22)")
            yield Text.assemble(shown, " " * (4 - len(mark)), words(f"place.{kind}"))

    def _beside_map(self, view: View, numbers: dict[str, int], side: Group) -> RenderableType:
        if self._map is None:
            wide = self._width >= 44 + _SIDE
            width = min(61, self._width - _SIDE) if wide else min(53, max(24, self._width))
            self._map = IslandMap(view.board, width, 21 if width < 58 else 25)
        labels = {space: self._mark(view, space, numbers.get(space)) for space in view.board.spaces}
        picture = self._map.draw(dict(sorted(labels.items(), key=lambda item: -len(item[1]))))
        if self._width < self._map.width + _SIDE:
            return Group(picture, side)
        grid = Table.grid(padding=(0, 1))
        grid.add_column(width=self._map.width)
        grid.add_row(picture, side)
        return grid

    def _mark(self, view: View, space: str, number: int | None) -> Text:
        site, kind = _site_at(view, space), _kind(view, space)
        parts = [Text(str(number), "bold color(16) on color(231)")] if number else []
        pieces = [self._movers[seat] for seat, place in enumerate(view.movers) if place == space]
        pieces += [Text(*_MARKS["tiki"])] * (space == view.tiki)
        if site is not None and site.obstacle is not None:
            parts.append(Text(_tag(site.obstacle), _OBSTACLE))
        elif kind not in ("circuit", "path", "danger") or not (parts or pieces):
            parts.append(Text(*_MARKS[kind]))
        elif kind == "danger" and number:
            parts.append(Text("!", _MARKS[kind][1]))
        return Text.assemble(*parts, *pieces)
