"""A server clock that moves only when a test says so."""

import heapq
import itertools

from volcano.rooms.clock import Clock


class ManualTimer:
    def __init__(self, callback):
        self.callback = callback

    def cancel(self):
        self.callback = None


class ManualClock(Clock):
    def __init__(self):
        self.ms = 1_000_000
        self._timers = []
        self._order = itertools.count()

    def now(self):
        return self.ms

    def date(self):
        return 1_800_000_000 + self.ms // 1000

    def call_at(self, when, callback):
        timer = ManualTimer(callback)
        heapq.heappush(self._timers, (when, next(self._order), timer))
        return timer

    def next_due(self, until):
        """Moves to the next timer that is due by then and gives its callback, if there is one."""
        while self._timers and self._timers[0][0] <= until:
            when, _, timer = heapq.heappop(self._timers)
            if timer.callback is not None:
                self.ms = max(self.ms, when)
                return timer.callback
        return None

    def forget_timers(self):
        self._timers.clear()
