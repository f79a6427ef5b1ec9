"""A simulation in words and table cells, shared by the terminal and the report."""

import csv
import io
import re
from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from volcano.core.printable import printable
from volcano.core.text import clock_text, text, title_of
from volcano.lab.results import Rate, Result, Simulation, Spread
from volcano.registry import find_game

# Starts with a letter, and yet a spreadsheet takes it for a truth value or a date.
_NOT_TEXT = re.compile(
    r"true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d[\d\W]*", re.IGNORECASE
)
# Where the separator is a semicolon, a new cell starts after each, whatever the quotes.
_AFTER_SEMICOLON = re.compile(r';(?=[\s"]*[=+\-@])')


class Table(Struct):
    title: str
    # The first `labels` columns say what a row is about, and the rest hold its figures.
    labels: int
    headings: list[str]
    rows: list[list[str]]


def _words(value: Any) -> str:
    if isinstance(value, list):
        return _words(value[0]) if len(set(value)) == 1 else ", ".join(map(_words, value))
    if value is None or isinstance(value, bool):
        return {None: "none", True: "yes", False: "no"}[value]
    return f"{value:g}" if isinstance(value, float) else printable(str(value))


def swept(simulation: Simulation) -> list[str]:
    """The options that differ between settings."""
    settings = [result.setting for result in simulation.results]
    return [name for name in settings[0] if len({_words(each[name]) for each in settings}) > 1]


def label(result: Result, names: list[str]) -> str:
    """Some of a setting's options, as a phrase."""
    return " · ".join(f"{name.replace('_', ' ')} {_words(result.setting[name])}" for name in names)


def title(simulation: Simulation) -> str:
    return title_of(simulation.game)


def conditions(simulation: Simulation) -> str:
    """Everything that the settings have in common."""
    first, varied = simulation.results[0], swept(simulation)
    shorthands = find_game(simulation.game).options.in_lab.items()
    unused = [name for name, short in shorthands if first.setting[name] == short.option.default]
    fixed = [name for name in first.setting if name not in (*varied, *unused)]
    each = " a setting" if len(simulation.results) > 1 else ""
    count = simulation.games_per_setting
    parts = [f"{count:,} game{'s' * (count != 1)}{each}", f"seed {simulation.seed}"]
    parts += [label(first, fixed), "seats rotated" if simulation.rotate else ""]
    return " · ".join(filter(None, parts))


def _percent(share: Rate) -> list[str]:
    return [f"{share.rate:.1%}", f"{share.low * 100:.1f}–{share.high:.1%}"]


def _length(unit: str, length: Spread) -> list[str]:
    def shown(value: float) -> str:
        return clock_text(round(value) * 1000) if unit == "seconds" else f"{value:.1f}"

    margin = "" if length.high is None else f" ± {shown(length.high - length.mean)}"
    ends = (shown(value).removesuffix(".0") for value in (length.p10, length.p90))
    return [shown(length.mean) + margin, "–".join(ends)]


def own_words(game: str, key: str, **values: Any) -> str:
    """What a team game calls its stages."""
    return text(f"{game}_terminal.lab.{key}", values)


def _figures(game: str, result: Result) -> Iterator[tuple[str, dict[str, str], dict[str, str]]]:
    """Each row that a result adds: its table, what it is about, and its figures."""

    def wins(share: Rate) -> dict[str, str]:
        return dict(zip(("wins", "95% interval"), _percent(share), strict=True))

    if result.team:
        yield "Team wins", {}, {"games": f"{result.games:,}", **wins(result.team)}
        stages = {
            own_words(game, "stage", stage=stage): f"{lost.rate:.1%}"
            for stage, lost in enumerate(result.lost_at)
        }
        yield own_words(game, "losses"), {}, stages
    for bot in result.bots if len(result.bots) > 1 else ():
        yield (
            "Wins by bot",
            {"bot": printable(bot.bot)},
            {"seats": str(bot.seats), **wins(bot.wins)},
        )
    for seat in result.seats:
        clear = not seat.wins.low <= 1 / len(result.seats) <= seat.wins.high
        advantage = f"{seat.advantage * 100:+.1f}{' *' if clear else '  '}"
        yield "Wins by seat", {"seat": str(seat.seat)}, {**wins(seat.wins), "advantage": advantage}
    lengths = {} if result.team else {"games": f"{result.games:,}"}
    for unit, length in result.length.items():
        name = "time" if unit == "seconds" else unit
        lengths |= dict(zip((f"mean {name}", f"usual {name}"), _length(unit, length), strict=True))
    if result.length:
        yield "Game length", {}, lengths


