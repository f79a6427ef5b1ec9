"""Who gets in from another phone: a guest, to the one table to which it was invited."""

import re
from functools import partial
from typing import NamedTuple

from volcano.rooms import api, codes
from volcano.rooms.connection import Connection
from volcano.rooms.hub import Hub
from volcano.rooms.limits import MESSAGE_BYTES, RECORD_BYTES
from volcano.rooms.ports import Outlet
from volcano.rooms.rates import Allowances
from volcano.rooms.refusal import Refusal
from volcano.rooms.room import Room
from volcano.rooms.table.model import Table
from volcano.rooms.visit import Visit, turn_away
from volcano.rooms.wire import answers, messages
from volcano.worker.guest_replays import GuestReplays
from volcano.worker.pages import PageSocket, Read, Tell, read_body
from volcano.worker.rations import LIMITS, Rations

# A guest can take any number of ids, so to the rooms they are all at one address.
ADDRESS = "guests"
# Sockets that have yet to say hello. The rooms count those that have.
MOST_UNGREETED = 16
# Nothing is decoded or tidied first, so each route has one spelling.
_TABLE_ROUTE = re.compile(r"tables/([0-9A-Z]+)(?:/games/([0-9]{1,9})(/record)?)?")
_REPLAY_ROUTE = re.compile(r"replay(?:\?seat=([0-9]{1,2}))?")
_REVIEW_ROUTE = re.compile(
    r"review(?:\?seat=(?P<seat>[0-9]{1,2})&(?:after=(?P<after>[0-9]{1,5})|entry=(?P<entry>[0-9]{1,5})))?"
)


class Guest(NamedTuple):
    """As the host's own page vouches for it."""

    id: str
    table: str

    def known_as(self, table: Table, key: str) -> tuple[str, bool]:
        """Whose ration it spends, and whether it is seated. A seat's goes with its token."""
        person = table.person_of(key)
        return (key, True) if person and person.id in table.owners else (self.id, False)


class Gate:
    def __init__(self, hub: Hub) -> None:
        self.hub = hub
        self.rations = Rations(hub.services.clock)
        # As on a server, a client that sends twice its rate is cut off.
        self.floods = Allowances(4 * LIMITS.messages_per_second, 2000)
        self._replays = GuestReplays(hub)
        self._sockets: list[GuestSocket] = []

    def connect(self, guest: Guest, code: str, tell: Tell) -> PageSocket:
        """The oldest give way, so that sockets which died unnoticed keep nobody out."""
        self._sockets = [socket for socket in self._sockets if socket.is_open]
        own = [socket for socket in self._sockets if socket.guest.id == guest.id]
        ungreeted = [socket for socket in self._sockets if not socket.is_greeted]
        if len(own) >= LIMITS.sockets_per_address:
            own[0].hang_up()
        if sum(socket.is_open for socket in ungreeted) >= MOST_UNGREETED:
            ungreeted[0].hang_up()
        self._sockets.append(socket := GuestSocket(self, guest, code, tell))
        return socket

    async def route(self, guest: Guest, method: str, url: str, token: str, read: Read) -> object:
        hub, code = self.hub, guest.table
        if (method, url) == ("GET", "health"):  # with nothing of the host's other tables
            return answers.Health(True, open_tables=1, sockets=0)
        if method == "POST" and (found := _REPLAY_ROUTE.fullmatch(url)):
            self.rations.uploads.spend(guest.id)
            sent, seat = await read_body(read, RECORD_BYTES), api.seat_in(found[1])
            pay = partial(self.rations.new_replays.spend, guest.id)
            return await self._replays.answer(code, sent, seat, pay)
        if method == "POST" and (found := _REVIEW_ROUTE.fullmatch(url)):
            asked = api.question_in({name: n for name, n in found.groupdict().items() if n})
            is_spell = found["after"] is not None
            (self.rations.spells if is_spell else self.rations.uploads).spend(guest.id)
            pay = partial(self.rations.new_replays.spend, guest.id)
            return await self._replays.review(code, await read_body(read, RECORD_BYTES), asked, pay)
        if not (found := _TABLE_ROUTE.fullmatch(url)):
            raise Refusal("no_route")
        if found[1] != code:
            raise Refusal("no_table")
        token = token if token.isascii() else ""
        self.rations.requests.spend(*guest.known_as(await hub.table(code), codes.key_of(token)))
        match method, found[2], found[3]:
            case "GET", None, None:
                return await api.summary(hub, code, token)
            case "GET", number, None:
                return await api.who_played(hub, code, number, token)
            case "GET", number, "/record":
                return await api.game_record(hub, code, number)
            case "DELETE", number, None:
                return await api.remove(hub, code, number, token)
        raise Refusal("no_route")


class GuestSocket(PageSocket):
    def __init__(self, gate: Gate, guest: Guest, code: str, tell: Tell) -> None:
        self.guest, self.is_greeted = guest, False
        self._gate, self._code = gate, code
        super().__init__(tell, self._begin)

    def _begin(self, outlet: Outlet) -> Visit:
        return Visit(self._gate.hub.services, outlet, self._find_room, ADDRESS, toll=self._toll)

    def _take(self, data: bytes) -> None:
        if len(data) > MESSAGE_BYTES:
            turn_away(self, Refusal("too_large", limit=MESSAGE_BYTES // 1024))
        elif not self._gate.floods.spend(self.guest.id, self._gate.hub.services.clock.now()):
            turn_away(self, Refusal("too_fast"))
        else:
            super()._take(data)

    async def _find_room(self, key: str) -> Room:
        if self._code != self.guest.table:
            raise Refusal("no_table")
        room = await self._gate.hub.room(self._code)
        self._gate.rations.hellos.spend(*self.guest.known_as(room.table, key))
        self.is_greeted = True
        return room

    def _toll(self, room: Room, sender: Connection, message: messages.Message) -> None:
        rations, who = self._gate.rations, self.guest.known_as(room.table, sender.key)
        rations.messages.spend(*who)
        if (ration := rations.by_message.get(type(message))) is not None:
            ration.spend(*who)
