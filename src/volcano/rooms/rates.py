"""Allowances that refill with time."""


class Allowance:
    """Holds `size` uses, and refills completely in `period` milliseconds."""

    __slots__ = ("_at", "_left", "_rate", "_size")

    def __init__(self, size: int, period: int, now: int) -> None:
        self._size = size
        self._rate = size / period
        self._left = float(size)
        self._at = now

    def left(self, now: int) -> float:
        self._left = min(self._size, self._left + (now - self._at) * self._rate)
        self._at = now
        return self._left

    def spend(self, now: int) -> bool:
        if self.left(now) < 1:
            return False
        self._left -= 1
        return True


class Allowances:
    """One allowance for each client."""

    def __init__(self, size: int, period: int) -> None:
        self._size = size
        self._period = period
        self._used: dict[str, Allowance] = {}
        self._tidy_at = 0

    def spend(self, client: str, now: int) -> bool:
        if now >= self._tidy_at:  # a full allowance is as good as none
            self._tidy_at = now + self._period
            self._used = {key: a for key, a in self._used.items() if a.left(now) < self._size}
        if client not in self._used:
            self._used[client] = Allowance(self._size, self._period, now)
        return self._used[client].spend(now)

    def is_spent(self, client: str, now: int) -> bool:
        return client in self._used and self._used[client].left(now) < 1
