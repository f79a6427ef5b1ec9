"""Files as people and their editors write them."""

import codecs
import json
import os
import re
from pathlib import Path

import pytest

import volcano
from tests.support.manual import blocks
from volcano.core import jsonfile
from volcano.core.errors import BadFile
from volcano.rooms.progress import read as read_progress

SAMPLES = Path(__file__).parent.parent / "samples"
RECORD = SAMPLES / "records" / "island-erupted.json"
TEXT = json.dumps(json.loads(RECORD.read_bytes()), indent=1)


@pytest.fixture
def load(tmp_path):
    def load(data):
        (tmp_path / "game.json").write_bytes(data.encode() if isinstance(data, str) else data)
        return volcano.load(tmp_path / "game.json")

    return load


SAVED_AS = {
    "byte-order mark": TEXT.encode("utf-8-sig"),
    "UTF-32": TEXT.encode("utf-32"),
    "UTF-16": TEXT.encode("utf-16"),
    "UTF-16, big end first and no mark": TEXT.encode("utf-16-be"),
    "Windows line ends": TEXT.replace("\n", "\r\n"),
    "capitals": re.sub(r'"(easy|rope|draw|tiki1|shark|totem)"', lambda m: m[0].upper(), TEXT),
    "spaces in names": TEXT.replace("bug_spray", "Bug Spray"),
    "bare faces": re.sub(r'"([2-6])"', r"\1", TEXT),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_file_from_an_ordinary_editor_loads_the_same(load, way):
    assert SAVED_AS[way] not in (TEXT, TEXT.encode())
    assert load(SAVED_AS[way]).events() == volcano.load(RECORD).events()


FAULTS = {
    "is empty": " \n",
    "'a' appears twice": '{\n"a": {"a": "\\"a\\": {"},\n"b": 1,\n"\\u0061": 2}',
    "NaN is not a number": '["NaN",\n1,\nNaN]',
    "too many digits": "[\n" + "9" * 5000 + "]",
    "line 2, column 7: the file ends too soon": '{\n"a": 1',
    "none after the last": '{"a": [1,\n]}',
    "line 2, column 1, where it has '// mine": "{\n// mine\n}",
    "straight double quotes": "{“a”: 1}",
    "column 11, where it has 'True}'": '{"chaos": True}',
    "where it has '\\xa01}'": '{"a":\xa01}',
    "column 1, where it has '\\ufeff{": codecs.BOM_UTF8 + TEXT.encode("utf-8-sig"),
    "nested more than 16": '{"format": 1, "game": ' + "[" * 16 + "]" * 16 + "}",
    "Line 2 is not UTF-8": '{\n"name": "Zoë"}'.encode("cp1252"),
    "Line 1 is not UTF-8 or UTF-16": '"上上上"'.encode("utf-16") + b"x",
    "more than 16 levels": "[" * 100_000,
    "limit of 4 MiB": b" " * (jsonfile.MAX_BYTES + 1),
    "one JSON object": "[]",
    'needs the key "format"': "{}",
    "a plain whole number, not '1'": '{"format": "1"}',
    "format 2; upgrade": '{"format": 2, "novelty": 1}',
    "unknown key 'Options'; did you mean 'options'?": TEXT.replace('"options"', '"Options"'),
    "unknown key 'x\\ny'": '{"format": 1, "x\\ny": 1}',
    "no option 'levle'": TEXT.replace('"level"', '"levle"'),
    "Log entry 1 is wrong": TEXT.replace('"do": "start"', '"do": "start", "note": 1'),
    "not valid Unicode": TEXT.replace("Ember Isle", "\\ud800"),
    "a board file, not a record": (SAMPLES / "boards" / "format-1.json").read_bytes(),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_fault_is_named_with_its_file_and_place(load, cause):
    with pytest.raises(BadFile, match=rf"game\.json: .*{re.escape(cause)}"):
        load(FAULTS[cause])


def test_a_failed_write_leaves_the_old_file_and_no_other(tmp_path, monkeypatch):
    def fill_the_disk(descriptor):
        raise OSError(28, "No space left on device")

    (tmp_path / "game.json").write_text("old")
    monkeypatch.setattr(os, "fsync", fill_the_disk)
    with pytest.raises(BadFile, match="no space left"):
        volcano.new("tiptoe").save(tmp_path / "game.json")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_the_manuals_files_load(load):
    record, progress = blocks("programmers/formats", "json")
    [board] = blocks("designers/boards", "json")
    assert load(record).outcome.winners == (0,)
    assert volcano.new("island", board=json.loads(board)).view().board.name == "Pebble"
    assert read_progress(progress.encode()).players[0].name == "Ana"


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX permissions")
def test_saving_over_a_file_keeps_it_private(tmp_path):
    (tmp_path / "game.json").touch(0o600)
    volcano.new("tiptoe").save(tmp_path / "game.json")
    assert (tmp_path / "game.json").stat().st_mode & 0o777 == 0o600


def test_a_file_pasted_with_its_code_fence_is_told_so():
    with pytest.raises(BadFile, match="where it has '```json"):
        jsonfile.parse(f"```json\n{TEXT}\n```".encode())
