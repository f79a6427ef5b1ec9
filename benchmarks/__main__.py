"""Runs one benchmark, or all of them. docs/contributors/performance.md has the figures.

Peers are installed into .peers/. server, scale, static and peers need Node, and the first two
need two cores.
"""

import argparse
import json
import sys

from benchmarks import client, engine, peers, scale, server, startup, static, waiting
from benchmarks.harness.report import show
from volcano import VolcanoError

# Each has `SIZES`, which become flags; `measure(**sizes)`; and `rows(results)`.
BENCHMARKS = {
    "server": server,
    "scale": scale,
    "engine": engine,
    "startup": startup,
    "client": client,
    "static": static,
    "peers": peers,
    "waiting": waiting,
}


def above_zero(typed: str) -> int:
    if not typed.isdecimal() or not int(typed):
        raise argparse.ArgumentTypeError(f"needs a whole number above 0, not {typed!r}")
    return int(typed)


def read_arguments() -> argparse.Namespace:
    shared = argparse.ArgumentParser(add_help=False)
    shared.add_argument(
        "--json", action="store_true", default=argparse.SUPPRESS, help="print one JSON object"
    )
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__, parents=[shared])
    commands = parser.add_subparsers(dest="name")
    for name, benchmark in BENCHMARKS.items():
        about = benchmark.__doc__
        summary = about.splitlines()[0]
        command = commands.add_parser(name, help=summary, description=about, parents=[shared])
        for size, usual in benchmark.SIZES.items():
            flag = f"--{size.replace('_', '-')}"
            command.add_argument(flag, type=above_zero, metavar="N", help=f"{usual} by default")
    return parser.parse_args()


def main() -> None:
    given, results = vars(read_arguments()), {}
    for name in [given["name"]] if given["name"] else BENCHMARKS:
        benchmark = BENCHMARKS[name]
        print(f"Measuring {name}...", file=sys.stderr)
        sizes = {size: given.get(size) or usual for size, usual in benchmark.SIZES.items()}
        results[name] = benchmark.measure(**sizes)
        if "json" not in given:
            show(name, benchmark.rows(results[name]))
    if "json" in given:
        print(json.dumps(results[given["name"]] if given["name"] else results, indent=2))


if __name__ == "__main__":
    try:
        main()
    except VolcanoError as problem:
        sys.exit(str(problem))
    except KeyboardInterrupt:
        sys.exit(130)
