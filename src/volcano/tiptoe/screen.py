"""Tip-Toe Volcano in a terminal."""

from collections.abc import Sequence

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from volcano.core.game import Action, Told
from volcano.core.screen import (
    NUMBER,
    SLOTS,
    Choice,
    Question,
    coloured,
    numbered,
    seat_name,
    vocabulary,
)
from volcano.core.text import when
from volcano.tiptoe import events
from volcano.tiptoe.actions import Bid, Hide, Step
from volcano.tiptoe.view import View

words = vocabulary("tiptoe_terminal")
_TILE_STYLES = {
    "safe": "color(231) on color(28)",
    "lava": "bold color(231) on color(160)",
    "chaos": "color(231) on color(91)",
    "hidden": "color(231) on color(240)",
    "stepped": "color(16) on color(114)",
}


def _tile(kind: str) -> Text:
    return Text(f"[{words(f'tile.{kind}'):^5}]", _TILE_STYLES[kind])


def _layout(tiles: Sequence[str]) -> Text:
    return Text(" ").join(map(_tile, tiles))


class TiptoeScreen:
    def __init__(self, names: Sequence[str], width: int) -> None:
        self._names = names

    def options(self, view: View) -> str:
        tiles = view.lives[0] + view.chaos[0] if view.round == 1 else None
        return words("options", context=when(view.chaos_mode, "chaos"), count=tiles)

    def clock_ms(self, view: View) -> None:
        return None

    def tell(self, told: Told) -> Text:
        event = told.event
        loud = isinstance(event, events.RoundEnded | events.Won)
        burnt = isinstance(event, events.Stepped) and event.lava
        style = "bold" if loud else "red" if burnt else ""
        if isinstance(event, events.Hid) and event.tiles is not None:
            return coloured(words("hid", seat=event.seat), self._names) + _layout(event.tiles)
        return coloured(told.sentence("tiptoe", SLOTS), self._names, style)

    def board(self, view: View) -> RenderableType:
        numbers = {action: number for number, action in enumerate(view.legal, 1)}
        bids = dict(view.bids)
        grid = Table.grid(padding=(0, 2))
        for seat, lives in enumerate(view.lives):
            tiles = (self._tile_at(view, seat, t, numbers) for t in range(lives + view.chaos[seat]))
            facts = [words("lives", count=lives), words("chaos", count=view.chaos[seat])]
            facts += [words("bid", count=bids[seat])] if seat in bids else []
            name = seat_name(self._names, seat)
            grid.add_row(name, Text(" ").join(tiles), ", ".join(filter(None, facts)))
        return grid

    def _tile_at(self, view: View, seat: int, place: int, numbers: dict[Action, int]) -> Text:
        if (seat, place) in view.stepped:
            tile = _tile("stepped")
        else:
            tile = _tile(view.tiles[place] if view.tiles and seat == view.seat else "hidden")
        if not isinstance(next(iter(numbers), None), Step):
            return tile
        number = numbers.get(Step(seat, place))
        return Text.assemble((f"{number:>2}", NUMBER) if number else "  ", tile)

    def question(self, view: View) -> Question:
        choices = {
            # A bid is typed as itself. Only the opener can bid 1, and so 1 is free for a challenge.
            self._number(action, place): Choice(action, self._label(action))
            for place, action in enumerate(view.legal, 1)
        }
        board, asked = self.board(view), "ask"
        if view.phase == "hide":
            menu = Columns([numbered(n, choice.label) for n, choice in choices.items()], (0, 4))
            return Question(Group(board, "", menu), Text(words(f"{asked}.hide")), choices)
        if view.phase == "step":
            left = view.bids[-1][1] - len(view.stepped)
            prompt = words(f"{asked}.step", context=when(not view.stepped, "first"), left=left)
            return Question(board, Text(prompt), choices)
        bids = [action.count for action in view.legal if isinstance(action, Bid)]
        menu_items = [numbered(1, choices[1].label)] if view.bids else []
        if bids:
            keys = str(bids[0]) if len(bids) == 1 else f"{bids[0]}-{bids[-1]}"
            menu_items += [Text.assemble((f"{keys:>2}", NUMBER), " ", words("do.bid_any"))]
        standing = view.bids[-1][1] if view.bids else 0
        prompt = words(f"{asked}.bid", context=when(not standing, "first"), count=standing)
        return Question(Group(board, "", Columns(menu_items, (0, 4))), Text(prompt), choices)

    def _number(self, action: Action, place: int) -> int:
        return (
            action.count
            if isinstance(action, Bid)
            else place
            if isinstance(action, Hide | Step)
            else 1
        )

    def _label(self, action: Action) -> Text:
        match action:
            case Hide(tiles):
                return _layout(tiles)
            case Bid(count):
                return Text(words("do.bid", count=count))
            case Step(owner, tile):
                return coloured(words("do.step", owner=owner, tile=tile + 1), self._names)
        return Text(words("do.challenge"))
