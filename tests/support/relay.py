"""A loopback relay that can lose its connections as Wi-Fi does: without a word to either end."""

import socket
import threading
from contextlib import suppress


class Relay:
    def __init__(self, port, upgrades=True):
        """Without `upgrades` it is a proxy that was not told about WebSockets."""
        self._target, self.upgrades = port, upgrades
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}/"
        self._sockets, self._dead = [], set()
        threading.Thread(target=self._accept, daemon=True).start()

    def go_half_open(self):
        """Connections made so far stay open and carry nothing. New ones work."""
        self._dead.update(self._sockets)

    def cut(self):
        """Connections made so far end, with no goodbye. New ones work."""
        for each in self._sockets[:]:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)

    def close(self):
        for each in (self._listener, *self._sockets):
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                far = socket.create_connection(("127.0.0.1", self._target))
                self._sockets += [near, far]
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._pump, args=ends, daemon=True).start()

    def _pump(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if source not in self._dead:
                    sink.sendall(data if self.upgrades else data.replace(b"Upgrade:", b"Dropped:"))
            if source not in self._dead:
                sink.shutdown(socket.SHUT_WR)
