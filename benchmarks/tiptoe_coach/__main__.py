"""The command."""

import click

from benchmarks.tiptoe_coach import calibration, planting, scoring

TABLES = {"mistakes": planting.report, "scores": scoring.report, "chances": calibration.report}


@click.command()
@click.argument("tables", nargs=-1, type=click.Choice([*TABLES, "fit"]))
@click.option("--scale", type=click.FloatRange(0.05), default=1.0, help="Times the usual games.")
def main(tables: tuple[str, ...], scale: float) -> None:
    """Prints those tables, or all three. `fit` refits the chances, on games of its own."""
    for name in tables or TABLES:
        for row in (TABLES | {"fit": calibration.fit})[name](scale):
            print(*row, sep=" | ", flush=True)
        print()


if __name__ == "__main__":
    main()
