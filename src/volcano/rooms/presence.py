"""The connections at a table, and which devices have shown a sign of life."""

from collections import Counter
from collections.abc import Sequence

from volcano.rooms.connection import Connection
from volcano.rooms.limits import SOCKETS_PER_DEVICE, Limits
from volcano.rooms.rates import Allowances
from volcano.rooms.refusal import Refusal
from volcano.rooms.table.model import Table
from volcano.rooms.table.roles import AWAY_AFTER, Roles, assign
from volcano.rooms.wire import frames
from volcano.rooms.wire.notes import Note
from volcano.rooms.wire.table_frame import public_table, table_for

# Any frame and any message is a sign of life, so a ping only fills a silence: ours, which a page
# would take for a dead socket, or that of a client that speaks only when it is asked.
QUIET_FOR, ASK_AFTER = 1750, 3250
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
        self.host_may_return = True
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

    def doubt_all_but(self, key: str | None, now: int) -> None:
        """They are away until they are next heard."""
        self._lately = {each: heard for each, heard in self._lately.items() if each == key}
        for connection in self.connections:
            if connection.key != key:
                connection.heard = min(connection.heard, now - AWAY_AFTER)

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
        if here == self._here and host_may_return == self.host_may_return:
            return False
        self._here, self.host_may_return = here, host_may_return
        return True

    def roles_at(self, table: Table) -> Roles:
        here = {person.id for person in table.people if person.key in self._here}
        return assign(table, here, bool(self._here))

    def check_pulses(self, now: int) -> None:
        for connection in self.connections:
            unheard = now - connection.heard
            overdue = unheard >= ASK_AFTER and connection.pinged < connection.heard + ASK_AFTER
            if unheard >= HANG_UP_AFTER:
                connection.outlet.hang_up()
            elif overdue or now - connection.told >= QUIET_FOR:
                connection.pinged = now
                connection.tell(frames.PING, now)

    def tell_all(self, note: Note) -> None:
        frame = frames.encode(note)
        for connection in self.connections:
            connection.outlet.post(frame)


def show_table(connections: Sequence[Connection], code: str, table: Table, roles: Roles) -> None:
    """A connection plays the seats that it was last told of."""
    if not connections:
        return
    frame = public_table(code, table, roles)
    for connection in connections:
        device = connection.device = table.device_of(connection.key)
        connection.seats = [seat for seat, player in enumerate(roles.players) if player == device]
        connection.outlet.post(table_for(frame, table, connection.key))
