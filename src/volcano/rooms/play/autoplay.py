"""When bots act: after their delay for their own seats, and for a person whose time runs out."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial

from volcano.core.game import Action, Step
from volcano.core.text import Phrase
from volcano.rooms.clock import Timer
from volcano.rooms.play.minds import Minds
from volcano.rooms.play.racing import race
from volcano.rooms.play.session import Session
from volcano.rooms.refusal import Refusal
from volcano.rooms.services import Services
from volcano.rooms.table.roles import Roles
from volcano.rooms.table.seating import STAND_IN

# A bot starts thinking this long before it is due. With secrets to keep it starts early, so that
# its delay never shows its thinking; without, it starts late, to see the clock and who points.
HEAD_START = {True: 2000, False: 250}
RETRY = 2000
# The share of its delay that a quick bot really waits.
QUICK = 0.3
# The delay while a person skips to their turn. With none, a bot's thinking would show.
BRISK = 100


@dataclass(eq=False, slots=True)
class Turn:
    """A decision that a bot will make unless someone else does first."""

    seat: int
    decision: int
    # The seat's player when this was planned: a bot's level, or a device on the turn timer.
    player: str | int
    due: int
    # Table time that it does not wait for, but that the clock is charged when it acts.
    owed: int = 0
    timer: Timer | None = None


class Autoplay:
    def __init__(
        self,
        services: Services,
        code: str,
        session: Session,
        play: Callable[[Turn, Action, Phrase | None], Awaitable[None]],
        play_out: Callable[[Turn, Sequence[Step]], Awaitable[None]],
    ) -> None:
        self._services = services
        self._code = code
        self._session = session
        self._play = play
        self._play_out = play_out
        self._players: Sequence[str | int] = ()
        self._turns: dict[int, Turn] = {}
        self.minds = Minds(services, code, session)
        self.hurried = False
        self._brisk = False

    def update(self, roles: Roles, turn_seconds: int | None, held: bool, quick: bool) -> None:
        session = self._session
        if session.game.timing is not None:  # a game with its own clock needs no other
            turn_seconds = None
        asked = session.state.to_act if roles.attended and not held else ()
        wanted = [s for s in asked if turn_seconds or isinstance(roles.players[s], str)]
        self._players = roles.players
        if self.hurried:  # one turn races for all
            wanted = wanted[:1]
        for seat, turn in list(self._turns.items()):
            same = turn.decision == session.decision(seat) and turn.player == roles.players[seat]
            if seat not in wanted or not same:
                self._drop(seat)
        for seat in wanted:
            if seat not in self._turns:
                player, delay = roles.players[seat], session.game.bot_delay(session.state)
                if isinstance(player, int):
                    delay += (turn_seconds or 0) * 1000
                elif self._brisk:
                    delay = min(delay, BRISK)
                owed = round(delay * (1 - QUICK)) if quick and session.game.timing else 0
                self._plan(seat, player, 0 if self.hurried else delay - owed, owed)
        if self._brisk:
            people = {s for s, player in enumerate(roles.players) if isinstance(player, int)}
            in_play = not people.isdisjoint(session.game.still_in(session.state))
            self._brisk = in_play and people.isdisjoint(asked)

    def skip_to_a_person(self) -> None:
        """From the next update, bots are brisk until a person is asked or none is left in."""
        self._brisk, soon = True, self._services.clock.now() + BRISK
        for seat, turn in list(self._turns.items()):
            if isinstance(turn.player, str) and turn.due > soon:
                self._drop(seat)

    def hurry(self, hurried: bool) -> None:
        """Turns the delays off or on, and plans every turn anew at the next update."""
        self.hurried = hurried
        self.restart_timers()

    def restart_timers(self, device: int | None = None) -> None:
        """People who share a device take their time one after another. None restarts all."""
        for seat, turn in list(self._turns.items()):
            if device is None or turn.player == device:
                self._drop(seat)

    def time_left(self) -> dict[int, int]:
        """Milliseconds on the turn timer, by seat."""
        if not self._turns:
            return {}
        now = self._services.clock.now()
        people = (turn for turn in self._turns.values() if isinstance(turn.player, int))
        return {turn.seat: max(0, turn.due - now) for turn in people}

    def is_current(self, turn: Turn) -> bool:
        return self._turns.get(turn.seat) is turn

    def _drop(self, seat: int) -> None:
        if (timer := self._turns.pop(seat).timer) is not None:
            timer.cancel()

    def _plan(self, seat: int, player: str | int, delay: int, owed: int) -> None:
        services = self._services
        turn = Turn(seat, self._session.decision(seat), player, services.clock.now() + delay, owed)
        self._turns[seat] = turn
        thinks_at = turn.due - HEAD_START[self._session.game.private_views]
        turn.timer = services.clock.call_at(thinks_at, lambda: services.spawn(self._think(turn)))

    async def _think(self, turn: Turn) -> None:
        if not self.is_current(turn):
            return
        if self.hurried and isinstance(turn.player, str):
            await self._race(turn)
            return
        level = turn.player if isinstance(turn.player, str) else STAND_IN
        action, remark = await self.minds.choose(turn.seat, level)
        if self.is_current(turn):
            play = partial(self._play, turn, action, remark)
            turn.timer = self._services.clock.call_at(
                turn.due, lambda: self._services.spawn(self._act(turn, play))
            )

    async def _race(self, turn: Turn) -> None:
        steps = await race(
            self._services, self._code, self._session, self._players, lambda: self.is_current(turn)
        )
        if steps:
            await self._act(turn, partial(self._play_out, turn, steps))

    async def _act(self, turn: Turn, play: Callable[[], Awaitable[None]]) -> None:
        try:
            await play()
        except Refusal:
            if self.is_current(turn):
                self._plan(turn.seat, turn.player, RETRY, turn.owed)
