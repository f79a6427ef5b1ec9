"""Results as a table to read."""

from collections.abc import Iterable
from typing import NamedTuple

from rich.console import Console
from rich.table import Column, Table


class Row(NamedTuple):
    label: str
    # None if the run was too short to see any.
    value: float | None
    at_least: float | None = None
    at_most: float | None = None

    def verdict(self) -> str:
        if self.value is not None and self.at_least is not None:
            return f"at least {self.at_least}: {'met' if self.value >= self.at_least else 'MISSED'}"
        if self.value is not None and self.at_most is not None:
            return f"at most {self.at_most}: {'met' if self.value <= self.at_most else 'MISSED'}"
        return ""


def show(title: str, rows: Iterable[Row]) -> None:
    table = Table(title, Column("Measured", justify="right"), "Target")
    for row in rows:
        figure = "none seen" if row.value is None else f"{round(row.value, 3):,}"
        table.add_row(row.label, figure, row.verdict())
    Console().print(table)
