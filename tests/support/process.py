"""A real `python -m volcano` process on a loopback port, with the real clock."""

import os
import re
import signal
import subprocess
import sys

import httpx

from tests.support.site import Ticket


def plain_environment(**variables):
    """This one, with no display and none of the caller's own settings."""
    unwanted = ("VOLCANO_", "DISPLAY", "WAYLAND_DISPLAY")
    return {k: v for k, v in os.environ.items() if not k.startswith(unwanted)} | variables


class ServerProcess:
    """Keeps its port and its data, in `folder`, across restarts. Use it in a `with`."""

    def __init__(self, folder, *flags, env=None):
        folder.mkdir(parents=True, exist_ok=True)
        self.data, self._log = folder / "data", folder / "server.log"
        self._flags, self._env = flags, plain_environment(**env or {})
        self.port = 0
        self.start()
        self.http = httpx.Client(base_url=self.url, trust_env=False, verify=False, timeout=60)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.http.close()
        self.kill()

    def start(self):
        """Returns once it is serving."""
        command = [sys.executable, "-m", "volcano", "--no-browser", "--port", str(self.port)]
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                [*command, "--data", self.data, *self._flags],
                stdout=subprocess.PIPE,
                stderr=log,
                env=self._env,
                text=True,
            )
        greeting = self.process.stdout.readline()
        found = re.search(r"http://127\.0\.0\.1:(\d+)/", greeting)
        if not found:
            self.kill()
            raise AssertionError(f"The server did not start: {greeting}{self.log}")
        self.url, self.port = found[0], int(found[1])

    def kill(self):
        """As `kill -9`."""
        self.process.kill()
        self.process.wait(30)
        self.process.stdout.close()

    def stop(self, how=signal.SIGTERM):
        """Asks it to stop, and gives its exit status."""
        self.process.send_signal(how)
        return self.process.wait(30)

    def restart(self):
        self.kill()
        self.start()

    @property
    def log(self):
        """What it has logged, in all its lives."""
        return self._log.read_text()

    def create(self, game, seats, start=True, house=None, **options):
        """As `Site.create`."""
        asked = {"game": game, "options": options, "house": house or {}, "start": start}
        response = self.http.post(
            "api/v1/tables", json=asked | {"seats": [{"bot": s} for s in seats]}
        )
        assert response.status_code == 201, response.text
        return Ticket(**response.json())
