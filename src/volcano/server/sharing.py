"""Inviting people who are far away: a tunnel, and a port that only it leads to."""

import asyncio
import logging
import socket
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, closing
from typing import Literal

from volcano.core.errors import VolcanoError
from volcano.core.text import when
from volcano.rooms.clock import Clock, Timer
from volcano.rooms.refusal import Refusal
from volcano.server.network import listen
from volcano.server.threads import Thread
from volcano.server.tunnel import Tunnel, find_program

log = logging.getLogger("volcano")
CONNECT_WITHIN = 45_000
# A new name takes some seconds to reach the DNS, and whoever asks too soon is told for half an
# hour that there is none. So nobody gets the link until then, and nothing here looks it up.
NAME_SPREADS_IN = 25_000
CHECK_EVERY = 2000
SharingState = Literal["off", "starting", "on", "reconnecting", "lost"]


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
        self.state: SharingState = "off"

    @property
    def url(self) -> str | None:
        """Only while it works."""
        return self._tunnel.url if self._tunnel and self.state == "on" else None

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
        if self.state == "reconnecting" and self._tunnel:
            raise _failure(self._tunnel.last_words)
        if self.url is None:
            raise self._fault.afresh()
        return self.url

    async def stop(self) -> None:
        """Those who came by it are cut off. Their seats wait for them."""
        self.state = "off"
        if self._tunnel is not None:
            self._tunnel.end()
        if self._running is not None:
            await asyncio.shield(self._running)

    async def _run(self) -> None:
        try:
            async with AsyncExitStack() as opened:
                listener = opened.enter_context(listen("127.0.0.1", 0))
                if self.state == "starting":
                    opened.push_async_callback(self._serve_on(listener))
                    self._tunnel = Tunnel(listener.getsockname()[1])
                    await self._follow(self._tunnel)
        except (OSError, VolcanoError) as problem:
            self.state, self._fault = "off", _failure(str(problem))
        finally:
            self._tunnel = self._running = None
            self._settled.set()

    async def _follow(self, tunnel: Tunnel) -> None:
        patience = self._clock.call_at(self._clock.now() + CONNECT_WITHIN, tunnel.end)
        with closing(Thread("tunnel")) as reader, closing(Thread("tunnel checks")) as checker:
            named = await reader(tunnel.read_addresses)
            ended = asyncio.ensure_future(reader(tunnel.wait))
            if named:
                watching = asyncio.create_task(self._watch(tunnel, checker, patience))
                ended.add_done_callback(lambda _: watching.cancel())
            await ended
        patience.cancel()
        if self.state == "starting":
            self.state, self._fault = "off", _failure(tunnel.last_words)
        elif self.state != "off":
            self.state = "lost"
            log.warning("Sharing has ended, because cloudflared did. %s", tunnel.last_words)

    async def _watch(self, tunnel: Tunnel, checker: Thread, patience: Timer) -> None:
        while not await checker(tunnel.is_connected):
            await self._sleep(CHECK_EVERY)
        patience.cancel()
        await self._sleep(NAME_SPREADS_IN)
        while True:
            self._note(tunnel, await checker(tunnel.is_connected))
            await self._sleep(CHECK_EVERY)

    def _note(self, tunnel: Tunnel, connected: bool) -> None:
        match self.state, connected:
            case "starting", True:
                self.state = "on"
                self._settled.set()
            case "starting", False:
                tunnel.end()
            case "on", False:
                self.state = "reconnecting"
                log.warning("The link is down, and cloudflared is retrying. %s", tunnel.last_words)
            case "reconnecting", True:
                self.state = "on"
                log.info("The link works again: %s", tunnel.url)

    async def _sleep(self, ms: int) -> None:
        woken = asyncio.Event()
        alarm = self._clock.call_at(self._clock.now() + ms, woken.set)
        try:
            await woken.wait()
        finally:
            alarm.cancel()
