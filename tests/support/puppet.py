"""In the worker of a test's copy of the static edition: a manual clock, and a way backstage."""

import json
from random import Random

from tests.support import backstage
from tests.support.clock import ManualClock
from volcano.rooms import api, codes
from volcano.worker import bridge, host


async def create(hub, code, token, asked):
    usual = codes.new_code, codes.new_token
    codes.new_code, codes.new_token = lambda initials: code, lambda: token
    try:
        await api.create(hub, json.dumps(asked).encode())
    finally:
        codes.new_code, codes.new_token = usual


class Puppet(host.Host):
    def __init__(self, image, keep):
        super().__init__(image, keep, ManualClock(), Random(1))

    async def _route(self, method, url, token, read):
        if url != "backstage":
            return await super()._route(method, url, token, read)
        name, *arguments = json.loads(await read(10**7))
        work = create if name == "create" else getattr(backstage, name)
        return {"result": await work(self.hub, *arguments)}


bridge.Host = Puppet
