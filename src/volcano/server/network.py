"""Listening, and the address that phones can reach."""

import errno
import ipaddress
import os
import socket
from collections.abc import Awaitable, Callable

from volcano.server.gate import is_loopback
from volcano.server.refusal import CannotServe, Refusal
from volcano.server.settings import Settings

EVERYWHERE = ("0.0.0.0", "::")
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtual", "tun", "tap", "wg")


def home_address() -> str | None:
    """This machine's address on the home network, from its adapters alone."""
    import ifaddr

    found = []
    for adapter in ifaddr.get_adapters():
        virtual = any(word in adapter.nice_name.lower() for word in _VIRTUAL)
        for entry in adapter.ips:
            if isinstance(entry.ip, str):
                address = ipaddress.ip_address(entry.ip)
                if address.is_private and not (address.is_loopback or address.is_link_local):
                    # Home routers mostly hand out 192.168, and containers 172.
                    rank = {"192": 0, "10": 1}.get(entry.ip.partition(".")[0], 2)
                    found.append((virtual, rank, entry.ip))
    return min(found)[2] if found else None


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as problem:
        if problem.errno == errno.EADDRINUSE:
            raise CannotServe(
                f"Port {port} is busy. If Volcano Games is already running, open "
                f"{url_of('127.0.0.1' if host in EVERYWHERE else host, port)}; "
                "otherwise choose another with --port."
            ) from None
        known = problem.errno is not None and problem.errno > 0
        reason = os.strerror(problem.errno or 0) if known else "no such host"
        raise CannotServe(f"Cannot listen on {host!r}, port {port}: {reason}.") from None
    except (TypeError, UnicodeError):
        raise CannotServe(f"Cannot listen on {host!r}: that is not a host name.") from None


class Network:
    def __init__(
        self,
        settings: Settings,
        port: int,
        find_home: Callable[[], str | None],
        serve_on: Callable[[socket.socket], Awaitable[None]],
    ) -> None:
        self._settings = settings
        self._port = port
        self._find_home = find_home
        self._serve_on = serve_on
        self._opened: set[str] = set()

    @property
    def own_url(self) -> str:
        host = self._settings.host
        return url_of({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), self._port)

    def invite_url(self) -> str | None:
        """The site's address for other devices, or None while only this machine can reach it."""
        settings = self._settings
        if settings.public_url:
            return settings.public_url
        if is_loopback(settings.host):
            host = self._find_home() if self._opened else None
            host = host if host in self._opened else None
        else:
            host = self._find_home() if settings.host in EVERYWHERE else settings.host
        return host and url_of(host, self._port)

    def home_number(self) -> int:
        """The home network's address as the store keeps it, or 0 if there is none."""
        return int(ipaddress.ip_address(self._find_home() or 0))

    async def open_to_wifi(self) -> None:
        if self.invite_url() is not None:
            return
        if (address := self._find_home()) is None:
            raise Refusal("no_network")
        try:
            listener = listen(address, self._port)
        except CannotServe:
            raise Refusal("cannot_listen", address=url_of(address, self._port)) from None
        self._opened.add(address)
        await self._serve_on(listener)
