"""Board files: each check, and the boards that are shipped."""

import json
import math
import re
from itertools import combinations
from pathlib import Path

import msgspec
import pytest

from volcano.core.errors import BadFile
from volcano.island.boardfile import find_board, parse_board, shipped_board, shipped_names

SAMPLES = Path(__file__).parent.parent / "samples"
STORED = SAMPLES / "boards" / "format-1.json"
BOARD = json.loads(STORED.read_bytes())
CIRCUIT, SPACES, TRAILS = BOARD["circuit"], BOARD["spaces"], BOARD["trails"]


def test_the_stored_format_1_board_loads_as_written():
    assert json.loads(msgspec.json.encode(find_board(STORED))) == BOARD


def test_faces_may_be_bare_numbers_or_in_any_case():
    board = parse_board(BOARD | {"die": [2, "6", "Tiki 2", "DRAW"]})
    assert board.die == ("2", "6", "tiki2", "draw")


FAULTS = {
    "unknown key 'shrine'; did you mean 'shrines'?": {"shrine": []},
    "trails[0][1]: expected text": {"trails": [["path0", 1]]},
    "The place of 'rim1' is not [x, y]": {"spaces": SPACES | {"rim1": [1, 2, 3]}},
    "start: 'Start' is not listed in spaces; did you mean 'start'?": {"start": "Start"},
    "accents are stored another way": {"start": "é", "spaces": SPACES | {"e\u0301": [5, 5]}},
    "obstacle_spaces: there must be 8, not 7": {"obstacle_spaces": BOARD["obstacle_spaces"][1:]},
    "shrines: there must be 4, not 5": {"shrines": [*BOARD["shrines"], "rim1"]},
    "circuit: 'path3' appears 2 times": {"circuit": [*CIRCUIT, "path3"]},
    "at least 3 spaces": {"circuit": CIRCUIT[:2]},
    "must run clockwise": {"circuit": [CIRCUIT[0], *CIRCUIT[:0:-1]]},
    "'path3' to 'path9' crosses that from 'path4' to 'path10'": {
        "circuit": [*CIRCUIT[:4], *CIRCUIT[9:3:-1], *CIRCUIT[10:]]
    },
    "'rim1' is not on the circuit": {"tiki_spaces": ["path0", "rim1"]},
    "'path0', must be one of them": {"tiki_spaces": ["path3"]},
    "Temple never opens": {"tiki_spaces": ["path0", "path9"], "die": [2, "tiki2", "draw"]},
    "needs a Tiki face": {"die": [2, "draw"]},
    "needs a draw face": {"die": [2, "tiki1"]},
    "needs a number": {"die": ["draw", "tiki1"]},
    "die[1]: 'tiki' is no face": {"die": [2, "tiki", "draw"]},
    "'rim1' and 'rim2' overlap": {"spaces": SPACES | {"rim2": [700, 560]}},
    "'rim1' lies outside": {"spaces": SPACES | {"rim1": [1001, 0]}},
    "'site1' cannot be reached": {"trails": TRAILS[1:]},
    "none to itself": {"trails": [*TRAILS, ["rim1", "rim1"]]},
    "put it on no trail": {"trails": [*TRAILS, ["rim1", "temple"]]},
    "'site1' can be only one of": {"start": "site1"},
    "is the orange space": {"start": "path0"},
    "printable characters": {"name": "Isle\u202e"},
    "can have 200 at most": {"spaces": dict.fromkeys(map(str, range(201)))},
    "shrines: a board can have 200": {"shrines": ["x"] * 201},
    "1000 spaces at most": {"trails": [[]] * 1001},
    "100 faces at most": {"die": [2] * 101},
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_fault_is_named_with_its_place(cause):
    with pytest.raises(BadFile, match=re.escape(cause)):
        parse_board(BOARD | FAULTS[cause])


def test_a_record_is_not_mistaken_for_a_board():
    with pytest.raises(BadFile, match=r"island-won\.json: This is a record"):
        find_board(SAMPLES / "records" / "island-won.json")


def test_a_persons_own_file_comes_before_a_shipped_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert find_board("Starfish Reef").name == "Starfish Reef"
    Path("starfish-reef").write_text(json.dumps(BOARD | {"name": "Mine"}))
    assert find_board("starfish-reef").name == "Mine"


@pytest.mark.parametrize("name", shipped_names())
def test_a_shipped_board_leaves_room_for_its_pieces_and_the_volcano(name):
    places = shipped_board(name).spaces.values()
    assert min(math.dist(*pair) for pair in combinations(places, 2)) >= 75
    assert all(80 <= coordinate <= 920 for place in places for coordinate in place)
    assert min(math.dist(place, (500, 500)) for place in places) >= 150
