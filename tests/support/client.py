"""A small synchronous client of the protocol in docs/programmers/protocol.md."""

import itertools
import json
import socket
from contextlib import ExitStack, suppress

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

PATIENCE = 30
# A table answers an id that it remembers as a resend, and the stored samples remember m1, m2...
_ids = itertools.count(1)


class Refused(Exception):
    def __init__(self, error):
        super().__init__(f"{error['code']}: {error['message']}")
        self.code, self.message, self.values = error["code"], error["message"], error["values"]


def socket_url(site_url, code):
    return f"ws{site_url.removeprefix('http')}api/v1/tables/{code}/socket"


class Client:
    """One socket at a table. It reads, and answers pings, only while one of its methods runs.

    `table` and `game` are the latest frames read, and `frames` all of them but pings and pongs.
    Other options, such as `origin` or `ssl`, go to `websockets`.
    """

    def __init__(self, site_url, code, token=None, **options):
        self.code, self.token = code, token
        self.table = self.game = None
        self.frames = []
        self._open = ExitStack()
        options = {"proxy": None, "max_queue": None, "ping_interval": None} | options
        self.socket = self._open.enter_context(connect(socket_url(site_url, code), **options))
        try:
            with suppress(ConnectionClosed):  # a refusal may come before the hello
                self.socket.send(json.dumps({"type": "hello", "token": token}))
            if (first := self.read())["type"] == "error":
                raise Refused(first["error"])
            self.token = first["token"]
            self.sync()
        except BaseException:
            self.close()
            raise

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self._open.close()

    def cut(self):
        """Ends the connection with no goodbye, as a lost network does."""
        with suppress(OSError):
            self.socket.socket.shutdown(socket.SHUT_RDWR)
        self.close()

    def read(self, timeout=PATIENCE):
        frame = json.loads(self.socket.recv(timeout))
        if frame["type"] == "ping":
            with suppress(ConnectionClosed):
                self.socket.send('{"type":"pong"}')
        elif frame["type"] != "pong":
            self.frames.append(frame)
        if frame["type"] == "table":
            self.table = frame
            self.game = None if frame["status"] == "lobby" else self.game
        elif frame["type"] == "game":
            self.game = frame
        return frame

    def sync(self):
        """Reads everything that the server has sent so far."""
        self.socket.send('{"type":"ping"}')
        while (frame := self.read())["type"] != "pong":
            if frame["type"] == "error" and frame["id"] is None:
                raise Refused(frame["error"])
        return self

    def until(self, condition):
        """Reads until `condition()` holds."""
        while not condition():
            self.read()
        return self

    def post(self, kind, **fields):
        """Sends a message without waiting, and gives its id."""
        message = {"type": kind, "id": f"c{next(_ids)}"} | fields
        self.socket.send(json.dumps(message))
        return message["id"]

    def answer(self, message_id):
        """Waits for a message's result. Raises `Refused`."""
        while True:
            frame = self.read()
            if frame["type"] == "error" and frame["id"] == message_id:
                raise Refused(frame["error"])
            if frame["type"] == "ok" and frame["id"] == message_id:
                return frame.get("result")

    def ask(self, kind, **fields):
        return self.answer(self.post(kind, **fields))

    def refusal(self, kind, **fields):
        """The code with which a message is refused, or None if it is carried out."""
        try:
            self.ask(kind, **fields)
        except Refused as refused:
            return refused.code
        return None

    @property
    def seats(self):
        """The seats that this device plays now."""
        you = self.table["you"]
        return [n for n, seat in enumerate(self.table["seats"]) if seat["player"] == you]

    @property
    def asked(self):
        """Those of them that are to act."""
        return [seat for seat in self.game["view"]["to_act"] if str(seat) in self.game["own"]]

    def view(self, seat):
        return self.game["own"][str(seat)]["view"]

    def move(self, seat, action=None):
        """The fields of an `act`: by default the first legal action. No seat means the clock."""
        if seat is None:
            return {"seat": None, "decision": self.game["clock_decision"], "action": action}
        own = self.game["own"][str(seat)]
        action = action or own["view"]["legal"][0]
        return {"seat": seat, "decision": own["decision"], "action": action}

    def act(self, seat, action=None):
        self.ask("act", **self.sync().move(seat, action))

    def press(self, button):
        """Starts, pauses or resumes the game's clock."""
        self.act(None, {"do": button})

    def notes(self, kind):
        return [f for f in self.sync().frames if f["type"] == "note" and f["kind"] == kind]
