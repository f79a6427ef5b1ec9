"""Stands in for cloudflared: it logs as that does, and is a proxy on loopback and nothing more."""

import json
import os
import socket
import sys
import threading
from contextlib import suppress
from pathlib import Path

TERMS = "INF Thank you for trying. See https://www.cloudflare.com/website-terms/ and so on"
FAILURE = (
    'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host'
)


class StandIn:
    """The test's side: it puts the program first on PATH, and reads what each run noted."""

    def __init__(self, folder, monkeypatch):
        self._folder = folder
        folder.mkdir()
        program = folder / "cloudflared"
        program.write_text(f'#!/bin/sh\nexec "{sys.executable}" "{__file__}" "{folder}" "$@"\n')
        program.chmod(0o755)
        monkeypatch.setenv("PATH", f"{folder}{os.pathsep}{os.environ['PATH']}")

    def behave(self, how):
        """As "offline", as "silent", or "well"."""
        (self._folder / "behaviour").write_text(how)

    @property
    def runs(self):
        """Each with its `pid`, `url`, `proxy`, `origin`, `settings` and `variables`."""
        noted = self._folder / "runs"
        return (
            [json.loads(line) for line in noted.read_text().splitlines()] if noted.exists() else []
        )


def _pump(source, sink):
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
    with suppress(OSError):
        sink.shutdown(socket.SHUT_WR)


def _pass_on(visitor, origin):
    """A visitor's own address on loopback stands for theirs on the internet."""
    head = b""
    while b"\r\n\r\n" not in head:
        if not (more := visitor.recv(65536)):
            return
        head += more
    head, body = head.split(b"\r\n\r\n", 1)
    lines = [line for line in head.split(b"\r\n") if not line.lower().startswith(b"cf-")]
    lines.append(b"Cf-Connecting-Ip: 203.0.113." + visitor.getpeername()[0].split(".")[3].encode())
    if b"upgrade" not in head.lower().replace(b"upgrade-insecure", b""):
        lines = [line for line in lines if not line.lower().startswith(b"connection:")]
        lines.append(b"Connection: close")
    with visitor, socket.create_connection(("127.0.0.1", origin)) as server:
        server.sendall(b"\r\n".join(lines) + b"\r\n\r\n" + body)
        threading.Thread(target=_pump, args=(visitor, server), daemon=True).start()
        _pump(server, visitor)


def main(folder, command, *words):
    flags = dict(zip(words[::2], words[1::2], strict=True))
    assert command == "tunnel" and flags["--url"].startswith("http://127.0.0.1:")
    behaviour = Path(folder, "behaviour")
    how = behaviour.read_text() if behaviour.exists() else "well"
    listener, name = socket.create_server(("127.0.0.1", 0)), f"stand-in-{os.getpid()}"
    run = {
        "pid": os.getpid(),
        "url": f"https://{name}.trycloudflare.com/",
        "proxy": f"http://127.0.0.1:{listener.getsockname()[1]}/",
        "origin": f"{flags['--url']}/",
        "settings": Path(flags["--config"]).read_text(),
        "variables": list(os.environ),
    }
    with Path(folder, "runs").open("a") as runs:
        print(json.dumps(run), file=runs)
    print(TERMS, file=sys.stderr)
    if how == "offline":
        sys.exit(FAILURE)
    if how == "well":
        print(f"INF |  {run['url'].rstrip('/')}      |", file=sys.stderr)
        print("INF more than a pipe holds \udcff\n" * 10_000, file=sys.stderr)
    origin = int(flags["--url"].rpartition(":")[2])
    while True:
        threading.Thread(target=_pass_on, args=(listener.accept()[0], origin), daemon=True).start()


if __name__ == "__main__":
    main(*sys.argv[1:])
