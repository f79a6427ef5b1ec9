"""The report's plots. Each has a row for each setting, so that any sweep stays readable."""

import io
import warnings
from collections.abc import Callable, Iterator, Sequence
from itertools import cycle
from textwrap import fill
from typing import Any, NamedTuple

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from volcano.core.intervals import Rate
from volcano.core.printable import printable
from volcano.lab.results import Simulation, Spread
from volcano.lab.summary import label, own_words, swept

# Beyond this a plot says less than its table.
MAX_ROWS = 120
_INK, _SEA, _LAVA, _GRID = "#23140a", "#12466b", "#d9480f", "#e6ded0"
_STAGES = ("#7a1c0c", "#c8401a", "#f58a4b", "#ffd08a")
_STYLE: Any = {
    "svg.fonttype": "none",
    "svg.hashsalt": "volcano",
    "text.parse_math": False,
    "font.size": 10,
    "axes.edgecolor": _GRID,
    "axes.axisbelow": True,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "ytick.left": False,
    "xtick.color": _GRID,
    "xtick.labelcolor": _INK,
}


class Plot(NamedTuple):
    table: str
    caption: str
    svg: bytes


def _figure(labels: Sequence[str], draw: Callable[[Axes], None], row_inches: float) -> bytes:
    lines = [fill(text, 42, max_lines=3, placeholder="…") for text in labels]
    row_inches = max(row_inches, 0.19 * max(line.count("\n") + 1 for line in lines))
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # the browser has the fonts, not Matplotlib
        figure = Figure((8.6, 0.9 + row_inches * len(labels)), layout="constrained")
        axes = figure.add_subplot()
        axes.grid(axis="x", color=_GRID)
        draw(axes)
        axes.set_yticks(range(len(labels)), lines)
        axes.set_ylim(len(labels) - 0.45, -0.55)
        out = io.BytesIO()
        figure.savefig(out, format="svg", metadata=dict.fromkeys(("Date", "Creator", "Type")))
    return out.getvalue()


def _rates(rows: Sequence[tuple[str, Rate, float | None]]) -> bytes:
    def draw(axes: Axes) -> None:
        for row, (_, wins, even) in enumerate(rows):
            if even is not None:
                axes.vlines(even, row - 0.5, row + 0.5, color=_LAVA, linewidth=1.2)
            axes.hlines(row, wins.low, wins.high, color=_SEA, linewidth=2.5)
            axes.plot(wins.rate, row, "o", color=_SEA, clip_on=False)
        if rows[0][2] is None:
            axes.set_xlim(0, 1)
        axes.xaxis.set_major_formatter(PercentFormatter(1))
        axes.set_xlabel("Games won")

    return _figure([name for name, _, _ in rows], draw, 0.3)


def _stages(game: str, rows: Sequence[tuple[str, Sequence[Rate]]]) -> bytes:
    def draw(axes: Axes) -> None:
        left = [0.0] * len(rows)
        for stage, colour in zip(range(len(rows[0][1])), cycle(_STAGES)):
            widths = [lost[stage].rate for _, lost in rows]
            name = own_words(game, "stage", stage=stage)
            axes.barh(range(len(rows)), widths, 0.7, left, color=colour, ec="white", label=name)
            left = [start + width for start, width in zip(left, widths, strict=True)]
        axes.set_xlim(0, min(1, max(0.05, *left) * 1.05))
        axes.xaxis.set_major_formatter(PercentFormatter(1))
        axes.set_xlabel("Games lost")
        axes.legend(ncols=4, loc="lower center", bbox_to_anchor=(0.5, 1), frameon=False)

    return _figure([name for name, _ in rows], draw, 0.38)


def _lengths(unit: str, rows: Sequence[tuple[str, Spread]]) -> bytes:
    shortest = min(length.histogram[0][0] for _, length in rows)
    longest = max(length.histogram[-1][0] for _, length in rows)
    width = (longest - shortest) // 60 + 1
    edges = [edge - 0.5 for edge in range(shortest, longest + width + 1, width)]

    def draw(axes: Axes) -> None:
        for row, (_, length) in enumerate(rows):
            bins = [0] * (len(edges) - 1)
            for value, games in length.histogram:
                bins[(value - shortest) // width] += games
            tops = [row + 0.42 - 0.84 * games / max(bins) for games in bins]
            axes.stairs(tops, edges, baseline=row + 0.42, fill=True, color=_SEA, alpha=0.8)
            axes.vlines(length.mean, row - 0.45, row + 0.45, color=_LAVA, linewidth=2)
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
        axes.set_xlabel(unit.capitalize())

    return _figure([name for name, _ in rows], draw, 0.55)


def plots(simulation: Simulation) -> Iterator[Plot]:
    varied = swept(simulation)
    named = [(label(result, varied), result) for result in simulation.results if result.games]

    def joined(*parts: str) -> str:
        return printable(" · ".join(filter(None, parts)))

    dots = "Dots are win rates, and bars their 95% intervals."
    even = f"{dots} The orange line is an even share."
    teams = [(name, each.team, None) for name, each in named if each.team]
    bots = [
        (joined(name, bot.bot), bot.wins, bot.seats / len(each.seats))
        for name, each in named
        for bot in each.bots
        if len(each.bots) > 1
    ]
    seats = [
        (joined(name, f"seat {seat.seat}"), seat.wins, 1 / len(each.seats))
        for name, each in named
        for seat in each.seats
    ]
    charts = (
        ("Team wins", dots, teams),
        ("Wins by bot", even, bots),
        ("Wins by seat", even, seats),
    )
    for table, caption, rows in charts:
        if 0 < len(rows) <= MAX_ROWS:
            yield Plot(table, caption, _rates(rows))
    if not 0 < len(named) <= MAX_ROWS:
        return
    if teams:
        game, losses = simulation.game, [(name, each.lost_at) for name, each in named]
        yield Plot(own_words(game, "losses"), own_words(game, "caption"), _stages(game, losses))
    unit = next(iter(named[0][1].length))
    caption = f"How many {unit} the games took. The orange line is the mean."
    yield Plot(
        "Game length", caption, _lengths(unit, [(n, each.length[unit]) for n, each in named])
    )
