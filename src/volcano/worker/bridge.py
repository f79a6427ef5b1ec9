"""Where JavaScript's values become Python's. main.js calls `start`."""

import logging
import sqlite3
from collections.abc import Awaitable, Callable
from typing import Any

from pyodide.ffi import to_js

from volcano.core.errors import BadFile
from volcano.worker.host import Host


class Bridge:
    def __init__(self, host: Host) -> None:
        self.connect = host.connect
        self._host = host

    async def request(
        self, method: str, url: str, token: str, read: Callable[[int], Awaitable[Any]]
    ) -> Any:
        async def read_bytes(most: int) -> bytes:
            return bytes((await read(most)).to_bytes())

        return to_js(await self._host.request(method, url, token, read_bytes))


def start(image: Any, keep: Callable[[Any], Awaitable[object]]) -> Bridge | str:
    """Or else why the stored games are of no use, as a choice of the text `static.trouble`."""
    logging.basicConfig(level=logging.WARNING)
    try:
        return Bridge(Host(image.to_bytes(), lambda blocks: keep(to_js(blocks))))
    except BadFile:
        return "newer"
    except (sqlite3.Error, UnicodeError):
        return "damaged"
