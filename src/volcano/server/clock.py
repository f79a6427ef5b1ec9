"""The server's time, behind an interface that tests can replace."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def now(self) -> int:
        """Milliseconds on a clock that never goes back."""
        return time.monotonic_ns() // 1_000_000

    def date(self) -> int:
        """Seconds since 1970."""
        return int(time.time())

    def call_at(self, when: int, callback: Callable[[], object]) -> Timer:
        # Loops round to the millisecond, and a timer must not be early.
        delay = max(0, when - self.now() + 1) / 1000
        return asyncio.get_running_loop().call_later(delay, callback)
