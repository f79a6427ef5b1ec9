"""Lines of input with a timeout, the same way for a console, a pipe and Windows."""

import queue
import sys
import threading
import time

MAX_LINE = 4096


class Keyboard:
    """A thread waits for input, so that the volcano's clock need not."""

    def __init__(self) -> None:
        self._stream = sys.stdin
        # Whether a person is typing, who sees what they type and needs time to read.
        self.interactive = self._stream.isatty()
        self._lines: queue.Queue[str | None] = queue.Queue(maxsize=1)
        self._ended = False
        threading.Thread(target=self._listen, daemon=True).start()

    def now(self) -> float:
        return time.monotonic()

    def read(self, seconds: float) -> str | None:
        """The next line, or None if none came in time. Raises EOFError after the last."""
        if not self._ended:
            try:
                line = self._lines.get(timeout=seconds)
            except queue.Empty:
                return None
            if line is not None:
                return line
            self._ended = True
        raise EOFError

    def _listen(self) -> None:
        try:
            # Unbuffered: Python aborts at exit if a thread holds the buffer's lock.
            source = getattr(self._stream.buffer, "raw", self._stream.buffer)
            while line := source.readline(MAX_LINE):
                typed = line.decode(self._stream.encoding, "replace")
                self._lines.put(typed.strip().lstrip("\ufeff"))
        except (OSError, ValueError):
            pass  # input that cannot be read has ended
        self._lines.put(None)
