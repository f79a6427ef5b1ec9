"""The sockets at a table, and which devices have shown a sign of life."""

from collections import Counter

from volcano.server import frames
from volcano.server.connection import Connection
from volcano.server.rates import Allowances
from volcano.server.refusal import Refusal
from volcano.server.roles import AWAY_AFTER, Roles, assign
from volcano.server.settings import SOCKETS_PER_DEVICE, Limits
from volcano.server.table import Table

# A background tab's timers sleep, but it still answers a message.
PING_AFTER = 2000
HANG_UP_AFTER = 60_000
# The spectators at one address share this many players' remarks.
CROWD = 5


class Presence:
    def __init__(self, limits: Limits, now: int) -> None:
        self.connections: list[Connection] = []
        self.empty_since = self._since = now
        self._limits = limits
        # Closed sockets still count until they are five seconds old, so a reload is not a leaving.
        self._lately: dict[str, int] = {}
        self._here: set[str] = set()
        self._host_may_return = True
        # Not by socket, or a new socket would bring a new allowance.
        burst = max(1, limits.remarks_per_minute // 6)
        period = 60_000 * burst // limits.remarks_per_minute
        self._players_remarks = Allowances(burst, period)
        self._watchers_remarks = Allowances(CROWD * burst, period)

    def expect(self, key: str, now: int) -> None:
        self._lately[key] = max(now, self._lately.get(key, now))

    def make_room_for_watcher(self, address: str) -> None:
        """At a full table the address with most spectators gives way, so it cannot bar others."""
        watchers = [c for c in self.connections if c.device is None and c.outlet.is_open]
        if len(watchers) < self._limits.watchers_per_table:
            return
        counts = Counter(watcher.address for watcher in watchers)
        greediest, most = counts.most_common(1)[0]
        if most <= counts[address] + 1:
            raise Refusal("too_many_sockets")
        next(c for c in reversed(watchers) if c.address == greediest).outlet.hang_up()

    def add(self, connection: Connection) -> None:
        twins = [c for c in self.connections if c.key == connection.key and c.outlet.is_open]
        if len(twins) >= SOCKETS_PER_DEVICE:
            min(twins, key=lambda twin: twin.heard).outlet.hang_up()
        self.connections.append(connection)

    def remove(self, connection: Connection, now: int) -> None:
        if connection in self.connections:
            self.connections.remove(connection)
            self.expect(connection.key, connection.heard)
            self.empty_since = now

    def allow_remark(self, sender: Connection, now: int) -> None:
        if sender.seats:
            allowed = self._players_remarks.spend(sender.key, now)
        else:
            allowed = self._watchers_remarks.spend(sender.address, now)
        if not allowed:
            raise Refusal("too_fast")

    def call_roll(self, now: int) -> bool:
        """Finds which devices are here, and says whether that has changed."""
        since = now - AWAY_AFTER
        if self._lately:
            self._lately = {key: heard for key, heard in self._lately.items() if heard > since}
        here = {c.key for c in self.connections if c.heard > since}.union(self._lately)
        # After a restart, the host gets as long to come back as anyone gets to be away.
        host_may_return = self._since > since
        if here == self._here and host_may_return == self._host_may_return:
            return False
        self._here, self._host_may_return = here, host_may_return
        return True

    def roles_at(self, table: Table) -> Roles:
        here = {device.id for device in table.devices if device.key in self._here}
        return assign(table, here, bool(self._here), self._host_may_return)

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
