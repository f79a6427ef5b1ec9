"""One page at a table."""

from collections.abc import Sequence

from volcano.rooms.ports import Outlet


class Connection:
    __slots__ = ("address", "device", "heard", "key", "outlet", "pinged", "seats", "told")

    def __init__(self, outlet: Outlet, key: str, address: str, now: int) -> None:
        self.outlet = outlet
        self.key = key
        # What the host knows its client by. Spectators who share one share their limits.
        self.address = address
        self.heard = self.told = self.pinged = now
        # Kept up to date by the room. A spectator has no device and no seats.
        self.device: int | None = None
        self.seats: Sequence[int] = ()

    def tell(self, frame: bytes, now: int) -> None:
        self.told = now
        self.outlet.post(frame)
