"""A simulation as one HTML page that needs no other file, no script and no network."""

from base64 import b64encode
from collections.abc import Iterator
from html import escape

from volcano.core.printable import printable
from volcano.lab import summary
from volcano.lab.extras import require
from volcano.lab.results import Simulation

_STYLE = """
body { margin: 0; background: #fff8ea; color: #23140a; font: 16px/1.5 system-ui, sans-serif; }
header { background: #0b2740; color: #fff4dc; border-bottom: 4px solid #ff6a2b; }
header > div, main { max-width: 56rem; margin: auto; padding: 1.25rem 1rem; }
h1, h2, header p { margin: 0; overflow-wrap: anywhere; }
h2 { font-size: 1.2rem; }
section { margin-bottom: 1.25rem; padding: 1rem 1.25rem; background: #fff;
  border: 1px solid #e6ded0; border-radius: 10px; break-inside: avoid; }
figure { margin: 0 0 1rem; }
figcaption { margin-bottom: 0.5rem; color: #5c5043; }
img { width: 100%; min-width: 34rem; }
.wide { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.3rem 0.6rem; border-top: 1px solid #e6ded0; text-align: right; }
td { white-space: pre; }
th { font-weight: 400; }
thead th { border: 0; font-weight: 600; }
.label { text-align: left; }
ul { margin: 0.5rem 0 0; padding-left: 1.2rem; overflow-wrap: anywhere; }
"""
_METHOD = (
    "Intervals are 95% confidence intervals: Wilson's for rates, Bonett and Price's for their"
    " paired differences, and the normal one for means."
    " They cover the luck of the games, not the difference between bots and people."
)


def check_available() -> None:
    require("matplotlib", "lab")


def _table(table: summary.Figures) -> Iterator[str]:
    yield f'<div class="wide" tabindex="0" role="group" aria-label="{escape(table.title)}">'
    yield "<table><thead><tr>"
    for column, heading in enumerate(table.headings):
        kind = ' class="label"' if column < table.labels else ""
        yield f'<th scope="col"{kind}>{escape(heading)}</th>'
    yield "</tr></thead><tbody>"
    for row in table.rows:
        labels = (f'<th scope="row" class="label">{escape(c)}</th>' for c in row[: table.labels])
        figures = (f"<td>{escape(cell)}</td>" for cell in row[table.labels :])
        yield f"<tr>{''.join((*labels, *figures))}</tr>"
    yield "</tbody></table></div>"


def _sections(simulation: Simulation) -> Iterator[str]:
    from volcano.lab.plots import plots

    drawn = {plot.table: plot for plot in plots(simulation)}
    for table in summary.tables(simulation):
        yield f"<section><h2>{escape(table.title)}</h2>"
        if plot := drawn.get(table.title):
            source = f"data:image/svg+xml;base64,{b64encode(plot.svg).decode()}"
            yield f"<figure><figcaption>{escape(plot.caption)}</figcaption>"
            yield '<div class="wide" tabindex="0">'
            yield f'<img alt="A plot of the table below" src="{source}"></div></figure>'
        yield from _table(table)
        yield "</section>"
    failures = [
        f"{failure.bot} in seat {failure.seat} {failure.problem}"
        for result in simulation.results
        if (failure := result.first_failure)
    ]
    yield "<section><h2>Notes</h2><ul>"
    for note in (
        *summary.warnings(simulation),
        *dict.fromkeys(failures),
        *summary.notes(simulation),
        _METHOD,
    ):
        yield f"<li>{escape(printable(note))}</li>"
    yield "</ul></section>"


def as_html(simulation: Simulation) -> str:
    check_available()
    title = escape(summary.title(simulation)) + ("" if simulation.complete else " (interrupted)")
    return "\n".join(
        [
            '<!doctype html><html lang="en"><head><meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f'<link rel="icon" href="data:,"><title>{title}</title><style>{_STYLE}</style></head>',
            f"<body><header><div><h1>{title}</h1>",
            f"<p>{escape(summary.conditions(simulation))}</p></div></header><main>",
            *_sections(simulation),
            "</main></body></html>\n",
        ]
    )
