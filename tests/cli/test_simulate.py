"""`volcano simulate`: its flags, its outputs, users' own bots and Ctrl-C."""

import csv
import io
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from volcano import load

BOTS = """
import os, sys, threading, volcano

class Chatty(volcano.Bot):
    def policy(self, view):
        print("thinking")
        return [(action, 1 / len(view.legal)) for action in view.legal]

class Clumsy(Chatty):
    def policy(self, view):
        if view.phase == "step":
            return 1 / 0
        return super().policy(view)

class Fatal(Chatty):
    def policy(self, view):
        os._exit(9)

class Stuck(volcano.Bot):
    games = 0

    def __init__(self, seed):
        super().__init__(seed)
        Stuck.games += 1
        if Stuck.games == 300:
            print("stuck", flush=True)
            threading.Event().wait()

    def policy(self, view):
        return [(view.legal[-1], 1)]
"""


@pytest.fixture
def own_bots(tmp_path):
    (tmp_path / "own_bots.py").write_text(BOTS)
    yield
    sys.modules.pop("own_bots", None)


def test_flags_with_several_values_make_a_sweep(volcano):
    line = "simulate tiptoe --games 2 --workers 1 --players 2,3 --players 4 --chaos --no-chaos"
    results = json.loads(volcano(f"{line} --bots random --json").out)["results"]
    settings = [(each["setting"]["players"], each["setting"]["chaos"]) for each in results]
    assert settings == [(players, chaos) for players in (2, 3, 4) for chaos in (False, True)]


def test_the_table_the_csv_and_the_report_agree_with_the_json(volcano):
    line = "simulate island --games 3 --workers 1 --seed 1 --time-scale 0.25,1 --die +tiki1"
    team = json.loads(volcano(f"{line} --json").out)["results"][1]["team"]
    interval = f"{team['low'] * 100:.1f}–{team['high']:.1%}"
    assert interval in volcano(f"{line} --report page.html").out
    assert interval in Path("page.html").read_text(encoding="utf-8")
    rows = csv.DictReader(io.StringIO(volcano(f"{line} --csv").out))
    row = next(row for row in rows if (row["measure"], row["time_scale"]) == ("team_wins", "1"))
    assert (float(row["high"]), row["die"]) == (pytest.approx(team["high"], abs=1e-6), "'+tiki1")


def test_a_report_without_its_extra_says_what_to_install_before_playing(volcano, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    done = volcano("simulate tiptoe --games 1000000000 --report page.html")
    assert (done.status, done.out) == (1, "")
    assert 'pip install ".[lab]"' in done.err


def test_a_failing_bot_leaves_a_record_that_fails_it_again(volcano, own_bots):
    Path("tiptoe-failure-1.json").write_text("precious")
    done = volcano("simulate tiptoe --bots random,own_bots:Clumsy --games 9 --workers 1 --seed 1")
    assert done.status == 1
    assert "raised ZeroDivisionError: division by zero (own_bots.py, line 12)" in done.err
    assert "volcano replay tiptoe-failure-2.json --seat 1" in done.err
    assert Path("tiptoe-failure-1.json").read_text() == "precious"
    with pytest.raises(ZeroDivisionError):
        sys.modules["own_bots"].Clumsy().choose(load("tiptoe-failure-2.json").view(1))


def test_spawned_workers_find_a_bot_in_this_folder_and_agree_with_one(volcano, own_bots):
    line = "simulate tiptoe --bots own_bots:Chatty,steady --games 20 --seed 3 --json --workers"
    script = (
        "import multiprocessing as m, sys, volcano.cli as c;"
        "m.set_start_method('spawn'); sys.exit(c.main())"
    )
    # -P keeps the current folder off the path, as it is for the installed command.
    command = [sys.executable, "-P", "-c", script, *line.split(), "2"]
    spawned = subprocess.run(command, capture_output=True, check=True)
    assert json.loads(spawned.stdout) == json.loads(volcano(line, 1).out)


def test_a_bot_that_kills_its_worker_gets_a_sentence(own_bots, tmp_path):
    command = "-m volcano simulate tiptoe --bots own_bots:Fatal --workers 2".split()  # noqa: SIM905
    done = subprocess.run([sys.executable, *command], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "worker process died" in done.stderr


@pytest.mark.skipif(os.name == "nt", reason="Windows has no process group to signal")
def test_ctrl_c_prints_what_is_done_and_ends_even_stuck_workers(own_bots, tmp_path):
    line = "-m volcano simulate tiptoe --bots own_bots:Stuck,random --games 9999 --workers 2 --json"
    with subprocess.Popen(
        [sys.executable, *line.split()],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert any("stuck" in said for said in process.stderr)
        workers = psutil.Process(process.pid).children()
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate(timeout=60)
    simulation = json.loads(out)
    assert (process.returncode, simulation["complete"]) == (130, False)
    assert f"Interrupted after {simulation['results'][0]['games']} of 9,999" in err
    assert simulation["results"][0]["games"] > 0
    assert "Traceback" not in err
    assert len(workers) >= 2
    assert not psutil.wait_procs(workers, timeout=30)[1]
