"""A table in memory. It does one thing at a time, and tells nobody until it is committed."""

import asyncio
import logging
from collections.abc import Sequence
from typing import Any

from volcano.core import record
from volcano.core.errors import IllegalAction
from volcano.core.game import Action, Step
from volcano.core.text import Phrase
from volcano.registry import find_game
from volcano.server import frames, latecomers, seating, store
from volcano.server.autoplay import Autoplay, Turn
from volcano.server.connection import Connection
from volcano.server.presence import Presence
from volcano.server.receipts import Receipts, stamped
from volcano.server.refusal import Refusal
from volcano.server.services import Services
from volcano.server.session import Header, Seen, Session
from volcano.server.table import Table
from volcano.server.tabletime import TableTime

log = logging.getLogger("volcano")


class Room:
    """Callers of the async methods hold `lock`. Presence does not wait for it, so `roles` can
    change at any `await`; `table` and `session` cannot."""

    def __init__(
        self, services: Services, code: str, table: Table, session: Session | None, time: int
    ) -> None:
        self.services = services
        self.code = code
        self.table = table
        self.lock = asyncio.Lock()
        self.time = TableTime(services, code, time, self._wake)
        self.receipts = Receipts()
        self.presence = Presence(services.limits, services.clock.now())
        self.roles = self.presence.roles_at(table)
        self.session: Session | None = None
        self.autoplay: Autoplay | None = None
        self._closed = False
        self._set_session(session)
        self._update_timers()

    # Who is here

    def enter(self, connection: Connection) -> None:
        self.presence.expect(connection.key, connection.heard)
        self.check_presence()
        self.presence.add(connection)
        self._show_table(connection)
        if self.session is not None:
            self._show_game([connection], jump=True, recent=True)

    def check_presence(self) -> None:
        changed = self.presence.call_roll(self.services.clock.now())
        if changed and self.presence.roles_at(self.table) != self.roles:
            self._publish()

    def is_idle(self, since: int) -> bool:
        """Whether it has been empty since then, and holds nothing that the store does not."""
        empty = not self.presence.connections and self.presence.empty_since <= since
        return empty and not self.lock.locked() and not self.time.unsaved

    async def _end_covers(self) -> None:
        async with self.lock:
            if not self._closed:
                await self.change(seating.end_covers(self.table, but=self.roles.away))

    # Changes

    async def change(self, table: Table, receipt: str | None = None) -> None:
        if table == self.table:
            return
        table = stamped(table, receipt)
        await self._commit([self._put(table)])
        if (autoplay := self.autoplay) is not None and self.session is not None:
            hurried = autoplay.hurried and self.session.can_skip(table.seats)
            same_timer = table.house.turn_seconds == self.table.house.turn_seconds
            if hurried != autoplay.hurried or not same_timer:
                autoplay.hurry(hurried)
        self.table = table
        self.receipts.forget_strangers(table)
        if table.status == "lobby":
            self._set_session(None)
        self._publish()

    async def start_game(self, receipt: str | None = None) -> None:
        table = latecomers.seat_them(self.table, to_start=True)
        table = stamped(seating.next_game(table), receipt)
        number = table.number
        session = Session(find_game(table.game), seating.game_options(table), number)
        header = Header(record.FORMAT, table.game, session.options, [s.name for s in table.seats])
        steps = session.chance(session.state, 0, self.services.random)
        writes = [self._put(table), store.put_game(self.code, number, header)]
        writes.append(store.put_time(self.code, 0, None, self.services.clock.date()))
        await self._commit(writes, session.rows(self.code, steps, None))
        seen = session.take(steps)
        self.table = table
        self._set_session(session)
        self.time.reset()
        log.info("Table %s: game %d, %s for %d.", self.code, number, table.game, len(table.seats))
        self._publish(seen)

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
        await self._commit(writes, session.rows(self.code, steps, receipt))
        seen = session.take(steps)
        autoplay.minds.witness(steps)
        if (seat := steps[0].seat) is not None:
            self.time.release()
            if table.house.turn_seconds and type(player := self.roles.players[seat]) is int:
                autoplay.restart_timers(player)
        if outcome is None:
            self._update_timers()
            self._show_game(self.presence.connections, seen, autoplay.hurried)
        else:
            self.table = table
            log.info("Table %s: game %d ended.", self.code, table.number)
            self._publish(seen)

    def hurry(self) -> None:
        assert self.autoplay is not None
        self.autoplay.hurry(True)
        self._update_timers()

    def close(self) -> store.Statement:
        """Stops everything, and gives the write that records when."""
        self._closed = True
        self.time.stop()
        self._set_session(None)
        return self.time.statement()

    def _set_session(self, session: Session | None) -> None:
        if self.autoplay is not None:
            self.autoplay.restart_timers()
        self.session, self.autoplay = session, None
        if session is not None:
            self.autoplay = Autoplay(self.services, self.code, session, self._play_for_bot)

    def _put(self, table: Table) -> store.Statement:
        return store.put_table(self.code, table, self.services.clock.date())

    async def _commit(
        self, statements: Sequence[store.Statement], entries: Sequence[store.EntryRow] = ()
    ) -> None:
        try:
            await self.services.store.write(statements, entries)
        except Refusal:
            if self.time.flowing:  # the clock must not run while nobody can act
                self.time.unsaved = True
                self._publish()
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
            if self.time.unsaved and not self._closed:
                await self.time.save()
            hold = self.time.hold
            self._update_timers()
            if self.time.hold != hold:
                self._show_game(self.presence.connections)
            await self.meet_deadline()

    async def meet_deadline(self) -> None:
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
        if session is None or session.game.timing is not None or self.time.unsaved:
            waiting = session is not None and any(
                seat in roles.unattended for seat in session.state.to_act
            )
            self.time.update(session, waiting or not roles.attended)
        if session is not None and self.autoplay is not None:
            held = session.game.timing is not None and self.time.hold is not None
            self.autoplay.update(roles, self.table.house.turn_seconds, held)

    # Telling the sockets

    def _publish(self, seen: Sequence[Seen] = ()) -> None:
        """Brings roles, timers and every socket up to date with the table and who is here."""
        self.roles = self.presence.roles_at(self.table)
        self._update_timers()
        for connection in self.presence.connections:
            self._show_table(connection)
        hurried = self.autoplay is not None and self.autoplay.hurried
        self._show_game(self.presence.connections, seen, hurried)
        if seating.end_covers(self.table, but=self.roles.away) is not self.table:
            self.services.spawn(self._end_covers())

    def _show_table(self, connection: Connection) -> None:
        device = connection.device = self.table.device_of(connection.key)
        connection.seats = [
            seat for seat, player in enumerate(self.roles.players) if player == device
        ]
        connection.outlet.post(frames.table(self.code, self.table, self.roles, device))

    def _show_game(
        self,
        connections: Sequence[Connection],
        seen: Sequence[Seen] = (),
        jump: bool = False,
        recent: bool = False,
    ) -> None:
        session = self.session
        if session is None or self.autoplay is None or not connections:
            return
        events = list(session.recent) if recent else [event for _, event in seen]
        frame = frames.public_game(session, self.time, events, jump)
        frame.turn_ms = self.autoplay.time_left()
        frame.can_skip = session.can_skip(self.table.seats)
        for connection in connections:
            connection.outlet.post(frames.game_for(frame, session, connection.seats, seen))
