"""The electronic volcano's clock, as a value. Times are milliseconds."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

MINUTE = 60_000
TAUNT_AT = MINUTE
LONGEST_PAUSE = 10 * MINUTE

Status = Literal["waiting", "running", "paused", "stopped"]


class Clock(Struct, frozen=True, gc=False):
    status: Status
    # None when the game is played with no clock.
    remaining: int | None
    # The table time at which these readings hold.
    at: int = 0
    # How long it has run in all, which tells a bot the table's speed.
    played: int = 0
    pause_left: int | None = None

    def advance(self, at: int) -> "Clock":
        status, remaining, passed = self.status, self.remaining, at - self.at
        if self.pause_left is not None:
            if passed < self.pause_left:
                return replace(self, at=at, pause_left=self.pause_left - passed)
            status, passed = "running", passed - self.pause_left
        if status != "running":
            return replace(self, at=at)
        if remaining is None:
            return Clock(status, None, at, self.played + passed)
        if passed >= remaining:
            return Clock("stopped", 0, at, self.played + remaining)
        return Clock(status, remaining - passed, at, self.played + passed)

    def run(self) -> "Clock":
        return replace(self, status="running", pause_left=None)

    def pause(self) -> "Clock":
        return replace(self, status="paused", pause_left=LONGEST_PAUSE)

    def stop(self) -> "Clock":
        return replace(self, status="stopped")

    def set_to(self, remaining: int | None) -> "Clock":
        return replace(self, remaining=remaining)

    @property
    def in_last_minute(self) -> bool:
        return self.remaining is not None and self.remaining <= TAUNT_AT

    @property
    def deadline(self) -> int | None:
        """When the pause ends, the Tiki taunts or the volcano erupts: whichever is next."""
        if self.pause_left is not None:
            return self.at + self.pause_left
        if self.status != "running" or self.remaining is None:
            return None
        return self.at + self.remaining - (TAUNT_AT if self.remaining > TAUNT_AT else 0)
