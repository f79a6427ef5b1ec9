"""Serving on Windows.

Its default event loop stops accepting for good once a connection is reset on its way in
(python/cpython#93821). The other loop crashes past 512 sockets, so listeners stay below that.
"""

import socket
import sys
from typing import Any, ClassVar
from weakref import WeakSet

MOST_CONNECTIONS = 480


def is_windows() -> bool:
    return sys.platform == "win32"


def event_loop() -> str:
    """As uvicorn names it."""
    return "asyncio:SelectorEventLoop" if is_windows() else "auto"


class RationedListener(socket.socket):
    _connections: ClassVar[WeakSet[socket.socket]] = WeakSet()

    @classmethod
    def count(cls) -> int:
        return sum(connection.fileno() != -1 for connection in cls._connections)

    def accept(self) -> tuple[socket.socket, Any]:
        connection, address = super().accept()
        if self.count() >= MOST_CONNECTIONS:
            connection.close()
            raise ConnectionAbortedError  # which the loop passes over
        self._connections.add(connection)
        return connection, address
