"""`volcano play` with piped input."""

import json
import sys
from subprocess import PIPE, Popen

import pytest

from tests.support.party import wait_until
from volcano import load

ALWAYS_FIRST = b"1\n" * 2000


@pytest.mark.parametrize(
    ("flags", "options"),
    [
        ("tiptoe", {"players": 3, "blinks": 24, "chaos": False}),
        ("tiptoe --players 6 --blinks 12 --chaos --seat 5", {"players": 6, "chaos": True}),
        ("tiptoe --bots rookie,random,rookie --blinks 8", {"players": 4, "blinks": 8}),
        ("island --level FREAKY --time-scale 0.25", {"level": "freaky", "time_scale": 0.25}),
    ],
)
def test_a_piped_game_is_played_to_its_end_and_saved(volcano, tmp_path, flags, options):
    done = volcano(f"play {flags} --seed 1 --save game.json", typed=ALWAYS_FIRST)
    assert (done.status, done.err) == (0, "")
    assert load("game.json").outcome is not None
    assert options.items() <= json.loads((tmp_path / "game.json").read_bytes())["options"].items()


def test_a_seed_gives_the_same_game_with_any_line_ends(volcano):
    line = "play tiptoe --seed 5 --blinks 6 --chaos"
    windows = b"\xef\xbb\xbf" + ALWAYS_FIRST.replace(b"\n", b"\r\n")
    assert volcano(line, typed=ALWAYS_FIRST).out == volcano(line, typed=windows).out


def test_a_game_left_at_the_end_of_input_can_be_resumed(volcano):
    left = volcano("play tiptoe --name Ana --save game.json", typed=b"16\n")
    assert (left.status, "You left before the end." in left.out) == (0, True)
    assert load("game.json").view(0).tiles == ["lava"] * 4
    assert "not island" in volcano("play island --resume game.json").err
    assert "leave out --chaos" in volcano("play tiptoe --chaos --resume game.json").err
    assert "You play Ana." in volcano("play tiptoe --resume game.json", typed=ALWAYS_FIRST).out
    assert load("game.json").outcome is not None
    assert "is over" in volcano("play tiptoe --resume game.json").err


def test_a_name_stays_text(volcano):
    done = volcano("play tiptoe --name", "[red]:fire:\x1b[2J", typed=b"\x07\n1\n")
    assert "You play [red]:fire:\\x1b[2J." in done.out
    assert not {"\x1b", "\x07"} & set(done.out)


@pytest.mark.parametrize(
    "line", ["play tiptoe --save", "simulate tiptoe --report", "board check ember-isle --svg"]
)
def test_no_command_writes_over_a_file_of_another_kind(volcano, tmp_path, line):
    (tmp_path / "mine.json").write_text("precious")
    assert "exists already" in volcano(line, "mine.json").err
    assert (tmp_path / "mine.json").read_text() == "precious"


def test_a_killed_game_has_been_saved(tmp_path):
    command = [sys.executable, "-um", "volcano", "play", "tiptoe", "--save", tmp_path / "game.json"]
    with Popen(command, stdin=PIPE, stdout=PIPE) as game:
        game.stdin.write(b"16\n")
        game.stdin.flush()
        wait_until((tmp_path / "game.json").exists)
        game.kill()
    assert load(tmp_path / "game.json").view(0).tiles == ["lava"] * 4


def test_a_seed_repeats_a_resumed_games_dice(volcano):
    volcano("play island --time-scale none --save game.json")
    for name in ("a", "b"):
        volcano(f"play island --resume game.json --seed 5 --save {name}", typed=b"1\n" * 30)
    assert load("a").view().turns > 5
    assert load("a").events() == load("b").events()


def test_the_table_grows_to_the_seat_that_you_ask_for(volcano):
    volcano("play tiptoe --seat 4 --save game.json")
    assert len(load("game.json").view().lives) == 5


def test_house_rules_are_flags_and_are_named_at_the_start(volcano):
    done = volcano(
        "play tiptoe --tiles-each 2 --chaos --no-chaos-stays --opens loser", typed=b"q\n"
    )
    assert '2 tiles each. House rules: opens "loser", chaos stays false' in " ".join(
        done.out.split()
    )
    line = "play island --players 1 --seed 1 --hand 30 --die 2,tiki1,draw --shortcut-any-face"
    assert "spend a Shortcut or stay" in volcano(line, typed=b"1\n" * 12 + b"q\n").out
