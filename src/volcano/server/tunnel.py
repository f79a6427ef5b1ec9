"""One run of `cloudflared`, which gives a port on loopback an https address."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from volcano.core.printable import printable
from volcano.rooms.refusal import Refusal

# Its log also names api.trycloudflare.com, when asking there for an address has failed.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com(?=[\s|/]|$)")


def find_program() -> str:
    if (program := shutil.which("cloudflared")) is None:
        raise Refusal("no_tunnel_program", context=sys.platform)
    return program


class Tunnel:
    """`read_address` and `wait` block, so they need a thread."""

    def __init__(self, port: int) -> None:
        program = find_program()
        # With the user's own settings, it would serve their other tunnels' routes instead of ours.
        self._folder = tempfile.TemporaryDirectory(prefix="volcano-")
        settings = Path(self._folder.name, "config.yml")
        settings.write_text("no-autoupdate: true\n", "utf-8")
        flags = ["--config", str(settings), "--metrics", "127.0.0.1:0"]
        keeper = [sys.executable, "-I", str(Path(__file__).with_name("keeper.py"))]
        self._process = subprocess.Popen(
            [*keeper, program, "tunnel", *flags, "--url", f"http://127.0.0.1:{port}"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env={name: value for name, value in os.environ.items() if "TUNNEL_" not in name},
            start_new_session=True,  # Ctrl-C is for the server, which then ends this
            encoding="utf-8",
            errors="replace",
        )
        self.last_words = ""

    def read_address(self) -> str | None:
        """The next one in its log, or None once it has ended."""
        for line in self._process.stdout or ():
            self.last_words = printable(line.strip()[:300]) or self.last_words
            if found := _ADDRESS.search(line):
                return f"{found[0]}/"
        return None

    def wait(self) -> None:
        """Reads on, since a full pipe would stall it."""
        with self._folder, self._process:
            while self.read_address():
                pass

    def end(self) -> None:
        if self._process.stdin is not None:
            self._process.stdin.close()
