"""uvicorn's WebSocket protocol, with a way to send that never waits for a slow client."""

from typing import Any, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

from volcano.server.settings import BACKLOG_BYTES

EXTENSION = "volcano.outlet"


class Outlet(WebSocketsSansIOProtocol):
    """ASGI's `send` waits for ever on a client that has stopped reading. Here the transport's
    own buffer is the bounded queue, and a client that fills it is cut off."""

    async def run_asgi(self) -> None:
        cast(dict[str, Any], self.scope["extensions"])[EXTENSION] = self
        await super().run_asgi()

    def post(self, text: bytes) -> None:
        transport = self.transport
        if self.conn.state is not State.OPEN or transport.is_closing():
            return
        self.conn.send_text(text)
        transport.write(b"".join(self.conn.data_to_send()))
        if transport.get_write_buffer_size() > BACKLOG_BYTES:
            transport.abort()

    def hang_up(self) -> None:
        self.transport.abort()
