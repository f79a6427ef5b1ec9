"""Every position can be shown, and every legal action can be chosen."""

import io
import re
from pkgutil import resolve_name

import msgspec
import pytest
from rich.console import Console
from rich.text import Text

import volcano
from volcano.island.boardfile import parse_board, shipped_board, shipped_names
from volcano.island.charmap import IslandMap
from volcano.registry import GAMES

SCREENS = {name: resolve_name(game.screen) for name, game in GAMES.items()}
NAMES = ["Ana", "Tom", "火山", "[b]"]


def rendered(picture, width):
    out = io.StringIO()
    Console(file=out, width=width, markup=False).print(picture)
    return out.getvalue()


def first_of_each_phase(game, **options):
    views = {}

    class Watcher:
        def __init__(self, seed):
            self.bot = volcano.bot(game, "steady", seed)

        def choose(self, view):
            views.setdefault(view.phase, view)
            return self.bot.choose(view)

    for seed in range(30):
        match = volcano.new(game, players=4, seed=seed, **options)
        volcano.play_out(match, [Watcher(seat) for seat in range(4)])
        if len(views) == {"tiptoe": 3, "island": 5}[game]:
            return views.values()
    raise AssertionError(f"Only {list(views)} came up")


@pytest.mark.parametrize("game", SCREENS)
def test_every_question_offers_each_legal_action_under_a_number_on_the_screen(game):
    screens = {width: SCREENS[game](NAMES, width) for width in (50, 80, 140)}
    for view in first_of_each_phase(game):
        for width, screen in screens.items():
            question = screen.question(view)
            offered = [choice.action for choice in question.choices.values()]
            assert sorted(offered, key=view.legal.index) == view.legal
            if view.phase not in ("roll", "bid"):
                numbers = set(re.findall(r"\b\d+", rendered(question.picture, width)))
                assert set(map(str, question.choices)) <= numbers


def crowded():
    """Ember Isle with all but its start in one corner."""
    board = msgspec.to_builtins(shipped_board())
    places = {name: [x * 0.45, y * 0.45] for name, (x, y) in board["spaces"].items()}
    return parse_board(board | {"spaces": places | {"start": [1000, 1000]}})


@pytest.mark.parametrize("board", [*map(shipped_board, shipped_names()), crowded()])
def test_no_label_on_a_map_hides_another(board):
    labels = {space: Text(f"<{number}") for number, space in enumerate(board.spaces)}
    lines = IslandMap(board, 48, 21).draw(labels).plain.splitlines()
    assert {len(line) for line in lines} == {48}
    assert set(re.findall(r"<\d+", "\n".join(lines))) == {label.plain for label in labels.values()}


def test_a_map_keeps_the_boards_directions():
    marks = {"temple": "N", "start": "S", "site6": "W", "site3": "E"}
    picture = IslandMap(shipped_board(), 48, 21).draw({s: Text(m) for s, m in marks.items()})
    lines = picture.plain.splitlines()
    assert "N" in lines[0]
    assert "S" in lines[-1]
    assert any(re.match(r" {4}W.*E {4}$", line) for line in lines)
