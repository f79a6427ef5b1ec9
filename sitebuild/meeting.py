"""How a site's phones find each other: its Nostr relays, and its STUN and TURN servers."""

import html
import re
from urllib.parse import urlsplit

import msgspec
from msgspec import Struct

from volcano.server.pages import PAGE_POLICY

# From trystero's own lists, each run by somebody else.
RELAYS = (
    "wss://nos.lol",
    "wss://cdn.satellite.earth",
    "wss://nostr.robosats.org",
    "wss://nostr.stakey.net",
    "wss://relay.degmods.com",
    "wss://relay.routstr.com",
)
STUN = ("stun:stun.l.google.com:19302", "stun:stun.cloudflare.com:3478")
ICE_EXAMPLE = '[{"urls": "turn:turn.example.org", "username": "NAME", "credential": "PASSWORD"}]'

_NAME = r"[a-z0-9-]+(\.[a-z0-9-]+)*"
_PORT = r"(:(?P<port>[0-9]{1,5}))?"
# A page's policy cannot name an IPv6 address.
_RELAY = re.compile(rf"wss?://{_NAME}{_PORT}([/?][^\s#]*)?", re.IGNORECASE | re.ASCII)
_ICE = re.compile(
    rf"(stuns?|(?P<turn>turns?)):({_NAME}|\[[0-9a-f:.]+\]){_PORT}(?(turn)(\?transport=(udp|tcp))?)",
    re.IGNORECASE | re.ASCII,
)


class IceServer(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """WebRTC's `RTCIceServer`."""

    urls: str | tuple[str, ...]
    username: str = ""
    credential: str = ""


class Meeting(Struct, frozen=True, rename="camel"):
    relays: tuple[str, ...]
    ice_servers: tuple[IceServer, ...]

    def tag(self) -> str:
        """What a page reads it from."""
        content = html.escape(msgspec.json.encode(self).decode())
        return f'<meta name="meeting" content="{content}" data-static>'

    def policy(self) -> str:
        """A page may reach its own site and these relays. No policy governs WebRTC."""
        sites = dict.fromkeys(f"{url.scheme}://{url.netloc}" for url in map(urlsplit, self.relays))
        return f"{PAGE_POLICY}; connect-src 'self' {' '.join(sites)}"


def _matched(form: re.Pattern[str], url: str) -> re.Match[str] | None:
    found = form.fullmatch(url)
    return found if found and 0 < int(found["port"] or 1) < 2**16 else None


def read_relays(urls: tuple[str, ...]) -> tuple[str, ...]:
    """With none, the usual ones."""
    for url in urls:
        if not _matched(_RELAY, url):
            raise ValueError(f"A relay's address looks like wss://relay.example.org, not {url!r}.")
    return tuple(dict.fromkeys(urls)) or RELAYS


def read_ice(typed: str | None) -> tuple[IceServer, ...]:
    """Refuses what a browser would, since one bad server stops every connection there."""
    if typed is None:
        return (IceServer(STUN),)
    try:
        servers = msgspec.json.decode(typed, type=tuple[IceServer, ...])
    except (msgspec.DecodeError, UnicodeError) as problem:
        raise ValueError(f"{problem}. It takes a list such as {ICE_EXAMPLE}, or [].") from None
    for server in servers:
        for url in [server.urls] if isinstance(server.urls, str) else server.urls or [""]:
            if not (found := _matched(_ICE, url)):
                like = "stun:example.org:3478 or turns:example.org:443?transport=tcp"
                raise ValueError(f"A server's address looks like {like}, not {url!r}.")
            if found["turn"] and not (server.username and server.credential):
                raise ValueError(f"{url} needs a username and a credential.")
    return servers
