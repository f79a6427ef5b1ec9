"""The sockets at a table, and which devices have shown a sign of life."""

from volcano.server import frames
from volcano.server.connection import Connection
from volcano.server.roles import AWAY_AFTER
from volcano.server.settings import SOCKETS_PER_DEVICE

# A background tab's timers sleep, but it still answers a message.
PING_AFTER = 2000
HANG_UP_AFTER = 60_000


class Presence:
    def __init__(self, now: int) -> None:
        self.connections: list[Connection] = []
        # Closed sockets still count until they are five seconds old, so a reload is not a leaving.
        self._lately: dict[str, int] = {}
        self.empty_since = now

    def expect(self, key: str, now: int) -> None:
        self._lately[key] = max(now, self._lately.get(key, now))

    def add(self, connection: Connection) -> None:
        twins = [other for other in self.connections if other.key == connection.key]
        if len(twins) >= SOCKETS_PER_DEVICE:
            self.connections.remove(quietest := min(twins, key=lambda twin: twin.heard))
            quietest.outlet.hang_up()
        self.connections.append(connection)

    def remove(self, connection: Connection, now: int) -> None:
        if connection in self.connections:
            self.connections.remove(connection)
            self.expect(connection.key, connection.heard)
            self.empty_since = now

    def alive(self, now: int) -> set[str]:
        """The keys of the devices that are here."""
        since = now - AWAY_AFTER
        if self._lately:
            self._lately = {key: heard for key, heard in self._lately.items() if heard > since}
        return {c.key for c in self.connections if c.heard > since}.union(self._lately)

    def check_pulses(self, now: int) -> None:
        for connection in self.connections:
            if now - connection.heard >= HANG_UP_AFTER:
                connection.outlet.hang_up()
            elif now - connection.heard >= PING_AFTER <= now - connection.pinged:
                connection.pinged = now
                connection.outlet.post(frames.PING)

    def tell_all(self, frame: bytes) -> None:
        for connection in self.connections:
            connection.outlet.post(frame)
