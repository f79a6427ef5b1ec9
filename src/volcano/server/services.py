"""What every room uses and none owns."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from random import Random
from typing import Any, TypeVar

from volcano.server.clock import Clock
from volcano.server.refusal import Refusal
from volcano.server.store import Store

log = logging.getLogger("volcano")
T = TypeVar("T")


class Services:
    def __init__(self, store: Store, clock: Clock, random: Random) -> None:
        self.store = store
        self.clock = clock
        self.random = random
        self.tasks: set[asyncio.Task[Any]] = set()
        # Bots share caches, so they take turns on one thread. Slow reviews get their own.
        self._bots = ThreadPoolExecutor(1, "bots")
        self._studies = ThreadPoolExecutor(1, "studies")

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        """Runs work that nobody waits for. A refusal only means that it is no longer wanted."""
        task = asyncio.create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self._reap)

    def _reap(self, task: asyncio.Task[Any]) -> None:
        self.tasks.discard(task)
        problem = None if task.cancelled() else task.exception()
        if problem is not None and not isinstance(problem, Refusal):
            log.error("Background work failed.", exc_info=problem)

    async def think(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._bots, work)

    async def study(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._studies, work)

    async def close(self) -> None:
        while self.tasks:
            await asyncio.wait(self.tasks)
        self._bots.shutdown()
        self._studies.shutdown(cancel_futures=True)
        await self.store.close()
