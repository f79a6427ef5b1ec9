"""The routes and sockets of docs/programmers/protocol.md, as calls from main.js."""

import logging
from functools import partial
from random import Random, SystemRandom
from urllib.parse import parse_qs, parse_qsl, unquote, urlsplit

from volcano.core import jsonfile
from volcano.core.errors import VolcanoError
from volcano.rooms import api, codes
from volcano.rooms.clock import Clock
from volcano.rooms.hub import Hub
from volcano.rooms.limits import MESSAGE_BYTES, RECORD_BYTES
from volcano.rooms.ports import Outlet
from volcano.rooms.refusal import Refusal, as_refusal
from volcano.rooms.replays import replay
from volcano.rooms.reviews import Reviews
from volcano.rooms.services import Services
from volcano.rooms.store.database import Store
from volcano.rooms.visit import Visit
from volcano.rooms.wire import answers, frames
from volcano.worker.database import BrowserDatabase, Keep
from volcano.worker.gate import Gate, Guest
from volcano.worker.pages import PageSocket, Read, Tell, read_body
from volcano.worker.rations import LIMITS
from volcano.worker.spells import joined

log = logging.getLogger("volcano")


class Host:
    def __init__(
        self, image: bytes, keep: Keep, clock: Clock | None = None, random: Random | None = None
    ) -> None:
        kept = BrowserDatabase(image, keep)
        store = Store(kept.database, kept)
        clock, random = clock or Clock(), random or SystemRandom()
        self.hub = Hub(Services(store, clock, random, LIMITS, on_hosts_device=True))
        self._gate = Gate(self.hub)
        self._reviews = Reviews(kept=2)
        self.hub.open()

    def connect(self, code: str, tell: Tell, guest: Guest | None = None) -> PageSocket:
        def begin(outlet: Outlet) -> Visit:
            return Visit(self.hub.services, outlet, lambda _: self.hub.room(codes.read_code(code)))

        return self._gate.connect(guest, code, tell) if guest else PageSocket(tell, begin)

    async def request(
        self, method: str, url: str, token: str, read: Read, guest: Guest | None = None
    ) -> tuple[int, str]:
        """The status and the JSON that a server would answer with. `url` is under api/v1."""
        route = partial(self._gate.route, guest) if guest else self._route
        try:
            answer = await route(method, url, token, read)
            return 200, (answer if isinstance(answer, bytes) else frames.encode(answer)).decode()
        except VolcanoError as problem:
            refusal = as_refusal(problem)
        except Exception:
            log.exception("A request could not be handled.")
            refusal = Refusal("failed")
        return refusal.status, frames.encode(answers.Failure(frames.problem(refusal))).decode()

    async def _route(self, method: str, url: str, token: str, read: Read) -> object:
        hub, parts = self.hub, urlsplit(url)
        match method, *map(unquote, parts.path.split("/")):
            case "GET", "health":
                return await api.health(hub)
            case "POST", "tables":
                return await api.create(hub, await read_body(read, MESSAGE_BYTES))
            case "POST", "practice":
                return await api.create_practice(hub, await read_body(read, RECORD_BYTES))
            case "GET", "tables", code, "games", number:
                return await api.who_played(hub, codes.read_code(code), number, token)
            case "GET", "tables", code:
                return await api.summary(hub, codes.read_code(code), token)
            case "GET", "tables", code, "games", number, "record":
                return await api.game_record(hub, codes.read_code(code), number)
            case "DELETE", "tables", code:
                return await api.remove(hub, codes.read_code(code), None, token)
            case "DELETE", "tables", code, "games", number:
                return await api.remove(hub, codes.read_code(code), number, token)
            case "POST", "replay":
                [seat] = parse_qs(parts.query, keep_blank_values=True).get("seat", [None])
                return await joined(
                    replay(await read_body(read, jsonfile.MAX_BYTES), api.seat_in(seat))
                )
            case "POST", "review":
                asked = api.question_in(dict(parse_qsl(parts.query, keep_blank_values=True)))
                data = await read_body(read, jsonfile.MAX_BYTES)
                return await joined(self._reviews.answer(asked, data))
            case "POST", "options", game, name:
                return api.read_option(game, name, await read_body(read, jsonfile.MAX_BYTES))
            case "POST", "tools", game, name:
                data = await read_body(read, jsonfile.MAX_BYTES)
                return await joined(api.use_tool(game, name, data))
            case "POST", "progress":
                return api.read_progress(await read_body(read, jsonfile.MAX_BYTES))
        raise Refusal("no_route")
