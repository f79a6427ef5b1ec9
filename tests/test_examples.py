"""The examples, and the Python in the manual, run as a reader would run them."""

import re
import subprocess
import sys

import pytest

from tests.support.manual import PAGES, ROOT

# That one needs a table, so the server's tests run it.
EXAMPLES = sorted({path.name for path in (ROOT / "examples").glob("*.py")} - {"join_a_table.py"})


def python_in(page):
    text = page.read_text(encoding="utf-8")
    return "\n".join(re.findall(r"^```python\n(.*?)^```", text, re.DOTALL | re.MULTILINE))


def run(script, folder):
    done = subprocess.run(
        [sys.executable, script], cwd=folder, capture_output=True, text=True, timeout=300
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def percentages(output):
    return [int(number) for number in re.findall(r"(\d+)%", output)]


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_does_what_it_says(name, tmp_path):
    output = run(ROOT / "examples" / name, tmp_path)
    assert output.strip()
    if name == "write_a_bot.py":
        assert percentages(output)[0] > 75
    if name == "train_an_agent.py":
        before, after = percentages(output)
        assert before < 60
        assert after > 85


@pytest.mark.parametrize(
    "page", [path for path in PAGES if python_in(path)], ids=lambda path: path.name
)
def test_a_pages_python_runs_from_top_to_bottom(page, tmp_path):
    (tmp_path / "page.py").write_text(python_in(page), encoding="utf-8")
    run(tmp_path / "page.py", tmp_path)
