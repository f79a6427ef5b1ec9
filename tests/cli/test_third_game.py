"""A third game plays in the terminal and sweeps in the lab, with no change to either."""

import json
import os
import re
import subprocess
import sys

import pytest

from tests.support import third_game


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("third_game")
    variables = os.environ | third_game.install(folder)

    def run(line, typed=""):
        command = [sys.executable, "-m", "volcano", *line.split()]
        done = subprocess.run(
            command, input=typed, capture_output=True, text=True, cwd=folder, env=variables
        )
        return done.stdout + done.stderr

    return run


def test_it_plays_and_replays_in_the_terminal_with_its_option_and_its_secret(run):
    shown = run("play geyser --board lake --save game.json", typed="h\n1\n10\n")
    assert "This game has no hints." in shown
    assert "Geyser: Lake" in shown
    assert len(re.findall(r"Your vent holds \d", shown)) == 1
    assert (shown.count("listens."), "Explorer calls 12." in shown) == (2, True)
    assert run("replay game.json --seat 1").count("Your vent holds") == 1
    assert "There is no board 'ember_isle'; choose from pond, lake" in run(
        "play geyser --board ember-isle"
    )
    assert "has no option --chaos" in run("play geyser --chaos")


def test_it_sweeps_in_the_lab_with_its_own_win_and_length(run):
    line = "simulate geyser --board pond,lake --players 2,3 --games 200 --seed 1 --workers 2"
    results = json.loads(run(f"{line} --json"))["results"]
    settings = [(each["setting"]["players"], each["setting"]["board"]) for each in results]
    assert settings == [(2, "pond"), (2, "lake"), (3, "pond"), (3, "lake")]
    for result in results:
        assert result["length"]["calls"]["mean"] == result["setting"]["players"]
        assert sum(seat["wins"]["count"] for seat in result["seats"]) > 200  # ties are shared
    assert "Wins by seat" in run(line)
