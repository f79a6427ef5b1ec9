"""One socket at a table."""

from collections.abc import Sequence

from volcano.server.outlet import Outlet
from volcano.server.rates import Allowance
from volcano.server.settings import Limits


class Connection:
    __slots__ = ("device", "heard", "key", "messages", "outlet", "pinged", "remarks", "seats")

    def __init__(self, outlet: Outlet, key: str, limits: Limits, now: int) -> None:
        self.outlet = outlet
        self.key = key
        self.heard = self.pinged = now
        self.messages = Allowance(2 * limits.messages_per_second, 2000, now)
        self.remarks = Allowance(max(1, limits.remarks_per_minute // 6), 10_000, now)
        # Kept up to date by the room. A spectator has no device and no seats.
        self.device: int | None = None
        self.seats: Sequence[int] = ()
