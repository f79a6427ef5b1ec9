"""Whatever a file holds, it loads and then works, or it is refused in one line."""

import json
from contextlib import contextmanager
from pathlib import Path

import msgspec
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import volcano
from volcano.api import from_record
from volcano.core import jsonfile
from volcano.core.match import encoded
from volcano.island.boardfile import problems, read_shape
from volcano.island.drawing import board_svg

SAMPLES = Path(__file__).parent.parent / "samples"
BOARD = json.loads((SAMPLES / "boards" / "format-1.json").read_bytes())
RECORDS = [
    record | {"log": record["log"][:25], "names": ["Ana"] * record["options"]["players"]}
    for name in ("tiptoe-chaos", "island-won")
    for record in [json.loads((SAMPLES / "records" / f"{name}.json").read_bytes())]
]
fuzz = settings(
    max_examples=150, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)

AWKWARD = [0, -1, 3, 1000, 2**53, 2**64, -(10**400), 1e308, 0.5, "", "\n", "\ud800", "²", "tiki0"]
AWKWARD += ["temple", "path0", "start", "chaos", "tick", "die", "backpack", "starfish-reef"]
values = st.recursive(
    st.sampled_from([None, True, *AWKWARD]) | st.integers() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=4,
)


def damaged(draw, value, top=True):
    """A copy with one part replaced, removed, repeated or added to."""
    if not isinstance(value, dict | list) or not value or not (top or draw(st.integers(0, 7))):
        return draw(values)
    copy = value.copy()
    keys = list(copy) if isinstance(copy, dict) else range(len(copy))
    key, way = draw(st.sampled_from(keys)), draw(st.integers(0, 9))
    if way == 7:
        del copy[key]
    elif way == 8:
        copy[key] = copy[draw(st.sampled_from(keys))]
    elif way == 9 and isinstance(copy, dict):
        copy[draw(st.sampled_from(["seat", "at", "x\ny"]))] = draw(values)
    else:
        copy[key] = damaged(draw, copy[key], top=False)
    return copy


@contextmanager
def refused_in_one_line():
    try:
        yield
    except volcano.VolcanoError as problem:
        assert str(problem).isprintable()
        assert len(str(problem)) < 1000


def through_a_file(value):
    return jsonfile.parse(json.dumps(value).encode())


@fuzz
@given(st.sampled_from(RECORDS), st.sampled_from(["", "options", "log", "log"]), st.data())
def test_a_damaged_record(record, part, data):
    record = (
        record | {part: damaged(data.draw, record[part])} if part else damaged(data.draw, record)
    )
    match = None
    with refused_in_one_line():
        match = from_record(through_a_file(record))
    if match is not None:
        again = from_record(jsonfile.parse(encoded(match)))
        assert msgspec.json.encode(again.view(0)) == msgspec.json.encode(match.view(0))
        assert again.events() == match.events()


@fuzz
@given(st.data())
def test_a_damaged_board(data):
    changed, board = damaged(data.draw, BOARD), None
    with refused_in_one_line():
        board = read_shape(through_a_file(changed))
    if board is not None:
        assert board_svg(board).encode().endswith(b"</svg>\n")
        if not problems(board):
            match = volcano.new("island", players=1, time_scale=0.25, board=changed, seed=1)
            volcano.play_out(match, [volcano.bot("island", "random", 1)])
            assert from_record(jsonfile.parse(encoded(match))).view() == match.view()


PIECES = [*'{}[]:,"\\ \n\r-.e', '"a"', '"a":', "1", "NaN", "-Infinity", "9" * 4400, "\ufeff", "\0"]


@fuzz
@given(
    st.lists(st.sampled_from(PIECES), max_size=12).map("".join),
    st.sampled_from(["utf-8", "utf-16", "utf-32-be"]),
    st.binary(max_size=2),
)
def test_damaged_json(text, encoding, tail):
    with refused_in_one_line():
        value = jsonfile.parse(text.encode(encoding) + tail)
        assert through_a_file(value) == value
