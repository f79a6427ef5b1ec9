"""Refits a game's bots: scripts/tune GAME"""

import os
import sys
from functools import partial
from pathlib import Path
from pkgutil import resolve_name

import click

from volcano.core.errors import VolcanoError
from volcano.core.tuning import Tuning
from volcano.registry import GAMES

TUNED = [name for name, game in GAMES.items() if game.tuner]


@click.command()
@click.argument("game", type=click.Choice(TUNED))
@click.option("--seed", type=click.IntRange(0), default=1, help="1 by default, as shipped.")
@click.option(
    "--effort",
    type=click.FloatRange(0, 100, min_open=True),
    default=1.0,
    help="A multiple of the usual length.",
)
@click.option("--work", type=Path, default=Path(".tuning"), help="Where progress is kept.")
@click.option("--out", type=Path, help="A folder for the results, in place of the game's own.")
def tune(game: str, seed: int, effort: float, work: Path, out: Path | None) -> None:
    """Refits GAME's bots from nothing. Stop it at any time: the same command goes on from there."""
    # Its matrices are small, and one thread adds them up in the same order every time.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    work /= f"{game}-seed-{seed}-effort-{effort:g}"
    try:
        for folder in filter(None, (work, out)):
            folder.mkdir(parents=True, exist_ok=True)
        tuner = resolve_name(GAMES[game].tuner or "")
        tuner(Tuning(seed, effort, work, out, partial(print, flush=True)))
    except ModuleNotFoundError as missing:
        sys.exit(f"Tuning needs {missing.name}: pip install 'volcano-games[lab]'.")
    except (OSError, VolcanoError) as problem:
        sys.exit(str(problem))
    except KeyboardInterrupt:
        sys.exit(f"Stopped. The same command goes on from what is in {work}.")


if __name__ == "__main__":
    tune(prog_name="scripts/tune")
