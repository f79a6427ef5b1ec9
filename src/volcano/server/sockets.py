"""Letting a WebSocket in to its table."""

import logging
import re
from contextlib import ExitStack
from typing import Any
from urllib.parse import unquote

from starlette.requests import HTTPConnection
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware
from websockets.frames import CloseCode
from websockets.http11 import Request

from volcano.rooms.hub import Hub
from volcano.rooms.refusal import Refusal
from volcano.rooms.room import Room
from volcano.rooms.visit import Visit, turn_away
from volcano.server.gate import Gate, address_of
from volcano.server.websocket import WebSocket

log = logging.getLogger("volcano")
_PATH = re.compile(r"/api/v1/tables/([^/]+)/socket")


class Sockets:
    """Those that came in by one address."""

    def __init__(
        self, hub: Hub, gate: Gate, build: str, proxies: list[str] | str, marks: dict[str, bool]
    ) -> None:
        self._hub, self._gate, self._build, self._marks = hub, gate, build, marks
        self._behind_proxies: Any = ProxyHeadersMiddleware(self._admit, proxies)
        # Each socket's share of the gate's limits.
        self._slots: dict[WebSocket, ExitStack] = {}
        self._closed = False

    def new_socket(self) -> WebSocket:
        return WebSocket(self._asked, self._lost)

    def close(self) -> None:
        self._closed = True
        for socket in list(self._slots):
            socket.close("", CloseCode.SERVICE_RESTART)
            socket.hang_up()

    def _asked(self, socket: WebSocket, request: Request) -> None:
        headers = request.headers.raw_items()
        scope = {
            **self._marks,
            "type": "websocket",
            "client": socket.transport.get_extra_info("peername", ("", 0))[:2],
            "headers": [(name.lower().encode(), text.encode("latin-1")) for name, text in headers],
            "extensions": {"socket": socket, "request": request},
        }
        self._hub.services.spawn(self._behind_proxies(scope, None, None))

    def _lost(self, socket: WebSocket) -> None:
        if socket in self._slots:
            self._slots.pop(socket).close()

    async def _admit(self, scope: Any, receive: object, send: object) -> None:
        socket, request = scope["extensions"]["socket"], scope["extensions"]["request"]
        client, gate = HTTPConnection(scope), self._gate
        path = _PATH.fullmatch(unquote(request.path.partition("?")[0]))
        try:
            gate.check_origin(client)
        except Refusal as problem:
            log.warning("Refused a socket from %r: %s", client.headers["origin"][:100], problem)
            path = None
        if not socket.answer(request, welcome=bool(path) and not self._closed) or path is None:
            return
        address, typed = address_of(client), path[1]

        async def find_room(key: str) -> Room:
            return await self._hub.room(await gate.find_table(typed, address, key))

        slot = self._slots[socket] = ExitStack()
        try:
            slot.enter_context(gate.socket_slot(client))
        except Refusal as problem:
            turn_away(socket, problem)
        else:
            socket.visit = Visit(self._hub.services, socket, find_room, address, self._build)
