"""Rebuilds the book: python -m volcano.tiptoe.solver"""

import sys
from pathlib import Path

import click

from volcano.tiptoe.solver import book
from volcano.tiptoe.solver.duel import every_family


def main(out: Path) -> None:
    """Solves every two-player round of Tip-Toe and writes the expert's book."""
    try:
        from volcano.tiptoe.solver.program import solve_family
    except ModuleNotFoundError:
        sys.exit("The solver needs SciPy: pip install 'volcano-games[lab]'.")
    if out.is_dir() or not out.parent.is_dir():
        sys.exit(f"Cannot write {out}: name a file in a folder that exists.")
    print("lives+Chaos v lives+Chaos, spare Chaos at lava per cent: the opener's chance")
    solutions = {}
    for family in every_family():
        for name, solution in solve_family(family).items():
            solutions[name] = solution
            print(f"{name}: {solution.value:.6f}", flush=True)
    draft = out.with_name(f"{out.name}.part")
    try:
        size = draft.write_bytes(book.encode(solutions))
        draft.replace(out)
    except OSError as error:
        sys.exit(f"Cannot write {out}: {error.strerror}.")
    print(f"Wrote {len(solutions)} rounds to {out} ({size:,} bytes).")


if __name__ == "__main__":
    flag = click.option("--out", type=Path, default=book.PATH, help="Where to write the book.")
    click.command()(flag(main))()
