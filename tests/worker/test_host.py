"""The static edition's host under plain Python, with a dictionary for the browser's storage."""

import asyncio
import json
from random import Random

import pytest

from tests.support import backstage
from tests.support.clock import ManualClock
from tests.support.site import RECORDS
from volcano.worker.host import Host

NEW_TABLE = {"game": "island", "options": {"time_scale": None}, "seats": [{}], "start": True}


class Device:
    def __init__(self):
        self.blocks, self.written, self.fault = {}, [], None

    def start(self):
        image = b"".join(block for _, block in sorted(self.blocks.items()))
        self.host = Host(image, self._keep, ManualClock(), Random(1))

    async def _keep(self, changed):
        await asyncio.sleep(0)
        if self.fault != "before":
            self.blocks.update(changed)
            self.written.append(len(changed))
        if self.fault:
            raise OSError("full")

    async def call(self, url, body=None):
        async def read(most):
            return body[:most]

        status, text = await self.host.request("POST" if body else "GET", url, "", read)
        return status, json.loads(text)

    async def create(self):
        return (await self.call("tables", json.dumps(NEW_TABLE).encode()))[1]


def run(test):
    async def with_device():
        (device := Device()).start()
        await test(device)

    asyncio.run(with_device())


def test_routes_answer_as_the_servers_do(site):
    record = (RECORDS / "tiptoe-chaos.json").read_bytes()
    asked = [("replay?seat=1", record), ("replay?seat=x", record), ("replay?seat=", record)]
    asked += [("replay", record[:-9]), ("replay", b" " * 5_000_000), ("tables", b"{}")]
    asked += [("tables", b" " * 70_000), ("tables/a%20b", None), ("options/island/board", b"[]")]
    asked += [("tables/BBBBB/games/1/record", None), ("nothing", None), ("health", None)]

    async def test(device):
        for url, body in asked:
            served = site.http.request("POST" if body else "GET", f"api/v1/{url}", content=body)
            assert await device.call(url, body) == (served.status_code, served.json()), url

    run(test)


def test_a_commit_writes_only_the_blocks_that_it_changed():
    async def test(device):
        codes = [(await device.create())["code"] for _ in range(200)]
        assert max(device.written[1:]) < 30 < len(device.blocks) / 3
        device.start()
        assert [(await device.call(f"tables/{code}"))[0] for code in codes] == [200] * 200

    run(test)


@pytest.mark.parametrize("fault", ["before", "after"])
def test_a_write_that_failed_never_comes_back(fault):
    async def test(device):
        ticket, frames = await device.create(), []
        device.fault = fault
        assert (await device.create())["error"]["code"] == "disk"
        device.fault = None
        socket = device.host.connect(ticket["code"], frames.append)
        socket.receive(json.dumps({"type": "hello", "token": ticket["token"]}))
        socket.receive(json.dumps({"type": "lock", "locked": True, "id": "a"}))
        await backstage.advance(device.host.hub, 0)
        socket.close()
        assert (json.loads(frames[-2]), frames[-1]) == ({"type": "ok", "id": "a"}, None)
        device.start()
        database = device.host.hub.services.store.database
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert database.execute("SELECT code FROM tables").fetchall() == [(ticket["code"],)]
        assert (await device.host.hub.table(ticket["code"])).locked

    run(test)
