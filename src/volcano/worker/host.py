"""The routes and sockets of docs/protocol.md, as calls from main.js."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from random import Random, SystemRandom
from urllib.parse import parse_qs, unquote, urlsplit

from volcano.core import jsonfile
from volcano.core.errors import VolcanoError
from volcano.rooms import api, codes
from volcano.rooms.clock import Clock
from volcano.rooms.hub import Hub
from volcano.rooms.limits import MESSAGE_BYTES
from volcano.rooms.refusal import Refusal, as_refusal
from volcano.rooms.replays import replay
from volcano.rooms.services import Services
from volcano.rooms.store.database import Store
from volcano.rooms.visit import Visit
from volcano.rooms.wire import answers, frames
from volcano.worker.database import BrowserDatabase, Keep

log = logging.getLogger("volcano")
# Gives the first so many bytes of a request's body.
Read = Callable[[int], Awaitable[bytes]]


class PageSocket:
    """One page's socket. `tell` gets each frame, and None once it has closed."""

    def __init__(self, hub: Hub, code: str, tell: Callable[[str | None], object]) -> None:
        self.is_open = True
        self._tell = tell
        self._visit = Visit(hub.services, self, lambda key: hub.room(codes.read_code(code)))

    def receive(self, message: str) -> None:
        if self.is_open:
            self._visit.receive(message.encode())

    def post(self, frame: bytes) -> None:
        if self.is_open:
            self._tell(frame.decode())

    def close(self, reason: str = "") -> None:
        if self.is_open:
            self.is_open = False
            self._visit.end()
            self._tell(None)

    def hang_up(self) -> None:
        self.close()


async def _body(read: Read, limit: int) -> bytes:
    if len(body := await read(limit + 1)) > limit:
        raise Refusal("too_large", limit=limit // 1024)
    return body


class Host:
    def __init__(
        self, image: bytes, keep: Keep, clock: Clock | None = None, random: Random | None = None
    ) -> None:
        kept = BrowserDatabase(image, keep)
        store = Store(kept.database, kept)
        self.hub = Hub(Services(store, clock or Clock(), random or SystemRandom()))
        self.hub.open()

    def connect(self, code: str, tell: Callable[[str | None], object]) -> PageSocket:
        return PageSocket(self.hub, code, tell)

    async def request(self, method: str, url: str, token: str, read: Read) -> tuple[int, str]:
        """The status and the JSON that a server would answer with. `url` is under api/v1."""
        try:
            answer = await self._route(method, url, token, read)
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
                return await api.create(hub, await _body(read, MESSAGE_BYTES))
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
                return b"".join(replay(await _body(read, jsonfile.MAX_BYTES), api.seat_in(seat)))
            case "POST", "options", game, name:
                return api.read_option(game, name, await _body(read, jsonfile.MAX_BYTES))
            case "POST", "tools", game, name:
                answer = b""
                for piece in api.use_tool(game, name, await _body(read, jsonfile.MAX_BYTES)):
                    answer += piece
                    await asyncio.sleep(0)
                return answer
            case "POST", "progress":
                return api.read_progress(await _body(read, jsonfile.MAX_BYTES))
        raise Refusal("no_route")
