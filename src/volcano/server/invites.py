"""The routes that let others in: a table's invite, the Wi-Fi, and sharing."""

import logging
from contextlib import suppress
from functools import lru_cache

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from volcano.rooms.hub import Hub
from volcano.rooms.refusal import Refusal
from volcano.rooms.store import writes
from volcano.server.gate import Gate, address_of, came_from_afar, is_loopback, site_of
from volcano.server.network import Network
from volcano.server.routes import json_response
from volcano.server.sharing import Sharing, SharingState

log = logging.getLogger("volcano")
# Long enough for a restart during game night, and short enough not to open another network.
WIFI_SECONDS = 12 * 3600


class InviteLink(Struct, omit_defaults=True):
    """Both are null while phones cannot reach the server. The QR code is rows of 0 and 1."""

    url: str | None
    qr: list[str] | None


class Invite(InviteLink):
    """While sharing is on, the link is the tunnel's, and `near` the home network's."""

    can_open: bool
    near: InviteLink | None = None


class NetworkChoice(Struct):
    address: str
    adapter: str


class Wifi(Struct, omit_defaults=True):
    choices: list[NetworkChoice]
    chosen: str | None
    can_close: bool = False


class Share(Struct):
    """Null for other computers."""

    state: SharingState | None


class SiteAddress(Struct):
    """Where others can come in, once the Wi-Fi or sharing has been turned on or off."""

    url: str | None


@lru_cache(maxsize=16)
def _qr_rows(url: str) -> list[str]:
    import segno

    return ["".join(map(str, row)) for row in segno.make_qr(url, error="m").matrix]


def _link(site: str | None, code: str) -> InviteLink:
    if not site:
        return InviteLink(None, None)
    return InviteLink(url := f"{site}t/{code}", _qr_rows(url))


class Invites:
    def __init__(self, hub: Hub, gate: Gate, network: Network, sharing: Sharing) -> None:
        self._hub, self._gate = hub, gate
        self._network, self._sharing = network, sharing

    def all(self) -> list[BaseRoute]:
        return [
            Route("/api/v1/tables/{code}/invite", self.invite),
            Route("/api/v1/wifi", self.wifi_choices),
            Route("/api/v1/wifi", self.open_to_wifi, methods=["POST"]),
            Route("/api/v1/wifi", self.close_wifi, methods=["DELETE"]),
            Route("/api/v1/share", self.share_state),
            Route("/api/v1/share", self.share, methods=["POST"]),
            Route("/api/v1/share", self.stop_sharing, methods=["DELETE"]),
        ]

    async def invite(self, request: Request) -> Response:
        code = await self._gate.find_table(request.path_params["code"], address_of(request))
        near = None if came_from_afar(request) else self._network.invite_url()
        far = self._sharing.url
        can_open = near is None and self._gate.is_own_machine(request)
        # Behind a proxy with no --public-url, the page's own address is the best there is.
        page = request.query_params.get("site", "")[:200]
        if not (near or far) and site_of(page)[0] and not is_loopback(site_of(page)[0]):
            near = page
        link = _link(far or near, code)
        beside = _link(near, code) if far else None
        return json_response(Invite(link.url, link.qr, can_open, beside))

    async def share_state(self, request: Request) -> Response:
        own = self._gate.is_own_machine(request)
        return json_response(Share(self._sharing.state if own else None))

    async def share(self, request: Request) -> Response:
        self._check_local(request)
        url = await self._sharing.start()
        log.info("Shared through Cloudflare at %s", url)
        return json_response(SiteAddress(url))

    async def stop_sharing(self, request: Request) -> Response:
        self._check_local(request)
        await self._sharing.stop()
        log.info("No longer shared.")
        return json_response(SiteAddress(None))

    async def wifi_choices(self, request: Request) -> Response:
        network = self._network
        choices = network.choices() if self._gate.is_own_machine(request) else []
        listed = [NetworkChoice(ip, adapter) for ip, adapter in choices]
        can_close = network.is_opened and self._gate.is_own_machine(request)
        return json_response(Wifi(listed, network.home() if listed else None, can_close))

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
        return json_response(SiteAddress(self._network.invite_url()))
