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
from volcano.server.line import Line

log = logging.getLogger("volcano")
_PATH = re.compile(r"/api/v1/tables/([^/]+)/socket")


class Sockets:
    """Those that came in by one address."""

    def __init__(
        self, hub: Hub, gate: Gate, build: str, proxies: list[str] | str, marks: dict[str, bool]
    ) -> None:
        self._hub, self._gate, self._build, self._marks = hub, gate, build, marks
        self._behind_proxies: Any = ProxyHeadersMiddleware(self._admit, proxies)
        # Each with its hold on the gate's limits.
        self._lines: dict[Line, ExitStack] = {}
        self._closed = False

    def new_line(self) -> Line:
        return Line(self._asked, self._lost)

    def close(self) -> None:
        self._closed = True
        for line in list(self._lines):
            line.close("", CloseCode.SERVICE_RESTART)
            line.hang_up()

    def _asked(self, line: Line, request: Request) -> None:
        headers = request.headers.raw_items()
        scope = {
            **self._marks,
            "type": "websocket",
            "client": line.transport.get_extra_info("peername", ("", 0))[:2],
            "headers": [(name.lower().encode(), text.encode("latin-1")) for name, text in headers],
            "extensions": {"line": line, "request": request},
        }
        self._hub.services.spawn(self._behind_proxies(scope, None, None))

    def _lost(self, line: Line) -> None:
        if line in self._lines:
            self._lines.pop(line).close()

    async def _admit(self, scope: Any, receive: object, send: object) -> None:
        line, request = scope["extensions"]["line"], scope["extensions"]["request"]
        client, gate = HTTPConnection(scope), self._gate
        path = _PATH.fullmatch(unquote(request.path.partition("?")[0]))
        try:
            gate.check_origin(client)
        except Refusal as problem:
            log.warning("Refused a socket from %r: %s", client.headers["origin"][:100], problem)
            path = None
        if not line.answer(request, welcome=bool(path) and not self._closed) or path is None:
            return
        address, typed = address_of(client), path[1]

        async def find_room(key: str) -> Room:
            return await self._hub.room(await gate.find_table(typed, address, key))

        slot = self._lines[line] = ExitStack()
        try:
            slot.enter_context(gate.socket_slot(client))
        except Refusal as problem:
            turn_away(line, problem)
        else:
            line.visit = Visit(self._hub.services, line, find_room, address, self._build)
