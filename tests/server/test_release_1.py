"""What the first release wrote opens whole, and is served as that release served it."""

import json
import shutil
from pathlib import Path

import pytest

import volcano
from tests.support.client import Client

SAMPLE = Path(__file__).parent.parent / "samples" / "release-1"
SERVED = json.loads((SAMPLE / "served.json").read_bytes())


@pytest.fixture
def site(tmp_path, new_site):
    (tmp_path / "data0").mkdir()
    shutil.copy(SAMPLE / "volcano.db", tmp_path / "data0")
    return new_site()


def without_additions(now, then):
    """Later releases may add fields."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: without_additions(now.get(key), then[key]) for key in then}
    if isinstance(then, list) and isinstance(now, list) and len(now) == len(then):
        return [without_additions(*pair) for pair in zip(now, then, strict=True)]
    return now


@pytest.mark.parametrize("name", SERVED)
def test_every_device_finds_its_table_game_and_records(site, name):
    summary, devices = SERVED[name]["summary"], SERVED[name]["devices"]
    path = f"api/v1/tables/{summary['code']}"
    for _ in range(2):  # as migrated, and as opened again
        assert site.http.get(path).json() == summary
        for number, record in SERVED[name]["records"].items():
            assert site.http.get(f"{path}/games/{number}/record").json() == record
        clients = [Client(site.url, summary["code"], device["token"]) for device in devices]
        for client, then in zip(clients, devices, strict=True):
            now = {"token": client.token, "table": client.sync().table, "game": client.game}
            assert without_additions(now, then) == then
        for client in clients:
            client.close()
        site.restart()


def test_its_games_go_on_and_its_finished_ones_are_listed_with_their_winners(site):
    evening = SERVED["evening"]
    code, (host, guest, late, *_) = evening["summary"]["code"], evening["devices"]

    def finished(device):
        answer = site.http.get(f"api/v1/tables/{code}", headers={"volcano-token": device["token"]})
        return [(fact["number"], fact["winners"]) for fact in answer.json()["yours"]["finished"]]

    def winners(number):
        return list(volcano.api.from_record(evening["records"][str(number)]).outcome.winners)

    for _ in range(2):
        assert finished(guest) == [(3, winners(3)), (1, winners(1))]  # game 2 was abandoned
    assert finished(late) == []
    with Client(site.url, code, host["token"]) as gran:
        gran.act(0)
        gran.ask("answer", device=gran.table["requests"][0]["device"], allow=True)
        gran.ask("start", after=4)
        assert [seat["name"] for seat in gran.table["seats"]] == ["Gran", "Zoë 🌋", "Sam", "Late"]


def test_its_records_and_its_board_open(site):
    for game in ("tiptoe", "island"):
        path = SAMPLE / f"record-{game}.json"
        frames = site.http.post("api/v1/replay", content=path.read_bytes()).json()["frames"]
        assert [frame["entry"] for frame in frames[1:]] == json.loads(path.read_bytes())["log"]
        assert volcano.load(path).outcome is not None
    board = (SAMPLE / "board.json").read_bytes()
    assert site.http.post("api/v1/options/island/board", content=board).json() == json.loads(board)
