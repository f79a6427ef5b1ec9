"""Uploads and their answers, in bounded memory and time, and never on the event loop."""

import asyncio
import gzip
import io
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, suppress
from functools import partial

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.types import Receive, Scope, Send

from volcano.core import jsonfile
from volcano.rooms.ports import Worker
from volcano.rooms.refusal import Refusal

# For a body to arrive, and again for its answer to be read.
TRANSFER_SECONDS = 60
# Of all files and compressed answers together.
HELD_BYTES = 64 * 1024 * 1024
# Each request counts as this much at least, for its buffers.
LEAST_BYTES = 1024 * 1024
PIECE = 64 * 1024

# Turns the file in a request's body into the pieces of a JSON answer.
Study = Callable[[bytes], Iterable[bytes]]


async def read_body(
    request: Request, limit: int, arrived: Callable[[int], None] = lambda size: None
) -> bytes:
    body = bytearray()
    try:
        async with asyncio.timeout(TRANSFER_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > limit:
                    raise Refusal("too_large", limit=limit // 1024)
                arrived(len(chunk))
    except TimeoutError:
        raise Refusal("too_slow", seconds=TRANSFER_SECONDS) from None
    return bytes(body)


def _packed(study: Study, data: bytes) -> bytes:
    packed = io.BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=3) as packer:
        packer.writelines(study(data))
    return packed.getvalue()


def _pieces(packed: bytes, unpack: bool) -> Iterator[bytes]:
    source = gzip.GzipFile(fileobj=io.BytesIO(packed)) if unpack else io.BytesIO(packed)
    return iter(partial(source.read, PIECE), b"")


class _Answer(StreamingResponse):
    """Goes out as fast as it is read, and gives its memory back even if it never is."""

    def __init__(self, packed: bytes, unpack: bool, held: ExitStack) -> None:
        headers = {"cache-control": "no-store"} | ({} if unpack else {"content-encoding": "gzip"})
        super().__init__(_pieces(packed, unpack), 200, headers, "application/json")
        self._held = held

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # It is cancelled if the server stops first.
        with self._held, suppress(TimeoutError, asyncio.CancelledError):
            async with asyncio.timeout(TRANSFER_SECONDS):
                await super().__call__(scope, receive, send)


class Uploads:
    def __init__(self, worker: Worker, trials: Worker) -> None:
        self._worker, self._trials = worker, trials
        self.held = 0

    async def answer(self, request: Request, study: Study, long: bool = False) -> Response:
        """A `long` study goes to another process."""
        worker = self._trials if long else self._worker
        with ExitStack() as held:
            hold = partial(self._hold, held)
            hold(LEAST_BYTES)
            data = await read_body(request, jsonfile.MAX_BYTES, hold)
            packed = await worker(partial(_packed, study, data))
            hold(len(packed))
            unpack = "gzip" not in request.headers.get("accept-encoding", "")
            return _Answer(packed, unpack, held.pop_all())

    def _hold(self, until_closed: ExitStack, size: int) -> None:
        if self.held + size > HELD_BYTES:
            raise Refusal("server_full")
        self.held += size
        until_closed.callback(self._release, size)

    def _release(self, size: int) -> None:
        self.held -= size
