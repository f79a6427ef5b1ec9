"""How much of the host's phone its guests may use. Each is stated in docs/hosts/static.md."""

from volcano.rooms.clock import Clock
from volcano.rooms.limits import Limits
from volcano.rooms.rates import Allowances
from volcano.rooms.refusal import Refusal
from volcano.rooms.wire import messages

MINUTE, HOUR = 60_000, 3_600_000
# Five guests and a TV, each with a socket that is being replaced.
LIMITS = Limits(watchers_per_table=12, sockets_per_address=4, uploads_per_minute=20)
# All who are seated share this many rations, and so do all who are not.
CROWD = 3
ACTIONS_PER_HOUR = 3000


class Ration:
    """It outlasts any socket. A new name brings a new one, but only out of the crowd's."""

    def __init__(self, clock: Clock, size: int, period: int) -> None:
        self._clock = clock
        self._each, self._crowds = Allowances(size, period), Allowances(CROWD * size, period)

    def spend(self, who: str, seated: bool = False) -> None:
        now, crowd = self._clock.now(), "seated" if seated else "standing"
        who = f"{crowd} {who}"
        if self._each.is_spent(who, now) or not self._crowds.spend(crowd, now):
            raise Refusal("too_fast")
        self._each.spend(who, now)


class Rations:
    def __init__(self, clock: Clock) -> None:
        self.messages = Ration(clock, 2 * LIMITS.messages_per_second, 2000)
        self.hellos = Ration(clock, 60, MINUTE)
        self.requests = Ration(clock, 60, MINUTE)
        self.uploads = Ration(clock, LIMITS.uploads_per_minute, MINUTE)
        # Each of these plays a whole game through, on the thread that runs the table.
        self.new_replays = Ration(clock, 8, 3 * MINUTE)
        # Each of these lets the coach work for a moment.
        self.spells = Ration(clock, 120, MINUTE)
        looks_back = Ration(clock, 12, MINUTE)
        self.by_message: dict[type, Ration] = {
            messages.History: looks_back,
            messages.Story: looks_back,
            messages.Hint: Ration(clock, 20, MINUTE),
            # Only these make the store grow.
            messages.Act: Ration(clock, ACTIONS_PER_HOUR, HOUR),
            messages.Start: Ration(clock, 30, HOUR),
        }
