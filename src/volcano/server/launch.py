"""Running the server as a process: its logs, its greeting and the browser."""

import logging
import os
import signal
import sys
import threading
from contextlib import suppress

from volcano.core.output import command
from volcano.core.text import text
from volcano.registry import GAMES
from volcano.rooms.refusal import Refusal
from volcano.server import collector, tunnel
from volcano.server.app import Server
from volcano.server.network import EVERYWHERE
from volcano.server.settings import Settings

# A thinking bot hands the interpreter back to the sockets this often, in seconds.
SWITCH_INTERVAL = 0.001


def has_display() -> bool:
    if sys.platform in ("win32", "darwin"):
        return "SSH_CONNECTION" not in os.environ
    return bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


def _open_browser(url: str) -> None:
    import webbrowser

    webbrowser.open(url)


def _allow_many_sockets(wanted: int) -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))


def greet(server: Server, settings: Settings, browser: bool) -> None:
    url, invite = server.network.own_url, server.network.invite_url()
    lines = [f"Volcano Games is ready at {url}"]
    if invite not in (None, url):
        lines.append(f"Other devices can join at {invite}")
    others = [choice for choice in server.network.choices() if choice.ip != server.network.home()]
    if others and settings.host in EVERYWHERE:
        listed = ", ".join(f"{ip} ({adapter})" for ip, adapter in others)
        lines.append(f"It also answers at this computer's other addresses: {listed}")
    lines.append(f"Games are saved in {settings.data}. Press Ctrl-C to stop.")
    if not has_display():
        commands = " or ".join(command(f"play {name}") for name in GAMES)
        lines.append(f"No display here. To play in this terminal: {commands}")
    print("\n".join(lines), flush=True)
    if settings.share:
        server.hub.services.spawn(share(server))
    if browser and has_display():
        threading.Thread(target=_open_browser, args=(url,), daemon=True).start()


async def share(server: Server) -> None:
    import segno

    print("Making a link for people far away. It takes about half a minute.", flush=True)
    try:
        url = await server.sharing.start()
    except Refusal as problem:
        if problem.code != "not_shared":
            logging.getLogger("volcano").error("%s", problem)
        return
    print(f"People far away can join at {url}\n{text('setup.invite.far.warning')}", flush=True)
    segno.make_qr(url).terminal(compact=True, border=2)
    sys.stdout.flush()


def launch(settings: Settings, browser: bool) -> None:
    if settings.share:
        tunnel.find_program()
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    logging.getLogger("volcano").setLevel(logging.INFO)
    sys.setswitchinterval(SWITCH_INTERVAL)
    collector.start()
    _allow_many_sockets(settings.limits.sockets + 1000)
    server = Server(settings, lambda server: greet(server, settings, browser))
    for name in ("SIGINT", "SIGTERM", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: server.stop())
    server.serve_until_stopped()
    logging.getLogger("volcano").info("Stopped. Every game is saved.")
