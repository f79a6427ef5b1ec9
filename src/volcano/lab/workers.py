"""Where games are played when the caller brings no executor."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager, suppress
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

# Python's process pool can wait on no more than this on Windows.
MAX_WORKERS = 61 if sys.platform == "win32" else 1024


def cores() -> int:
    """The cores that this process may use."""
    allowed = getattr(os, "sched_getaffinity", None)
    return min(MAX_WORKERS, len(allowed(0)) if allowed else os.cpu_count() or 1)


class _ThisProcess(Executor):
    """One worker needs no other process, and here a debugger can stop inside a bot."""

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        future = Future[T]()
        future.set_result(fn(*args, **kwargs))
        return future


def _start_worker(lifeline: Any, parents_end: Any) -> None:
    """A worker ends with its lifeline: even one stuck in a bot, even if the parent is killed."""

    def watch() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parents_end.close()
    sys.stdout = sys.stderr  # what a bot prints is not part of the results
    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def local_workers(count: int) -> Iterator[Executor]:
    if count == 1:
        yield _ThisProcess()
        return
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import Pipe

    lifeline, parents_end = Pipe(duplex=False)
    pool = ProcessPoolExecutor(count, initializer=_start_worker, initargs=(lifeline, parents_end))
    with lifeline, parents_end, pool:
        try:
            yield pool
        except BaseException:
            parents_end.close()
            raise
