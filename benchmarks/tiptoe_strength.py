"""How strong Tip-Toe's bots are: python -m benchmarks.tiptoe_strength [TABLE ...]"""

import argparse
import json
import sys
from collections.abc import Sequence
from typing import Any

import volcano
from benchmarks.tiptoe_checks import CHECKS
from benchmarks.tiptoe_tournament import Row, tournament

_HOUSE_RULES: Sequence[dict[str, Any]] = (
    *({"chaos": True, "lava_percent": percent} for percent in (0, 20, 50, 80, 100)),
    {"chaos": True, "chaos_stays": False},
    *({"opens": who} for who in ("loser", "next")),
    {"handicap": 2},
    *({"tiles_each": tiles} for tiles in (3, 2, 1)),
)
ROWS = {
    "expert": [Row("expert", "steady", 1.8)],
    "reckoner": [Row("expert", "reckoner", 1.8)],
    "habits": [Row("expert", "mixed habits", 1.8)],
    "wiles": [Row("mixed wiles", "expert", 1, at_most=True)],
    "house-rules": [Row("expert", "steady", 1, rules=rules) for rules in _HOUSE_RULES],
}


def as_text(result: dict[str, Any]) -> str:
    if "cells" not in result:
        return ", ".join(
            f"{name} {value:.4g}" if isinstance(value, float) else f"{name} {value}"
            for name, value in result.items()
        )
    aim = "at most" if result["at_most"] else "at least"
    lines = [
        "{one} among {others}".format(**result)
        + "".join(f", {rule} {value}" for rule, value in result["rules"].items())
        + f" ({aim} {result['target']}×)"
    ]
    for cell in result["cells"]:
        figures = "{share:.2f}× ({low:.2f} to {high:.2f}) in {games} games: {verdict}"
        lines.append(f"  {cell['players']} players: {figures.format(**cell)}")
    return "\n".join(lines)


def main() -> None:
    names = [*ROWS, *CHECKS]
    parser = argparse.ArgumentParser("python -m benchmarks.tiptoe_strength", description=__doc__)
    parser.add_argument("tables", nargs="*", metavar="TABLE", help=f"{', '.join(names)}; or all")
    parser.add_argument("--games", type=int, default=240, help="the fewest games in a cell")
    parser.add_argument("--most", type=int, default=1, help="the most, when a target is close")
    parser.add_argument(
        "--players",
        type=int,
        nargs="+",
        choices=range(2, 7),
        default=range(3, 7),
        help="table sizes",
    )
    parser.add_argument("--chaos", action="store_true", help="where the table does not say")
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
                else tournament(ROWS[name], *games, asked.jobs, asked.players, asked.chaos)
            ):
                print(json.dumps({"table": name, **result}) if asked.json else as_text(result))
                sys.stdout.flush()
    except (volcano.VolcanoError, ModuleNotFoundError) as problem:
        sys.exit(str(problem))


if __name__ == "__main__":
    main()
