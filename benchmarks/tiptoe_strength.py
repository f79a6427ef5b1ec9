"""How strong Tip-Toe's bots are: python -m benchmarks.tiptoe_strength [TABLE ...]"""

import argparse
import json
import sys
from typing import Any

import volcano
from benchmarks.tiptoe_checks import CHECKS
from benchmarks.tiptoe_habits import HABITS, WILES
from benchmarks.tiptoe_tournament import Row, tournament

_ALL_SIZES = (2, 3, 4, 6)
# The habits that short games suit best.
_SHORT_HABITS = ("never traps", "always bluffs", "one trap, claims every tile")


def _short_game(tiles: int) -> list[Row]:
    return [
        Row("expert", "steady", 1.25, tiles=tiles),
        Row("expert", "mixed habits", 1.8, tiles=tiles),
        *(Row(habit, "expert", 1.1, at_most=True, tiles=tiles) for habit in _SHORT_HABITS),
    ]


ROWS = {
    "expert": [Row("expert", "steady", 1.25), Row("expert", "mixed habits", 1.8)],
    "levels": [
        Row("rookie", "random", 1, sizes=_ALL_SIZES),
        Row("steady", "rookie", 1, sizes=_ALL_SIZES),
        Row("child", "rookie", 1, sizes=_ALL_SIZES),
        Row("expert", "steady", 1, sizes=(2,)),
        Row("expert", "mixed habits", 1, sizes=(2,)),
    ],
    "habits": [Row(habit, "expert", 1.1, at_most=True) for habit in HABITS | WILES],
    "bots": [Row(bot, "expert", 1.1, at_most=True) for bot in ("steady", "reader")],
    "one-habit": [Row("expert", habit, 1.8) for habit in HABITS],
    "house-rules": [
        Row("expert", "steady", 1, sizes=(2, 4), rules=rules)
        for rules in (
            *({"lava_percent": percent} for percent in (0, 20, 80, 100)),
            *({"opens": who} for who in ("loser", "next")),
            {"chaos_stays": False},
        )
    ],
    "views": [
        Row("expert from views", "steady", 1.25),
        Row("expert from views", "mixed habits", 1.8),
    ],
    **{f"tiles-{tiles}": _short_game(tiles) for tiles in (3, 2, 1)},
}


def as_text(result: dict[str, Any]) -> str:
    if "cells" not in result:
        return ", ".join(
            f"{name} {value:.4g}" if isinstance(value, float) else f"{name} {value}"
            for name, value in result.items()
        )
    aim = "at most" if result["at_most"] else "at least"
    lines = [
        "{one} against {others}, {tiles} tiles each".format(**result)
        + "".join(f", {rule} {value}" for rule, value in result["rules"].items())
        + f" ({aim} {result['target']}×)"
    ]
    for cell in result["cells"]:
        mode = "Chaos" if cell["chaos"] else "standard"
        figures = "{share:.2f}× ({low:.2f} to {high:.2f}) in {games} games: {verdict}"
        lines.append(f"  {cell['players']} players, {mode:8} {figures.format(**cell)}")
    return "\n".join(lines)


def main() -> None:
    names = [*ROWS, *CHECKS]
    parser = argparse.ArgumentParser("python -m benchmarks.tiptoe_strength", description=__doc__)
    parser.add_argument("tables", nargs="*", metavar="TABLE", help=f"{', '.join(names)}; or all")
    parser.add_argument("--games", type=int, default=240, help="the fewest games in a cell")
    parser.add_argument("--most", type=int, default=2400, help="the most, when a target is close")
    parser.add_argument(
        "--players",
        type=int,
        nargs="+",
        choices=range(2, 7),
        default=_ALL_SIZES,
        help="table sizes",
    )
    parser.add_argument("--jobs", type=int, default=1, help="how many processes play")
    parser.add_argument("--json", action="store_true", help="print a JSON object a line")
    asked = parser.parse_args()
    if unknown := [name for name in asked.tables if name not in names]:
        parser.error(f"there is no table {unknown[0]!r}; choose from {', '.join(names)}")
    if min(asked.games, asked.most, asked.jobs) < 1:
        parser.error("--games, --most and --jobs must be at least 1")
    games = asked.games, max(asked.games, asked.most)
    try:
        for name in asked.tables or names:
            for result in (
                CHECKS[name](asked)
                if name in CHECKS
                else tournament(ROWS[name], *games, asked.jobs, asked.players)
            ):
                print(json.dumps({"table": name, **result}) if asked.json else as_text(result))
                sys.stdout.flush()
    except (volcano.VolcanoError, ModuleNotFoundError) as problem:
        sys.exit(str(problem))


if __name__ == "__main__":
    main()
