"""The HTTP routes under /api/v1."""

import asyncio
import logging
from contextlib import suppress
from functools import lru_cache
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from volcano.core import jsonfile
from volcano.core.errors import BadOption, brief
from volcano.core.options import typed_number
from volcano.registry import find_game
from volcano.server import frames, messages, store
from volcano.server.gate import Gate, is_loopback, site_of
from volcano.server.hub import Hub
from volcano.server.network import Network
from volcano.server.refusal import Refusal
from volcano.server.replays import replay
from volcano.server.settings import FRAME_BYTES, UPLOAD_SECONDS

log = logging.getLogger("volcano")
# Long enough for a restart during game night, and short enough not to open another network.
WIFI_SECONDS = 12 * 3600
PAST_GAMES = 20
# It has to fit in a message.
OPTION_BYTES = FRAME_BYTES - 1024


def json_response(content: Any, status: int = 200, **headers: str) -> Response:
    body = content if isinstance(content, bytes) else frames.encode(content)
    return Response(body, status, {"cache-control": "no-store", **headers}, "application/json")


async def _body(request: Request, limit: int) -> bytes:
    body = bytearray()
    try:
        async with asyncio.timeout(UPLOAD_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > limit:
                    raise Refusal("too_large", limit=limit // 1024)
    except TimeoutError:
        raise Refusal("too_slow", seconds=UPLOAD_SECONDS) from None
    return bytes(body)


async def _no_route(request: Request) -> Response:
    raise Refusal("no_route")


@lru_cache(maxsize=16)
def _qr_rows(url: str) -> list[str]:
    import segno

    return ["".join(map(str, row)) for row in segno.make_qr(url, error="m").matrix]


class Routes:
    def __init__(self, hub: Hub, gate: Gate, network: Network) -> None:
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
            Route("/api/{rest:path}", _no_route, methods=["GET", "POST", "PUT", "DELETE"]),
        ]

    async def health(self, request: Request) -> Response:
        services = self._hub.services
        if services.store.failing:  # see whether it has recovered
            with suppress(Refusal):
                await services.store.write([store.put_fact("probe", services.clock.date())])
        sockets = sum(len(room.presence.connections) for room in self._hub.rooms.values())
        ok = not services.store.failing
        report = {"ok": ok, "open_tables": len(self._hub.rooms), "sockets": sockets}
        return json_response(report, 200 if ok else 503)

    async def create(self, request: Request) -> Response:
        self._gate.check_origin(request)
        text = (await _body(request, FRAME_BYTES)).decode(errors="surrogateescape")
        wish = messages.decode(text, messages.NEW_TABLE)
        self._gate.allow_new_table(request)
        room, token = await self._hub.create(wish)
        return json_response({"code": room.code, "token": token}, 201)

    async def summary(self, request: Request) -> Response:
        code, table = await self._gate.find_table(request)
        names = [seat.name for seat in table.seats]
        facts = {"game": table.game, "status": table.status, "number": table.number}
        ended = table.number - (table.status == "playing")
        games = await self._hub.services.store.games_up_to(code, ended, PAST_GAMES)
        past = [{"number": number, "game": game} for number, game in games]
        return json_response({"code": code, "names": names, "past": past} | facts)

    async def invite(self, request: Request) -> Response:
        code, _ = await self._gate.find_table(request)
        site = self._network.invite_url()
        # Behind a proxy with no --public-url, the page's own address is the best there is.
        page = request.query_params.get("site", "")[:200]
        if site is None and site_of(page)[0] and not is_loopback(site_of(page)[0]):
            site = page
        url = site and f"{site}t/{code}"
        can_open = url is None and self._gate.is_own_machine(request)
        return json_response({"url": url, "qr": url and _qr_rows(url), "can_open": can_open})

    async def record(self, request: Request) -> Response:
        code, _ = await self._gate.find_table(request)
        number = _whole_number("A game's number", request.path_params["number"])
        disposition = f'attachment; filename="volcano-{code}-{number}.json"'
        body = await self._hub.record(code, number)
        return json_response(body, 200, **{"content-disposition": disposition})

    async def replay(self, request: Request) -> Response:
        self._gate.check_origin(request)
        self._gate.allow_upload(request)
        typed = request.query_params.get("seat")
        seat = None if typed is None else _whole_number("A seat", typed)
        data = await _body(request, jsonfile.MAX_BYTES)
        return json_response(await self._hub.services.study(lambda: replay(data, seat)))

    async def read_option(self, request: Request) -> Response:
        """Reads a file, such as a board, as an option's value: pages parse no files."""
        self._gate.check_origin(request)
        self._gate.allow_upload(request)
        game, name = find_game(request.path_params["game"]), request.path_params["name"]
        data = await _body(request, jsonfile.MAX_BYTES)
        options = await self._hub.services.study(lambda: game.options({name: jsonfile.parse(data)}))
        value = frames.encode(getattr(options, name))
        if len(value) > OPTION_BYTES:
            raise Refusal("too_large", limit=OPTION_BYTES // 1024)
        return json_response(value)

    async def wifi_choices(self, request: Request) -> Response:
        network = self._network
        choices = network.choices() if self._gate.is_own_machine(request) else []
        listed = [{"address": ip, "adapter": adapter} for ip, adapter in choices]
        return json_response({"choices": listed, "chosen": network.home() if listed else None})

    async def open_to_wifi(self, request: Request) -> Response:
        self._gate.check_origin(request)
        if not self._gate.is_own_machine(request):
            raise Refusal("not_local")
        services = self._hub.services
        await self._network.open_to_wifi(request.query_params.get("address"))
        log.info("Open to the Wi-Fi at %s", self._network.invite_url())
        with suppress(Refusal):
            until = store.put_fact("wifi_until", services.clock.date() + WIFI_SECONDS)
            address = store.put_fact("wifi_address", self._network.home_number())
            await services.store.write([until, address])
        return json_response({"url": self._network.invite_url()})


def _whole_number(what: str, typed: str) -> int:
    if (number := typed_number(typed)) is None:
        raise BadOption(f"{what} is a whole number, not {brief(typed)}.")
    return number
