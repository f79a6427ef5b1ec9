"""The server, put together."""

import asyncio
import ipaddress
import socket
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, closing, suppress
from functools import partial
from random import Random, SystemRandom

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from volcano.core.errors import VolcanoError
from volcano.rooms.clock import Clock
from volcano.rooms.hub import Hub
from volcano.rooms.refusal import Refusal, as_refusal
from volcano.rooms.services import Services
from volcano.rooms.store.database import Store
from volcano.rooms.wire import answers, frames
from volcano.server import disk, pages
from volcano.server.gate import Gate
from volcano.server.invites import Invites
from volcano.server.network import Network, home_address, listen
from volcano.server.port_server import PortServer
from volcano.server.routes import Routes, json_response
from volcano.server.settings import Settings
from volcano.server.sharing import Sharing
from volcano.server.threads import Thread
from volcano.server.trial_process import TrialProcess
from volcano.server.uploads import Uploads


async def _refuse(request: Request, problem: Exception) -> Response:
    refusal = as_refusal(problem) if isinstance(problem, VolcanoError) else Refusal("failed")
    return json_response(answers.Failure(frames.problem(refusal)), refusal.status)


class Server:
    """Takes its port and its data folder at once, so that either can refuse before it runs."""

    def __init__(
        self,
        settings: Settings,
        ready: Callable[["Server"], object],
        clock: Clock | None = None,
        random: Random | None = None,
        find_home: Callable[[], str | None] = home_address,
    ) -> None:
        with ExitStack() as taken:
            self._listener = taken.enter_context(listen(settings.host, settings.port))
            taken.enter_context(closing(disk.lock_folder(settings.data)))
            database = taken.enter_context(closing(disk.open_database(settings.data)))
            store, bots, loads, studies, self._inspector = (
                taken.enter_context(closing(Thread(name)))
                for name in ("store", "bots", "loads", "studies", "inspector")
            )
            self.trial_process = taken.enter_context(closing(TrialProcess()))
            self._taken = taken.pop_all()
        self._settings, self._ready = settings, ready
        self.port: int = self._listener.getsockname()[1]
        clock, random = clock or Clock(), random or SystemRandom()
        services = Services(Store(database, store), clock, random, settings.limits, bots, loads)
        self.hub = Hub(services, settings.keep_days, settings.code_initials)
        self.network = Network(settings, self.port, find_home, self._serve_on)
        self.sharing = Sharing(clock, partial(self._serve_on, afar=True))
        self.uploads = Uploads(studies, self.trial_process)
        gate, build = Gate(self.hub, settings), pages.current_build()
        app = Starlette(
            routes=[
                *Invites(self.hub, gate, self.network, self.sharing).all(),
                *Routes(self.hub, gate, self.uploads).all(),
                *pages.routes(build),
            ],
            middleware=[
                Middleware(pages.StandardHeaders),
                Middleware(GZipMiddleware, minimum_size=200, compresslevel=6),
            ],
            exception_handlers={VolcanoError: _refuse, ClientDisconnect: _refuse},
        )
        self._new_port_server = partial(PortServer, app, self.hub, gate, build)
        self._main = self._new_port_server()

    def serve_until_stopped(self) -> None:
        loop = self._main.config.get_loop_factory()
        with self._taken, asyncio.Runner(loop_factory=loop) as runner:
            runner.run(self._serve())

    def stop(self) -> None:
        """Safe in a signal handler, and from any thread."""
        self._main.should_exit = True

    async def _serve(self) -> None:
        inspection = disk.Inspection(self._settings.data)
        self.hub.open()
        self.hub.services.spawn(self._inspect(inspection))
        try:
            if self._settings.reopens_wifi:
                with suppress(Refusal, ValueError):
                    await self._reopen_wifi()
            self._ready(self)
            await self._main.serve([self._listener])
        finally:
            inspection.cancelled = True
            await self.sharing.stop()
            await self.network.close_wifi()
            await self.hub.close()

    async def _inspect(self, inspection: disk.Inspection) -> None:
        if (fault := await self._inspector(inspection.find_fault)) is not None:
            self.hub.services.store.note_damage(fault)

    async def _reopen_wifi(self) -> None:
        """Phones that joined by "Open to my Wi-Fi" must find the table again. Those on another
        network must not."""
        services = self.hub.services
        if (await services.store.fact("wifi_until") or 0) <= services.clock.date():
            return
        address = ipaddress.ip_address(await services.store.fact("wifi_address") or 0)
        self.network.open_to_wifi(str(address))

    def _serve_on(
        self, listener: socket.socket, afar: bool = False
    ) -> Callable[[], Awaitable[None]]:
        port_server = self._new_port_server(afar)
        serving = asyncio.create_task(port_server.serve([listener]))

        async def shut() -> None:
            port_server.should_exit = True
            await serving

        return shut
