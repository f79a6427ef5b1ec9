"""Serving one listening socket, which can be shut while others stay open."""

import socket
from contextlib import AbstractContextManager, nullcontext
from typing import Any

import uvicorn
from starlette.types import ASGIApp

from volcano.rooms.hub import Hub
from volcano.server import windows
from volcano.server.gate import Gate
from volcano.server.sockets import Sockets


class Door(uvicorn.Server):
    def __init__(self, app: ASGIApp, hub: Hub, gate: Gate, build: str) -> None:
        new_line: Any = self._new_line
        config = uvicorn.Config(
            app,
            loop=windows.event_loop(),
            ws=new_line,
            lifespan="off",
            log_config=None,
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)
        self.sockets = Sockets(hub, gate, build, config.forwarded_allow_ips)

    def _new_line(self, **_: object) -> object:
        return self.sockets.new_line()

    def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]
        """A signal is for the whole server, not for whichever door opened last."""
        return nullcontext()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.sockets.close()
        await super().shutdown(sockets)
