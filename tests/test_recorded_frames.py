"""The frames in tests/client/frames, which the client's tests play, are what rooms really send.

`python -m tests.test_recorded_frames` records them again.
"""

import json
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import msgspec
import pytest

from tests.rooms.playing import act, do, erupt, guest, play_on
from tests.support.inline import Host, Page
from volcano.island.boardfile import shipped_board, shipped_names
from volcano.island.challenges.daily import daily
from volcano.island.challenges.expedition import ISLANDS
from volcano.island.challenges.shapes import draw_board
from volcano.rooms import api

FOLDER = Path(__file__).parent / "client" / "frames"


def trimmed(fields):
    """Leaves out the bulk that a table's state only passes on, and what differs at each run."""
    if "to_act" in fields:
        return {"to_act": fields["to_act"], "legal": fields["legal"][:1]}
    if "talks" in fields:
        return {name: fields[name] for name in ("seats", "rivals", "talks")}
    fixed = {"code": "BCDFG", "token": "ana", "build": "", "shown": {}}
    return {name: fixed.get(name, value) for name, value in fields.items()}


class Recording:
    """All that one device is sent, in named parts."""

    def __init__(self, host, **table):
        self.host, self.lines = host, []
        self.code, self.page = host.create(**table)

    def end_part(self, name):
        frames = [f for f in self.page.frames if f["type"] not in ("ok", "ping")]
        self.page.frames.clear()
        for frame in frames:
            self.add(name, frame)

    def add(self, name, value):
        value = json.loads(json.dumps(value), object_hook=trimmed)
        self.lines.append(json.dumps([name, value], separators=(",", ":")) + "\n")

    def reconnect(self):
        self.page = Page(self.host, self.code, self.page.token)


def evening(host, game, first_moves, **table):
    """Ana hosts. Ben plays until Cy takes his seat, and Di comes late."""
    tape = Recording(host, game=game, seats=[{"name": "Ana"}], **table)
    ben, cy, di = (guest(host, tape.code, letter) for letter in "bcd")
    do(ben, "join")
    tape.end_part("lobby")
    do(ben, "chat", phrase="hello")
    do(tape.page, "chat", text="Hi")
    do(ben, "react", reaction="fire")
    tape.end_part("chat")
    do(ben, "edit", seat_id=ben.table["seats"][1]["id"], name="Ben")
    do(tape.page, "start", after=0)
    tape.end_part("start")
    first_moves(tape.page, ben)
    tape.end_part("play")
    tape.page.close()
    tape.reconnect()
    tape.end_part("missed nothing")
    tape.page.close()
    act(ben)
    tape.reconnect()
    entries = tape.page.game["entries"]
    tape.end_part("missed a move")
    tape.add("history", do(tape.page, "history", entries=entries))
    do(cy, "ask", seat_id=ben.table["seats"][1]["id"], name="Cy")
    do(tape.page, "answer", device=cy.table["you"], allow=True)
    tape.end_part("handover")
    do(di, "queue", name="Di")
    tape.end_part("latecomer")
    do(tape.page, "lock", locked=True)
    tape.end_part("lock")
    while "clock_decision" in cy.game and "winners" not in cy.game:
        host.advance(60_000)
    play_on(host, [tape.page, cy])
    tape.end_part("end")
    do(tape.page, "start", after=1)
    tape.end_part("again")
    do(tape.page, "leave")
    tape.end_part("leave")
    return tape


def tiptoe(host):
    def first_moves(ana, ben):
        act(ana, {"do": "hide", "tiles": ["lava"]})

    return evening(host, "tiptoe", first_moves, options={"tiles_each": 1})


def island(host):
    def first_moves(ana, ben):
        do(ana, "act", seat=None, decision=ana.game["clock_decision"], action={"do": "start"})
        play_on(host, [ana], until=lambda game: game["view"]["to_act"] == [1])

    return evening(host, "island", first_moves)


def challenge(host):
    tape = Recording(host, challenge="expedition/1", name="Ana", start=True)
    tape.end_part("start")
    erupt(host, tape.page)
    tape.end_part("end")
    summary = host.run(api.summary(host.hub, tape.code, tape.page.token))
    tape.add("summary", json.loads(api.frames.encode(summary)))
    return tape


def boards(_host):
    """The shipped ones, the expedition's and a week of the daily's."""
    made = [
        *map(shipped_board, shipped_names()),
        *(draw_board(each.name, each.shape, each.die) for each in ISLANDS),
        *(daily(f"2027-01-0{day}").options["board"] for day in range(1, 8)),
    ]
    return SimpleNamespace(lines=[f"{msgspec.json.encode(board).decode()}\n" for board in made])


RECORDINGS = {
    FOLDER / f"{play.__name__}.jsonl": play for play in (tiptoe, island, challenge, boards)
}


def recorded(path):
    with closing(Host()) as host:
        return "".join(RECORDINGS[path](host).lines)


@pytest.mark.parametrize("path", RECORDINGS, ids=lambda path: path.stem)
def test_the_recording_is_up_to_date(path):
    assert path.read_text("utf-8") == recorded(path), "Run python -m tests.test_recorded_frames."


if __name__ == "__main__":
    for each in RECORDINGS:
        each.write_text(recorded(each), "utf-8", newline="\n")
