"""One socket at a table."""

from collections.abc import Sequence

from volcano.server.outlet import Outlet
from volcano.server.rates import Allowance
from volcano.server.settings import Limits


class Connection:
    __slots__ = (
        *("address", "device", "excess", "heard", "key"),
        *("messages", "outlet", "pinged", "seats"),
    )

    def __init__(self, outlet: Outlet, key: str, address: str, limits: Limits, now: int) -> None:
        self.outlet = outlet
        self.key = key
        self.address = address
        self.heard = self.pinged = now
        self.messages = Allowance(2 * limits.messages_per_second, 2000, now)
        # Refusals cost something too, so a client that ignores this many is cut off.
        self.excess = Allowance(2 * limits.messages_per_second, 2000, now)
        # Kept up to date by the room. A spectator has no device and no seats.
        self.device: int | None = None
        self.seats: Sequence[int] = ()
