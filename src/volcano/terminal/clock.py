"""Table time at a terminal."""

from collections.abc import Callable

from volcano.core.match import Match, catch_up, time_of


class TableClock:
    """Follows real time, from wherever the match had got to."""

    def __init__(self, match: Match, seconds: Callable[[], float]) -> None:
        self._match, self._seconds = match, seconds
        self._origin = time_of(match) - round(seconds() * 1000)

    def now(self) -> int:
        return self._origin + round(self._seconds() * 1000)

    def skip_to(self, at: int) -> None:
        """Lets time pass without waiting for it."""
        self._origin += max(0, at - self.now())

    def catch_up(self) -> int:
        """Records whatever has happened by itself, and gives the time up to which it looked."""
        catch_up(self._match, now := self.now())
        return now
