"""One page's stay at a table: its hello, its messages in order, and its end."""

import logging
from collections.abc import Awaitable, Callable

from volcano.core.errors import VolcanoError
from volcano.rooms import codes, commands
from volcano.rooms.connection import Connection
from volcano.rooms.ports import Outlet
from volcano.rooms.rates import Allowance
from volcano.rooms.refusal import Refusal, as_refusal
from volcano.rooms.room import Room
from volcano.rooms.services import Services
from volcano.rooms.table.roles import AWAY_AFTER
from volcano.rooms.wire import frames, messages

log = logging.getLogger("volcano")
HELLO_WITHIN = 10_000
# Messages wait here while the disk is slow.
BACKLOG_BYTES = 512 * 1024


def turn_away(outlet: Outlet, problem: VolcanoError) -> None:
    refusal = as_refusal(problem)
    outlet.post(frames.error(None, refusal))
    outlet.close(refusal.code)


class Visit:
    """A host makes one for each socket, and calls `receive` and, at last, `end`."""

    __slots__ = (
        *("_address", "_allowed", "_backlog", "_build", "_busy", "_ended", "_excess"),
        *("_find_room", "_inbox", "_outlet", "_patience", "_services", "_stay", "_toll"),
    )

    def __init__(
        self,
        services: Services,
        outlet: Outlet,
        find_room: Callable[[str], Awaitable[Room]],
        address: str = "",
        build: str = "",
        toll: Callable[[Room, Connection, messages.Message], None] | None = None,
    ) -> None:
        """`find_room` is given the key of the device's token. `toll` may refuse any message."""
        self._services, self._outlet, self._find_room = services, outlet, find_room
        self._address, self._build, self._toll = address, build, toll
        now, rate = services.clock.now(), services.limits.messages_per_second
        self._allowed = Allowance(2 * rate, 2000, now)
        # Refusals cost something too, so a client that ignores this many is cut off.
        self._excess = Allowance(2 * rate, 2000, now)
        self._patience = services.clock.call_at(now + HELLO_WITHIN, outlet.hang_up)
        self._stay: tuple[Room, Connection] | None = None
        self._inbox: list[bytes] = []
        self._backlog = 0
        self._busy = self._ended = False

    def receive(self, data: bytes) -> None:
        if self._stay is not None:
            room, connection = self._stay
            now = self._services.clock.now()
            returned, connection.heard = now - connection.heard >= AWAY_AFTER, now
            if returned:
                room.check_presence()
            if not self._busy and data in _SIGNS_OF_LIFE and self._allowed.spend(now):
                if data == frames.PING:
                    connection.tell(frames.PONG, now)
                return
        self._backlog += len(data) + 1
        if self._backlog > BACKLOG_BYTES:
            turn_away(self._outlet, Refusal("too_fast"))
            return
        self._inbox.append(data)
        if not self._busy:
            self._busy = True
            self._services.spawn(self._work())

    def end(self) -> None:
        self._ended = True
        self._patience.cancel()
        if self._stay is not None and not self._busy:
            room, connection = self._stay
            room.presence.remove(connection, self._services.clock.now())

    async def _work(self) -> None:
        try:
            while self._inbox:
                batch, self._inbox = self._inbox, []
                for data in batch:
                    self._backlog -= len(data) + 1
                    await (self._greet(data) if self._stay is None else self._answer(data))
        except VolcanoError as problem:
            turn_away(self._outlet, problem)
        finally:
            self._busy = False
            if self._ended:
                self.end()

    async def _greet(self, data: bytes) -> None:
        self._patience.cancel()
        hello = messages.decode(data, messages.MESSAGES)
        if not isinstance(hello, messages.Hello):
            raise Refusal("hello_first")
        token = hello.token or codes.new_token()
        room = await self._find_room(key := codes.key_of(token))
        if room.table.device_of(key) is None:
            room.presence.make_room_for_watcher(self._address)
        connection = Connection(self._outlet, key, self._address, self._services.clock.now())
        await room.enter(connection, frames.welcome(token, self._build))
        self._stay = room, connection

    async def _answer(self, data: bytes) -> None:
        assert self._stay is not None
        (room, sender), now = self._stay, self._services.clock.now()
        allowed = self._allowed.spend(now)
        if not allowed and not self._excess.spend(now):
            raise Refusal("too_fast")
        try:
            if not allowed:
                raise Refusal("too_fast")
            message = messages.decode(data, messages.MESSAGES)
            if self._toll is not None:
                self._toll(room, sender, message)
        except VolcanoError as problem:
            sender.outlet.post(frames.error(messages.id_of(data), as_refusal(problem)))
            return
        if type(message) is messages.Ping:
            sender.tell(frames.PONG, now)
        elif type(message) in commands.QUESTIONS:  # the page must be heard in the meantime
            self._services.spawn(_obey(room, sender, message))
        elif type(message) is not messages.Pong:
            await _obey(room, sender, message)


# As pages spell them. They are most of all messages, and need no task.
_SIGNS_OF_LIFE = (frames.PONG, frames.PING)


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
