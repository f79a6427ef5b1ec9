"""The least that a client does to open a table, kept light so as not to add to what it times."""

import json
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from typing import Any

from websockets.sync.client import ClientConnection, connect

from volcano import VolcanoError


def request(port: int, path: str, body: Any = None) -> bytes:
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as server:
        server.request("GET" if body is None else "POST", path, body and json.dumps(body))
        response = server.getresponse()
        if response.status >= 300:
            raise VolcanoError(f"{path} answered {response.status}.")
        return response.read()


@contextmanager
def new_game(port: int, seats: list[dict[str, str]]) -> Iterator[ClientConnection]:
    asked = {"game": "tiptoe", "seats": seats, "start": True}
    ticket = json.loads(request(port, "/api/v1/tables", asked))
    url = f"ws://127.0.0.1:{port}/api/v1/tables/{ticket['code']}/socket"
    with connect(url, proxy=None) as socket:
        socket.send(json.dumps({"type": "hello", "token": ticket["token"]}))
        yield socket


def next_game_frame(socket: ClientConnection) -> dict[str, Any]:
    while (frame := json.loads(socket.recv(60)))["type"] != "game":
        if frame["type"] == "error":
            raise VolcanoError(frame["error"]["message"])
    return frame
