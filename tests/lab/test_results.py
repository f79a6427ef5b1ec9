"""The statistics, against SciPy and NumPy, and the forms in which they are shown."""

import base64
import csv
import io
import re
from collections import Counter
from xml.etree import ElementTree

import msgspec
import numpy as np
import pytest
from scipy import stats

from volcano.core.intervals import rate
from volcano.island.boardfile import shipped_board
from volcano.lab import Interrupted, simulate
from volcano.lab.report import as_html
from volcano.lab.results import spread
from volcano.lab.summary import as_csv


@pytest.mark.parametrize(("count", "games"), [(0, 1), (1, 1), (0, 50), (17, 40), (999, 1000)])
def test_a_rates_interval_is_wilsons(count, games):
    found, wilson = rate(count, games), stats.binomtest(count, games).proportion_ci(method="wilson")
    assert (found.low, found.high) == pytest.approx(tuple(wilson))


def test_a_spread_is_that_of_its_values():
    values = np.random.default_rng(1).poisson(30, 200)
    found = spread(Counter(values.tolist()))
    interval = stats.norm.interval(0.95, values.mean(), stats.sem(values))
    assert (found.low, found.high) == pytest.approx(interval)
    percentiles = np.percentile(values, [10, 50, 90], method="inverted_cdf")
    assert [found.p10, found.median, found.p90] == percentiles.tolist()
    assert spread({4: 1}).low is None


def on_boards(*names):
    boards = [msgspec.structs.asdict(shipped_board()) | {"name": name} for name in names]
    return simulate("island", games=1, workers=1, bots="random", time_scale=0.25, board=boards)


def test_text_stays_text_in_a_spreadsheet():
    risky = ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "007", "1/2", "TRUE", "May 5"]
    plain = ['Say "hi", Zoë', "Mayflower Isle"]
    rows = csv.DictReader(io.StringIO(as_csv(on_boards(*risky, *plain)).decode("utf-8-sig")))
    assert list(dict.fromkeys(row["board"] for row in rows)) == [f"'{n}" for n in risky] + plain


def test_no_cell_is_a_formula_where_the_separator_is_a_semicolon():
    data = as_csv(on_boards("a;=1+1;b", 'a;"=1;b', "a; @x,;-1;+1", "a;b")).decode()
    cells = [cell for row in csv.reader(io.StringIO(data), delimiter=";") for cell in row]
    assert [cell for cell in cells if cell.strip(' "').startswith(tuple("=+-@"))] == []
    assert ",a;'=1+1;b," in data
    assert ",a;b," in data


def test_a_report_holds_its_plots_and_keeps_names_as_text():
    name = "<script>$\\x$ 火山"
    page = as_html(on_boards(name, "Other"))
    assert "<script" not in page
    assert "&lt;script&gt;" in page
    sources = re.findall(r'(?:src|href)="([^"]*)"', page)
    assert all(source.startswith("data:") for source in sources)
    plots = [base64.b64decode(s.partition(",")[2]) for s in sources if "svg" in s[:20]]
    assert len(plots) == 3
    assert all(name in "".join(ElementTree.fromstring(plot).itertext()) for plot in plots)


def test_a_simulation_with_no_games_can_still_be_shown():
    def stop(done, total):
        raise KeyboardInterrupt

    with pytest.raises(Interrupted) as caught:
        simulate("tiptoe", workers=1, progress=stop)
    assert "Interrupted after 0 of 1,000 games." in as_html(caught.value.simulation)
    assert len(as_csv(caught.value.simulation).splitlines()) == 3
