"""Table time, which stands still on hold, and the one timer that it needs."""

from collections.abc import Callable
from typing import Literal

from volcano.rooms.clock import Timer
from volcano.rooms.play.session import Session
from volcano.rooms.refusal import Refusal
from volcano.rooms.services import Services
from volcano.rooms.store import writes

COUNTDOWN = 3000
RETRY_SAVING = 2000

Hold = Literal["away", "disk", "countdown"]


class TableTime:
    def __init__(self, services: Services, code: str, time: int, wake: Callable[[], None]) -> None:
        self._services = services
        self._code = code
        self._wake = wake
        self._time = time
        # The host's time since which table time has flowed, or None while it stands.
        self._anchor: int | None = None
        self._timer: Timer | None = None
        self._timer_at: int | None = None
        self._resumes_at = 0
        # A room that has just been loaded was on hold while it was out of memory.
        self.hold: Hold | None = "away"
        self.unsaved = False

    @property
    def flowing(self) -> bool:
        return self._anchor is not None

    def now(self) -> int:
        if self._anchor is None:
            return self._time
        return self._time + self._services.clock.now() - self._anchor

    @property
    def countdown_left(self) -> int | None:
        left = self._resumes_at - self._services.clock.now()
        return max(0, left) if self.hold == "countdown" else None

    def reset(self, time: int) -> None:
        if self.flowing or self._time:  # the last game's time may still be on its way to the disk
            self._services.spawn(self.save())
        self._time, self._anchor = time, None
        self.release()

    def count_in(self) -> None:
        """A running clock then waits for a countdown, as when a player has come back."""
        self.hold = "away"

    def skip(self, ms: int) -> None:
        self._time += ms
        self._services.spawn(self.save())

    def release(self) -> None:
        """A player has acted, so the disk works and nobody needs counting in."""
        if self.unsaved:
            self._services.spawn(self.save())
        self.hold, self.unsaved = None, False

    def update(self, session: Session | None, missing: bool) -> None:
        """Holds, counts down or flows, and sets the timer for whatever is due next."""
        now = self._services.clock.now()
        deadline = session.deadline if session else None
        running = session is not None and session.running
        ticking = running or deadline is not None
        if ticking and (self.unsaved or missing):
            self.hold = "disk" if self.unsaved else "away"
        elif running and self.hold in ("away", "disk"):
            self.hold, self._resumes_at = "countdown", now + COUNTDOWN
        elif not running or now >= self._resumes_at:
            self.hold = None
        self._flow(ticking and self.hold is None)
        if self.unsaved:
            self._set_timer(self._timer_at if self._is_ahead(now) else now + RETRY_SAVING)
        elif self.hold == "countdown":
            self._set_timer(self._resumes_at)
        elif deadline is not None and self._anchor is not None:
            self._set_timer(self._anchor + deadline - self._time)
        else:
            self._set_timer(None)

    def _is_ahead(self, now: int) -> bool:
        return self._timer_at is not None and now < self._timer_at <= now + RETRY_SAVING

    def stop(self) -> None:
        """For a room that is leaving memory."""
        self._set_timer(None)
        self._time, self._anchor = self.now(), None
        self._wake = lambda: None

    def statement(self) -> writes.Statement:
        return writes.put_time(self._code, self._time, self._anchor, self._services.clock.date())

    async def save(self) -> None:
        try:
            await self._services.store.write([self.statement()])
        except Refusal:
            if not self.unsaved:
                self.unsaved = True
                self._wake()
        else:
            self.unsaved = False

    def _flow(self, flowing: bool) -> None:
        if flowing != self.flowing:
            self._time = self.now()
            self._anchor = self._services.clock.now() if flowing else None
            self._services.spawn(self.save())

    def _set_timer(self, when: int | None) -> None:
        if when != self._timer_at:
            if self._timer is not None:
                self._timer.cancel()
            self._timer_at = when
            self._timer = None if when is None else self._services.clock.call_at(when, self._ring)

    def _ring(self) -> None:
        self._timer = self._timer_at = None
        self._wake()
