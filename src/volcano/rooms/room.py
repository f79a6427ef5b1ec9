"""A table in memory. It does one thing at a time, and tells nobody until it is committed."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from msgspec import json
from msgspec.structs import replace

from volcano.core import referee
from volcano.core.errors import IllegalAction
from volcano.core.filekinds import RECORD
from volcano.core.game import Action, Step
from volcano.core.text import Phrase
from volcano.registry import find_game
from volcano.rooms.connection import Connection
from volcano.rooms.play.autoplay import Autoplay, Turn
from volcano.rooms.play.session import Header, Seen, Session
from volcano.rooms.play.tabletime import TableTime
from volcano.rooms.presence import Presence, show_table
from volcano.rooms.receipts import Receipts, stamped
from volcano.rooms.refusal import Refusal
from volcano.rooms.regrouping import Regrouping
from volcano.rooms.services import Services
from volcano.rooms.store import writes
from volcano.rooms.table import account, choosing, lifecycle, table_settings
from volcano.rooms.table.model import NOBODY, Table
from volcano.rooms.wire import notes
from volcano.rooms.wire.game_frame import game_for, public_game

log = logging.getLogger("volcano")


def _turn_seconds(table: Table) -> int | None:
    return table.settings.get(table_settings.TURN_TIMER.name)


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
        self._regrouping = Regrouping() if services.on_hosts_device else None
        self._closed = False
        # A practice table's first move, which waits until its player is there to see it.
        self.first_move: dict[str, Any] | None = None
        # Whether who is here calls for a change that is not stored yet.
        self._unsettled = False
        self._set_session(session)
        self._update_timers()

    # Who is here

    async def enter(self, connection: Connection, welcome: bytes) -> None:
        self.presence.expect(connection.key, connection.heard)
        self.check_presence()
        if self._unsettled:  # a host who is back is host from their first frame
            await self._settle()
        self.presence.add(connection)
        connection.outlet.post(welcome)
        show_table([connection], self.code, self.table, self.roles)
        self._show_game([connection], jump=True, recent=True)
        if self.first_move is not None and connection.seats:
            move, self.first_move = self.first_move, None
            with suppress(Refusal, IllegalAction):  # they are then asked again
                await self.play(self.attempt(connection.seats[0], move))
                self.time.count_in()
                self._publish()

    def check_presence(self) -> None:
        changed = self.presence.call_roll(self.services.clock.now())
        if changed:
            before, self.roles = self.roles, self.presence.roles_at(self.table)
            if replace(before, here=self.roles.here) != self.roles:
                self._publish()
            self._unsettled = self._kept_up(self.table) != self.table
        if self._regrouping and self._regrouping.is_overdue(self.services.clock.now()):
            self._publish()
        if self._unsettled and not self.lock.locked():
            self.services.spawn(self._settle())

    def regroup(self) -> None:
        """The host's phone has slept, and the other phones' links to it may not have lasted."""
        if self._regrouping is not None and (host := self.table.person(self.table.host)):
            self._regrouping.begin()
            self.presence.doubt_all_but(host.key, self.services.clock.now())
            self.check_presence()
            self._publish()

    def is_idle(self, since: int) -> bool:
        """Whether it has been empty since then, and holds nothing that the store does not."""
        empty = not self.presence.connections and self.presence.empty_since <= since
        return empty and not self.lock.locked() and not self.time.unsaved

    def _kept_up(self, table: Table) -> Table:
        roles = self.presence.roles_at(table)
        # The role stays with the phone that holds the table: a stand-in could take its seat.
        stays = self.services.on_hosts_device or self.presence.host_may_return
        expected = stays and table.host != NOBODY
        here = {*roles.here, table.host} if expected else roles.here
        return lifecycle.upkeep(table, here, roles.away, self.has_secrets)

    async def _settle(self) -> None:
        async with self.lock:
            if self._unsettled and not self._closed:
                with suppress(Refusal):  # the next check tries again
                    await self.change(self.table)

    @property
    def has_secrets(self) -> bool:
        return self.session is not None and self.session.has_secrets

    # Changes

    async def change(self, table: Table, receipt: str | None = None) -> None:
        table = self._kept_up(table)
        if table != self.table:
            entries = self.session.entries if self.session else 0
            table = stamped(lifecycle.note_arrivals(self.table, table, entries), receipt)
            if (session := self.session) is not None and table.status == "playing":
                still_in = session.game.still_in(session.state)
                table = account.bring_up_to_date(table, entries, still_in)
            ending = self._abandonment() if table.status == "lobby" else []
            await self._commit([self._put(table), *ending])
            self._adopt(table)
        self._unsettled = self._kept_up(table) != table

    def _abandonment(self) -> list[writes.Statement]:
        """What to keep of the game in play, if there is one, when it is cut short."""
        if self.table.status != "playing":
            return []
        fact = account.close(self.table, None, self.services.clock.date())
        return [writes.put_result(self.code, fact.number, fact)]

    def _adopt(self, table: Table) -> None:
        if (autoplay := self.autoplay) is not None and self.session is not None:
            hurried = autoplay.hurried and self.session.can_skip(table.seats)
            if hurried != autoplay.hurried or _turn_seconds(table) != _turn_seconds(self.table):
                autoplay.hurry(hurried)
        self.table = table
        self.receipts.forget_strangers(table)
        if table.status == "lobby":
            self._set_session(None)
        self._publish()

    async def start_game(
        self, table: Table, receipt: str | None = None, so_far: Sequence[Step] = ()
    ) -> None:
        table = self._kept_up(stamped(lifecycle.next_game(table), receipt))
        code, number, game = self.code, table.number, find_game(table.game)
        session = Session(game, choosing.game_options(table), number)
        names = [seat.name for seat in table.seats]
        header = writes.as_json(Header(RECORD.newest, game.name, session.options, names))
        session.checksum = writes.opening_checksum(code, number, header)
        steps = so_far or referee.draw_chance(game, session.state, 0, self.services.random)
        at = steps[-1].at if steps else 0
        statements = [
            self._put(table),
            *self._abandonment(),
            *writes.put_game(code, number, header),
        ]
        if game.timing is not None or self.time.now():
            statements.append(writes.put_time(code, at, None, self.services.clock.date()))
        rows = session.rows(code, steps, None)
        await self._commit(statements, rows)
        seen = session.take(steps, rows)
        self.table = table
        self._set_session(session)
        self.time.reset(at)
        if so_far:
            self.time.count_in()
        log.info("Table %s: game %d, %s for %d.", code, number, game.name, len(names))
        self._publish(steps, seen, jump=bool(so_far))

    async def start_clock_with(self, table: Table, press: Any, receipt: str | None) -> None:
        """The clock's first press, under that table's options. The game keeps its number and
        its deal, so no other is counted."""
        assert self.session is not None
        code, number, game = self.code, self.session.number, self.session.game
        stored, entries = await self.services.store.game(code, number)
        session = Session(game, choosing.game_options(table), number)
        header = writes.as_json(replace(json.decode(stored, type=Header), options=session.options))
        session.checksum = writes.opening_checksum(code, number, header)
        deal = list(session.replay(entries))
        session.take(deal, dealt := session.rows(code, deal, None))
        steps = session.attempt(None, press, self.time.now(), self.services.random)
        rows = session.rows(code, steps, receipt)
        await self._commit([self._put(table), *writes.put_game(code, number, header)], dealt + rows)
        seen = session.take(steps, rows)
        self.table = table
        self._set_session(session)
        self._update_timers()
        # The game first, or pages would show a waiting clock whose question has been answered.
        self._show_game(self.presence.connections, steps, seen)
        show_table(self.presence.connections, code, table, self.roles)

    async def save_new(self) -> None:
        await self._commit([self._put(self.table)])

    def attempt(self, seat: int | None, action: Any) -> list[Step]:
        assert self.session is not None
        return self.session.attempt(seat, action, self.time.now(), self.services.random)

    async def play(self, steps: Sequence[Step], receipt: str | None = None) -> None:
        session, autoplay = self.session, self.autoplay
        assert session is not None and autoplay is not None
        outcome, table, statements = steps[-1].after.outcome, self.table, []
        if outcome is not None:
            table, fact = lifecycle.finish(table, outcome.winners, self.services.clock.date())
            statements = [self._put(table), writes.put_result(self.code, table.number, fact)]
        rows = session.rows(self.code, steps, receipt)
        await self._commit(statements, rows)
        seen = session.take(steps, rows)
        autoplay.minds.witness(steps)
        if (seat := steps[0].seat) is not None:
            self.time.release()
            if _turn_seconds(table) and type(player := self.roles.players[seat]) is int:
                autoplay.restart_timers(player)
        if outcome is None:
            self._update_timers()
            self._show_game(self.presence.connections, steps, seen, autoplay.hurried)
        else:
            self.table = table
            log.info("Table %s: game %d ended.", self.code, table.number)
            self._publish(steps, seen)

    def hurry(self) -> None:
        assert self.autoplay is not None
        self.autoplay.hurry(True)
        self._update_timers()

    def skip_to_turn(self, seats: Sequence[int]) -> None:
        """Only for the seats of a device that has no other player to take anything from."""
        assert self.session is not None and self.autoplay is not None
        alone = all(seat.bot or place in seats for place, seat in enumerate(self.table.seats))
        if alone and self.session.game.timing is None:
            self.autoplay.skip_to_a_person()
            self._update_timers()

    def close(self) -> writes.Statement:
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
            self.autoplay = Autoplay(
                self.services, self.code, session, self._play_for_bot, self._play_out
            )

    def _put(self, table: Table) -> writes.Statement:
        return writes.put_table(self.code, table, self.services.clock.date())

    async def _commit(
        self, statements: Sequence[writes.Statement], entries: Sequence[writes.EntryRow] = ()
    ) -> None:
        if self._closed:  # it has been removed, and a write would bring half of it back
            raise Refusal("no_table")
        try:
            await self.services.store.write(statements, entries)
        except Refusal:
            self.hold_for_disk()
            raise

    def hold_for_disk(self) -> None:
        """The clock must not run while nobody can act."""
        if self.time.flowing:
            self.time.unsaved = True
            self._publish()

    # What happens by itself

    async def _play_for_bot(self, turn: Turn, action: Action, remark: Phrase | None) -> None:
        async with self.lock:
            if self.autoplay is None or not self.autoplay.is_current(turn):
                return
            if turn.owed:
                self.time.skip(turn.owed)
                turn.owed = 0
                await self.meet_deadline()
            try:
                steps = self.attempt(turn.seat, action)
            except IllegalAction:  # the clock ran out a moment ago
                raise Refusal("stale") from None
            await self.play(steps)
            if isinstance(turn.player, int):
                self.presence.tell_all(notes.TimeoutNote(turn.seat))
            elif remark is not None:
                self.presence.tell_all(notes.SayNote(turn.seat, remark))

    async def _play_out(self, turn: Turn, steps: Sequence[Step]) -> None:
        async with self.lock:
            if self.autoplay is not None and self.autoplay.is_current(turn):
                await self.play(steps)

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
        if session is not None and self.time.flowing:
            now, random = self.time.now(), self.services.random
            if steps := referee.lapse(session.game, session.state, now, random):
                await self.play(steps)

    def _update_timers(self) -> None:
        session, roles = self.session, self.roles
        if self._closed:
            return
        if self._regrouping is not None:
            self._regrouping.follow(self.table, roles, self.services.clock.now())
        regrouping = self._regrouping is not None and self._regrouping.is_on
        if session is None or session.game.timing is not None or self.time.unsaved:
            waiting = session is not None and any(
                seat in roles.unattended for seat in session.state.to_act
            )
            self.time.update(session, waiting or regrouping or not roles.attended)
        if session is not None and self.autoplay is not None:
            held = session.game.timing is not None and self.time.hold is not None
            quick = self.table.settings.get(table_settings.QUICK_BOTS.name, False)
            seconds = None if regrouping else _turn_seconds(self.table)
            self.autoplay.update(roles, seconds, held, quick)

    # Telling the pages

    def _publish(
        self, steps: Sequence[Step] = (), seen: Sequence[Seen] = (), jump: bool = False
    ) -> None:
        """Brings roles, timers and every page up to date with the table and who is here."""
        self.roles = self.presence.roles_at(self.table)
        self._update_timers()
        show_table(self.presence.connections, self.code, self.table, self.roles)
        hurried = self.autoplay is not None and self.autoplay.hurried
        self._show_game(self.presence.connections, steps, seen, jump or hurried)

    def _show_game(
        self,
        connections: Sequence[Connection],
        steps: Sequence[Step] = (),
        seen: Sequence[Seen] = (),
        jump: bool = False,
        recent: bool = False,
    ) -> None:
        session = self.session
        if session is None or self.autoplay is None or not connections:
            return
        frame = public_game(session, self.time, jump)
        frame.turn_ms = self.autoplay.time_left()
        frame.can_skip = session.can_skip(self.table.seats)
        now = self.services.clock.now()
        for connection in connections:
            connection.tell(game_for(frame, session, connection.seats, steps, seen, recent), now)
