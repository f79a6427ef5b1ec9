"""The server, put together."""

import asyncio
import ipaddress
import socket
from collections.abc import Callable
from contextlib import suppress
from random import Random, SystemRandom

import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import WebSocketRoute

from volcano.core.errors import VolcanoError
from volcano.server import frames, pages, windows
from volcano.server.clock import Clock
from volcano.server.gate import Gate
from volcano.server.hub import Hub
from volcano.server.network import Network, home_address, listen
from volcano.server.outlet import Outlet
from volcano.server.refusal import CannotServe, Refusal, as_refusal
from volcano.server.routes import Routes, json_response
from volcano.server.services import Services
from volcano.server.settings import FRAME_BYTES, Settings
from volcano.server.sockets import Sockets
from volcano.server.store import Store


async def _refuse(request: Request, problem: Exception) -> Response:
    refusal = as_refusal(problem) if isinstance(problem, VolcanoError) else Refusal("failed")
    return json_response({"error": frames.problem(refusal)}, refusal.status)


class Server(uvicorn.Server):
    """Takes its port and its data folder at once, so that either can refuse before it runs."""

    def __init__(
        self,
        settings: Settings,
        ready: Callable[["Server"], object],
        clock: Clock | None = None,
        random: Random | None = None,
        find_home: Callable[[], str | None] = home_address,
    ) -> None:
        self._listener = listen(settings.host, settings.port)
        try:
            store = Store(settings.data)
        except CannotServe:
            self._listener.close()
            raise
        self._ready = ready
        self._reopens_wifi = settings.reopens_wifi
        self.port: int = self._listener.getsockname()[1]
        services = Services(store, clock or Clock(), random or SystemRandom(), settings.limits)
        self.hub = Hub(services, settings)
        self.network = Network(settings, self.port, find_home, self._serve_on)
        gate, build = Gate(self.hub, settings), pages.current_build()
        sockets = Sockets(self.hub, gate, settings.limits, build)
        app = Starlette(
            routes=[
                WebSocketRoute("/api/v1/tables/{code}/socket", sockets.serve),
                *Routes(self.hub, gate, self.network).all(),
                *pages.routes(build),
            ],
            middleware=[
                Middleware(pages.StandardHeaders),
                Middleware(GZipMiddleware, minimum_size=200, compresslevel=6),
            ],
            exception_handlers={VolcanoError: _refuse, ClientDisconnect: _refuse},
        )
        config = uvicorn.Config(
            app,
            loop=windows.event_loop(),
            ws=Outlet,
            ws_max_size=FRAME_BYTES,
            ws_per_message_deflate=False,
            ws_ping_interval=None,  # rooms have a pulse of their own, which pages can see
            lifespan="off",
            log_config=None,
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)

    def serve_until_stopped(self) -> None:
        self.run([self._listener])

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        self.hub.open()
        await super().startup(sockets)
        if self._reopens_wifi:
            with suppress(Refusal):
                await self._reopen_wifi()
        self._ready(self)

    async def _reopen_wifi(self) -> None:
        """Phones that joined by "Open to my Wi-Fi" must find the table again. Those on another
        network must not."""
        services = self.hub.services
        if (await services.store.fact("wifi_until") or 0) <= services.clock.date():
            return
        address = ipaddress.ip_address(await services.store.fact("wifi_address") or 0)
        await self.network.open_to_wifi(str(address))

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        try:
            await super().shutdown(sockets)
        finally:
            await self.hub.close()

    async def _serve_on(self, listener: socket.socket) -> None:
        def protocol() -> asyncio.Protocol:
            return self.config.http_protocol_class(  # type: ignore[call-arg]
                config=self.config, server_state=self.server_state, app_state={}
            )

        loop = asyncio.get_running_loop()
        self.servers.append(await loop.create_server(protocol, sock=listener))
