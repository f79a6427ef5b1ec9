"""A simulation in words and table cells, shared by the terminal and the report."""

import csv
import io
import math
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from volcano.core.intervals import Rate
from volcano.core.printable import printable
from volcano.core.text import clock_text, text, title_of
from volcano.lab.results import Difference, Result, Simulation, Spread
from volcano.registry import find_game

# Starts with a letter, and yet a spreadsheet takes it for a truth value or a date.
_NOT_TEXT = re.compile(
    r"true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d[\d\W]*", re.IGNORECASE
)
# Where the separator is a semicolon, a new cell starts after each, whatever the quotes.
_AFTER_SEMICOLON = re.compile(r';(?=[\s"]*[=+\-@])')


DIFFERENCES = "Difference from the baseline"


class Figures(Struct):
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
    """What the settings have in common."""
    first, varied = simulation.results[0], swept(simulation)
    game = find_game(simulation.game)
    # House rules that are not in use would bury the rest.
    unused = [
        name
        for name, option in game.options.by_name.items()
        if first.setting[name] == option.default and name not in ("players", *game.asks_first)
    ]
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

    # Rounded up, so that it never looks like none. If every game was alike, there is none.
    finest = 1 if unit == "seconds" else 10
    reach = math.ceil(finest * ((length.high or length.mean) - length.mean) - 1e-9) / finest
    ends = (shown(value).removesuffix(".0") for value in (length.p10, length.p90))
    return [shown(length.mean) + (f" ± {shown(reach)}" if reach else ""), "–".join(ends)]


def _difference(found: Difference) -> tuple[dict[str, str], dict[str, str]]:
    """What it is about, and its figures: points for a rate, and its own unit for a length."""
    is_rate = found.measure.endswith("_wins")
    subject = {"team_wins": "team", "seat_wins": f"seat {found.of}"}.get(found.measure, found.of)
    scale, low, high = 100 if is_rate else 1, found.low or 0, found.high or 0

    def signed(value: float) -> str:
        return f"{round(value * scale, 1) + 0.0:+.1f}"

    return {"of": printable(f"{subject} wins, points") if is_rate else found.measure}, {
        "difference": signed(found.difference) + (" *" if low * high > 0 else "  "),
        "95% interval": f"{signed(low)} to {signed(high)}" if low < high else "",
    }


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
    for found in result.differences:
        yield DIFFERENCES, *_difference(found)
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
    for name, count in result.statistics.items():
        unit, length = next(iter(result.length.items()))
        mean, usual = _length("", count)
        # One that only some games have is no share of all their rounds.
        in_all = sum(games for _, games in count.histogram) == result.games
        each = f"{count.mean / length.mean:.2f}" if in_all and length.mean else ""
        figures = {"a game": mean, "usual": usual, f"a {unit.removesuffix('s')}": each}
        yield "What happened", {"count": name.replace("_", " ")}, figures


def tables(simulation: Simulation) -> list[Figures]:
    varied, found = swept(simulation), dict[str, Figures]()
    for result in simulation.results:
        setting = {name.replace("_", " "): _words(result.setting[name]) for name in varied}
        for name, about, figures in _figures(simulation.game, result):
            cells = setting | about | figures
            table = found.setdefault(name, Figures(name, len(setting | about), list(cells), []))
            table.rows.append(list(cells.values()))
    # The answer comes first, though only some settings of a sweep have a part in it.
    leading = ["Team wins", "Wins by bot", "Wins by seat", DIFFERENCES]
    return sorted(found.values(), key=lambda table: [*leading, table.title].index(table.title))


def _on_baselines(simulation: Simulation) -> Iterator[str]:
    results, varied = simulation.results, swept(simulation)
    pairs = [
        (result, results[result.baseline]) for result in results if result.baseline is not None
    ]
    if any(result.differences for result, _ in pairs):
        changed = [n for n in varied if any(a.setting[n] != b.setting[n] for a, b in pairs)]
        # Options that follow from the compared one may differ from baseline to baseline.
        shared = [n for n in changed if len({_words(b.setting[n]) for _, b in pairs}) == 1]
        baseline = label(pairs[0][1], shared) or "the first setting"
        yield (
            f"Differences are from {baseline}, game by game on the same seeds;"
            " * marks an interval that excludes 0."
        )
    twins = defaultdict(list)
    for result in results:
        if result.same_as is not None:
            twins[result.same_as].append(result)
    for first, others in twins.items():
        names = "; ".join(label(each, varied) or "a repeat" for each in (results[first], *others))
        yield f"These settings are the same game: {names}."


def notes(simulation: Simulation) -> Iterator[str]:
    """How to read the tables."""
    results = simulation.results
    if any(result.length for result in results):
        yield "A usual length or count is one within the middle 80% of games."
    yield from _on_baselines(simulation)
    if any(result.seats for result in results):
        yield "Advantage is in points above an even share; * marks an interval that excludes it."
        yield "It is a seat's advantage among these bots. Other players may find another."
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
    for unit, length in (result.length | result.statistics).items():
        yield unit, "mean", length.mean, length.low, length.high
        for name in ("p10", "median", "p90"):
            yield unit, name, getattr(length, name), "", ""
    for found in result.differences:
        yield f"{found.measure}_difference", found.of, found.difference, found.low, found.high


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
