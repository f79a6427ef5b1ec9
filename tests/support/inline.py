"""The least that can host rooms: a database in memory, a manual clock, and lists for sockets."""

import asyncio
import itertools
import json
import sqlite3
from random import Random

from tests.support.clock import ManualClock
from volcano.rooms import api, codes
from volcano.rooms.hub import Hub
from volcano.rooms.limits import Limits
from volcano.rooms.services import Services
from volcano.rooms.store import schema
from volcano.rooms.store.database import Store
from volcano.rooms.visit import Visit

_ids = itertools.count(1)


class Page:
    """An outlet, and the device behind it."""

    is_open = True

    def __init__(self, host, code, token):
        self.host, self.token, self.key = host, token, codes.key_of(token)
        self.frames, self.table, self.game = [], None, None
        self.visit = Visit(host.hub.services, self, lambda key: host.hub.room(code))
        self.send({"type": "hello", "token": token})

    def post(self, frame):
        self.frames.append(frame := json.loads(frame))
        if frame["type"] in ("table", "game"):
            setattr(self, frame["type"], frame)

    def close(self, reason=""):
        self.is_open = False
        self.visit.end()

    hang_up = close

    def send(self, message):
        async def deliver():
            self.visit.receive(json.dumps(message).encode())

        self.host.run(deliver())

    def ask(self, kind, **fields):
        """The `ok` or `error` frame that answers a message."""
        self.send({"type": kind, "id": (sent := f"m{next(_ids)}"), **fields})
        return next(frame for frame in reversed(self.frames) if frame.get("id") == sent)

    @property
    def seats(self):
        you = self.table["you"]
        return [place for place, seat in enumerate(self.table["seats"]) if seat["player"] == you]


class Host:
    def __init__(self, seed=0):
        self.loop, self.clock = asyncio.new_event_loop(), ManualClock()
        self.database = sqlite3.connect(":memory:", isolation_level=None)
        self._random = Random(seed)
        self._start()

    def _start(self):
        schema.prepare(self.database)
        roomy = Limits(messages_per_second=10**6, remarks_per_minute=10**6)
        self.hub = Hub(Services(Store(self.database), self.clock, self._random, roomy))
        self.run(self._call(self.hub.open))

    async def _call(self, function):
        function()

    def run(self, work):
        """Runs a coroutine, and all that it sets going."""
        result = self.loop.run_until_complete(work)
        self.loop.run_until_complete(self.hub.services.finish())
        return result

    def create(self, **asked):
        """The new table's code, and its host's page."""
        ticket = self.run(api.create(self.hub, json.dumps(asked).encode()))
        return ticket.code, Page(self, ticket.code, ticket.token)

    def advance(self, ms):
        """Open pages stay alive meanwhile."""
        until = self.clock.ms + ms
        while (callback := self.clock.next_due(until)) is not None:
            for room in self.hub.rooms.values():
                for connection in room.presence.connections:
                    connection.heard = connection.told = self.clock.ms
            self.run(self._call(callback))
        self.clock.ms = until

    def restart(self):
        self.run(self.hub.close())
        self.clock.forget_timers()
        self._start()

    def close(self):
        self.run(self.hub.close())
        self.loop.close()
        self.database.close()
