"""One run of `cloudflared`, which gives a port on loopback an https address."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from volcano.core.printable import printable
from volcano.rooms.refusal import Refusal

# Its log also names api.trycloudflare.com, when asking there for an address has failed.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com(?=[\s|/]|$)")
_METRICS_PORT = re.compile(r"metrics server\D+127\.0\.0\.1:(\d+)")
_ROUTINE = re.compile(r"(\S+ )?INF ")
ANSWER_SECONDS = 5


def find_program() -> str:
    if (program := shutil.which("cloudflared")) is None:
        raise Refusal("no_tunnel_program", context=sys.platform)
    return program


class Tunnel:
    """`read_addresses`, `is_connected` and `wait` block, so they need a thread."""

    def __init__(self, port: int) -> None:
        program = find_program()
        # With the user's own settings, it would serve their other tunnels' routes instead of ours.
        self._folder = tempfile.TemporaryDirectory(prefix="volcano-")
        settings = Path(self._folder.name, "config.yml")
        settings.write_text("no-autoupdate: true\n", "utf-8")
        flags = ["--config", str(settings), "--metrics", "127.0.0.1:0"]
        # Its first choice is QUIC, which many schools, hotels and offices block with all of UDP.
        flags += ["--protocol", "http2"]
        watchdog = [sys.executable, "-I", str(Path(__file__).with_name("watchdog.py"))]
        self._process = subprocess.Popen(
            [*watchdog, program, "tunnel", *flags, "--url", f"http://127.0.0.1:{port}"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env={name: value for name, value in os.environ.items() if "TUNNEL_" not in name},
            start_new_session=True,  # Ctrl-C is for the server, which then ends this
            encoding="utf-8",
            errors="replace",
        )
        self.url: str | None = None
        self._metrics_port: int | None = None
        # Its latest warning or error.
        self.last_words = ""

    def read_addresses(self) -> bool:
        """Reads its log until that has given the link and the port to ask at, or has ended."""
        for line in self._process.stdout or ():
            self._note(line)
            if self.url and self._metrics_port:
                return True
        return False

    def _note(self, line: str) -> None:
        if not _ROUTINE.match(line):
            self.last_words = printable(line.strip()[:300]) or self.last_words
        if self.url is None and (found := _ADDRESS.search(line)):
            self.url = f"{found[0]}/"
        if self._metrics_port is None and (found := _METRICS_PORT.search(line)):
            self._metrics_port = int(found[1])

    def is_connected(self) -> bool:
        """It prints the link before it has connected, and lives on when the connection drops."""
        try:
            with closing(HTTPConnection("127.0.0.1", self._metrics_port, ANSWER_SECONDS)) as http:
                http.request("GET", "/ready")
                return http.getresponse().status == 200
        except (OSError, HTTPException):
            return False

    def wait(self) -> None:
        """Reads on, since a full pipe would stall it."""
        with self._folder, self._process:
            for line in self._process.stdout or ():
                self._note(line)

    def end(self) -> None:
        if self._process.stdin is not None:
            self._process.stdin.close()
