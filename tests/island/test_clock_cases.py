"""The cases that the island's clock shares with the volcano alone, which runs in a browser."""

import json
from pathlib import Path

import pytest

from volcano.island.cards import TOTEMS
from volcano.island.clock import Clock
from volcano.island.state import HouseRules

countdown = HouseRules().countdown
CASES = json.loads((Path(__file__).parents[1] / "samples" / "clock_cases.json").read_text())


@pytest.mark.parametrize("name", CASES)
def test_clock(name):
    clock, placed = Clock("waiting", countdown(0, 1)), 0
    for step in CASES[name]:
        clock = clock.advance(step["at"])
        if step["do"] in ("start", "resume"):
            clock = clock.run()
        elif step["do"] == "pause":
            clock = clock.pause()
        elif step["do"] == "place":
            placed += 1
            clock = clock.stop() if placed == TOTEMS else clock.set_to(countdown(placed, 1))
        fields = ("status", "remaining", "pause_left", "deadline")
        assert step | {field: getattr(clock, field) for field in fields} == step
