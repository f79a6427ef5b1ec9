"""The browser client's files, and the headers that every response carries."""

import asyncio
import mimetypes
import os
import re
import zlib
from functools import lru_cache
from pathlib import Path

import brotli
from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import NotModifiedResponse, PathLike, StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from volcano.core.text import WEB
from volcano.rooms.codes import is_code
from volcano.server import addresses
from volcano.server.sending import as_sent

# A static host sends no headers of ours, so there each page carries this much of the policy.
PAGE_POLICY = "default-src 'self'; base-uri 'none'; object-src 'none'; form-action 'self'"
_HEADERS = {
    "content-security-policy": "default-src 'self'; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    # Files may be kept but must be checked, so that an upgrade shows at once.
    "cache-control": "no-cache",
}


def page_modules() -> dict[str, str]:
    """Each page's name and module, from the client's table of routes."""
    table = (WEB / "app" / "routes.js").read_text("utf-8")
    return dict(re.findall(r'(\w+): \(\) => prepared\(import\("\.\./(.+)"\)\)', table))


def entry(page: str, root: str, build: str = "") -> str:
    """The one HTML document. It names its page's module too, which saves a round trip or two."""
    text = (WEB / "app" / "entry.html").read_text("utf-8")
    return text.format(page=page, module=page_modules()[page], root=root, build=build)


def current_build() -> str:
    """Changes whenever the client's files do, so that an older page knows to reload."""
    digest = 0
    for folder, _, names in sorted(os.walk(WEB)):
        for name in sorted(names):
            digest = zlib.crc32(Path(folder, name).read_bytes(), digest)
    return f"{digest:08x}"


def _root(scope: Scope) -> str:
    """The site as the browser sees it from there. A proxy may have put it under any path."""
    depth: int = scope["raw_path"].count(b"/") - 1
    return "../" * depth or "./"


def _send_on(scope: Scope, address: str) -> Response:
    return RedirectResponse(_root(scope) + address)


def _query(scope: Scope) -> str:
    query: str = scope["query_string"].decode("latin-1")
    return query


@lru_cache(maxsize=1024)
def _brotli(content: bytes) -> bytes:
    packed: bytes = brotli.compress(content)
    return packed


async def _squeezed(file: Response, asked: Headers) -> Response:
    """An eighth smaller than by gzip. Browsers take it over https, as friends from afar come."""
    if "br" not in re.split("[, ]+", asked.get("accept-encoding", "")) or not file.body:
        return file
    headers = {name: value for name, value in file.headers.items() if name != "content-length"}
    headers |= {"content-encoding": "br", "vary": "Accept-Encoding"}
    return Response(await asyncio.to_thread(_brotli, bytes(file.body)), headers=headers)


class _Files(StaticFiles):
    """The client's files, and a way on from any address that is a near miss."""

    def __init__(self, build: str) -> None:
        super().__init__(directory=WEB)
        self._build = build
        self._pages = page_modules().keys() - {"table", "lost"}

    async def get_response(self, path: str, scope: Scope) -> Response:
        typed, query = scope["path"], _query(scope)
        if path.endswith(".d.ts"):  # only the type checker reads them
            raise HTTPException(404)
        if addresses.is_asset(typed) or scope["method"] not in ("GET", "HEAD"):
            return await _squeezed(await super().get_response(path, scope), Headers(scope=scope))
        page = addresses.page_meant(typed, self._pages)
        if not page and (table := addresses.table_meant(typed, query)):
            return _send_on(scope, table)
        if page is not None and typed in (f"/{page}", "/index.html"):
            return HTMLResponse(entry(page.removesuffix(".html") or "index", "", self._build))
        if page is not None:
            return _send_on(scope, page + (query and f"?{query}"))
        return HTMLResponse(entry("lost", _root(scope), self._build), 404)

    def file_response(
        self, full_path: PathLike, stat_result: os.stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        """With a tag a quarter of the usual length, as a first load has some ninety responses."""
        content = as_sent(Path(full_path))
        tag = Headers({"etag": f'"{zlib.crc32(content):x}"'})
        if self.is_not_modified(tag, Headers(scope=scope)):
            return NotModifiedResponse(tag)
        # With no charset: each kind of file is either UTF-8 by rule, or takes its page's.
        kind = mimetypes.guess_type(full_path)[0] or "text/plain"
        return Response(content, status_code, {**tag, "content-type": kind})


def routes(build: str) -> list[BaseRoute]:
    # Windows takes these from its registry, where they are often wrong.
    for suffix, kind in {
        ".js": "text/javascript",
        ".css": "text/css",
        ".svg": "image/svg+xml",
        ".webmanifest": "application/manifest+json",
    }.items():
        mimetypes.add_type(kind, suffix)

    async def table_page(request: Request) -> Response:
        if not is_code(request.path_params["code"]) and (
            table := addresses.table_meant(request.scope["path"], _query(request.scope))
        ):
            return _send_on(request.scope, table)
        return HTMLResponse(entry("table", "../", build))

    return [
        Route("/t/{code}", table_page),
        Route("/tv/{code}", table_page),
        Mount("/", _Files(build)),
    ]


class StandardHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
                # Only pages have links, or forms.
                if headers.get("content-type", "").startswith("text/html"):
                    headers["referrer-policy"] = "same-origin"
                    headers["content-security-policy"] = f"{PAGE_POLICY}; frame-ancestors 'none'"
            await send(message)

        await self._app(scope, receive, send_with_headers)
