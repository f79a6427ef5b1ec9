"""A network with only loopback in it, for the programs that must reach nothing else.

Tests stay outside, and talk to what is inside through pipes. As a program, this is one of those.
"""

import asyncio
import json
import os
import shlex
import socket
import struct
import subprocess
import sys
from pathlib import Path

from tests.support.file_server import FileServer

ROOT = Path(__file__).parents[2]
SIOCSIFFLAGS, IFF_UP = 0x8914, 1
# Every namespace has all the ports to itself, so one build serves them all.
RELAY_PORTS = (7447, 7448, 7449)
ITSELF = (sys.executable, "-m", __spec__.name)


class Inside:
    """One of this module's programs. It ends with the test run, however that ends."""

    def __init__(self, *command):
        self._command, self._process = [str(word) for word in command], None
        self.start()

    def start(self):
        if self._process is None:
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
            self._process = subprocess.Popen(self._command, cwd=ROOT, text=True, **pipes)
            self.pid, self.greeting = self._process.pid, self._answer()

    def _answer(self):
        if not (line := self._process.stdout.readline()):
            self.stop()
            raise RuntimeError(f"No loopback-only network: {shlex.join(self._command)} failed.")
        return json.loads(line)

    def ask(self):
        print(file=self._process.stdin, flush=True)
        return self._answer()

    def stop(self):
        if self._process is not None:
            with self._process as process:
                process.kill()
            self._process = None


class Namespace:
    def __init__(self):
        # Anyone but root needs a user namespace to make one in.
        is_root = os.geteuid() == 0
        own_user = [] if is_root else ["--map-root-user"]
        self._programs = [Inside("unshare", "--net", *own_user, *ITSELF, "hold")]
        as_user = [] if is_root else ["--user", "--preserve-credentials"]
        self._enter = ["nsenter", f"--target={self._programs[0].pid}", "--net", *as_user]
        self._name = self._programs[0].greeting

    def run(self, job, argument):
        self._programs.append(Inside(*self._enter, *ITSELF, job, argument))
        return self._programs[-1]

    def wrap(self, program, script):
        """Writes a script that runs a program inside, or not at all."""
        checked = 'test "$(readlink /proc/self/ns/net)" = "$0" && exec "$@"'
        command = shlex.join([*self._enter, "sh", "-c", checked, self._name, str(program)])
        script.write_text(f'#!/bin/sh\nexec {command} "$@"\n', "utf-8")
        script.chmod(0o755)
        return script

    def close(self):
        for program in reversed(self._programs):
            program.stop()


def _tell(answer):
    print(json.dumps(answer), flush=True)


def hold():
    import fcntl  # not on Windows, where the other tests run

    with socket.socket() as control:
        fcntl.ioctl(control, SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", IFF_UP))
    _tell(str(Path("/proc/self/ns/net").readlink()))
    sys.stdin.read()


def files(folder):
    """Answers each line with the paths that were asked for since the last."""
    server = FileServer(Path(folder))
    _tell(server.url)
    for _ in sys.stdin:
        asked, server.asked = server.asked, []
        _tell(asked)


def relay(port):
    from nostr_sdk import LocalRelayBuilder  # only the browser tests have it

    async def serve():
        running = LocalRelayBuilder().addr("127.0.0.1").port(int(port)).build()
        await running.run()
        _tell(f"ws://127.0.0.1:{port}")
        await asyncio.to_thread(sys.stdin.read)

    asyncio.run(serve())


def is_sealed():
    """Some kernels give every namespace idle tunnels, so it goes by routes and addresses."""
    routes = Path("/proc/net/route").read_text("ascii").splitlines()[1:]
    six = Path("/proc/net/if_inet6")
    addresses = six.read_text("ascii").splitlines() if six.exists() else []
    return not routes and all(line.split()[-1] == "lo" for line in addresses)


if __name__ == "__main__":
    if not is_sealed():
        sys.exit("This network has more than loopback in it.")
    {"hold": hold, "files": files, "relay": relay}[sys.argv[1]](*sys.argv[2:])
