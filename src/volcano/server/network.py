"""Listening, and the address that phones can reach."""

import errno
import ipaddress
import os
import socket
from collections.abc import Awaitable, Callable

from volcano.rooms.refusal import Refusal
from volcano.server import windows
from volcano.server.adapters import Address, own_addresses
from volcano.server.gate import is_loopback
from volcano.server.settings import CannotServe, Settings

EVERYWHERE = ("0.0.0.0", "::")


def home_address() -> str | None:
    """The best guess. An address that the whole internet can reach has to be chosen."""
    found = own_addresses()
    return found[0].ip if found and not ipaddress.ip_address(found[0].ip).is_global else None


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _why_not(problem: Exception, host: str, port: int) -> str:
    number = getattr(problem, "errno", None)
    if number == errno.EADDRINUSE:
        return (
            f"Port {port} is busy. If Volcano Games is already running, open "
            f"{url_of('127.0.0.1' if host in EVERYWHERE else host, port)}; "
            "otherwise choose another with --port."
        )
    if number == errno.EADDRNOTAVAIL:
        reason = "this computer has no such address. To let phones join, use --lan"
    elif number is None or isinstance(problem, socket.gaierror):
        reason = "no such host. Give a name or an address alone, such as 127.0.0.1"
    else:
        reason = os.strerror(number)
    return f"Cannot listen on --host {host!r}, port {port}: {reason}."


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        # Apart from binding, which would pass off a failed look-up as one of the system's errors.
        place = socket.getaddrinfo(host, port, family, socket.SOCK_STREAM)[0][4]
        listener = socket.create_server(place, family=family, backlog=2048)
    except (OSError, UnicodeError) as problem:
        raise CannotServe(_why_not(problem, host, port)) from None
    return windows.RationedListener(fileno=listener.detach()) if windows.is_windows() else listener


class Network:
    def __init__(
        self,
        settings: Settings,
        port: int,
        find_home: Callable[[], str | None],
        serve_on: Callable[[socket.socket], Callable[[], Awaitable[None]]],
    ) -> None:
        """`serve_on` starts serving on a listener, and gives the way to stop."""
        self._settings = settings
        self._port = port
        self._find_home = find_home
        self._serve_on = serve_on
        self._opened: dict[str, Callable[[], Awaitable[None]]] = {}
        self._picked: str | None = None

    @property
    def own_url(self) -> str:
        host = self._settings.host
        return url_of({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), self._port)

    def choices(self) -> list[Address]:
        """The addresses that the host may pick from: none, if a flag has settled it."""
        host = self._settings.host
        free = not self._settings.public_url and (is_loopback(host) or host in EVERYWHERE)
        return own_addresses() if free else []

    def _offers(self, ip: str | None) -> bool:
        return ip == self._find_home() or any(ip == choice.ip for choice in self.choices())

    def home(self) -> str | None:
        """The host's pick for as long as this machine has it, or else the best guess."""
        return self._picked if self._picked and self._offers(self._picked) else self._find_home()

    def invite_url(self) -> str | None:
        """The site's address for other devices, or None while only this machine can reach it."""
        settings = self._settings
        if settings.public_url:
            return settings.public_url
        if is_loopback(settings.host):
            host = self.home() if self._opened else None
            host = host if host in self._opened else None
        else:
            host = self.home() if settings.host in EVERYWHERE else settings.host
        return host and url_of(host, self._port)

    def home_number(self) -> int:
        """The home network's address as the store keeps it, or 0 if there is none."""
        return int(ipaddress.ip_address(self.home() or 0))

    def open_to_wifi(self, pick: str | None = None) -> None:
        """An address that was opened earlier stays open, for the phones that joined by it."""
        if pick is not None and not self._offers(pick):
            raise Refusal("no_address")
        if pick is None and self.invite_url() is not None:
            return
        if (address := pick or self.home()) is None:
            raise Refusal("no_network")
        settings = self._settings
        if is_loopback(settings.host) and not settings.public_url and address not in self._opened:
            try:
                listener = listen(address, self._port)
            except CannotServe:
                raise Refusal("cannot_listen", address=url_of(address, self._port)) from None
            self._opened[address] = self._serve_on(listener)
        self._picked = address

    @property
    def is_opened(self) -> bool:
        return bool(self._opened)

    async def close_wifi(self) -> None:
        """Phones that came in by an opened address are cut off. Their seats wait for them."""
        while self._opened:
            await self._opened.popitem()[1]()
