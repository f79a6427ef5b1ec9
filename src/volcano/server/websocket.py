"""One WebSocket, as an outlet for a room.

ASGI has no way to hang up on a client that has stopped reading, and costs a queue and a task for
each message. So uvicorn hands an upgraded connection over to this protocol instead.
"""

import asyncio
from collections.abc import Callable
from typing import cast

from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from volcano.rooms.limits import MESSAGE_BYTES
from volcano.rooms.visit import Visit
from volcano.rooms.wire import frames

# What may wait unsent before a client counts as having stopped reading.
BACKLOG_BYTES = 512 * 1024
CLOSE_SECONDS = 5
_PING = Frame(Opcode.TEXT, frames.PING).serialize(mask=False)
_DATA = (Opcode.TEXT, Opcode.BINARY, Opcode.CONT)


class WebSocket(asyncio.Protocol):
    transport: asyncio.Transport

    def __init__(
        self, asked: Callable[["WebSocket", Request], object], lost: Callable[["WebSocket"], object]
    ) -> None:
        self._asked, self._lost = asked, lost
        self._socket = ServerProtocol(max_size=MESSAGE_BYTES)
        self._loop = asyncio.get_running_loop()
        self._message = b""
        self._flush_due = False
        self.visit: Visit | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)

    def connection_lost(self, problem: Exception | None) -> None:
        self._socket.receive_eof()
        self._lost(self)
        if self.visit is not None:
            self.visit.end()
            self.visit = None

    def data_received(self, data: bytes) -> None:
        socket = self._socket
        socket.receive_data(data)
        for event in socket.events_received():
            if not isinstance(event, Frame):
                self._asked(self, cast(Request, event))
            elif event.opcode not in _DATA:
                self._flush_soon()
            elif not event.fin:
                self._message += event.data
            elif self.visit is not None:
                message, self._message = self._message + event.data, b""
                self.visit.receive(message)
        if socket.state is not State.OPEN:
            self._flush_soon()

    def answer(self, request: Request, welcome: bool) -> bool:
        """Ends the handshake, and says whether the socket is open."""
        socket = self._socket
        if socket.state is State.CONNECTING and not socket.eof_sent:
            socket.send_response(socket.accept(request) if welcome else socket.reject(403, ""))
        self._flush_soon()
        return self.is_open

    @property
    def is_open(self) -> bool:
        return self._socket.state is State.OPEN and not self.transport.is_closing()

    def post(self, frame: bytes) -> None:
        if frame is frames.PING and self.is_open and not self._flush_due:  # most of all frames
            self._write(_PING)
        elif self._socket.state is State.OPEN:
            self._socket.send_text(frame)
            self._flush_soon()

    def close(self, reason: str, code: CloseCode = CloseCode.POLICY_VIOLATION) -> None:
        if self.is_open:
            self._socket.send_close(code, reason)
            self._flush()
            self._loop.call_later(CLOSE_SECONDS, self.hang_up)
        if self.visit is not None:
            self.visit.end()
            self.visit = None

    def hang_up(self) -> None:
        self.transport.abort()

    def _flush_soon(self) -> None:
        """Frames that are posted together leave in one write."""
        if not self._flush_due:
            self._flush_due = True
            self._loop.call_soon(self._flush)

    def _flush(self) -> None:
        self._flush_due = False
        pieces, transport = self._socket.data_to_send(), self.transport
        if not pieces or transport.is_closing():
            return
        self._write(b"".join(pieces))
        if not pieces[-1]:  # the library's sign to end the connection
            transport.close()
            if transport.get_write_buffer_size():
                self._loop.call_later(CLOSE_SECONDS, self.hang_up)

    def _write(self, data: bytes) -> None:
        self.transport.write(data)
        if self.transport.get_write_buffer_size() > BACKLOG_BYTES:
            self.hang_up()
