"""Phones that meet with no server: a site, its relays and Chromium, where only loopback exists."""

from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.namespace import RELAY_PORTS, Namespace

# Chromium offers a loopback address only with this, and only to a page that may use the camera.
LOOPBACK_FLAG = "--allow-loopback-in-peer-connection"
PERMISSIONS = ("camera",)


class Peers:
    def __init__(self, network, browser, folder):
        self._network, self.browser = network, browser
        self.relays = [network.run("relay", port) for port in RELAY_PORTS]
        self._files = network.run("files", folder)
        self.url = self._files.greeting

    def asked(self):
        """The paths that the static host has been asked for, since this was last called."""
        return self._files.ask()

    def serve(self, folder):
        """The address of another build."""
        return self._network.run("files", folder).greeting


@contextmanager
def sealed(folder, chromium, launch):
    """`folder` is a build that names `static_site.LOOPBACK`'s relays."""
    with ExitStack() as stack:
        stack.callback((network := Namespace()).close)
        script = Path(stack.enter_context(TemporaryDirectory()), "chromium")
        network.wrap(chromium, script)
        browser = stack.enter_context(launch(LOOPBACK_FLAG, path=script))
        yield Peers(network, browser, folder)
