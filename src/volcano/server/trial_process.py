"""A process for long work. On a thread, it would take turns at the interpreter with every table."""

import asyncio
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor
from typing import TypeVar

from volcano.rooms.refusal import Refusal

T = TypeVar("T")
MOST_WAITING = 16
# On a busy machine, tables come first.
NICENESS = 10


def _settle_in() -> None:
    from multiprocessing import parent_process

    def end_with_server() -> None:
        if (server := parent_process()) is not None:
            server.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then ends this
    threading.Thread(target=end_with_server, daemon=True).start()
    if sys.platform != "win32":
        os.nice(NICENESS)


def _new_process() -> Executor:
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    # A fork would hold the server's port, its database and the lock on its folder.
    return ProcessPoolExecutor(1, get_context("spawn"), _settle_in)


class TrialProcess:
    """A worker that starts when it is first needed. Its work must be fit to pickle."""

    def __init__(self) -> None:
        self._process: Executor | None = None
        self.waiting = 0

    async def __call__(self, work: Callable[[], T], /) -> T:
        if self.waiting >= MOST_WAITING:
            raise Refusal("server_full")
        process = self._process = self._process or _new_process()
        self.waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(process, work)
        except BrokenExecutor:  # it was killed, so the next request gets another
            if self._process is process:
                self._process = None
            raise Refusal("failed") from None
        finally:
            self.waiting -= 1

    def close(self) -> None:
        if self._process is not None:
            self._process.shutdown(cancel_futures=True)
