"""Whatever file is opened, players get a plain cause and programmers get the place."""

import json

import pytest

from tests.support.site import RECORDS
from volcano.core.errors import BadFile
from volcano.island import boardfile, editor_tools
from volcano.rooms import api, replays
from volcano.rooms.refusal import as_refusal

OURS = {
    "record": (RECORDS / "tiptoe-three-players.json").read_bytes(),
    "board": (boardfile.SHIPPED / f"{boardfile.shipped_names()[0]}.json").read_bytes(),
    "progress": json.dumps(
        {"format": 1, "players": [{"id": "a", "name": "مريم {}", "pace": None, "results": {}}]},
        ensure_ascii=False,
    ).encode(),
}
READERS = [
    ("record", lambda data: list(replays.replay(data, None))),
    ("board", lambda data: api.read_option("island", "board", data)),
    ("board", lambda data: list(editor_tools.check(data))),
    ("progress", api.read_progress),
]
OTHERS = [
    (b"", "empty"),
    (b" \r\n", "empty"),
    (b"\xff\xd8\xff\xe0\x00\x10JFIF\x00", "foreign"),
    (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "foreign"),
    (b"\x00\x00\x00\x18ftypheic\x00\x00\x00\x00", "foreign"),
    (b"%PDF-1.4\n1 0 obj\n<< /Type /Catalog >>", "foreign"),
    (b"<!doctype html><title>Sign in</title>", "foreign"),
    (b"{\\rtf1\\ansi Shopping}", "foreign"),
    (b"[1, 2]", "foreign"),
    (b'{"name": "another program", "version": 3}', "foreign"),
    (b'{"format": 1,\n "name": "x",\n}', "damaged"),
    (b'{"name": "\xcele"}', "damaged"),
]


def told(reader, data):
    with pytest.raises(BadFile) as caught:
        reader(data)
    return as_refusal(caught.value).values


@pytest.mark.parametrize(("wanted", "reader"), READERS)
def test_a_wrong_file_is_named_plainly(wanted, reader):
    swapped = [(data, f"is_{kind}") for kind, data in OURS.items() if kind != wanted]
    for data, cause in OTHERS + swapped:
        assert (data[:40], told(reader, data)["cause"].key) == (data[:40], f"faults.file.{cause}")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_cut_off_anywhere_is_said_to_be(encoding):
    whole = OURS["progress"].decode().encode(encoding)
    causes = {told(api.read_progress, whole[:end])["cause"].key for end in range(4, len(whole))}
    assert causes == {"faults.file.cut_short"}


def test_programmers_still_get_the_line_and_column():
    values = told(api.read_progress, b'{"format": 1,\n "players": [1 2]}')
    assert values["reason"].startswith("The JSON is broken at line 2, column 16")
    assert str(values["cause"]).startswith("This file is damaged at line 2.")
