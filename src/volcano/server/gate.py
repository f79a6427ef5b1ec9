"""Who gets in: the Origin check and the limits on each client address."""

import ipaddress
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from volcano.rooms import codes
from volcano.rooms.hub import Hub
from volcano.rooms.rates import Allowances
from volcano.rooms.refusal import Refusal
from volcano.server.settings import Settings

MINUTE = 60_000
AFAR = "volcano.afar"
# A quick tunnel carries 200 requests at once, sockets included, and pages must still load.
SOCKETS_FROM_AFAR, SOCKETS_FROM_AFAR_EACH = 120, 24
TOOLS_AT_ONCE = 6
SPELLS_PER_MINUTE = 300
_PROXY_HEADERS = ["forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip", "via"]
_PROXY_HEADERS += ["cf-connecting-ip"]


def is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host or "").is_loopback
    except ValueError:
        return False


def site_of(url: str) -> tuple[str | None, int | None]:
    """A URL's host and its port, or None for a default port."""
    try:
        parts = urlsplit(url)
        return parts.hostname, None if parts.port in (80, 443) else parts.port
    except ValueError:
        return None, None


def came_from_afar(client: HTTPConnection) -> bool:
    """Whether it came in by the tunnel's port. Nothing that a client sends can change that."""
    return AFAR in client.scope


def address_of(client: HTTPConnection) -> str:
    """The client's address. An IPv6 home has a whole /64, so that counts as one."""
    host = client.client.host if client.client else ""
    if came_from_afar(client):  # Cloudflare sets it, whatever the visitor sent
        host = client.headers.get("cf-connecting-ip", host)
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.ip_network((int(address), 64), strict=False))


class Gate:
    def __init__(self, hub: Hub, settings: Settings) -> None:
        self._hub = hub
        self._clock = hub.services.clock
        self._settings = settings
        limits = settings.limits
        self._wrong_codes = Allowances(limits.wrong_codes_per_minute, MINUTE)
        self._new_tables = Allowances(limits.new_tables_per_hour, 60 * MINUTE)
        self._uploads = Allowances(limits.uploads_per_minute, MINUTE)
        self._trials = Allowances(limits.trials_per_hour, 60 * MINUTE)
        self._spells = Allowances(SPELLS_PER_MINUTE, MINUTE)
        self._sockets: Counter[str] = Counter()
        self._tools: Counter[str] = Counter()
        self._socket_count = self._from_afar = 0

    def check_origin(self, client: HTTPConnection) -> None:
        """Browsers name the page that asks. Other programs send no Origin, and need none."""
        origin = client.headers.get("origin")
        ours = (f"//{client.headers.get('host', '')}", self._settings.public_url or "")
        if origin is not None and (
            not site_of(origin)[0] or site_of(origin) not in map(site_of, ours)
        ):
            raise Refusal("bad_origin")

    def is_own_machine(self, client: HTTPConnection) -> bool:
        """A proxy connects from loopback too, so every sign of one counts against it."""
        host, port = site_of(f"//{client.headers.get('host', '')}")
        return (
            self._settings.public_url is None
            and not came_from_afar(client)
            and is_loopback(client.client.host if client.client else None)
            and is_loopback(host)
            and (port or 80) == client.scope["server"][1]
            and client.scope.get("http_version") != "1.0"
            and not any(header in client.headers for header in _PROXY_HEADERS)
        )

    async def find_table(self, typed: str, address: str, key: str | None = None) -> str:
        """A table's code. Guessers are shut out, but never a device that has a place."""
        code = codes.read_code(typed)
        barred = self._wrong_codes.is_spent(address, self._clock.now())
        if barred and key is None:
            raise Refusal("wrong_codes")
        try:
            table = await self._hub.table(code)
        except Refusal as refusal:
            if refusal.code == "no_table":
                barred = not self._wrong_codes.spend(address, self._clock.now())
            raise (Refusal("wrong_codes") if barred else refusal) from None
        if barred and table.device_of(key or "") is None:
            raise Refusal("wrong_codes")
        return code

    def allow_new_table(self, client: HTTPConnection) -> None:
        if not self._new_tables.spend(address_of(client), self._clock.now()):
            raise Refusal("too_many_tables")

    def allow_upload(self, client: HTTPConnection) -> None:
        if not self._uploads.spend(address_of(client), self._clock.now()):
            raise Refusal("too_fast")

    def allow_trial(self, client: HTTPConnection) -> None:
        if not self._trials.spend(address_of(client), self._clock.now()):
            raise Refusal("too_many_trials")

    def allow_spell(self, client: HTTPConnection) -> None:
        if not self._spells.spend(address_of(client), self._clock.now()):
            raise Refusal("too_fast")

    @contextmanager
    def tool_slot(self, client: HTTPConnection) -> Iterator[None]:
        """An editor asks without pause, so it is held to its turn in the queue, not to a rate."""
        address = address_of(client)
        if self._tools[address] >= TOOLS_AT_ONCE:
            raise Refusal("too_fast")
        self._tools[address] += 1
        try:
            yield
        finally:
            self._tools -= Counter([address])

    @contextmanager
    def socket_slot(self, client: HTTPConnection) -> Iterator[None]:
        limits, address, afar = self._settings.limits, address_of(client), came_from_afar(client)
        if self._socket_count >= limits.sockets or (afar and self._from_afar >= SOCKETS_FROM_AFAR):
            raise Refusal("server_full")
        held = self._sockets[address]
        if held >= limits.sockets_per_address or (afar and held >= SOCKETS_FROM_AFAR_EACH):
            raise Refusal("too_many_sockets")
        self._sockets[address] += 1
        self._socket_count += 1
        self._from_afar += afar
        try:
            yield
        finally:
            self._from_afar -= afar
            self._socket_count -= 1
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]
