"""A person at a terminal, whose waiting passes on an injected clock."""

import io
import re
from collections import deque

import pytest
from rich.console import Console

import volcano
from volcano.core.match import steps_of
from volcano.core.referee import name_of
from volcano.terminal.sitting import Sitting


class Person:
    """Follows a script of lines to type, seconds to wait, and exceptions to raise."""

    interactive = True

    def __init__(self, script):
        self.script, self.seconds = deque(script), 100.0

    def now(self):
        return self.seconds

    def read(self, seconds):
        step = self.script.popleft() if self.script else EOFError()
        if isinstance(step, BaseException):
            raise step
        if isinstance(step, str):
            return step
        self.seconds += min(step, seconds)
        if step > seconds:
            self.script.appendleft(step - seconds)
        return None


def sit(match, *script, game="island", bots=(1,), terminal=False, **flags):
    out = io.StringIO()
    console = Console(file=out, width=80, markup=False, force_terminal=terminal, _environ={})
    seated = {seat: volcano.bot(game, "steady", seat) for seat in bots}
    names = ["Ana", "Bo", "Cy"][: len(bots) + 1]
    Sitting(match, seated, names, console, Person(script), **flags).play()
    return out.getvalue()


def log(match):
    return [(name_of(step.action), step.at) for step in steps_of(match)]


@pytest.fixture
def island():
    return volcano.new("island", players=2, seed=1, time_scale=0.25)


@pytest.fixture(autouse=True)
def _empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_taunt_and_the_eruption_come_while_the_player_thinks(island):
    shown = sit(island, 5, "", 130, "1")
    assert log(island)[1:] == [("start", 5_000), ("tick", 65_000), ("tick", 125_000)]
    assert shown.index("one minute") < shown.index("erupts")


def test_the_clock_counts_down_without_touching_what_is_typed(island):
    shown = sit(island, "", 3.1, terminal=True)
    assert re.findall(r"\x1b7\r\S* (\d:\d\d) \S*\x1b8", shown) == ["1:59", "1:58", "1:57"]


def test_a_pause_stops_the_clock_for_ten_minutes_at_most(island):
    sit(island, "", 10, "p", 30, "", 10, "p", 601, "p")
    assert (island.view().clock, island.view().remaining_ms) == ("paused", 99_000)


@pytest.mark.parametrize("fast", [False, True])
def test_a_bots_turn_costs_the_same_clock_time_whether_or_not_it_is_waited_for(fast):
    match = volcano.new("island", players=2, seed=1)
    match.play(None, {"do": "start"})
    while match.to_act == (0,):
        match.play(0, match.legal(0)[0])
    sit(match, "", 10, fast=fast)
    moments = [step.at for step in steps_of(match) if step.seat == 1]
    assert 2000 <= moments[0] <= moments[-1] <= 7000


def test_a_number_typed_out_of_turn_is_not_kept_for_the_next_question():
    match = volcano.new("tiptoe", seed=1)
    shown = sit(match, "1", "8", 5, game="tiptoe")
    assert "not your turn" in shown
    assert (match.to_act, match.view().bids) == ((0,), [])


def test_a_bid_is_typed_as_itself_and_nonsense_changes_nothing():
    match = volcano.new("tiptoe", seed=1)
    shown = sit(match, "1", 2, "9", "", "²", "3", game="tiptoe")
    assert match.view().bids == [(0, 3)]
    assert "'9' is not a choice. Choose from 1-8" in shown


def test_a_hint_names_a_choice_and_plays_nothing():
    match = volcano.new("tiptoe", seed=1)
    shown = sit(match, "h", game="tiptoe")
    assert 1 <= int(re.search(r"Hint: +(\d+)", shown)[1]) <= 16
    assert log(match) == []


def test_a_player_who_is_out_can_skip_to_the_result():
    match = volcano.new("tiptoe", players=3, blinks=3, seed=1)
    for seat in range(3):
        match.play(seat, {"do": "hide", "tiles": ["lava"]})
    for seat, action in ((0, {"do": "bid", "count": 1}), (1, {"do": "challenge"})):
        match.play(seat, action)
    assert "You are out" in sit(match, "1", "", game="tiptoe", bots=(1, 2))
    assert match.outcome is not None


def test_saving_replaces_no_other_file_and_survives_ctrl_c(island, tmp_path):
    (tmp_path / "island-1.json").write_text("precious")
    with pytest.raises(KeyboardInterrupt):
        sit(island, "", "s island-1.json", "s no/folder.json", "s", 7, KeyboardInterrupt())
    assert (tmp_path / "island-1.json").read_text() == "precious"
    assert volcano.load("island-2.json").view().remaining_ms == 113_000


def test_a_resumed_island_waits_for_its_player(island):
    island.play(None, {"do": "start"}, at=0)
    island.play(None, {"do": "tick"}, at=20_000)
    sit(island, 90, "")
    assert (island.view().clock, island.view().remaining_ms) == ("running", 100_000)
