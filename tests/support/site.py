"""The real server, in a thread, on a manual clock with seeded chance."""

import asyncio
import json
import threading
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

import httpx

from tests.support import backstage
from tests.support.clock import ManualClock
from volcano.api import from_record
from volcano.server.app import Server
from volcano.server.settings import Settings

RECORDS = Path(__file__).parent.parent / "samples" / "records"
# Stands for the home network's address, so that no test listens beyond loopback.
HOME_ADDRESS = "127.0.0.2"


@dataclass
class Ticket:
    code: str
    token: str | None = None


class Stagehand:
    """What a test can do to the tables of either edition."""

    def meet(self, page):
        """Called with each new device."""

    def advance(self, ms, silent=()):
        """Lets time pass, with all that bots and deadlines do in it.

        Every open socket keeps showing signs of life, except those of the keys in `silent`
        (see `codes.key_of`). A closed one goes away after five seconds, as in real time.
        """
        self.backstage("advance", ms, silent)

    def create(self, game, seats, start=True, house=None, **options):
        """A table whose seats are bots' levels, or None for a person on the host's device."""
        if game == "island" and start:  # or its Start would be a question
            options = {"pace": "printed"} | options
        asked = {"game": game, "options": options, "house": house or {}, "start": start}
        return self._create(asked | {"seats": [{"bot": level} for level in seats]})

    def open_record(self, record, upto=None, seats=None, house=None):
        """A table after `upto` entries of a record (a dict, or a sample's file name).

        `seats` is as for `create`, and defaults to people. As after a restart, a running clock
        waits for a three-second countdown or the first action.
        """
        if isinstance(record, str):
            record = json.loads((RECORDS / record).read_text())
        options = dict(record["options"])
        players = options.pop("players")
        ticket = self.create(record["game"], seats or [None] * players, True, house, **options)
        log = record["log"][:upto]
        outcome = from_record({"format": 1} | record | {"log": log}).outcome
        self.backstage("rewrite", ticket.code, log, outcome and outcome.winners)
        return ticket

    def view(self, code, seat=None):
        """A view as plain data, straight from the loaded room."""
        return self.backstage("view", code, seat)

    def entries(self, code):
        return self.backstage("entries", code)


class Site(Stagehand):
    def __init__(self, folder, seed=1, **settings):
        self.clock = ManualClock()
        self._random = Random(seed)
        self.settings = Settings(data=folder, **settings)
        self.start()
        self.url = f"http://127.0.0.1:{self.port}/"
        self.http = httpx.Client(base_url=self.url, trust_env=False, verify=False, timeout=60)

    def start(self):
        ready = threading.Event()

        def on_ready(_):
            self._loop = asyncio.get_running_loop()
            ready.set()

        self.server = Server(
            self.settings, on_ready, self.clock, self._random, lambda: HOME_ADDRESS
        )
        self.hub, self.port = self.server.hub, self.server.port
        self.settings = replace(self.settings, port=self.port)
        self._thread = threading.Thread(target=self.server.serve_until_stopped, daemon=True)
        self._thread.start()
        assert ready.wait(30)

    def stop(self):
        self.server.stop()
        self._thread.join(30)
        assert not self._thread.is_alive()
        self.clock.forget_timers()

    def restart(self):
        self.stop()
        self.start()

    def run(self, work):
        """Runs a coroutine on the server's loop."""
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(120)

    def backstage(self, name, *arguments):
        return self.run(getattr(backstage, name)(self.hub, *arguments))

    def _create(self, asked):
        response = self.http.post("api/v1/tables", json=asked)
        assert response.status_code == 201, response.text
        return Ticket(**response.json())

    def open(self, page, path):
        page.goto(f"{self.url}{path}")

    def visit(self, page, ticket, tv=False, url=None):
        """Opens the table in a browser page, as the ticket's device."""
        if ticket.token:
            name, value = f"volcano.token.{ticket.code}", json.dumps(ticket.token)
            page.add_init_script(f"localStorage.setItem({name!r}, {value!r})")
        page.goto(f"{url or self.url}{'tv' if tv else 't'}/{ticket.code}")

    def wait_for_sockets(self, code, count):
        """Waits until the server has noticed sockets opening or closing."""

        async def noticed():
            while len(self.hub.rooms[code].presence.connections) != count:  # noqa: ASYNC110
                await asyncio.sleep(0.01)

        self.run(asyncio.wait_for(noticed(), 30))
