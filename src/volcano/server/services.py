"""What every room uses and none owns."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from random import Random
from typing import Any, TypeVar

from volcano.server.clock import Clock
from volcano.server.refusal import Refusal
from volcano.server.settings import Limits
from volcano.server.store import Store

log = logging.getLogger("volcano")
T = TypeVar("T")
STUDIES_WAITING = 32


class Services:
    def __init__(self, store: Store, clock: Clock, random: Random, limits: Limits) -> None:
        self.store = store
        self.clock = clock
        self.random = random
        self.limits = limits
        self.tasks: set[asyncio.Future[Any]] = set()
        # Bots share caches, so they take turns on one thread. Neither they nor slow reviews
        # may keep a returning player waiting.
        self._bots = ThreadPoolExecutor(1, "bots")
        self._studies = ThreadPoolExecutor(1, "studies")
        self._loads = ThreadPoolExecutor(1, "loads")
        self._studies_waiting = 0

    def spawn(self, work: Awaitable[object]) -> None:
        """Runs work that nobody waits for. A refusal only means that it is no longer wanted."""
        task = asyncio.ensure_future(work)
        self.tasks.add(task)
        task.add_done_callback(self._reap)

    def _reap(self, task: asyncio.Future[Any]) -> None:
        self.tasks.discard(task)
        problem = None if task.cancelled() else task.exception()
        if problem is not None and not isinstance(problem, Refusal):
            log.error("Background work failed.", exc_info=problem)

    async def think(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._bots, work)

    async def load(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._loads, work)

    async def study(self, work: Callable[[], T]) -> T:
        if self._studies_waiting >= STUDIES_WAITING:  # each holds an upload in memory
            raise Refusal("server_full")
        self._studies_waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._studies, work)
        finally:
            self._studies_waiting -= 1

    async def close(self) -> None:
        while self.tasks:
            await asyncio.wait(self.tasks)
        await self.store.close()
        for thread in (self._bots, self._studies, self._loads):
            thread.shutdown(cancel_futures=True)
