"""The HTTP routes under /api/v1, apart from those of invites."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from volcano.core.checks import typed_number
from volcano.registry import find_game
from volcano.rooms import api
from volcano.rooms.hub import Hub
from volcano.rooms.limits import MESSAGE_BYTES, RECORD_BYTES
from volcano.rooms.refusal import Refusal
from volcano.rooms.replays import replay
from volcano.rooms.reviews import Question, Review, Reviews
from volcano.rooms.wire import frames
from volcano.server.gate import Gate, address_of
from volcano.server.trial_process import MOST_WAITING
from volcano.server.uploads import Uploads, read_body

# Only the process for long work fills it. It outnumbers the queue, so none loses its place.
_REVIEWS = Reviews(2 * MOST_WAITING)


def _coach(asked: Question, data: bytes) -> Iterator[bytes]:
    return _REVIEWS.answer(asked, data)


def json_response(content: Any, status: int = 200, **headers: str) -> Response:
    body = content if isinstance(content, bytes) else frames.encode(content)
    return Response(body, status, {"cache-control": "no-store", **headers}, "application/json")


async def _no_route(request: Request) -> Response:
    raise Refusal("no_route")


class Routes:
    def __init__(self, hub: Hub, gate: Gate, uploads: Uploads) -> None:
        self._uploads = uploads
        self._hub = hub
        self._gate = gate

    def all(self) -> list[BaseRoute]:
        table = "/api/v1/tables/{code}"
        return [
            Route("/api/v1/health", self.health),
            Route("/api/v1/tables", self.create, methods=["POST"]),
            Route("/api/v1/practice", self.create_practice, methods=["POST"]),
            Route(table, self.summary),
            Route(table, self.remove, methods=["DELETE"]),
            Route(f"{table}/games/{{number}}", self.remove, methods=["DELETE"]),
            Route(f"{table}/games/{{number}}", self.who_played),
            Route(f"{table}/games/{{number}}/record", self.record),
            Route("/api/v1/replay", self.replay, methods=["POST"]),
            Route("/api/v1/review", self.review, methods=["POST"]),
            Route("/api/v1/options/{game}/{name}", self.read_option, methods=["POST"]),
            Route("/api/v1/tools/{game}/{name}", self.use_tool, methods=["POST"]),
            Route("/api/v1/progress", self.read_progress, methods=["POST"]),
            Route("/api/{rest:path}", _no_route, methods=["GET", "POST", "PUT", "DELETE"]),
        ]

    async def _code(self, request: Request) -> str:
        return await self._gate.find_table(request.path_params["code"], address_of(request))

    async def health(self, request: Request) -> Response:
        report = await api.health(self._hub)
        return json_response(report, 200 if report.ok else 503)

    async def create(self, request: Request) -> Response:
        self._gate.check_origin(request)
        body = await read_body(request, MESSAGE_BYTES)
        self._gate.allow_new_table(request)
        return json_response(await api.create(self._hub, body), 201)

    async def create_practice(self, request: Request) -> Response:
        self._gate.check_origin(request)
        self._gate.allow_upload(request)
        with self._gate.tool_slot(request):
            body = await read_body(request, RECORD_BYTES)
            self._gate.allow_new_table(request)
            return json_response(await api.create_practice(self._hub, body), 201)

    async def summary(self, request: Request) -> Response:
        token = request.headers.get("volcano-token")
        return json_response(await api.summary(self._hub, await self._code(request), token))

    async def remove(self, request: Request) -> Response:
        self._gate.check_origin(request)
        number, token = request.path_params.get("number"), request.headers.get("volcano-token")
        return json_response(await api.remove(self._hub, await self._code(request), number, token))

    async def who_played(self, request: Request) -> Response:
        code, token = await self._code(request), request.headers.get("volcano-token")
        number = request.path_params["number"]
        return json_response(await api.who_played(self._hub, code, number, token))

    async def record(self, request: Request) -> Response:
        code = await self._code(request)
        number = request.path_params["number"]
        body = await api.game_record(self._hub, code, number)
        disposition = f'attachment; filename="volcano-{code}-{typed_number(number)}.json"'
        return json_response(body, 200, **{"content-disposition": disposition})

    async def replay(self, request: Request) -> Response:
        self._gate.check_origin(request)
        self._gate.allow_upload(request)
        seat = api.seat_in(request.query_params.get("seat"))
        return await self._uploads.answer(request, lambda data: replay(data, seat))

    async def review(self, request: Request) -> Response:
        self._gate.check_origin(request)
        asked = api.question_in(request.query_params)
        if asked.seat is None or asked.entry is not None:  # neither needs the coach
            self._gate.allow_upload(request)
            return await self._uploads.answer(request, lambda data: Review(data).answer(asked))
        self._gate.allow_spell(request)
        with self._gate.tool_slot(request):
            return await self._uploads.answer(request, partial(_coach, asked), long=True)

    async def read_option(self, request: Request) -> Response:
        self._gate.check_origin(request)
        self._gate.allow_upload(request)
        game, name = request.path_params["game"], request.path_params["name"]
        return await self._uploads.answer(request, lambda data: [api.read_option(game, name, data)])

    async def use_tool(self, request: Request) -> Response:
        self._gate.check_origin(request)
        game, name = request.path_params["game"], request.path_params["name"]
        with self._gate.tool_slot(request):
            if long := name in find_game(game).trials:
                self._gate.allow_trial(request)
            return await self._uploads.answer(request, partial(api.use_tool, game, name), long)

    async def read_progress(self, request: Request) -> Response:
        self._gate.check_origin(request)
        self._gate.allow_upload(request)
        return await self._uploads.answer(request, lambda data: [api.read_progress(data)])
