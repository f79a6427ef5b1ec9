"""uvicorn's WebSocket protocol, with a way to send that never waits for a slow client."""

from typing import Any, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.protocol import State

from volcano.server.settings import BACKLOG_BYTES

EXTENSION = "volcano.outlet"


class Outlet(WebSocketsSansIOProtocol):
    """ASGI's `send` waits for ever on a client that has stopped reading. Here the transport's
    own buffer is the bounded queue, and a client that fills it is cut off."""

    _flush_due = False

    async def run_asgi(self) -> None:
        cast(dict[str, Any], self.scope["extensions"])[EXTENSION] = self
        await super().run_asgi()
        # Closing waits for the buffer to drain, which it never may.
        if not self.disconnected and self.transport.get_write_buffer_size():
            self.hang_up()

    def handle_text(self, event: Frame) -> None:
        """As bytes, because uvicorn answers broken UTF-8 with a traceback."""
        if event.fin and self.queue.empty() and not self.close_sent:
            # uvicorn would stop reading after each message. That is only needed when they pile up.
            self.queue.put_nowait({"type": "websocket.receive", "bytes": bytes(event.data)})
        else:
            self.handle_bytes(event)

    def handle_ping(self) -> None:
        self._flush()

    @property
    def is_open(self) -> bool:
        return self.conn.state is State.OPEN and not self.transport.is_closing()

    def post(self, text: bytes) -> None:
        """Frames that are posted together leave in one write."""
        if self.is_open:
            self.conn.send_text(text)
            if not self._flush_due:
                self._flush_due = True
                self.loop.call_soon(self._flush)

    def hang_up(self) -> None:
        self.transport.abort()

    def _flush(self) -> None:
        self._flush_due = False
        if self.is_open:
            self.transport.write(b"".join(self.conn.data_to_send()))
            if self.transport.get_write_buffer_size() > BACKLOG_BYTES:
                self.hang_up()
