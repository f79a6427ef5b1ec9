"""The HTTP routes under /api/v1."""

import logging
from contextlib import suppress
from functools import lru_cache
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from volcano.rooms import api
from volcano.rooms.hub import Hub
from volcano.rooms.limits import MESSAGE_BYTES
from volcano.rooms.refusal import Refusal
from volcano.rooms.replays import replay
from volcano.rooms.store import writes
from volcano.rooms.wire import frames
from volcano.server.gate import Gate, address_of, is_loopback, site_of
from volcano.server.network import Network
from volcano.server.uploads import Uploads, read_body

log = logging.getLogger("volcano")
# Long enough for a restart during game night, and short enough not to open another network.
WIFI_SECONDS = 12 * 3600


def json_response(content: Any, status: int = 200, **headers: str) -> Response:
    body = content if isinstance(content, bytes) else frames.encode(content)
    return Response(body, status, {"cache-control": "no-store", **headers}, "application/json")


async def _no_route(request: Request) -> Response:
    raise Refusal("no_route")


@lru_cache(maxsize=16)
def _qr_rows(url: str) -> list[str]:
    import segno

    return ["".join(map(str, row)) for row in segno.make_qr(url, error="m").matrix]


class Routes:
    def __init__(self, hub: Hub, gate: Gate, network: Network, uploads: Uploads) -> None:
        self._uploads = uploads
        self._hub = hub
        self._gate = gate
        self._network = network

    def all(self) -> list[BaseRoute]:
        table = "/api/v1/tables/{code}"
        return [
            Route("/api/v1/health", self.health),
            Route("/api/v1/tables", self.create, methods=["POST"]),
            Route(table, self.summary),
            Route(f"{table}/invite", self.invite),
            Route(f"{table}/games/{{number}}/record", self.record),
            Route("/api/v1/replay", self.replay, methods=["POST"]),
            Route("/api/v1/options/{game}/{name}", self.read_option, methods=["POST"]),
            Route("/api/v1/wifi", self.wifi_choices),
            Route("/api/v1/wifi", self.open_to_wifi, methods=["POST"]),
            Route("/api/v1/wifi", self.close_wifi, methods=["DELETE"]),
            Route("/api/{rest:path}", _no_route, methods=["GET", "POST", "PUT", "DELETE"]),
        ]

    async def _code(self, request: Request) -> str:
        return await self._gate.find_table(request.path_params["code"], address_of(request))

    async def health(self, request: Request) -> Response:
        report = await api.health(self._hub)
        return json_response(report, 200 if report["ok"] else 503)

    async def create(self, request: Request) -> Response:
        self._gate.check_origin(request)
        body = await read_body(request, MESSAGE_BYTES)
        self._gate.allow_new_table(request)
        return json_response(await api.create(self._hub, body), 201)

    async def summary(self, request: Request) -> Response:
        token = request.headers.get("volcano-token")
        return json_response(await api.summary(self._hub, await self._code(request), token))

    async def invite(self, request: Request) -> Response:
        code = await self._code(request)
        site = self._network.invite_url()
        # Behind a proxy with no --public-url, the page's own address is the best there is.
        page = request.query_params.get("site", "")[:200]
        if site is None and site_of(page)[0] and not is_loopback(site_of(page)[0]):
            site = page
        url = site and f"{site}t/{code}"
        can_open = url is None and self._gate.is_own_machine(request)
        return json_response({"url": url, "qr": url and _qr_rows(url), "can_open": can_open})

    async def record(self, request: Request) -> Response:
        code = await self._code(request)
        number = api.whole_number(request.path_params["number"], "faults.game_number")
        disposition = f'attachment; filename="volcano-{code}-{number}.json"'
        body = await api.game_record(self._hub, code, number)
        return json_response(body, 200, **{"content-disposition": disposition})

    async def replay(self, request: Request) -> Response:
        self._gate.check_origin(request)
        self._gate.allow_upload(request)
        typed = request.query_params.get("seat")
        seat = None if typed is None else api.whole_number(typed, "faults.seat.not_whole")
        return await self._uploads.answer(request, lambda data: replay(data, seat))

    async def read_option(self, request: Request) -> Response:
        self._gate.check_origin(request)
        self._gate.allow_upload(request)
        game, name = request.path_params["game"], request.path_params["name"]
        return await self._uploads.answer(request, lambda data: [api.read_option(game, name, data)])

    async def wifi_choices(self, request: Request) -> Response:
        network = self._network
        choices = network.choices() if self._gate.is_own_machine(request) else []
        listed = [{"address": ip, "adapter": adapter} for ip, adapter in choices]
        answer = {"choices": listed, "chosen": network.home() if listed else None}
        can_close = network.is_opened and self._gate.is_own_machine(request)
        return json_response({**answer, "can_close": True} if can_close else answer)

    async def open_to_wifi(self, request: Request) -> Response:
        self._check_local(request)
        self._network.open_to_wifi(request.query_params.get("address"))
        log.info("Open to the Wi-Fi at %s", self._network.invite_url())
        return await self._keep_wifi(until=self._hub.services.clock.date() + WIFI_SECONDS)

    async def close_wifi(self, request: Request) -> Response:
        self._check_local(request)
        await self._network.close_wifi()
        log.info("Closed to the Wi-Fi.")
        return await self._keep_wifi(until=0)

    def _check_local(self, request: Request) -> None:
        self._gate.check_origin(request)
        if not self._gate.is_own_machine(request):
            raise Refusal("not_local")

    async def _keep_wifi(self, until: int) -> Response:
        address = writes.put_fact("wifi_address", self._network.home_number())
        with suppress(Refusal):
            await self._hub.services.store.write([writes.put_fact("wifi_until", until), address])
        return json_response({"url": self._network.invite_url()})