def tables(simulation: Simulation) -> list[Table]:
    varied, found = swept(simulation), dict[str, Table]()
    for result in simulation.results:
        setting = {name.replace("_", " "): _words(result.setting[name]) for name in varied}
        for name, about, figures in _figures(simulation.game, result):
            cells = setting | about | figures
            table = found.setdefault(name, Table(name, len(setting | about), list(cells), []))
            table.rows.append(list(cells.values()))
    # Only some settings of a sweep may compare bots, but that table still leads.
    return sorted(found.values(), key=lambda table: table.title != "Wins by bot")


def notes(simulation: Simulation) -> Iterator[str]:
    """How to read the tables."""
    results = simulation.results
    if any(result.length for result in results):
        yield "A usual length is one within the middle 80% of games."
    if any(result.seats for result in results):
        yield "Advantage is in points above an even share; * marks an interval that excludes it."
    if not simulation.rotate and any(len(result.bots) > 1 for result in results):
        yield "The bots differ, so seat and skill are mixed up here; --rotate separates them."


def warnings(simulation: Simulation) -> Iterator[str]:
    """What the figures leave out."""
    results = simulation.results
    if failed := sum(result.failed for result in results):
        yield f"Left out because a bot failed: {failed:,} of the games."
    if unfinished := sum(result.unfinished for result in results):
        yield f"Left out because they showed no sign of ending: {unfinished:,} of the games."
    if not simulation.complete:
        done = sum(result.games + result.failed + result.unfinished for result in results)
        planned = simulation.games_per_setting * len(results)
        yield f"Interrupted after {done:,} of {planned:,} games."


def _measures(result: Result) -> Iterator[tuple[str, Any, Any, Any, Any]]:
    """(measure, of what, value, low, high)"""
    yield "failed", "", result.failed, "", ""
    yield "unfinished", "", result.unfinished, "", ""
    rates: list[tuple[str, Any, Rate]] = [("team_wins", "", result.team)] if result.team else []
    rates += [("lost_at", placed, lost) for placed, lost in enumerate(result.lost_at)]
    rates += [("bot_wins", bot.bot, bot.wins) for bot in result.bots if result.bots[1:]]
    rates += [("seat_wins", seat.seat, seat.wins) for seat in result.seats]
    for measure, subject, share in rates:
        yield measure, subject, share.rate, share.low, share.high
    for seat in result.seats:
        even = 1 / len(result.seats)
        yield (
            "seat_advantage",
            seat.seat,
            seat.advantage,
            seat.wins.low - even,
            seat.wins.high - even,
        )
    for unit, length in result.length.items():
        yield unit, "mean", length.mean, length.low, length.high
        for name in ("p10", "median", "p90"):
            yield unit, name, getattr(length, name), "", ""


def _cell(value: Any) -> Any:
    """A spreadsheet would run text that starts like a formula, or read it as a number or date."""
    if isinstance(value, list):
        value = ", ".join(value)
    if isinstance(value, str):
        value = _AFTER_SEMICOLON.sub(";'", printable(value))
        reads_as_text = not value or (value[0].isalpha() and not _NOT_TEXT.fullmatch(value))
        return value if reads_as_text else f"'{value}"
    return round(value, 6) if isinstance(value, float) else value


def as_csv(simulation: Simulation) -> bytes:
    """One row for each figure, with the same columns whatever was swept."""
    out = io.StringIO()
    writer = csv.writer(out)
    columns = ["games", "measure", "of", "value", "low", "high"]
    writer.writerow(["game", "seed", *simulation.results[0].setting, *columns])
    for result in simulation.results:
        start = [simulation.game, simulation.seed, *result.setting.values(), result.games]
        writer.writerows(map(_cell, (*start, *figure)) for figure in _measures(result))
    # Excel reads UTF-8 only after a byte-order mark, which other readers do not want.
    return out.getvalue().encode("utf-8" if out.getvalue().isascii() else "utf-8-sig")
