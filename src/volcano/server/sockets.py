"""A socket's life: its hello, its messages and its end."""

import logging
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from volcano.core.errors import VolcanoError
from volcano.server import codes, commands, frames, messages
from volcano.server.connection import Connection
from volcano.server.gate import Gate
from volcano.server.hub import Hub
from volcano.server.outlet import EXTENSION, Outlet
from volcano.server.refusal import Refusal, as_refusal
from volcano.server.roles import AWAY_AFTER
from volcano.server.room import Room
from volcano.server.settings import Limits

log = logging.getLogger("volcano")
HELLO_WITHIN = 10_000
POLICY_VIOLATION = 1008


async def _next_text(socket: WebSocket) -> str | None:
    """None once the socket has closed."""
    event = await socket.receive()
    if event["type"] != "websocket.receive":
        return None
    text: str | None = event.get("text")
    return event["bytes"].decode(errors="surrogateescape") if text is None else text


class Sockets:
    def __init__(self, hub: Hub, gate: Gate, limits: Limits, build: str) -> None:
        self._hub = hub
        self._gate = gate
        self._limits = limits
        self._build = build
        self._clock = hub.services.clock

    async def serve(self, socket: WebSocket) -> None:
        try:
            self._gate.check_origin(socket)
        except Refusal as problem:
            log.warning("Refused a socket from %r: %s", socket.headers["origin"][:100], problem)
            await socket.close(POLICY_VIOLATION)
            return
        outlet: Outlet = socket.scope["extensions"][EXTENSION]
        with suppress(WebSocketDisconnect, OSError):
            await socket.accept()
            try:
                with self._gate.socket_slot(socket):
                    await self._attend(socket, outlet)
            except VolcanoError as problem:
                refusal = as_refusal(problem)
                outlet.post(frames.error(None, refusal))
                with suppress(RuntimeError):  # it had closed already
                    await socket.close(POLICY_VIOLATION, refusal.code)

    async def _attend(self, socket: WebSocket, outlet: Outlet) -> None:
        patience = self._clock.call_at(self._clock.now() + HELLO_WITHIN, outlet.hang_up)
        text = await _next_text(socket)
        patience.cancel()
        if text is None:
            return
        hello = messages.decode(text, messages.MESSAGES)
        if not isinstance(hello, messages.Hello):
            raise Refusal("hello_first")
        token = hello.token or codes.new_token()
        connection = Connection(outlet, codes.key_of(token), self._limits, self._clock.now())
        code, _ = await self._gate.find_table(socket, connection.key)
        room = await self._hub.room(code)
        watchers = sum(other.device is None for other in room.presence.connections)
        if (
            watchers >= self._limits.watchers_per_table
            and room.table.device_of(connection.key) is None
        ):
            raise Refusal("too_many_sockets")
        outlet.post(frames.welcome(token, self._build))
        try:
            room.enter(connection)
            while (text := await _next_text(socket)) is not None:
                await self._answer(room, connection, text)
        finally:
            room.presence.remove(connection, self._clock.now())

    async def _answer(self, room: Room, sender: Connection, text: str) -> None:
        now, post = self._clock.now(), sender.outlet.post
        returned, sender.heard = now - sender.heard >= AWAY_AFTER, now
        if returned:
            room.check_presence()
        try:
            if not sender.messages.spend(now):
                raise Refusal("too_fast")
            message = messages.decode(text, messages.MESSAGES)
            if type(message) is messages.Ping:
                post(frames.PONG)
            elif type(message) is not messages.Pong:
                result = await commands.carry_out(room, sender, message)
                if message.id is not None:
                    post(frames.ok(message.id, result))
        except VolcanoError as problem:
            post(frames.error(messages.id_of(text), as_refusal(problem)))
        except Exception:
            log.exception("Table %s: a message could not be handled.", room.code)
            post(frames.error(messages.id_of(text), Refusal("failed")))
