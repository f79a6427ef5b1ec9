"""The host's time, behind an interface that tests can replace."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol

# The hub reads the clock twice a second, so a longer gap means that the machine was asleep.
LONGEST_GAP = 3000


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    """Leaves out time during which the host did not run: nobody could play in it."""

    # How often that has happened.
    sleeps = 0

    def __init__(self, nanoseconds: Callable[[], int] = time.monotonic_ns) -> None:
        self._nanoseconds = nanoseconds
        self._last = nanoseconds() // 1_000_000
        self._slept = 0

    def now(self) -> int:
        """Milliseconds on a clock that never goes back."""
        reading = self._nanoseconds() // 1_000_000
        if reading - self._last > LONGEST_GAP:
            self._slept += reading - self._last
            self.sleeps += 1
        self._last = reading
        return reading - self._slept

    def date(self) -> int:
        """Seconds since 1970."""
        return int(time.time())

    def call_at(self, when: int, callback: Callable[[], object]) -> Timer:
        return _Alarm(self, when, callback)


class _Alarm:
    """Never early, though the loop rounds its delays and may have counted a sleep."""

    __slots__ = ("_callback", "_clock", "_handle", "_when")

    def __init__(self, clock: Clock, when: int, callback: Callable[[], object]) -> None:
        self._clock = clock
        self._when = when
        self._callback = callback
        self._wait()

    def _wait(self) -> None:
        delay = max(0, self._when - self._clock.now() + 1) / 1000
        self._handle = asyncio.get_running_loop().call_later(delay, self._ring)

    def _ring(self) -> None:
        if self._clock.now() < self._when:
            self._wait()
        else:
            self._callback()

    def cancel(self) -> None:
        self._handle.cancel()
