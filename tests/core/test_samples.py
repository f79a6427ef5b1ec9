"""Stored games. They fix format 1: a change that breaks one breaks people's saved records."""

import json
from pathlib import Path

import msgspec
import pytest

import volcano
from volcano.island.actions import RESUME, START

RECORDS = Path(__file__).parent.parent / "samples" / "records"
EXPECTED = json.loads((RECORDS / "expected.json").read_bytes())


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_replays_to_its_expected_view(name):
    view = msgspec.to_builtins(volcano.load(RECORDS / name).view())
    assert {field: view[field] for field in EXPECTED[name]} == EXPECTED[name]


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_saves_back_equal(name, tmp_path):
    volcano.load(RECORDS / name).save(tmp_path / name)
    assert json.loads((tmp_path / name).read_bytes()) == json.loads((RECORDS / name).read_bytes())


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_cut_short_loads_and_draws_the_chance_that_is_due(name, tmp_path):
    record = json.loads((RECORDS / name).read_bytes())
    for length in range(min(len(record["log"]), 40)):
        (tmp_path / name).write_text(json.dumps(record | {"log": record["log"][:length]}))
        match = volcano.load(tmp_path / name)
        assert match.to_act or set(match.legal(None)) & {START, RESUME}
        assert match.view().phase not in ("settle", "deal", "die")
