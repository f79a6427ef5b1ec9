"""Where JavaScript's values become Python's. main.js calls `start`."""

import logging
import sqlite3
from collections.abc import Awaitable, Callable
from typing import Any

from pyodide.ffi import to_js

from volcano.core.errors import BadFile
from volcano.worker.gate import Guest
from volcano.worker.host import Host
from volcano.worker.pages import PageSocket, Tell


class Bridge:
    """A call from another phone ends with its `Guest`'s fields."""

    def __init__(self, host: Host) -> None:
        self._host = host

    def connect(self, code: str, tell: Tell, *guest: str) -> PageSocket:
        return self._host.connect(code, tell, Guest(*guest) if guest else None)

    async def request(
        self, method: str, url: str, token: str, read: Callable[[int], Awaitable[Any]], *guest: str
    ) -> Any:
        async def read_bytes(most: int) -> bytes:
            return bytes((await read(most)).to_bytes())

        sender = Guest(*guest) if guest else None
        return to_js(await self._host.request(method, url, token, read_bytes, sender))


def start(image: Any, keep: Callable[[Any], Awaitable[object]]) -> Bridge | str:
    """Or else why the stored games are of no use, as a choice of the text `static.trouble`."""
    logging.basicConfig(level=logging.WARNING)
    try:
        return Bridge(Host(image.to_bytes(), lambda blocks: keep(to_js(blocks))))
    except BadFile:
        return "newer"
    except (sqlite3.Error, UnicodeError):
        return "damaged"
