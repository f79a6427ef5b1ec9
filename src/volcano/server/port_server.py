"""Serving one listening socket, which can be shut while others stay open."""

import socket
from contextlib import AbstractContextManager, nullcontext
from typing import Any

import uvicorn
from starlette.types import ASGIApp, Receive, Scope, Send

from volcano.rooms.hub import Hub
from volcano.server import windows
from volcano.server.gate import AFAR, Gate
from volcano.server.sockets import Sockets


class PortServer(uvicorn.Server):
    def __init__(self, app: ASGIApp, hub: Hub, gate: Gate, build: str, afar: bool = False) -> None:
        """With `afar`, all who come in by it are marked as the tunnel's."""
        marks = {AFAR: True} if afar else {}

        async def marked(scope: Scope, receive: Receive, send: Send) -> None:
            await app({**scope, **marks}, receive, send)

        new_socket: Any = self._new_socket
        config = uvicorn.Config(
            marked,
            loop=windows.event_loop(),
            ws=new_socket,
            lifespan="off",
            log_config=None,
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)
        self.sockets = Sockets(hub, gate, build, config.forwarded_allow_ips, marks)

    def _new_socket(self, **_: object) -> object:
        return self.sockets.new_socket()

    def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]
        """A signal is for the whole server, not for whichever port opened last."""
        return nullcontext()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.sockets.close()
        await super().shutdown(sockets)
