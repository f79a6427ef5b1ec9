"""A table in memory. It does one thing at a time, and tells nobody until it is committed."""

import asyncio
import logging
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from volcano.core import record
from volcano.core.errors import IllegalAction
from volcano.core.game import Action, Event, Step
from volcano.core.text import Phrase
from volcano.registry import find_game
from volcano.server import frames, seating, store
from volcano.server.autoplay import Autoplay, Turn
from volcano.server.connection import Connection
from volcano.server.presence import Presence
from volcano.server.refusal import Refusal
from volcano.server.roles import AWAY_AFTER, Roles, assign
from volcano.server.services import Services
from volcano.server.session import Header, Session
from volcano.server.table import Table
from volcano.server.tabletime import TableTime

log = logging.getLogger("volcano")
RECEIPTS_KEPT = 32


class Room:
    """Callers of the async methods hold `lock`."""

    def __init__(
        self, services: Services, code: str, table: Table, session: Session | None, time: int
    ) -> None:
        self.services = services
        self.code = code
        self.table = table
        self.lock = asyncio.Lock()
        self.time = TableTime(services, code, time, self._wake)
        # The first answer to each recent message: None if it was carried out.
        self.receipts: dict[str, Refusal | None] = {}
        self._loaded = services.clock.now()
        self._closed = False
        self.presence = Presence(self._loaded)
        self._here: tuple[set[str], bool] = set(), True
        self.roles = self._assign_roles()
        self.session: Session | None = None
        self.autoplay: Autoplay | None = None
        self._set_session(session)

    # Who is here

    def enter(self, connection: Connection) -> None:
        self.check_presence(also=connection.key)
        self.presence.add(connection)
        self._show_table(connection)
        if self.session is not None:
            self._show_game([connection], list(self.session.recent), jump=True)

    def check_presence(self, also: str | None = None) -> None:
        now = self.services.clock.now()
        alive = self.presence.alive(now) | {also} if also else self.presence.alive(now)
        # After a restart, the host gets as long to come back as anyone gets to be away.
        here = alive, now - self._loaded < AWAY_AFTER
        if here == self._here:
            return
        self._here = here
        if (roles := self._assign_roles()) != self.roles:
            self._publish(roles)
        if self._without_needless_covers() is not self.table:
            self.services.spawn(self._end_covers())

    def _assign_roles(self) -> Roles:
        keys, host_may_return = self._here
        here = {device.id for device in self.table.devices if device.key in keys}
        return assign(self.table, here, bool(keys), host_may_return)

    def _without_needless_covers(self) -> Table:
        table = self.table
        for place, seat in enumerate(table.seats):
            if seat.cover is not None and place not in self.roles.away:
                table = seating.change_seat(table, seat.id, cover=None)
        return table

    async def _end_covers(self) -> None:
        async with self.lock:
            await self.change(self._without_needless_covers())

    # Changes

    async def change(self, table: Table) -> None:
        if table == self.table:
            return
        await self._commit([self._put(table)])
        if self.autoplay is not None and table.house.turn_seconds != self.table.house.turn_seconds:
            self.autoplay.restart_timers()
        self.table = table
        if table.status == "lobby":
            self._set_session(None)
        self._publish(self._assign_roles())

    async def start_game(self) -> None:
        table = replace(self.table, number=self.table.number + 1, status="playing")
        session = Session(find_game(table.game), seating.game_options(table), table.number)
        header = Header(record.FORMAT, table.game, session.options, [s.name for s in table.seats])
        steps = session.chance(session.state, 0, self.services.random)
        writes = [self._put(table), store.put_game(self.code, table.number, header)]
        writes.append(store.put_time(self.code, 0, None, self.services.clock.date()))
        await self._commit(writes, self._rows(session, steps, None))
        events = session.take(steps)
        self.table = table
        self._set_session(session)
        self.time.reset()
        log.info(
            "Table %s: game %d, %s for %d.", self.code, table.number, table.game, len(table.seats)
        )
        self._publish(self._assign_roles(), events)

    async def save_new(self) -> None:
        await self._commit([self._put(self.table)])

    def attempt(self, seat: int | None, action: Any) -> list[Step]:
        assert self.session is not None
        return self.session.attempt(seat, action, self.time.now(), self.services.random)

    async def play(self, steps: Sequence[Step], receipt: str | None = None) -> None:
        session, autoplay = self.session, self.autoplay
        assert session is not None and autoplay is not None
        outcome = steps[-1].after.outcome
        table = self.table if outcome is None else seating.score(self.table, outcome.winners)
        writes = () if outcome is None else [self._put(table)]
        await self._commit(writes, self._rows(session, steps, receipt))
        events = session.take(steps)
        autoplay.minds.witness(steps)
        if (seat := steps[0].seat) is not None:
            self.time.release()
            if table.house.turn_seconds and type(player := self.roles.players[seat]) is int:
                autoplay.restart_timers(player)
        if outcome is None:
            self._update_timers()
            self._show_game(self.presence.connections, events, autoplay.hurried)
        else:
            self.table = table
            log.info("Table %s: game %d ended.", self.code, table.number)
            self._publish(self.roles, events)

    def hurry(self) -> None:
        assert self.autoplay is not None
        self.autoplay.hurried = True
        self.autoplay.restart_timers()
        self._update_timers()

    def remember(self, receipt: str, answer: Refusal | None) -> None:
        self.receipts[receipt] = answer
        if len(self.receipts) > RECEIPTS_KEPT:
            del self.receipts[next(iter(self.receipts))]

    def close(self) -> store.Statement:
        """Stops everything, and gives the write that records when."""
        self._closed = True
        self.time.stop()
        if self.autoplay is not None:
            self.autoplay.restart_timers()
        return self.time.statement()

    def _set_session(self, session: Session | None) -> None:
        if self.autoplay is not None:
            self.autoplay.restart_timers()
        self.session, self.autoplay = session, None
        if session is not None:
            self.autoplay = Autoplay(self.services, self.code, session, self._play_for_bot)

    def _put(self, table: Table) -> store.Statement:
        return store.put_table(self.code, table, self.services.clock.date())

    def _rows(
        self, session: Session, steps: Sequence[Step], receipt: str | None
    ) -> list[store.EntryRow]:
        return [
            (self.code, session.number, position, record.entry_of(session.game, step), receipt)
            for position, step in enumerate(steps, session.entries)
        ]

    async def _commit(
        self, statements: Sequence[store.Statement], entries: Sequence[store.EntryRow] = ()
    ) -> None:
        try:
            await self.services.store.write(statements, entries)
        except Refusal:
            if self.time.flowing:  # the clock must not run while nobody can act
                self.time.unsaved = True
                self._publish(self.roles)
            raise

    # What happens by itself

    async def _play_for_bot(self, turn: Turn, action: Action, remark: Phrase | None) -> None:
        async with self.lock:
            if self.autoplay is None or not self.autoplay.is_current(turn):
                return
            try:
                steps = self.attempt(turn.seat, action)
            except IllegalAction:  # the clock ran out a moment ago
                raise Refusal("stale") from None
            await self.play(steps)
            if isinstance(turn.player, int):
                self.presence.tell_all(frames.note("timeout", turn.seat))
            elif remark is not None:
                self.presence.tell_all(frames.note("say", turn.seat, phrase=remark))

    def _wake(self) -> None:
        self.services.spawn(self._keep_time())

    async def _keep_time(self) -> None:
        async with self.lock:
            if self._closed:
                return
            if self.time.unsaved:
                await self.time.save()
            hold = self.time.hold
            self._update_timers()
            if self.time.hold != hold:
                self._show_game(self.presence.connections)
            session = self.session
            if session is None or session.game.timing is None or not self.time.flowing:
                return
            if (deadline := session.deadline) is not None and deadline <= self.time.now():
                tick = session.game.timing.tick
                await self.play(session.attempt(None, tick, deadline, self.services.random))

    def _update_timers(self) -> None:
        session, roles = self.session, self.roles
        if self._closed:
            return
        if session is None or session.game.timing is not None:
            waiting = session is not None and any(
                seat in roles.unattended for seat in session.state.to_act
            )
            self.time.update(session, waiting or not roles.attended)
        if session is not None and self.autoplay is not None:
            held = session.game.timing is not None and self.time.hold is not None
            self.autoplay.update(roles, self.table.house.turn_seconds, held)

    # Telling the sockets

    def _publish(self, roles: Roles, events: Sequence[Event] = ()) -> None:
        self.roles = roles
        self._update_timers()
        for connection in self.presence.connections:
            self._show_table(connection)
        self._show_game(
            self.presence.connections, events, bool(self.autoplay and self.autoplay.hurried)
        )

    def _show_table(self, connection: Connection) -> None:
        device = connection.device = self.table.device_of(connection.key)
        connection.seats = [
            seat for seat, player in enumerate(self.roles.players) if player == device
        ]
        connection.outlet.post(frames.table(self.code, self.table, self.roles, device))

    def _show_game(
        self, connections: Sequence[Connection], events: Sequence[Event] = (), jump: bool = False
    ) -> None:
        session = self.session
        if session is None or self.autoplay is None or not connections:
            return
        frame = frames.public_game(session, self.time, events, jump)
        frame.turn_ms = self.autoplay.time_left()
        frame.can_skip = self.can_skip()
        for connection in connections:
            connection.outlet.post(frames.game_for(frame, session, connection.seats))

    def can_skip(self) -> bool:
        """Whether only bots are left, in a game that no clock decides."""
        session, seats = self.session, self.table.seats
        if session is None or session.game.timing is not None or session.state.outcome:
            return False
        return all(seats[seat].bot for seat in session.game.still_in(session.state))
