"""What the hosting and protocol pages say holds for the running server."""

import os
import re
import runpy
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict

import pytest

from tests.support.client import Client
from tests.support.manual import ROOT, page
from volcano.rooms.limits import Limits
from volcano.rooms.wire import messages

SERVICE_USER = 61234
HOSTING, PROTOCOL = page("hosts/server"), page("programmers/protocol")


def test_the_limits_are_as_stated():
    stated = re.findall(r"^\| `(\w+)` \| (\d+) \|", HOSTING, re.MULTILINE)
    assert {name: int(value) for name, value in stated} == asdict(Limits())


def test_every_message_is_described():
    kinds = [kind.__struct_config__.tag for kind in messages.Message.__subclasses__()]
    assert [kind for kind in kinds if not re.search(f'[`"]{kind}[`"]', PROTOCOL)] == []


def test_the_pages_new_table_and_action_are_accepted(site):
    asked, action = re.findall(r"```json\n(.*?)```", PROTOCOL, re.DOTALL)
    ticket = site.http.post("api/v1/tables", content=asked).json()
    with Client(site.url, ticket["code"], ticket["token"]) as host:
        host.act(0)
        site.advance(2000)
        host.socket.send(action)
        host.answer("a1")
        assert host.game["view"]["bids"] == [[0, 2]]


def test_the_example_client_plays_a_game(site):
    play = runpy.run_path(ROOT / "examples" / "join_a_table.py")["play"]
    ticket = site.create("tiptoe", [None], start=False, blinks=4)
    with ThreadPoolExecutor(1) as thread, Client(site.url, ticket.code, ticket.token) as host:
        guest = thread.submit(play, f"ws://127.0.0.1:{site.port}", ticket.code)
        host.until(lambda: len(host.table["seats"]) == 2).ask("start", after=0)
        while "winners" not in host.until(lambda: host.asked or "winners" in host.game).game:
            host.ask("act", **host.move(0))
        assert guest.result(30) == host.game["winners"]


@pytest.mark.tooling
def test_backups_of_a_running_server_restore(gather, new_site, tmp_path):
    back_up, restore = re.findall(r"```sh\n((?:sqlite3|systemctl) .*?)```", HOSTING, re.DOTALL)

    def run(script, site):
        script = script.replace("/var/lib/volcano", str(site.settings.data))
        subprocess.run(["sh", "-ec", f"systemctl() {{ :; }}\n{script}"], cwd=tmp_path, check=True)

    party = gather("tiptoe", 2)
    run(back_up, party.site)
    party.people[0].act(0)
    run(back_up, party.site)
    _, latest = sorted(tmp_path.glob("backup-*.db"))
    latest.rename(tmp_path / "backup.db")
    restored = new_site()
    restored.stop()
    folder = restored.settings.data
    if os.geteuid() == 0:
        os.chown(folder, SERVICE_USER, SERVICE_USER)
    run(restore, restored)
    assert (folder / "volcano.db").stat().st_uid == folder.stat().st_uid
    restored.start()
    with Client(restored.url, party.code, party.people[0].token) as host:
        assert host.view(0) == party.people[0].view(0)
