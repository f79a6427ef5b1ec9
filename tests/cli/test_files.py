"""`volcano replay` and `volcano board`."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

RECORDS = Path(__file__).parent.parent / "samples" / "records"
EXPECTED = json.loads((RECORDS / "expected.json").read_bytes())
TIPTOE = RECORDS / "tiptoe-three-players.json"


def edited(source, target, **changes):
    Path(target).write_text(json.dumps(json.loads(Path(source).read_bytes()) | changes))


@pytest.mark.parametrize("name", EXPECTED)
def test_replay_gives_the_last_view_and_tells_the_game_to_its_end(volcano, name):
    assert (
        EXPECTED[name].items() <= json.loads(volcano("replay --json", RECORDS / name).out).items()
    )
    entries = len(json.loads((RECORDS / name).read_bytes())["log"])
    assert volcano("replay", RECORDS / name).out.splitlines()[-1].split()[0] == str(entries - 1)


def test_upto_counts_entries_and_a_seat_sees_only_its_own_tiles(volcano):
    view = json.loads(volcano("replay --json --upto 2 --seat 2", TIPTOE).out)
    assert (view["to_act"], view["tiles"]) == ([1], ["safe", "lava", "safe", "safe"])
    assert "LAVA" in volcano("replay --upto 4 --seat 2", TIPTOE).out
    assert "LAVA" not in volcano("replay --upto 4 --seat 0", TIPTOE).out
    assert "LAVA" not in volcano("replay --upto 4", TIPTOE).out
    assert "Player 3 hides [safe ] [LAVA ]" in volcano("replay", TIPTOE).out


@pytest.mark.parametrize(("upto", "phase"), [(0, "deal"), (3, "die")])
def test_replay_invents_no_chance(volcano, upto, phase):
    source = RECORDS / "island-won.json"
    edited(source, "cut.json", log=json.loads(source.read_bytes())["log"][:upto])
    assert json.loads(volcano("replay cut.json --json").out)["phase"] == phase
    assert "0 of 4 totems" in volcano("replay cut.json").out


@pytest.mark.parametrize("flags", ["--upto -1", "--upto 9999", "--seat 3"])
def test_replay_refuses_a_place_outside_the_game(volcano, flags):
    done = volcano(f"replay {flags}", TIPTOE)
    assert (done.status, done.out) == (1, "")
    assert "0 to " in done.err


def test_names_in_a_record_stay_text(volcano):
    edited(TIPTOE, "game.json", names=["[/b]{seat}", "\x1b]0;x\x07\n\x02", ""])
    told = volcano("replay game.json").out
    assert "[/b]{seat} bids 2." in told
    assert "\\x1b]0;x\\x07\\n\\x02 bids 3." in told


def test_a_new_board_is_valid_and_replaces_nothing(volcano):
    assert volcano("board new mine.json --from starfish-reef").status == 0
    assert "exists already" in volcano("board new mine.json").err
    assert "would replace" in volcano("board check mine.json --svg ./mine.json").err
    verdict = json.loads(volcano("board check mine.json --json").out)
    assert verdict == {"valid": True, "name": "Starfish Reef", "problems": []}


def test_a_faulty_board_has_each_fault_listed_and_is_still_drawn(volcano):
    volcano("board new mine.json")
    edited("mine.json", "mine.json", name="<b>&\x00", shrines=["nowhere"], circuit=[])
    assert volcano("board check mine.json --svg mine.svg").status == 1
    assert ElementTree.parse("mine.svg").getroot()[0].text == "<b>&\\x00"
    edited("mine.json", "mine.json", name="Mine")
    done = volcano("board check mine.json --json")
    problems = json.loads(done.out)["problems"]
    assert [problem.split(":")[0] for problem in problems] == ["shrines", "shrines", "circuit"]
    assert done.err.splitlines() == [f"mine.json: {problem}" for problem in problems]


def test_json_is_printed_even_for_a_file_that_cannot_be_read(volcano):
    Path("mine.json").write_text("{\n,")
    done = volcano("board check mine.json --json")
    assert done.status == 1
    assert "mine.json: The JSON is broken at line 2" in json.loads(done.out)["problems"][0]
