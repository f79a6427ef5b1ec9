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
    """One allowance for each client address."""

    def __init__(self, size: int, period: int) -> None:
        self._size = size
        self._period = period
        self._used: dict[str, Allowance] = {}
        self._tidy_at = 0

    def spend(self, address: str, now: int) -> bool:
        if now >= self._tidy_at:  # a full allowance is as good as none
            self._tidy_at = now + self._period
            self._used = {key: a for key, a in self._used.items() if a.left(now) < self._size}
        if address not in self._used:
            self._used[address] = Allowance(self._size, self._period, now)
        return self._used[address].spend(now)

    def is_spent(self, address: str, now: int) -> bool:
        return address in self._used and self._used[address].left(now) < 1
