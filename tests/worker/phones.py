"""A host's phone under plain Python, on a manual clock, and the pages that reach it."""

import asyncio
import itertools
import json
from random import Random

from tests.support.clock import ManualClock
from tests.support.inline import Page
from volcano.worker.gate import Guest
from volcano.worker.host import Host

_ids = itertools.count(1)


class Tab(Page):
    """The host's own page or, with an id, a guest's. While it `is_reachable` it shows life."""

    def __init__(self, phone, token, guest_id=None, code=None):
        self.phone, self.token, self.is_reachable = phone, token, True
        self.frames, self.table, self.game = [], None, None
        guest = guest_id and Guest(guest_id, phone.code)
        self.socket = phone.run(phone.host.connect, code or phone.code, self._told, guest)
        phone.tabs.append(self)
        if token:
            self.send({"type": "hello", "token": token})

    def _told(self, frame):
        if frame is None:
            self.is_open = False
        else:
            self.post(frame)

    def send(self, message):
        text = message if isinstance(message, str) else json.dumps(message)
        self.phone.run(self.socket.receive, text)

    def close(self):
        self.phone.run(self.socket.close)

    @property
    def refusals(self):
        return [frame["error"]["code"] for frame in self.frames if frame["type"] == "error"]


class HostsPhone:
    def __init__(self):
        self.loop, self.blocks, self.code = asyncio.new_event_loop(), {}, None
        self.clock = ManualClock()
        self._start()

    def _start(self):
        async def keep(changed):
            self.blocks.update(changed)

        async def start():
            image = b"".join(block for _, block in sorted(self.blocks.items()))
            self.host, self.tabs = Host(image, keep, self.clock, Random(1)), []

        self.loop.run_until_complete(start())

    def run(self, function, *arguments):
        """Calls it, and waits for all that it sets going."""

        async def call():
            result = function(*arguments)
            result = await result if asyncio.iscoroutine(result) else result
            await self.host.hub.services.finish()
            return result

        return self.loop.run_until_complete(call())

    def request(self, method, url, body=b"", token="", guest_id=None):
        async def read(most):
            return body[:most]

        guest = guest_id and Guest(guest_id, self.code)
        return json.loads(self.run(self.host.request, method, url, token, read, guest)[1])

    def open_table(self, game, **asked):
        """The host's page at a new table, to which guests are then invited."""
        body = json.dumps({"game": game, "seats": [{"name": "Host"}], **asked}).encode()
        ticket = self.request("POST", "tables", body)
        self.code = ticket["code"]
        return Tab(self, ticket["token"])

    def guest(self, letter, guest_id=None):
        """With that letter's token. As after a reload, it has a new id unless given one."""
        return Tab(self, letter * 32, guest_id or f"peer{next(_ids)}")

    def advance(self, ms):
        for step in [1000] * (ms // 1000) + [ms % 1000]:
            until = self.clock.ms + step
            while (callback := self.clock.next_due(until)) is not None:
                self.run(callback)
            self.clock.ms = until
            for tab in self.tabs:
                if tab.is_reachable:
                    tab.send('{"type":"pong"}')

    def reload(self, gap):
        """The worker ends without warning, and only what it had stored is left."""
        self._stop()
        self.clock.ms += gap
        self._start()

    def sleep(self):
        """The clock leaves the sleep out, however long it was."""
        self.clock.sleeps += 1
        self.advance(500)

    def _stop(self):
        self.clock.forget_timers()
        self.host.hub.services.store.database.close()

    def close(self):
        self._stop()
        self.loop.close()
