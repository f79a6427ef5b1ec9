"""A socket's life: its hello, its messages and its end."""

import logging
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from volcano.core.errors import VolcanoError
from volcano.server import codes, commands, frames, messages
from volcano.server.connection import Connection
from volcano.server.gate import Gate, address_of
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
    data: bytes = event["bytes"]
    return data.decode(errors="surrogateescape")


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
                if outlet.is_open and outlet.writable.is_set():  # or closing would wait for ever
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
        key, address = codes.key_of(token), address_of(socket)
        code, _ = await self._gate.find_table(socket, key)
        room = await self._hub.room(code)
        if room.table.device_of(key) is None:
            room.presence.make_room_for_watcher(address)
        connection = Connection(outlet, key, address, self._limits, self._clock.now())
        outlet.post(frames.welcome(token, self._build))
        try:
            room.enter(connection)
            while (text := await _next_text(socket)) is not None:
                now = self._clock.now()
                returned, connection.heard = now - connection.heard >= AWAY_AFTER, now
                if returned:
                    room.check_presence()
                if connection.messages.spend(now):
                    await _answer(room, connection, text)
                elif connection.excess.spend(now):
                    outlet.post(frames.error(messages.id_of(text), Refusal("too_fast")))
                else:
                    raise Refusal("too_fast")
        finally:
            room.presence.remove(connection, self._clock.now())


async def _answer(room: Room, sender: Connection, text: str) -> None:
    try:
        message = messages.decode(text, messages.MESSAGES)
    except VolcanoError as problem:
        sender.outlet.post(frames.error(messages.id_of(text), as_refusal(problem)))
        return
    if type(message) is messages.Ping:
        sender.outlet.post(frames.PONG)
    elif type(message) in commands.QUESTIONS:  # the socket must be heard in the meantime
        room.services.spawn(_obey(room, sender, message))
    elif type(message) is not messages.Pong:
        await _obey(room, sender, message)


async def _obey(room: Room, sender: Connection, message: messages.Message) -> None:
    try:
        result = await commands.carry_out(room, sender, message)
        if message.id is not None:
            sender.outlet.post(frames.ok(message.id, result))
    except VolcanoError as problem:
        sender.outlet.post(frames.error(message.id, as_refusal(problem)))
    except Exception:
        log.exception("Table %s: a message could not be handled.", room.code)
        sender.outlet.post(frames.error(message.id, Refusal("failed")))
