"""The two ways in which a page reaches the worker: a socket, and a request with a body."""

from collections.abc import Awaitable, Callable

from volcano.rooms.ports import Outlet
from volcano.rooms.refusal import Refusal
from volcano.rooms.visit import Visit

# Gives the first so many bytes of a request's body.
Read = Callable[[int], Awaitable[bytes]]
# Gets each frame, and None once the socket has closed.
Tell = Callable[[str | None], object]


async def read_body(read: Read, limit: int) -> bytes:
    if len(body := await read(limit + 1)) > limit:
        raise Refusal("too_large", limit=limit // 1024)
    return body


class PageSocket:
    def __init__(self, tell: Tell, begin: Callable[[Outlet], Visit]) -> None:
        self.is_open = True
        self._tell = tell
        self._visit = begin(self)

    def receive(self, message: str) -> None:
        if self.is_open:
            # JavaScript's text may hold half a character, which the rooms then refuse.
            self._take(message.encode(errors="surrogatepass"))

    def _take(self, data: bytes) -> None:
        self._visit.receive(data)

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
