"""What every room uses and none owns."""

import asyncio
import logging
from collections.abc import Awaitable
from random import Random, SystemRandom
from typing import Any

from msgspec import Struct, field

from volcano.rooms.clock import Clock
from volcano.rooms.limits import Limits
from volcano.rooms.ports import Worker, inline
from volcano.rooms.refusal import Refusal
from volcano.rooms.store.database import Store

log = logging.getLogger("volcano")


class Services(Struct):
    store: Store
    clock: Clock = field(default_factory=Clock)
    random: Random = field(default_factory=SystemRandom)
    limits: Limits = field(default_factory=Limits)
    # Where bots think. They share caches, so they take turns.
    think: Worker = inline
    # Where stored games are replayed. Bots must not keep a returning player waiting.
    load: Worker = inline
    # Whether the rooms run on the phone of their tables' host, through which everyone else comes.
    on_hosts_device: bool = False
    tasks: set[asyncio.Future[Any]] = field(default_factory=set)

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

    async def finish(self) -> None:
        while self.tasks:
            await asyncio.wait(self.tasks)
