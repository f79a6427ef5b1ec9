"""The browser client's files, and the headers that every response carries."""

import mimetypes
import os
import zlib
from pathlib import Path
from urllib.parse import quote

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from volcano.core.text import WEB

# A static host sends no headers of ours, so there each page carries this much of the policy.
PAGE_POLICY = "default-src 'self'; base-uri 'none'; object-src 'none'; form-action 'self'"
_HEADERS = {
    "content-security-policy": "default-src 'self'; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    # Files may be kept but must be checked, so that an upgrade shows at once.
    "cache-control": "no-cache",
}


def current_build() -> str:
    """Changes whenever the client's files do, so that an older page knows to reload."""
    digest = 0
    for folder, _, names in sorted(os.walk(WEB)):
        for name in sorted(names):
            digest = zlib.crc32(Path(folder, name).read_bytes(), digest)
    return f"{digest:08x}"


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
        page = (WEB / "shell" / "table.html").read_text("utf-8")
        return HTMLResponse(page.replace("{build}", build))

    async def without_slash(request: Request) -> Response:
        return RedirectResponse(f"../{quote(request.path_params['code'], safe='')}")

    return [
        Route("/t/{code}", table_page),
        Route("/tv/{code}", table_page),
        Route("/t/{code}/", without_slash),
        Route("/tv/{code}/", without_slash),
        Mount("/", StaticFiles(directory=WEB, html=True)),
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
                if headers.get("content-type", "").startswith(
                    "text/html"
                ):  # only pages have links, or forms
                    headers["referrer-policy"] = "same-origin"
                    headers["content-security-policy"] = f"{PAGE_POLICY}; frame-ancestors 'none'"
                # No page needs them, and a first load has some eighty responses.
                del headers["last-modified"], headers["accept-ranges"]
            await send(message)

        await self._app(scope, receive, send_with_headers)
