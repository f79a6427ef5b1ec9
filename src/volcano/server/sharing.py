"""Inviting people who are far away: a tunnel, and a door that only it leads to."""

import asyncio
import logging
import socket
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, closing
from typing import Literal

from volcano.core.errors import VolcanoError
from volcano.core.text import when
from volcano.rooms.clock import Clock
from volcano.rooms.refusal import Refusal
from volcano.server.network import listen
from volcano.server.threads import Thread
from volcano.server.tunnel import Tunnel, find_program

log = logging.getLogger("volcano")
ADDRESS_WITHIN = 45_000


def _failure(words: str) -> Refusal:
    return Refusal("tunnel_failed", words=words, context=when(words, "said"))


class Sharing:
    def __init__(
        self, clock: Clock, serve_on: Callable[[socket.socket], Callable[[], Awaitable[None]]]
    ) -> None:
        """`serve_on` starts serving the tunnel's visitors, and gives the way to stop."""
        self._clock, self._serve_on = clock, serve_on
        self._tunnel: Tunnel | None = None
        self._running: asyncio.Task[None] | None = None
        self._settled = asyncio.Event()
        self._fault = Refusal("not_shared")
        # It is "lost" if the program has ended by itself.
        self.state: Literal["off", "starting", "on", "lost"] = "off"
        self.url: str | None = None

    async def start(self) -> str:
        """The site's address on the internet. Asking twice starts one tunnel."""
        while self._running is not None and self.state in ("off", "lost"):
            await asyncio.shield(self._running)  # the last one is still ending
        if self._running is None:
            find_program()
            self.state, self._settled = "starting", asyncio.Event()
            self._fault = Refusal("not_shared")
            self._running = asyncio.create_task(self._run())
        await self._settled.wait()
        if self.url is None:
            raise self._fault.afresh()
        return self.url

    async def stop(self) -> None:
        """Those who came by it are cut off. Their seats wait for them."""
        self.state, self.url = "off", None
        if self._tunnel is not None:
            self._tunnel.end()
        if self._running is not None:
            await asyncio.shield(self._running)

    async def _run(self) -> None:
        try:
            async with AsyncExitStack() as door:
                listener = door.enter_context(listen("127.0.0.1", 0))
                if self.state == "starting":
                    door.push_async_callback(self._serve_on(listener))
                    self._tunnel = Tunnel(listener.getsockname()[1])
                    await self._follow(self._tunnel)
        except (OSError, VolcanoError) as problem:
            self.state, self._fault = "off", _failure(str(problem))
        finally:
            self._tunnel = self._running = None
            self._settled.set()

    async def _follow(self, tunnel: Tunnel) -> None:
        patience = self._clock.call_at(self._clock.now() + ADDRESS_WITHIN, tunnel.end)
        with closing(Thread("tunnel")) as thread:
            url = await thread(tunnel.read_address)
            patience.cancel()
            if url is not None and self.state == "starting":
                self.state, self.url = "on", url
                self._settled.set()
            await thread(tunnel.wait)
        if self.state == "starting":
            self.state, self._fault = "off", _failure(tunnel.last_words)
        elif self.state == "on":
            self.state, self.url = "lost", None
            log.warning("Sharing has ended, because cloudflared did: %s", tunnel.last_words)
